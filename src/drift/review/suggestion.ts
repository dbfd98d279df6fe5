import { type Edit, lastLine, splitLines } from '../../repo/edit.ts';
import { hasControls } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';

const BOM = '\uFEFF';

/** The same edit over one more line, the one before it if there is one. */
function widened(edit: Edit, lines: readonly string[]): Edit | undefined {
  const { line, before, after } = edit;
  const above = lines[line - 2];
  if (above !== undefined) return { ...edit, line: line - 1, before: [above, ...before], after: [above, ...after] };
  const below = lines[lastLine(edit)];
  return below === undefined ? undefined : { ...edit, before: [...before, below], after: [...after, below] };
}

/**
 * The edit that a suggestion block has to hold so that accepting it makes exactly `fix` in `text`, if there is one.
 * Its first line carries the file's byte order mark, which GitHub counts as part of line 1.
 */
export async function asSuggestion(fix: Edit, text: string): Promise<Edit | undefined> {
  const lines = splitLines(text);
  const hasBom = ({ line }: Edit): boolean => line === 1 && text.startsWith(BOM);
  const endsBare = (edit: Edit): boolean => lastLine(edit) === lines.length && !text.endsWith('\n');
  // A deletion takes the mark away, or leaves a final newline behind. One empty line can be taken for a deletion.
  const isInexact = (edit: Edit): boolean =>
    edit.after.length === 0 ? hasBom(edit) || endsBare(edit) : edit.after.length === 1 && edit.after[0] === '';

  let edit: Edit | undefined = fix;
  while (edit && isInexact(edit)) edit = widened(edit, lines);
  if (!edit || edit.after.some(hasControls)) return undefined;
  const shown = edit.after.join('\n');
  if (edit !== fix && (await redact(shown)) !== shown) return undefined;
  return hasBom(edit) ? { ...edit, after: edit.after.with(0, BOM + edit.after[0]) } : edit;
}
