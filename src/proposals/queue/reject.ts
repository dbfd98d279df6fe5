import { UserError } from '../../errors.ts';
import { withQueueLock } from '../disk/lock.ts';
import { isOpen } from '../proposal.ts';
import { findEntry, loadEntries, personAt, reviseEntry } from './entries.ts';

/** Calls an entry a false alarm. Rejecting it again replaces the reason. */
export const rejectEntry = (root: string, id: string, reason: string): Promise<void> =>
  withQueueLock(root, async () => {
    const proposal = findEntry(await loadEntries(root), id);
    const { status } = proposal;
    if (!isOpen(proposal) && status !== 'retired' && status !== 'rejected')
      throw new UserError(`${id} is ${status} already, so there is nothing to reject.`);
    const decidedBy = await personAt(root);
    reviseEntry(root, id, { status: 'rejected', decidedAt: new Date().toISOString(), decidedBy, reason });
  });
