import type { Escalation } from '../../state.ts';
import type { HealContext } from '../context.ts';
import type { WorkflowRun } from '../forge.ts';
import { type Incident, saveIncident } from '../incident.ts';
import { isFiledFor } from '../issues.ts';
import { type BaseRuns, failureIn, mayBeInherited } from './base.ts';
import { latestOn, lookUp, newIncident, storeEscalated } from './open.ts';
import type { Origin } from './origin.ts';

const UNATTENDED: Escalation = {
  kind: 'no-model',
  reason: "other branches fail with this one, whose last run is not at its head or is of Driftmend's own commit",
  advice: 'Push to the branch, so that a new run is worked on, or comment `/driftmend heal` on a pull request.',
};

/** Notes on the base branch's incident that a run fails with it. One that has ended is opened to say so. */
async function join(context: HealContext, base: Incident, run: WorkflowRun, { pull }: Origin): Promise<void> {
  const isNews = pull !== undefined && !base.alsoFailing.includes(pull.number);
  if (!isNews && base.heal.concluded) return;
  if (isNews) base.alsoFailing = [...base.alsoFailing, pull.number].sort((a, b) => a - b);
  base.alsoFailingRuns = [...new Set([...(base.alsoFailingRuns ?? []), run.id])];
  if (base.issue && base.heal.outcome?.kind === 'escalated') base.heal = { ...base.heal, concluded: false };
  await saveIncident(context, base);
}

/** Whether an incident still stands for its branch's red run. */
const speaksFor = async (context: HealContext, incident: Incident, red: WorkflowRun): Promise<boolean> =>
  !incident.superseded && (incident.sha === red.sha || (await isFiledFor(context, incident)));

/** Whether the base branch has this failure too. Its incident then stands for both. */
export async function isInherited(
  context: HealContext,
  run: WorkflowRun,
  origin: Origin,
  cause: string,
  { branch, latest, tested, isMoving }: BaseRuns & { branch: string },
): Promise<boolean> {
  let incident = await latestOn(context, branch, cause);
  if (!incident || incident.heal.outcome) {
    const failure = await failureIn(context, latest, cause);
    if (!latest || !failure) return (await failureIn(context, tested, cause)) !== undefined;
    const base = { branch, sha: latest.sha };
    // Another workflow may have found the same fault first, and the base may have it from its own base.
    const { known, freeId } = await lookUp(context, base, latest, failure);
    incident = known ?? incident;
    const isAttended =
      isMoving ||
      (incident && (await speaksFor(context, incident, latest))) ||
      (await mayBeInherited(context, latest, base, cause));
    // Nobody will re-run the base's, so this run needs its own retry.
    if (!isAttended && failure.triage.retry) return false;
    if (!isAttended && (await context.isChosen?.(latest)) !== false) {
      // A red run that nothing is tried on still gets its issue, since the runs that fail with it stay quiet.
      incident = await newIncident(context, freeId, base, latest, failure);
      await storeEscalated(context, incident, UNATTENDED);
    }
  }
  if (incident) await join(context, incident, run, origin);
  return true;
}
