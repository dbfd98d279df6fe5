import { oneLine } from '../../../text/markdown.ts';
import { readRecord, writeRecords } from '../../disk/records.ts';
import { type RepairProposal, shownPath } from '../../repair.ts';
import { backupsPath } from '../backup.ts';

const LOG = 'drift/repairs/changes.log';

export const logPath = (entry: RepairProposal): string => shownPath(entry, `.claude/${LOG}`);

export const backupFolder = (entry: RepairProposal): string => shownPath(entry, backupsPath(entry.id));

export const revertCommand = ({ id }: RepairProposal): string => `driftmend apply ${id} --revert`;

/** A run that finishes a killed one adds nothing. */
function append({ root, decidedAt, id }: RepairProposal, verb: string, lines: readonly string[]): void {
  const log = readRecord(root, LOG);
  const heading = `${decidedAt}  ${verb} ${id}`;
  if (log.includes(heading)) return;
  writeRecords(root, new Map([[LOG, `${log}${[heading, ...lines].join('\n')}\n\n`]]));
}

export const logApplied = (entry: RepairProposal): void =>
  append(entry, 'applied', [
    ...entry.repairs.flatMap(({ summary, target, reason, revert }) => [
      `  ${oneLine(summary)}`,
      `    Target: ${oneLine(target)}`,
      `    Reason: ${oneLine(reason)}`,
      `    Revert: ${oneLine(revert)}`,
    ]),
    `  Backups: ${backupFolder(entry)}`,
    `  Revert all: ${revertCommand(entry)}`,
  ]);

export const logReverted = (entry: RepairProposal): void => append(entry, 'reverted', []);
