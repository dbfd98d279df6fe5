import { ownLoads } from '../../instructions/loading.ts';
import { type FrontmatterFault, frontmatterFault } from '../../instructions/unusable.ts';
import type { Finding } from '../../proposals/finding.ts';
import { splitLines } from '../../repo/edit.ts';
import type { Rule } from '../rule.ts';

export const badFrontmatter: Rule = {
  id: 'bad-frontmatter',
  description: 'The frontmatter of a rule, agent, command or skill is malformed or lacks a field.',
  readsDocumentOnly: true,
  async check({ setup, documents, change }) {
    const own = ownLoads(setup.loads);
    const faults: (FrontmatterFault & { path: string })[] = [];
    for (const document of documents) {
      const fault = await frontmatterFault(document, own.get(document) ?? []);
      if (fault) faults.push({ ...fault, path: document.path });
    }
    const earlier = await change?.before.read(faults.filter(({ absent }) => absent).map(({ path }) => path));
    return faults.map(({ path, line, text, reason, absent }): Finding => {
      const wasAgent = splitLines(earlier?.get(path)?.text ?? '')[0] === '---';
      return {
        rule: 'bad-frontmatter',
        severity: absent && !wasAgent ? 'info' : 'hard',
        path,
        line,
        text,
        message: reason,
        related: [],
      };
    });
  },
};
