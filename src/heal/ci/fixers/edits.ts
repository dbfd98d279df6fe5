import type { StructuredPatchHunk } from 'diff';
import { applyEdit, type Edit, editsOverlap, splitLines } from '../../../repo/edit.ts';
import type { PatchedFile } from './read.ts';

/** More are quicker to take as one commit. */
const MOST = { suggestions: 10, lines: 100 };

/** One for each run of changed lines. An insertion has no `before` yet. */
function changesIn(path: string, { oldStart, lines }: StructuredPatchHunk): Edit[] {
  const edits: Edit[] = [];
  let line = oldStart;
  let current: Edit | undefined;
  for (const row of lines.filter((each) => !each.startsWith('\\'))) {
    if (row.startsWith('+') || row.startsWith('-')) {
      if (!current) {
        current = { path, line, before: [], after: [] };
        edits.push(current);
      }
      (row.startsWith('+') ? current.after : current.before).push(splitLines(`${row.slice(1)}\n`)[0] ?? '');
    } else current = undefined;
    if (!row.startsWith('+')) line++;
  }
  return edits;
}

/** A suggestion replaces lines, so an insertion takes in the line beside it. */
function anchored(edit: Edit, lines: string[]): Edit {
  if (edit.before.length > 0) return edit;
  const line = Math.max(edit.line - 1, 1);
  const beside = lines[line - 1] ?? '';
  return { ...edit, line, before: [beside], after: edit.line > 1 ? [beside, ...edit.after] : [...edit.after, beside] };
}

/** Nothing where suggestions cannot make the file exactly, as when its line endings change. */
function editsOfFile({ path, before, after, hunks }: PatchedFile): Edit[] | undefined {
  if (!before || after === undefined) return undefined;
  const lines = splitLines(before);
  const edits = hunks.flatMap((hunk) => changesIn(path, hunk)).map((edit) => anchored(edit, lines));
  if (edits.length > MOST.suggestions) return undefined;
  if (edits.some((edit, at) => edits.slice(0, at).some((other) => editsOverlap(edit, other)))) return undefined;
  return edits.reduceRight((text, edit) => applyEdit(text, edit) ?? '', before) === after ? edits : undefined;
}

/** A small patch as suggested changes: all of it, or none. */
export function editsOf(files: PatchedFile[]): Edit[] {
  const byFile = files.map(editsOfFile);
  const edits = byFile.flatMap((some) => some ?? []);
  const lines = edits.reduce((sum, { before, after }) => sum + before.length + after.length, 0);
  return byFile.includes(undefined) || edits.length > MOST.suggestions || lines > MOST.lines ? [] : edits;
}
