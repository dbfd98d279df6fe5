import { diffLines } from 'diff';
import { pathWithin } from '../../local/paths.ts';
import { splitLines } from '../../repo/edit.ts';
import { colors, printable } from '../../text/terminal.ts';
import type { Setup } from './piece.ts';

export interface Outcome {
  root: string;
  dryRun: boolean;
  changes: { path: string; action: 'create' | 'update' | 'delete'; purpose: string; diff: string }[];
  warnings: string[];
  notes: string[];
  /** The command to run once the project is set up. */
  next?: string;
}

/** Without context, since the settings' other lines may hold keys. */
const changedLines = (before: string, after: string): string =>
  diffLines(before, after)
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) => splitLines(value).map((line) => `${added ? '+' : '-'}${line}\n`))
    .join('');

export function outcomeOf({ root, draft, warnings, notes }: Setup, dryRun: boolean, next?: string): Outcome {
  const changes = draft.changes().map(({ file, before, after, purpose }): Outcome['changes'][number] => {
    const path = pathWithin(root, file) ?? file;
    const action = before === undefined ? 'create' : after === undefined ? 'delete' : 'update';
    return { path, action, purpose, diff: changedLines(before ?? '', after ?? '') };
  });
  return { root, dryRun, changes, warnings, notes, next };
}

export function outcomeText({ dryRun, changes, warnings, notes, next }: Outcome): string {
  const lines = changes.flatMap(({ path, action, purpose, diff }) => [
    `${dryRun ? `Would ${action}` : `${action[0]?.toUpperCase()}${action.slice(1)}d`} ${colors.bold(printable(path))}  ${colors.dim(printable(purpose))}`,
    ...(dryRun ? splitLines(diff) : []).map(
      (line) => `    ${(line[0] === '+' ? colors.green : colors.red)(printable(line))}`,
    ),
  ]);
  const advice = [...notes.map(printable), ...warnings.map((warning) => colors.yellow(printable(warning)))];
  const ending =
    dryRun && changes.length > 0
      ? 'Nothing was written. Next: run it again without --dry-run.'
      : next && `Next: \`${printable(next)}\` shows the drift that is there today.`;
  return [lines.join('\n') || 'Nothing to change.', advice.join('\n'), ending].filter(Boolean).join('\n\n');
}
