import { diffArrays } from 'diff';
import { applyEdit, type Edit, splitLines } from '../repo/edit.ts';

const MAX_CHANGED_LINES = 2000;

const copies = (lines: readonly string[], block: readonly string[]): number =>
  lines.filter((_, start) => block.every((line, index) => lines[start + index] === line)).length;

/** Whether something new stands where `expected` lost its lines, above index `gap`: a rewording is no deletion. */
function isRefilled(expected: string[], actual: string[], gap: number): boolean {
  const changes = diffArrays(expected, actual, { maxEditLength: MAX_CHANGED_LINES });
  let position = 0;
  let growth = 0;
  for (const { added, removed, value } of changes ?? []) {
    const written = value.filter((line) => line.trim() !== '').length;
    if (added) growth += written;
    else if (removed) growth -= written;
    else if (position >= gap) break;
    else if (position + value.length > gap) return false;
    else growth = 0;
    if (!added) position += value.length;
  }
  return changes === undefined || growth > 0;
}

/** Whether `now` has the fix that was proposed for the text `then`, whatever else changed and however it is saved. */
export function hasFix(fix: Edit, then: string | undefined, now: string | undefined): boolean {
  const fixed = then === undefined ? undefined : applyEdit(then, fix);
  if (fixed === undefined || now === undefined) return false;
  const [expected, actual] = [splitLines(fixed), splitLines(now)];
  if (copies(actual, fix.before) > copies(expected, fix.before)) return false;
  if (fix.after.length === 0) return !isRefilled(expected, actual, fix.line - 1);
  return copies(actual, fix.after) >= copies(expected, fix.after);
}
