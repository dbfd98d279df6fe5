import { formatPatch } from 'diff';
import { UserError } from '../errors.ts';
import type { Edit } from '../repo/edit.ts';

interface Context {
  above: string[];
  below: string[];
}

/** A fix as a unified diff of one hunk. */
export function formatFix(
  { path, line, before, after }: Edit,
  { above, below }: Context = { above: [], below: [] },
): string {
  const signed = (sign: string, lines: string[]): string[] => lines.map((text) => sign + text);
  const start = line - above.length;
  const context = above.length + below.length;
  const hunk = {
    oldStart: start,
    oldLines: before.length + context,
    newStart: start,
    newLines: after.length + context,
    lines: [...signed(' ', above), ...signed('-', before), ...signed('+', after), ...signed(' ', below)],
  };
  const names = { oldFileName: `a/${path}`, newFileName: `b/${path}`, oldHeader: undefined, newHeader: undefined };
  return formatPatch({ ...names, hunks: [hunk], isGit: true });
}

/** Reads such a diff back. A person may have edited it, so the hunk's counts are not relied on, as a library would. */
export function parseFix(path: string, diff: readonly string[]): Context & { fix: Edit } {
  const header = diff.findIndex((row) => row.startsWith('@@ '));
  const start = Number(/^@@ -(\d+)/.exec(diff[header] ?? '')?.[1]);
  // Editors strip the space from an empty line of context.
  const rows = diff.slice(header + 1).map((row) => row || ' ');
  const stray = rows.find((row) => !/^[ +-]/.test(row));
  if (!start) throw new UserError('its diff has no `@@ -LINE` header; put it back');
  if (stray !== undefined) throw new UserError(`start this line of its diff with a space, + or -: ${stray}`);
  const first = rows.findIndex((row) => row[0] !== ' ');
  const changed = rows.slice(first, rows.findLastIndex((row) => row[0] !== ' ') + 1);
  const texts = (some: string[], sign = ''): string[] => some.flatMap((row) => (row[0] === sign ? [] : [row.slice(1)]));
  const before = texts(changed, '+');
  if (before.length === 0) throw new UserError('its diff replaces no line; keep at least one line that starts with -');
  return {
    fix: { path, line: start + first, before, after: texts(changed, '-') },
    above: texts(rows.slice(0, first)),
    below: texts(rows.slice(first + changed.length)),
  };
}
