import { MAX_IMPORT_HOPS, unfollowedImports } from '../../instructions/loading.ts';
import type { Rule } from '../rule.ts';

export const importDepth: Rule = {
  id: 'import-depth',
  description: `An \`@import\` lies past the ${MAX_IMPORT_HOPS} hops that Claude Code follows.`,
  spansDocuments: true,
  check: ({ setup, documents }) =>
    unfollowedImports(setup.loads)
      .filter(({ load }) => documents.includes(load.document))
      .map(({ load: { document, via }, unfollowed }) => {
        const chain = [...via, document];
        return {
          rule: 'import-depth',
          severity: 'hard',
          path: document.path,
          line: unfollowed.line,
          text: `@${unfollowed.text}`,
          message: `Claude Code follows imports for ${MAX_IMPORT_HOPS} hops, so it never loads \`${unfollowed.target}\`. The chain is ${chain.map(({ path }) => `\`${path}\``).join(' → ')}.`,
          related: via.map(({ path, imports }, index) => ({
            path,
            line: imports.find(({ target }) => target === chain[index + 1]?.path)?.line ?? 1,
          })),
        };
      }),
};
