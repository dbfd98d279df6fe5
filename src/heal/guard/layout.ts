import { javascript } from './languages/javascript.ts';
import { isName, tokensOf } from './tokens.ts';
import { type Code, languageOf, readCode, type Stored, type Versions, wordsOf } from './versions.ts';

/** How deep each statement stands, counted in blocks and not in spaces. */
function depthsOf({ code, closerOf }: Code): number[] {
  const indents: number[] = [];
  const depths: number[] = [];
  for (let at = 0; at < code.length; at++) {
    const start = at;
    while (code[at] === ' ' || code[at] === '\t') at++;
    if (code[at] === '\n') continue;
    while ((indents.at(-1) ?? -1) >= at - start) indents.pop();
    depths.push(indents.push(at - start));
    while (at < code.length && (code[at] !== '\n' || code[at - 1] === '\\')) at = closerOf(at) + 1;
  }
  return depths.filter((depth, at) => depth !== depths[at - 1]);
}

/** Each comment with the word that follows it, since a mark such as `@ts-ignore` acts on what comes next. */
const commentsOf = ({ comments, plain }: Code): string[] =>
  [...comments.matchAll(/\S.*/g)].map(({ 0: text, index }) =>
    [...wordsOf(text), /[a-z_]\w*/i.exec(plain.slice(index, index + text.length + 400))?.[0]].join(' '),
  );

const meaningOf = (file: Code): string =>
  JSON.stringify([
    // Formatters swap the commas between a type's members for semicolons.
    tokensOf(file, 0, Infinity, Infinity).filter((token, at, all) => token !== ',' || !isName(all[at + 1] ?? '')),
    commentsOf(file),
    file.language.indented && depthsOf(file),
    // A line break after `return` cuts off what it returned.
    file.code.match(/\breturn *[;\n}]/g)?.length,
  ]);

/** Whether code or JSON differs only in what a formatter decides. */
export function isReformatted({ before, after }: Versions<Stored>): boolean {
  const language = /\.jsonc?$/.test(after.path) ? javascript : languageOf(after.path);
  if (!language || before.path !== after.path) return false;
  return meaningOf(readCode(before, language)) === meaningOf(readCode(after, language));
}
