import { requireScope } from '../../audit/local/scope.ts';
import { readFindings } from '../../drift/local/queue.ts';
import { applyPlan } from '../../proposals/queue/apply.ts';
import { type ApplyPlan, planApply } from '../../proposals/queue/apply-plan.ts';
import { findEntry } from '../../proposals/queue/entries.ts';
import { readRepairs } from '../../proposals/queue/queue.ts';
import { applyRepair, requireApplicable } from '../../proposals/queue/repairs/apply.ts';
import { type Entry, isRepair, isRepairId } from '../../proposals/repair.ts';
import { homeOf } from '../home.ts';
import { changeLines, madeLines, outcomeLines, planLines } from './changes.ts';

/** An entry as it is now. `home` is the `--home` flag. */
export const entryNamed = async (root: string, id: string, home?: string): Promise<Entry> =>
  findEntry<Entry>(await (isRepairId(id) ? readRepairs(root, homeOf(home)) : readFindings(root)), id);

/** What applying an entry will do, for a person to see first. */
export interface Offer {
  changes: string[];
  /** Does just that, and gives the lines that tell of it. */
  accept(): Promise<string[]>;
}

export const offerOfPlan = (root: string, plan: ApplyPlan): Offer => ({
  changes: planLines(plan),
  accept: async () => outcomeLines(await applyPlan(root, plan)),
});

/** Writes nothing. Throws a UserError if the entry cannot be applied. */
export async function offerOf(root: string, entry: Entry): Promise<Offer> {
  if (isRepair(entry)) {
    await requireApplicable(entry, requireScope);
    return { changes: changeLines(entry), accept: async () => madeLines(await applyRepair(entry, requireScope)) };
  }
  return offerOfPlan(root, await planApply(root, entry));
}
