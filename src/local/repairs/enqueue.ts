import type { Place, Repair } from '../../audit/result.ts';
import { UserError } from '../../errors.ts';
import { withQueueLock } from '../lock.ts';
import { isWaiting, type LoggedRepair, type RepairEntry, repairId, shownPath } from './entry.ts';
import { obstacleTo } from './files.ts';
import { decide, loadRepairs, removeRepair, saveRepair } from './store.ts';

const RETIRED_KEPT_MS = 14 * 86_400_000;

/** Without its counts, so that an edit elsewhere in the file does not bring a rejected repair back. */
const gistOf = ({ measure, target, summary }: LoggedRepair): string =>
  JSON.stringify([measure, target, summary.replace(/\d[\d,]* (\w+?)s?\b/g, '$1')]);

const buildsOn = (repair: Repair, earlier: Repair): boolean =>
  [...earlier.patch.keys()].some(
    (path) => repair.patch.has(path) || [...repair.patch.values()].some((text) => text?.includes(path)),
  );

/** A place's repairs without those that a person rejected, and those that build on one. */
export function withoutRejected(
  repairs: readonly Repair[],
  entries: readonly RepairEntry[],
): { kept: Repair[]; rejections: RepairEntry[] } {
  const kept: Repair[] = [];
  const dropped: Repair[] = [];
  const rejections = new Set<RepairEntry>();
  for (const repair of repairs) {
    const rejection = entries.find(
      (entry) => entry.status === 'rejected' && entry.repairs.some((one) => gistOf(one) === gistOf(repair)),
    );
    if (rejection) rejections.add(rejection);
    if (rejection || dropped.some((earlier) => buildsOn(repair, earlier))) dropped.push(repair);
    else {
      // It was measured with the dropped ones made.
      const forgone = dropped
        .filter(({ measure }) => measure === repair.measure)
        .reduce((sum, { before, after = before }) => sum + before - after, 0);
      const { before, after } = repair;
      kept.push({ ...repair, before: before + forgone, after: after === undefined ? after : after + forgone });
    }
  }
  return { kept, rejections: [...rejections] };
}

/** Throws a UserError if the repairs could not be applied to the disk as it is. */
export async function entryFor(
  { name: place, snapshot }: Place,
  repairs: readonly Repair[],
  origin: Pick<RepairEntry, 'root' | 'project' | 'proposedAt'>,
): Promise<RepairEntry | undefined> {
  const [first, ...rest] = repairs.map(({ patch: _, place: __, ...logged }) => logged);
  if (!first) return undefined;
  const patch = new Map(repairs.flatMap((repair) => [...repair.patch]));
  const contents = await snapshot.read([...patch.keys()]);
  const files = [...patch]
    .map(([path, after]) => ({ path, before: contents.get(path)?.text ?? null, after }))
    .filter(({ path, before, after }) => before !== after || (before === null && contents.has(path)));
  const id = repairId(place, files);
  const entry: RepairEntry = { version: 1, id, status: 'pending', place, ...origin, repairs: [first, ...rest], files };
  // Such as an ignored file where a new one would go.
  const obstacle = obstacleTo(entry)?.replace('has changed since the audit', 'is not as the audit saw it');
  if (obstacle) throw new UserError(`The repair of ${shownPath(entry, first.target)} cannot be made: ${obstacle}.`);
  return entry;
}

/** Makes `fresh` the project's one waiting entry for a place, or leaves none. Gives the entry that waits then. */
export async function enqueueRepair(
  { root, place, project }: Pick<RepairEntry, 'root' | 'place' | 'project'>,
  fresh: RepairEntry | undefined,
): Promise<RepairEntry | undefined> {
  if (!fresh && (await loadRepairs(root, place)).records.length === 0) return undefined;
  return withQueueLock(root, async () => {
    const { records } = await loadRepairs(root, place);
    // The audit saw it half made.
    const begun = records.find((entry) => entry.status === 'approved' && !obstacleTo(entry));
    if (begun) return begun;
    const same = records.find(({ id }) => id === fresh?.id);
    const isSettled = same && (isWaiting(same) || same.status === 'rejected');
    const waiting = isSettled ? same : fresh && saveRepair(fresh);
    for (const old of records.filter((entry) => entry !== same)) {
      if (old.status === 'retired') {
        if (Date.now() - Date.parse(old.decidedAt ?? old.proposedAt) > RETIRED_KEPT_MS) removeRepair(old);
      } else if (isWaiting(old) && (place === 'project' || old.project === project || obstacleTo(old))) {
        if (fresh && old.status === 'pending') removeRepair(old);
        else decide(old, 'retired');
      }
    }
    return waiting && isWaiting(waiting) ? waiting : undefined;
  });
}
