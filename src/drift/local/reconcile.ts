import { openProject } from '../../local/project.ts';
import { withQueueLock } from '../../proposals/disk/lock.ts';
import { isOpen, type Proposal } from '../../proposals/proposal.ts';
import {
  currentBranch,
  isExpired,
  loadEntries,
  removeEntry,
  reviseEntry,
  settleEntry,
} from '../../proposals/queue/entries.ts';
import type { Loaded } from '../../proposals/records.ts';
import { type Presence, presenceTest } from './presence.ts';

type Update = () => void;

function updateFor(root: string, proposal: Proposal, presence: Presence, branch: string): Update | undefined {
  const { id, status, seenOn } = proposal;
  if (presence === 'half-applied') return undefined;
  if (presence === 'present') {
    if (status === 'retired')
      return () => reviseEntry(root, id, { status: 'pending', decidedAt: undefined, seenOn: branch });
    return seenOn === branch ? undefined : () => reviseEntry(root, id, { seenOn: branch });
  }
  if (status === 'retired') return isExpired(root, proposal) ? () => removeEntry(root, id) : undefined;
  // Another branch has other text, and nobody mended anything.
  const isMended = presence === 'rewritten' && seenOn === branch;
  return () => settleEntry(root, proposal, { status: isMended ? 'fixed' : 'retired' });
}

async function updatesFor(root: string, { records }: Loaded<Proposal>): Promise<Update[]> {
  const undecided = records.filter((proposal) => isOpen(proposal) || proposal.status === 'retired');
  if (undecided.length === 0) return [];
  const [project, branch] = await Promise.all([openProject(root), currentBranch(root)]);
  const presenceOf = presenceTest(project, undecided);
  const updates = await Promise.all(undecided.map(async (one) => updateFor(root, one, await presenceOf(one), branch)));
  return updates.filter((update) => update !== undefined);
}

/** Brings the entries up to date with the disk. When they are, as they usually are, it takes no lock. */
export async function reconcile(root: string): Promise<Loaded<Proposal>> {
  const loaded = await loadEntries(root);
  if ((await updatesFor(root, loaded)).length === 0) return loaded;
  return withQueueLock(root, async () => {
    for (const update of await updatesFor(root, await loadEntries(root))) update();
    return loadEntries(root);
  });
}
