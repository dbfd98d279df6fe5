import { UserError } from '../../errors.ts';
import { readRepairs } from '../../proposals/queue/queue.ts';
import { applyRepair } from '../../proposals/queue/repairs/apply.ts';
import { obstacleTo } from '../../proposals/queue/repairs/files.ts';
import type { RepairProposal } from '../../proposals/repair.ts';
import type { Audit, Place } from '../result.ts';
import { enqueueRepair, entryFor, isHalfMade } from './enqueue.ts';
import { requireScope } from './scope.ts';

export interface Delivery {
  /** This audit's entries, which `--apply` has already applied, and earlier ones that still wait. */
  entries: RepairProposal[];
  /** Why a place's repairs were not queued or not made. */
  refusals: string[];
}

export interface Destination {
  project: string;
  home: string;
  apply?: boolean;
}

/** Queues each place's repairs and, if the person agreed to that, makes them. A refusal in one place spares the other. */
export async function deliverRepairs(
  { repairs, at, unplanned }: Audit,
  places: readonly Place[],
  { project, home, apply }: Destination,
): Promise<Delivery> {
  const delivery: Delivery = { entries: [], refusals: [] };
  for (const place of places) {
    const root = place.name === 'home' ? home : project;
    try {
      const fresh = await entryFor(place, repairs, { root, project, proposedAt: at });
      const { current, earlier } = await enqueueRepair({ root, project, place: place.name }, fresh, unplanned);
      if (current) delivery.entries.push(apply ? await applyRepair(current, requireScope) : current);
      delivery.entries.push(...earlier.filter((entry) => !obstacleTo(entry)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      delivery.refusals.push(error.message);
    }
  }
  return delivery;
}

/** Finishes what a killed run began, so that the audit does not measure half a repair. */
export async function finishRepairs(project: string, home: string): Promise<RepairProposal[]> {
  const finished: RepairProposal[] = [];
  for (const entry of (await readRepairs(project, home)).records.filter(isHalfMade)) {
    try {
      finished.push(await applyRepair(entry, requireScope));
    } catch (error) {
      // It is tried again after the audit, which reports the refusal.
      if (!(error instanceof UserError)) throw error;
    }
  }
  return finished;
}
