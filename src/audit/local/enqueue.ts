import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../errors.ts';
import { withQueueLock } from '../../proposals/disk/lock.ts';
import { isOpen } from '../../proposals/proposal.ts';
import { isExpired, loadRepairs, removeEntry, saveRepair, settleEntry } from '../../proposals/queue/entries.ts';
import { obstacleTo } from '../../proposals/queue/repairs/files.ts';
import { type RepairProposal, repairId, shownPath } from '../../proposals/repair.ts';
import { splitLines } from '../../repo/edit.ts';
import { patchFor } from '../audit.ts';
import type { Metric } from '../metrics.ts';
import type { Place, Repair } from '../result.ts';
import { type Described, gistOf, topicsOf } from '../topics.ts';

type Candidate = Described & Partial<Pick<Repair, 'patch'>>;

/** Learnt rules all have one summary, and differ in the list item that they add. */
const addsSameRule = ({ files }: RepairProposal, { patch }: Candidate): boolean =>
  files.some(({ path, before, after }) =>
    splitLines(patch?.get(path) ?? '').some(
      (line) => line.startsWith('- ') && after?.includes(line) && !before?.includes(line),
    ),
  );

export const isRejected = (entries: readonly RepairProposal[], place: Place['name'], repair: Candidate): boolean =>
  entries.some(
    (entry) =>
      entry.status === 'rejected' &&
      entry.place === place &&
      entry.repairs.flatMap(topicsOf).some((topic) => topicsOf(repair).includes(topic)) &&
      (repair.measure !== 'frustration' || addsSameRule(entry, repair)),
  );

/** A place's repairs as one entry. Throws a UserError if they could not be applied to the disk as it is. */
export async function entryFor(
  { name: place, snapshot }: Place,
  repairs: readonly Repair[],
  origin: Pick<RepairProposal, 'root' | 'project' | 'proposedAt'>,
): Promise<RepairProposal | undefined> {
  const [first, ...rest] = repairs
    .filter((repair) => repair.place === place)
    .map(({ patch: _, place: __, ...logged }) => logged);
  if (!first) return undefined;
  const patch = patchFor(place, repairs);
  const contents = await snapshot.read([...patch.keys()]);
  const files = [...patch]
    .map(([path, after]) => ({ path, before: contents.get(path)?.text ?? null, after }))
    .filter(({ path, before, after }) => before !== after || (before === null && contents.has(path)));
  const id = repairId(place, files);
  const entry: RepairProposal = { id, status: 'pending', place, ...origin, repairs: [first, ...rest], files };
  // Such as an ignored file where a new one would go.
  const obstacle = obstacleTo(entry, 'is not as the audit saw it');
  if (obstacle) throw new UserError(`The repair of ${shownPath(entry, first.target)} cannot be made: ${obstacle}.`);
  return entry;
}

/** An entry whose applying was cut short, and can be finished. */
export const isHalfMade = (entry: RepairProposal): boolean => entry.status === 'approved' && !obstacleTo(entry);

/** Whether an old entry stays: it has a repair that this audit could not propose again, as without a model. */
const outlasts = (old: RepairProposal, fresh: RepairProposal | undefined, unplanned: readonly Metric[]): boolean =>
  old.repairs.some(
    (repair) =>
      unplanned.some((metric) => metric === repair.measure) &&
      !fresh?.repairs.some((one) => gistOf(one) === gistOf(repair)),
  ) && !obstacleTo(old);

export interface Waiting {
  /** This audit's. */
  current?: RepairProposal;
  /** Earlier ones that it could not judge. */
  earlier: RepairProposal[];
}

/** Puts `fresh`, or nothing, in place of the project's waiting entries for a place. */
export async function enqueueRepair(
  { root, place, project }: Pick<RepairProposal, 'root' | 'place' | 'project'>,
  fresh: RepairProposal | undefined,
  unplanned: readonly Metric[],
): Promise<Waiting> {
  if (!fresh && (await loadRepairs(root, place)).records.length === 0) return { earlier: [] };
  return withQueueLock(root, async () => {
    const { records } = await loadRepairs(root, place);
    // A half-applied repair is finished first. New ones would conflict with it.
    const begun = records.find(isHalfMade);
    if (begun) return { current: begun, earlier: [] };
    const same = records.find(({ id }) => id === fresh?.id);
    const isSettled =
      isDeepStrictEqual(same?.files, fresh?.files) && same && (isOpen(same) || same.status === 'rejected');
    const waiting = isSettled ? same : fresh && saveRepair(fresh);
    const others = records.filter((entry) => entry !== same);
    const earlier = others.filter((old) => old.status === 'pending' && outlasts(old, fresh, unplanned));
    for (const old of others.filter((entry) => !earlier.includes(entry))) {
      if (old.status === 'retired') {
        if (isExpired(root, old)) removeEntry(root, old.id);
      } else if (isOpen(old) && (place === 'project' || old.project === project || obstacleTo(old))) {
        if (fresh && old.status === 'pending') removeEntry(root, old.id);
        else settleEntry(root, old, { status: 'retired' });
      }
    }
    return { current: waiting && isOpen(waiting) ? waiting : undefined, earlier };
  });
}
