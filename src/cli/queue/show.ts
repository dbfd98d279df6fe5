import { stripVTControlCharacters } from 'node:util';
import { structuredPatch } from 'diff';
import { isByModel, passagesOf } from '../../proposals/finding.ts';
import type { Proposal } from '../../proposals/proposal.ts';
import type { Applied, ApplyPlan } from '../../proposals/queue/apply.ts';
import { splitLines } from '../../repo/edit.ts';
import { oneLine } from '../../text/markdown.ts';
import { colors, printable } from '../../text/terminal.ts';

export const isTerminal = (): boolean => process.stdin.isTTY === true && process.stdout.isTTY === true;

export const inline = (text: string): string => printable(oneLine(text));

export function warnOfDamage(damaged: readonly string[]): void {
  for (const message of damaged) console.error(`driftmend: skipped ${printable(message)}`);
}

export const verdictOf = ({ finding: { severity } }: Proposal): string =>
  (severity === 'hard' ? colors.red : colors.yellow)(severity);

export const placeOf = ({ finding: { path, line } }: Proposal): string => inline(`${path}:${line}`);

/** The rationale and, of a contradiction, both passages. A rule's message quotes the text at fault itself. */
export function faultLines({ finding }: Proposal): string[] {
  const sides = isByModel(finding) ? passagesOf(finding) : [];
  return [
    inline(finding.message),
    ...sides.flatMap(({ path, line, text = '' }, index) => [
      colors.dim(inline(`${index === 0 ? 'at' : 'against'} ${path}:${line}`)),
      ...splitLines(text).map((row) => `  ${printable(row)}`),
    ]),
  ];
}

const PAINTS: Record<string, (text: string) => string> = { '-': colors.red, '+': colors.green };

export function diffLines(title: string, before: string, after: string): string[] {
  const [old = '', now = ''] = [before, after].map((text) => splitLines(text).join('\n') + (text && '\n'));
  const { hunks } = structuredPatch('', '', old, now, undefined, undefined, { context: 2 });
  const paint = (row: string): string => (PAINTS[row.charAt(0)] ?? colors.dim)(row);
  return hunks.flatMap(({ oldStart, lines }) => [
    colors.bold(inline(`${title}:${oldStart}`)),
    ...lines
      .slice(0, lines.findLastIndex((row) => row !== ' ') + 1)
      .map((row) => paint(printable(`${row.charAt(0)} ${row.slice(1)}`))),
  ]);
}

const UNDONE = 'the fix undoes the uncommitted edit';

/** The fix, and the commit wherever it is more than the fix. */
export function planLines({ fix, text, fixed, commit }: ApplyPlan): string[] {
  const fixing = diffLines(`Fix ${fix.path}`, text, fixed);
  if ('made' in commit) return [...fixing, '', 'An interrupted run committed this. Only its record is left to write.'];
  if ('obstacle' in commit)
    return [...fixing, '', colors.yellow(inline(`It will not be committed: ${commit.obstacle}.`))];
  const parts = commit.files.flatMap(({ path, head = '', committed }) => diffLines(`Commit ${path}`, head, committed));
  if (parts.length === 0) return [...fixing, '', `There will be nothing to commit: ${UNDONE}.`];
  const changes = (rows: string[]): string =>
    rows.filter((row) => /^[-+]/.test(stripVTControlCharacters(row))).join('\n');
  if (changes(parts) === changes(fixing)) return [...fixing, '', 'The commit will hold this fix alone.'];
  return [...fixing, '', 'The edit at fault is not committed, so the commit holds it with its fix:', ...parts];
}

export function outcomeLines({ proposal, fix }: ApplyPlan, { backup, settled, commit, obstacle }: Applied): string[] {
  const uncommitted = obstacle ? `Not committed: ${obstacle.replace(/\.$/, '')}.` : `Nothing to commit: ${UNDONE}.`;
  return [
    `Applied ${[proposal.id, ...settled].join(', ')} to ${inline(fix.path)}.`,
    commit ? `Committed as ${commit.slice(0, 7)}.` : printable(uncommitted),
    colors.dim(inline(`Backup: ${backup}`)),
  ];
}
