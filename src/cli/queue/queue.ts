import { readQueue } from '../../drift/local/queue.ts';
import type { Io } from '../../io.ts';
import { isOpen } from '../../proposals/proposal.ts';
import { queueRoot } from '../../proposals/queue/queue.ts';
import { type Entry, isRepair } from '../../proposals/repair.ts';
import { stopIfRefused } from '../../repo/top-level.ts';
import { colors, jsonText } from '../../text/terminal.ts';
import { homeOf } from '../home.ts';
import { attendToBacklog } from './backlog.ts';
import { isTerminal, viewOf, warnOfDamage } from './show.ts';

export interface QueueOptions {
  all?: boolean;
  list?: boolean;
  home?: string;
  format: 'text' | 'json';
}

function summaryOf(entry: Entry): object {
  const { verdict, path } = viewOf(entry);
  return { id: entry.id, status: entry.status, verdict, path };
}

function listing(entries: readonly Entry[]): string {
  const width = Math.max(...entries.map(({ id }) => id.length));
  const rows = entries.map(
    (entry) => `${colors.bold(entry.id.padEnd(width))}  ${entry.status.padEnd(8)}  ${viewOf(entry).row.join('\n    ')}`,
  );
  const fixes = entries.filter((entry) => isOpen(entry) && !isRepair(entry) && entry.finding.fix).length;
  const all = fixes > 1 ? '\n`driftmend apply --all` makes every fix in one commit.' : '';
  const hint = `Decide with \`driftmend apply ID\` or \`driftmend reject ID --reason TEXT\`.${all}`;
  return [...rows, ...(entries.some(isOpen) ? ['', colors.dim(hint)] : [])].join('\n');
}

export async function queue({ all, list, format, home: named }: QueueOptions, io: Io): Promise<number> {
  const [root, home] = [queueRoot('.'), homeOf(named)];
  await stopIfRefused(root);
  const { records: entries, damaged } = await readQueue(root, home);
  warnOfDamage(damaged, io);
  // A script that polls the queue must not pay for one failing call after another.
  attendToBacklog(root, { insist: format === 'text' }, io);
  const shown = all ? entries : entries.filter(isOpen);
  if (format === 'json') io.print(jsonText(entries.map(summaryOf)));
  else if (shown.length === 0)
    io.print(damaged.length > 0 ? 'No other proposal is waiting.' : 'No proposal is waiting.');
  else if (all || list || !isTerminal()) io.print(listing(shown));
  else await (await import('./walk.ts')).walk(root, named, shown);
  return 0;
}
