import { diffArrays } from 'diff';
import { maskedLines, type Source, type Span } from './source.ts';

/** What an edit did to a document, in the line numbers of the result. */
export interface Marks {
  added: ReadonlySet<number>;
  /** Masked lines, by the line before which they stood. */
  removed: ReadonlyMap<number, readonly string[]>;
}

/** Comparing takes quadratic time, so past this many changed lines the document counts as rewritten. */
const MAX_EDIT_LINES = 3000;

export async function marksOf(source: Source, previous: Source | undefined): Promise<Marks> {
  const before = previous ? await maskedLines(previous) : [];
  const after = await maskedLines(source);
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDIT_LINES }) ?? [
    { added: false, removed: true, value: before },
    { added: true, removed: false, value: after },
  ];
  const added = new Set<number>();
  const removed = new Map<number, string[]>();
  let line = 1;
  for (const part of parts) {
    if (part.removed) removed.set(line, part.value);
    else if (part.added) for (const _ of part.value) added.add(line++);
    else line += part.value.length;
  }
  return { added, removed };
}

export const addsTo = (marks: Marks, { line, endLine }: Span): boolean =>
  Array.from({ length: endLine - line + 1 }, (_, index) => line + index).some((number) => marks.added.has(number));

/** The text that an edit added to a span, or removed in or beside it. */
export function editedText(marks: Marks, { source, line, endLine }: Span): string {
  const edited: string[] = [];
  for (let number = line; number <= endLine + 1; number++) {
    edited.push(marks.removed.get(number)?.join('\n') ?? '');
    if (number <= endLine && marks.added.has(number)) edited.push(source.markdown.lines[number - 1] ?? '');
  }
  return edited.filter(Boolean).join('\n');
}
