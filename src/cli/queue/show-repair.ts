import { figure } from '../../audit/wording.ts';
import {
  type FileChange,
  type LoggedRepair,
  type RepairEntry,
  shownPath,
} from '../../proposals/queue/repairs/entry.ts';
import { backupFolder, logPath, revertCommand } from '../../proposals/queue/repairs/log.ts';
import { plural } from '../../text/plural.ts';
import { colors } from '../../text/terminal.ts';
import { diffLines, inline } from './show.ts';

export const targetOf = (entry: RepairEntry): string => shownPath(entry, entry.repairs[0].target);

const effectOf = ({ measure, before, after }: LoggedRepair): string =>
  after === undefined ? `${measure}: judged next week` : `${measure} ${figure(before)} → ${figure(after)}`;

export const repairLine = (repair: LoggedRepair): string =>
  `${inline(repair.summary)}  ${colors.dim(effectOf(repair))}`;

/** What the entry says of itself. */
export const reasonLines = ({ repairs }: RepairEntry): string[] =>
  repairs.flatMap((repair) => [repairLine(repair), colors.dim(`  ${inline(repair.reason)}`)]);

/** What it would really do. A file that only moves is one line. */
export function changeLines(entry: RepairEntry): string[] {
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

export const madeLines = (entry: RepairEntry): string[] => [
  `Applied ${entry.id} to ${plural(entry.files.length, 'file')}. Nothing is committed.`,
  colors.dim(`Log: ${logPath(entry)}`),
  colors.dim(`Backups: ${backupFolder(entry)}`),
  colors.dim(`Undo: ${revertCommand(entry)}`),
];
