// What applying an entry will change, and what it changed.
import { stripVTControlCharacters } from 'node:util';
import { structuredPatch } from 'diff';
import type { Applied } from '../../proposals/queue/apply.ts';
import type { ApplyPlan } from '../../proposals/queue/apply-plan.ts';
import { backupFolder, logPath, revertCommand } from '../../proposals/queue/repairs/log.ts';
import { type FileChange, type RepairProposal, shownPath } from '../../proposals/repair.ts';
import { splitLines } from '../../repo/edit.ts';
import { plural } from '../../text/plural.ts';
import { colors, printable } from '../../text/terminal.ts';
import { inline } from './show.ts';

const PAINTS: Record<string, (text: string) => string> = { '-': colors.red, '+': colors.green };

function diffLines(title: string, before: string, after: string): string[] {
  const [old = '', now = ''] = [before, after].map((text) => splitLines(text).join('\n') + (text && '\n'));
  const { hunks } = structuredPatch('', '', old, now, undefined, undefined, { context: 2 });
  const paint = (row: string): string => (PAINTS[row.charAt(0)] ?? colors.dim)(row);
  return hunks.flatMap(({ oldStart, lines }) => [
    colors.bold(inline(`${title}:${oldStart + lines.findIndex((row) => !row.startsWith(' '))}`)),
    ...lines
      .slice(0, lines.findLastIndex((row) => row !== ' ') + 1)
      .map((row) => paint(printable(`${row.charAt(0)} ${row.slice(1)}`))),
  ]);
}

const UNDONE = 'the fix undoes the uncommitted edit';

/** The fixes, and the commit wherever it is more than those. */
export function planLines({ documents, commit }: ApplyPlan): string[] {
  const fixing = documents.flatMap(({ path, text, fixed }) => diffLines(`Fix ${path}`, text, fixed));
  const these = documents.flatMap(({ fixes }) => fixes).length > 1 ? 'these fixes' : 'this fix';
  if ('made' in commit) return [...fixing, '', 'An interrupted run committed this. Only its record is left to write.'];
  if ('obstacle' in commit)
    return [...fixing, '', colors.yellow(inline(`It will not be committed: ${commit.obstacle}.`))];
  const parts = commit.files.flatMap(({ path, head = '', committed }) => diffLines(`Commit ${path}`, head, committed));
  if (parts.length === 0) return [...fixing, '', `There will be nothing to commit: ${UNDONE}.`];
  const changes = (rows: string[]): string =>
    rows.filter((row) => /^[-+]/.test(stripVTControlCharacters(row))).join('\n');
  if (changes(parts) === changes(fixing)) return [...fixing, '', `The commit will hold ${these} alone.`];
  return [...fixing, '', 'The edit at fault is not committed, so the commit holds it with its fix:', ...parts];
}

export function outcomeLines({ documents, commit, obstacle }: Applied): string[] {
  const uncommitted = obstacle ? `Not committed: ${obstacle.replace(/\.$/, '')}.` : `Nothing to commit: ${UNDONE}.`;
  return [
    ...documents.map(({ ids, path }) => `Applied ${ids.join(', ')} to ${inline(path)}.`),
    commit ? `Committed as ${commit.slice(0, 7)}.` : printable(uncommitted),
    ...documents.map(({ backup }) => colors.dim(inline(`Backup: ${backup}`))),
  ];
}

/** What a repair would really do, whatever it says of itself. A file that only moves is one line. */
export function changeLines(entry: RepairProposal): string[] {
  const shown = (file: FileChange): string => inline(shownPath(entry, file.path));
  const deleted = new Set(entry.files.filter(({ after }) => after === null));
  const lines = entry.files.flatMap((file) => {
    if (file.after === null) return [];
    const source = file.before === null && [...deleted].find(({ before }) => before === file.after);
    if (source && deleted.delete(source)) return [`Move ${shown(source)} to ${shown(file)}`];
    return diffLines(`${file.before === null ? 'Create' : 'Change'} ${shown(file)}`, file.before ?? '', file.after);
  });
  return [...lines, ...[...deleted].map((file) => colors.red(`Delete ${shown(file)}`))];
}

export const madeLines = (entry: RepairProposal): string[] => [
  `Applied ${entry.id} to ${plural(entry.files.length, 'file')}. Nothing is committed.`,
  colors.dim(`Log: ${logPath(entry)}`),
  colors.dim(`Backups: ${backupFolder(entry)}`),
  colors.dim(`Undo: ${revertCommand(entry)}`),
];
