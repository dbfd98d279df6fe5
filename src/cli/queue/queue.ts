import { isOpen, type Proposal } from '../../proposals/proposal.ts';
import { queueRoot, readQueue, readRepairs } from '../../proposals/queue/queue.ts';
import type { RepairEntry } from '../../proposals/queue/repairs/entry.ts';
import { stopIfRefused } from '../../repo/top-level.ts';
import { colors, printJson } from '../../text/terminal.ts';
import { homeOf } from '../home.ts';
import { attendToBacklog } from './backlog.ts';
import { inline, isTerminal, placeOf, verdictOf, warnOfDamage } from './show.ts';
import { repairLine, targetOf } from './show-repair.ts';

export interface QueueOptions {
  all?: boolean;
  list?: boolean;
  home?: string;
  format: 'text' | 'json';
}

type Entry = Proposal | RepairEntry;

function summaryOf(entry: Entry): { id: string; status: string; verdict: string; path: string } {
  const { id, status } = entry;
  return 'repairs' in entry
    ? { id, status, verdict: 'repair', path: targetOf(entry) }
    : { id, status, verdict: entry.finding.severity, path: entry.finding.path };
}

/** The end of its row, and the lines below that. */
function described(entry: Entry): string[] {
  if ('repairs' in entry) return [inline(targetOf(entry)), ...entry.repairs.map(repairLine)];
  const { rule, fix, message } = entry.finding;
  return [[verdictOf(entry), placeOf(entry), colors.dim(rule + (fix ? '' : ', no fix'))].join('  '), inline(message)];
}

function listing(entries: readonly Entry[]): string {
  const width = Math.max(...entries.map(({ id }) => id.length));
  const rows = entries.map(
    (entry) => `${colors.bold(entry.id.padEnd(width))}  ${entry.status.padEnd(8)}  ${described(entry).join('\n    ')}`,
  );
  const hint = 'Decide with `driftmend apply ID` or `driftmend reject ID --reason TEXT`.';
  return [...rows, ...(entries.some(isOpen) ? ['', colors.dim(hint)] : [])].join('\n');
}

export async function queue({ all, list, format, home: named }: QueueOptions): Promise<number> {
  const [root, home] = [queueRoot('.'), homeOf(named)];
  await stopIfRefused(root);
  const [proposals, repairs] = await Promise.all([readQueue(root), readRepairs(root, home)]);
  const entries = [...proposals.records, ...repairs.records];
  const damaged = [...proposals.damaged, ...repairs.damaged];
  warnOfDamage(damaged);
  // A script that polls the queue must not pay for one failing call after another.
  attendToBacklog(root, { insist: format === 'text' });
  const shown = all ? entries : entries.filter(isOpen);
  if (format === 'json') printJson(entries.map(summaryOf));
  else if (shown.length === 0)
    console.log(damaged.length > 0 ? 'No other proposal is waiting.' : 'No proposal is waiting.');
  else if (all || list || !isTerminal()) console.log(listing(shown));
  else await (await import('./walk.ts')).walk(root, home, shown);
  return 0;
}
