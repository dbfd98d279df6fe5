import { isOpen, type Proposal } from '../../confirm/proposal.ts';
import { queueRoot, readQueue } from '../../local/queue.ts';
import { colors, printJson } from '../output.ts';
import { attendToBacklog } from './backlog.ts';
import { inline, isTerminal, placeOf, verdictOf, warnOfDamage } from './show.ts';

export interface QueueOptions {
  all?: boolean;
  list?: boolean;
  format: 'text' | 'json';
}

function listing(proposals: readonly Proposal[]): string {
  const width = Math.max(...proposals.map(({ id }) => id.length));
  const rows = proposals.map((proposal) => {
    const { id, status, finding } = proposal;
    const head = [colors.bold(id.padEnd(width)), status.padEnd(8), verdictOf(proposal), placeOf(proposal)];
    return `${head.join('  ')}  ${colors.dim(finding.rule + (finding.fix ? '' : ', no fix'))}\n    ${inline(finding.message)}`;
  });
  const hint = 'Decide with `driftmend apply ID` or `driftmend reject ID --reason TEXT`.';
  return [...rows, ...(proposals.some(isOpen) ? ['', colors.dim(hint)] : [])].join('\n');
}

export async function queue({ all, list, format }: QueueOptions): Promise<number> {
  const root = queueRoot('.');
  const { records, damaged } = await readQueue(root);
  warnOfDamage(damaged);
  // A script that polls the queue must not pay for one failing call after another.
  attendToBacklog(root, { insist: format === 'text' });
  const shown = all ? records : records.filter(isOpen);
  if (format === 'json')
    printJson(
      records.map(({ id, status, finding }) => ({ id, status, verdict: finding.severity, path: finding.path })),
    );
  else if (shown.length === 0)
    console.log(damaged.length > 0 ? 'No other proposal is waiting.' : 'No proposal is waiting.');
  else if (all || list || !isTerminal()) console.log(listing(shown));
  else await (await import('./walk.ts')).walk(root, shown);
  return 0;
}
