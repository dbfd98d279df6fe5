import { UserError } from '../../errors.ts';
import { applyPlan, planApply } from '../../proposals/queue/apply.ts';
import { findEntry } from '../../proposals/queue/entries.ts';
import { queueRoot, readQueue } from '../../proposals/queue/queue.ts';
import { rejectEntry } from '../../proposals/queue/reject.ts';
import { isRepairId } from '../../proposals/queue/repairs/entry.ts';
import { stopIfRefused } from '../../repo/top-level.ts';
import { confirmed } from './ask.ts';
import { faultLines, isTerminal, outcomeLines, planLines } from './show.ts';

export interface ApplyOptions {
  yes?: boolean;
  revert?: boolean;
  home?: string;
}

async function agrees(id: string): Promise<boolean> {
  if (!isTerminal())
    throw new UserError(`${id} is not approved. Pass --yes, set \`status: approved\` in its file, or use a terminal.`);
  return confirmed('Apply it?');
}

export async function apply(id: string, options: ApplyOptions): Promise<number> {
  const root = queueRoot('.');
  await stopIfRefused(root);
  if (isRepairId(id)) return (await import('./decide-repair.ts')).applyNamed(id, options);
  if (options.revert) throw new UserError("--revert undoes an audit's repair. Undo a fix's commit with git revert.");
  const proposal = findEntry(await readQueue(root), id);
  if (proposal.status === 'applied') {
    console.log(`${id} is applied already.`);
    return 0;
  }
  const plan = await planApply(root, proposal);
  console.log([...faultLines(proposal), '', ...planLines(plan), ''].join('\n'));
  if (!options.yes && proposal.status !== 'approved' && !(await agrees(id))) {
    console.log('Nothing was changed.');
    return 1;
  }
  console.log(outcomeLines(plan, await applyPlan(root, plan)).join('\n'));
  return 0;
}

export async function reject(id: string, { reason, home }: { reason: string; home?: string }): Promise<number> {
  if (reason.trim() === '') throw new UserError('--reason is empty. Say why this is a false alarm.');
  const root = queueRoot('.');
  await stopIfRefused(root);
  if (isRepairId(id)) return (await import('./decide-repair.ts')).rejectNamed(id, reason.trim(), home);
  await rejectEntry(root, findEntry(await readQueue(root), id).id, reason.trim());
  console.log(`Rejected ${id}. It will not be raised again while its passages are unchanged.`);
  return 0;
}
