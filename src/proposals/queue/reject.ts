import { UserError } from '../../errors.ts';
import { isHealed } from '../proposal.ts';
import { type Entry, isRepair } from '../repair.ts';
import { personAt, settleEntry, withEntry } from './entries.ts';
import { revertCommand } from './repairs/log.ts';

/** The entry is not proposed again. Rejecting it a second time replaces the reason. */
export const rejectEntry = (root: string, seen: Entry, reason: string): Promise<Entry> =>
  withEntry(root, seen, async (entry) => {
    const { id, status } = entry;
    if (isRepair(entry) && (status === 'applied' || status === 'approved'))
      throw new UserError(`${id} has changed files already. \`${revertCommand(entry)}\` undoes that.`);
    if (isHealed(entry)) throw new UserError(`${id} is ${status} already, so there is nothing to reject.`);
    return settleEntry(root, entry, { status: 'rejected', decidedBy: await personAt(root), reason });
  });
