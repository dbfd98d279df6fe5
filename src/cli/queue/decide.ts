import { requireScope } from '../../audit/local/scope.ts';
import { UserError } from '../../errors.ts';
import type { Io } from '../../io.ts';
import { queueRoot } from '../../proposals/queue/queue.ts';
import { rejectEntry } from '../../proposals/queue/reject.ts';
import { revertRepair, undone } from '../../proposals/queue/repairs/apply.ts';
import { type Entry, isRepair, isRepairId, type RepairProposal } from '../../proposals/repair.ts';
import { stopIfRefused } from '../../repo/top-level.ts';
import { confirmed } from './ask.ts';
import { changeLines } from './changes.ts';
import { entryNamed, offerOf } from './offer.ts';
import { isTerminal, viewOf } from './show.ts';

export interface ApplyOptions {
  yes?: boolean;
  revert?: boolean;
  home?: string;
}

/** A person approves a finding in its file. The status of a repair only says how far applying it got. */
async function agrees(entry: Entry, question: string, yes: boolean | undefined, io: Io): Promise<boolean> {
  if (yes || (!isRepair(entry) && entry.status === 'approved')) return true;
  if (!isTerminal()) {
    const need = isRepair(entry)
      ? 'needs your consent. Pass --yes'
      : 'is not approved. Pass --yes, set `status: approved` in its file';
    throw new UserError(`${entry.id} ${need}, or use a terminal.`);
  }
  if (await confirmed(question)) return true;
  io.print('Nothing was changed.');
  return false;
}

async function revert(entry: RepairProposal, yes: boolean | undefined, io: Io): Promise<number> {
  io.print([...changeLines(undone(entry)), ''].join('\n'));
  if (!(await agrees(entry, 'Revert it?', yes, io))) return 1;
  await revertRepair(entry, requireScope);
  io.print(`Reverted ${entry.id}. The audit will not propose it again.`);
  return 0;
}

export async function apply(id: string, options: ApplyOptions, io: Io): Promise<number> {
  const root = queueRoot('.');
  await stopIfRefused(root);
  if (options.revert && !isRepairId(id))
    throw new UserError("--revert undoes an audit's repair. Undo a fix's commit with git revert.");
  const entry = await entryNamed(root, id, options.home);
  if (options.revert && isRepair(entry)) return revert(entry, options.yes, io);
  if (entry.status === 'applied') {
    io.print(`${id} is applied already.`);
    return 0;
  }
  const { changes, accept } = await offerOf(root, entry);
  const { reasons } = viewOf(entry);
  // A repair's diff may be long, and would push its reasons off the screen.
  const shown = isRepair(entry) ? [...changes, '', ...reasons] : [...reasons, '', ...changes];
  io.print([...shown, ''].join('\n'));
  if (!(await agrees(entry, 'Apply it?', options.yes, io))) return 1;
  io.print((await accept()).join('\n'));
  return 0;
}

export async function reject(id: string, { reason, home }: { reason: string; home?: string }, io: Io): Promise<number> {
  if (reason.trim() === '') throw new UserError('--reason is empty. Say why this is a false alarm.');
  const root = queueRoot('.');
  await stopIfRefused(root);
  const entry = await rejectEntry(root, await entryNamed(root, id, home), reason.trim());
  const effect = isRepair(entry)
    ? 'The audit will not propose it again.'
    : 'It will not be raised again while its passages are unchanged.';
  io.print(`Rejected ${id}. ${effect}`);
  return 0;
}
