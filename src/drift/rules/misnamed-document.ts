import type { Finding } from '../../proposals/finding.ts';
import { nameOf } from '../../repo/tree.ts';
import type { Rule } from '../rule.ts';

/** Each can give its agent other names to look for. */
const NAMING_SETTINGS = ['.codex/config.toml', '.gemini/settings.json'];

export const misnamedDocument: Rule = {
  id: 'misnamed-document',
  description: 'A document has the wrong letter case in its name, so it does not load on Linux.',
  beyondDocuments: true,
  async check({ setup }) {
    const misnamed = setup.layout.misnamedDocuments.filter(({ path }) => {
      const file = setup.strays.get(path);
      // A page of a site has frontmatter.
      return file && file.text.trim() !== '' && !file.markdown.frontmatter && !setup.documents.has(path);
    });
    if (misnamed.length === 0) return [];
    const others = [...setup.documents.values(), ...(await setup.snapshot.read(NAMING_SETTINGS)).values()];
    return misnamed
      .filter(({ path }) => !others.some(({ text }) => text?.includes(path)))
      .map(
        ({ path, expected, reader }): Finding => ({
          rule: 'misnamed-document',
          severity: 'hard',
          path,
          line: 1,
          text: nameOf(path),
          message: `Where letter case matters, as on Linux, this file is not read by ${reader}. Rename it to \`${expected}\` with \`git mv\`.`,
          related: [],
        }),
      );
  },
};
