import { figure } from '../../audit/wording.ts';
import type { Io } from '../../io.ts';
import { deletionNote } from '../../proposals/deletion.ts';
import { isByModel, passagesOf } from '../../proposals/finding.ts';
import { isMade, obstacleTo } from '../../proposals/queue/repairs/files.ts';
import { type Entry, isRepair, type LoggedRepair, type RepairProposal, shownPath } from '../../proposals/repair.ts';
import { splitLines } from '../../repo/edit.ts';
import { oneLine } from '../../text/markdown.ts';
import { colors, printable } from '../../text/terminal.ts';

export const isTerminal = (): boolean => process.stdin.isTTY === true && process.stdout.isTTY === true;

export const inline = (text: string): string => printable(oneLine(text));

export function warnOfDamage(damaged: readonly string[], io: Io): void {
  for (const message of damaged) io.warn(`driftmend: skipped ${printable(message)}`);
}

const effectOf = ({ measure, before, after }: LoggedRepair): string =>
  after === undefined ? `${measure}: judged next week` : `${measure} ${figure(before)} → ${figure(after)}`;

export const repairLine = (repair: LoggedRepair): string =>
  `${inline(repair.summary)}  ${colors.dim(effectOf(repair))}`;

/** Why a waiting repair can no longer be made. It stays listed, since what it was to mend may not have gone. */
export function outdatedLine(entry: RepairProposal): string | undefined {
  const obstacle = entry.status === 'pending' && (obstacleTo(entry) ?? (isMade(entry) && 'its changes are made'));
  return obstacle ? inline(`Outdated: ${obstacle}. Run \`driftmend audit\` again.`) : undefined;
}

/** An entry as the terminal shows it. */
export interface View {
  /** As `--format json` has them. */
  verdict: string;
  path: string;
  /** The end of its row in a list, and the lines below that. */
  row: string[];
  /** Its heading when a person goes through the queue one entry at a time. */
  title: string;
  /** Why it is proposed. */
  reasons: string[];
}

export function viewOf(entry: Entry): View {
  if (isRepair(entry)) {
    const path = shownPath(entry, entry.repairs[0].target);
    const outdated = outdatedLine(entry);
    return {
      verdict: 'repair',
      path,
      row: [inline(path), ...entry.repairs.map(repairLine), ...(outdated ? [colors.yellow(outdated)] : [])],
      title: `${colors.bold(inline(path))}  ${colors.dim(entry.id)}`,
      reasons: entry.repairs.flatMap((repair) => [repairLine(repair), colors.dim(`  ${inline(repair.reason)}`)]),
    };
  }
  const { severity, rule, path, line, message, fix } = entry.finding;
  const verdict = (severity === 'hard' ? colors.red : colors.yellow)(severity);
  const place = inline(`${path}:${line}`);
  // A rule's message quotes the text at fault itself.
  const passages = (isByModel(entry.finding) ? passagesOf(entry.finding) : []).flatMap((side, index) => [
    colors.dim(inline(`${index === 0 ? 'at' : 'against'} ${side.path}:${side.line}`)),
    ...splitLines(side.text ?? '').map((row) => `  ${printable(row)}`),
  ]);
  const note = deletionNote(entry.finding, (side) => `${side.path}:${side.line}`);
  return {
    verdict: severity,
    path,
    row: [[verdict, place, colors.dim(rule + (fix ? '' : ', no fix'))].join('  '), inline(message)],
    title: [colors.bold(place), verdict, colors.dim(`${rule}  ${entry.id}`)].join('  '),
    reasons: [inline(message), ...passages, ...(note ? [inline(note)] : [])],
  };
}
