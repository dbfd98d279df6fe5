import type { Import } from '../../instructions/document.ts';
import { type Load, MAX_IMPORT_HOPS, unfollowedImports } from '../../instructions/loading.ts';
import type { Rule } from '../rule.ts';

export const explainDepth = ({ via, document }: Load, unfollowed: Import): string =>
  `Claude Code follows imports for ${MAX_IMPORT_HOPS} hops, so it never loads \`${unfollowed.target}\`. The chain is ${[...via, document].map(({ path }) => `\`${path}\``).join(' → ')}.`;

export const importDepth: Rule = {
  id: 'import-depth',
  description: `An \`@import\` lies past the ${MAX_IMPORT_HOPS} hops that Claude Code follows.`,
  spansDocuments: true,
  check: ({ setup, documents }) =>
    unfollowedImports(setup.loads)
      .filter(({ load }) => documents.includes(load.document))
      .map(({ load, unfollowed }) => {
        const { document, via } = load;
        const chain = [...via, document];
        return {
          rule: 'import-depth',
          severity: 'hard',
          path: document.path,
          line: unfollowed.line,
          text: `@${unfollowed.text}`,
          message: explainDepth(load, unfollowed),
          related: via.map(({ path, imports }, index) => ({
            path,
            line: imports.find(({ target }) => target === chain[index + 1]?.path)?.line ?? 1,
          })),
        };
      }),
};
