import { ownLoads } from '../../instructions/loading.ts';
import { type FrontmatterFault, frontmatterFault } from '../../instructions/unusable.ts';
import type { Finding } from '../../proposals/finding.ts';
import { splitLines } from '../../repo/edit.ts';
import type { Rule } from '../rule.ts';

export const badFrontmatter: Rule = {
  id: 'bad-frontmatter',
  description:
    'The frontmatter of a rule, agent, command or skill is not closed, does not start on line 1, leaves a quote or bracket open in the globs, name or description that it is chosen by, or lacks a field that its agent needs (`name` and `description` in `.claude/agents`, `description` in a Codex skill, `globs` beside `trigger: glob`); a file in `.claude/agents` with no frontmatter is `info`, unless a change took it away.',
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
