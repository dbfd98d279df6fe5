import type { Finding } from '../../proposals/finding.ts';
import { loadIgnored } from '../references/ignored.ts';
import type { Rule } from '../rule.ts';

export const danglingSymlink: Rule = {
  id: 'dangling-symlink',
  description: 'A document is a symlink to a missing file.',
  beyondDocuments: true,
  async check({ setup, change }) {
    const dangling = setup.sightings.filter(({ path, example }) => !example && setup.tree.kindOf(path) === 'missing');
    if (dangling.length === 0) return [];
    const isIgnored = await loadIgnored(
      setup.snapshot,
      dangling.map(({ path }) => path),
    );
    return dangling
      .filter(({ path }) => !isIgnored(path))
      .map(({ name, path }): Finding => {
        const cause = change?.files.find((file) => (file.from ?? file.path) === path);
        const remedy = cause?.from ? `Link it to \`${cause.path}\`.` : 'Link it to a document, or remove it.';
        return {
          rule: 'dangling-symlink',
          severity: 'hard',
          path: name,
          line: 1,
          text: path,
          message: `This is a symlink to \`${path}\`, which does not exist, so agents load nothing. ${remedy}`,
          related: cause ? [{ path: cause.path, line: 1, gone: cause.status === 'deleted' }] : [],
        };
      });
  },
};
