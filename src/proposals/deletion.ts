import { type Edit, lastLine } from '../repo/edit.ts';
import { type Finding, passagesOf, type Related } from './finding.ts';

/** Letters and digits only, since a deletion may move a full stop or a list's marker. */
const lettersOf = (lines: readonly string[]): string => lines.join('').replace(/[^\p{L}\p{N}]/gu, '');

/** Whether an edit takes out one run of text and puts nothing in its place. */
function onlyDeletes({ before, after }: Edit): boolean {
  const [old, kept] = [lettersOf(before), lettersOf(after)];
  let start = 0;
  while (start < kept.length && old[start] === kept[start]) start++;
  return kept.length < old.length && old.endsWith(kept.slice(start));
}

const touches = (fix: Edit, { path, line, text = '' }: Related): boolean =>
  fix.path === path && fix.line < line + text.split('\n').length && line <= lastLine(fix);

/**
 * Explains a fix that ends a contradiction by deleting one side: a bare deletion looks like a mistake, and the side
 * that goes may be the one that is meant. `name` writes a place for the reader.
 */
export function deletionNote(finding: Finding, name: (place: Related) => string): string | undefined {
  const { rule, fix } = finding;
  if (rule !== 'contradiction' || !fix || !onlyDeletes(fix)) return undefined;
  const removed = name({ path: fix.path, line: fix.line, text: fix.before.join('\n') });
  const what = lettersOf(fix.after) === '' ? removed : `the conflicting words from ${removed}`;
  const [kept, another] = passagesOf(finding).filter((passage) => !touches(fix, passage));
  const opening = `This fix only deletes: it removes ${what}`;
  const remedy = 'If the deleted text is what you mean, keep it and change';
  if (!kept || another) return `${opening} to end the conflict. ${remedy} the passage that it conflicts with instead.`;
  return `${opening}, so that ${name(kept)} alone holds. ${remedy} that other passage instead.`;
}
