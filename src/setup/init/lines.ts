import { endingOf, withoutBom } from '../../repo/edit.ts';

/** Adds lines at the end, keeping the file's line endings and its final newline or the lack of one. */
export function appendLines(text: string, lines: readonly string[]): string {
  const ending = endingOf(text);
  const block = lines.join(ending);
  return withoutBom(text) === '' || text.endsWith('\n') ? text + block + ending : text + ending + block;
}

/** Undoes `appendLines`, wherever the lines now stand. Undefined when nothing else is left. */
export function removeLines(text: string, lines: readonly string[]): string | undefined {
  const ending = endingOf(text);
  const body = withoutBom(text);
  const rows = body.split(ending);
  const start = rows.findIndex((_, row) => lines.every((line, index) => rows[row + index] === line));
  if (start === -1) return text;
  return text.slice(0, text.length - body.length) + rows.toSpliced(start, lines.length).join(ending) || undefined;
}
