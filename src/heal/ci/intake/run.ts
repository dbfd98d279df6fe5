import { advance } from '../../machine.ts';
import type { HealContext } from '../context.ts';
import { isFailure, type WorkflowRun } from '../forge.ts';
import { findIncident, type Incident, openIncidents, saveIncident } from '../incident.ts';
import { isFiledFor } from '../issues.ts';
import { closeMended } from '../mended.ts';
import { greenRun, hasPassed, noteRerun } from '../retry.ts';
import { type BaseRuns, baseOf, baseRuns } from './base.ts';
import { defer, undefer } from './deferred.ts';
import { causeOf, type Failure, findingsOf } from './failures.ts';
import { isInherited } from './inherit.ts';
import { lookUp, newIncident, storeEscalated, storeNew } from './open.ts';
import { isOurCommit, isOutOfScope, originOf } from './origin.ts';
import { sequelOf } from './sequel.ts';

const KIND = 'run';
const KEEP_DAYS = { failed: 31, other: 3 };

/** The last attempt of a run that has been dealt with, and the incidents that came of the run. */
interface Taken {
  attempt: number;
  incidents: string[];
}

/** One that awaits approval is listed as completed, and GitHub does not promise that it then runs as a new attempt. */
const hasEnded = ({ status, conclusion }: WorkflowRun): boolean =>
  status === 'completed' && conclusion !== 'action_required';

export const isTaken = async ({ store }: HealContext, run: WorkflowRun): Promise<boolean> =>
  ((await store.get<Taken>(KIND, String(run.id)))?.attempt ?? 0) >= run.attempt;

async function incidentsOf(context: HealContext, run: WorkflowRun): Promise<Incident[]> {
  const open = (await openIncidents(context)).filter((incident) => incident.run.id === run.id);
  const ids = (await context.store.get<Taken>(KIND, String(run.id)))?.incidents ?? [];
  const others = ids.filter((id) => !open.some((incident) => incident.id === id));
  const ended = await Promise.all(others.map((id) => findIncident(context, id)));
  return [...open, ...ended.filter((incident) => incident !== undefined)];
}

function asFlaky(incident: Incident, run: WorkflowRun): Incident {
  const heal = { ...incident.heal, retry: 'due' as const, hold: undefined, outcome: undefined, concluded: false };
  return { ...incident, heal: advance(heal, { kind: 'retried', run: greenRun(run) }) };
}

/** Whoever re-ran it, a failure that then passed is a flake, also when only the green attempt is heard of. */
async function noteFlakes(context: HealContext, run: WorkflowRun, incidents: Incident[]): Promise<void> {
  for (const incident of incidents) {
    const { outcome } = incident.heal;
    const isUndecided = (!outcome || outcome.kind === 'escalated') && incident.run.attempt < run.attempt;
    if (isUndecided && (await hasPassed(context, incident, run))) await saveIncident(context, asFlaky(incident, run));
  }
  if (run.conclusion !== 'success' || (await context.store.get(KIND, String(run.id)))) return;
  const { failures } = await findingsOf(context, run, run.attempt - 1);
  const origin = failures.length > 0 && (await originOf(context, run));
  if (!origin || (await context.standsBack?.())) return;
  const failed = { ...run, attempt: run.attempt - 1 };
  for (const failure of failures) {
    const { known, freeId } = await lookUp(context, origin, failed, failure);
    if (!known) await storeNew(context, asFlaky(await newIncident(context, freeId, origin, failed, failure), run));
  }
}

/** A schedule, a reopened pull request or an undone push runs a commit again. An ended failure then counts as new. */
async function hasReturned(context: HealContext, known: Incident, run: WorkflowRun): Promise<boolean> {
  if (run.id <= known.run.id) return false;
  if (known.superseded) return true;
  if (!known.heal.concluded || run.event !== known.run.event) return false;
  const { heal, issue, pull, refused } = known;
  const wasFiled = issue !== undefined || (heal.outcome?.kind === 'escalated' && !pull?.fork && !refused);
  return heal.outcome?.kind === 'flaky' || (wasFiled && !(await isFiledFor(context, known)));
}

/** Opens an incident for each failure that has none. Gives false when that has to wait for the base branch's run. */
async function openFor(context: HealContext, run: WorkflowRun, busy: Incident[], chain: string[]): Promise<boolean> {
  const origin = await originOf(context, run);
  if (!origin || (await context.standsBack?.())) return true;
  const isOurs = await isOurCommit(context, run);
  // A re-run's result belongs to the incident that waits for it, even if the job now fails in another way.
  const isTheirs = ({ jobs }: Failure): boolean =>
    busy.some((incident) => incident.jobs.some(({ name }) => jobs.some((job) => job.name === name)));
  const branch = baseOf(context, origin);
  let base: (BaseRuns & { branch: string }) | undefined;
  for (const failure of (await findingsOf(context, run)).failures.filter((one) => !isTheirs(one))) {
    const cause = causeOf(run.path, failure.triage);
    const { known, freeId } = await lookUp(context, origin, run, failure);
    if (known && !known.heal.outcome && !known.pull && origin.pull)
      await saveIncident(context, { ...known, ...origin });
    if (known && !(await hasReturned(context, known, run))) continue;
    const sequel = isOurs ? await sequelOf(context, origin.branch, cause) : undefined;
    if (isOurs && !sequel) continue;
    // Two branches can each be the other's base.
    if (!base && branch !== undefined && !chain.includes(branch)) {
      base = { ...(await baseRuns(context, run, branch)), branch };
      if (base.latest && isFailure(base.latest)) await takeRun(context, base.latest, [...chain, origin.branch]);
    }
    if (base && (await isInherited(context, run, origin, cause, base))) continue;
    if (base?.isPending && (await defer(context, run.id)) < context.limits.finishSeconds) return false;
    const incident = await newIncident(context, freeId, origin, run, failure);
    await (sequel?.escalation ? storeEscalated(context, incident, sequel.escalation) : storeNew(context, incident));
  }
  return true;
}

/** Closes what a green run mends. Gives false while an issue that it may mend is still being filed. */
async function closeFor(context: HealContext, run: WorkflowRun): Promise<boolean> {
  if (run.conclusion !== 'success') return true;
  await closeMended(context, run);
  const isFiling = (await openIncidents(context)).some(
    ({ concluding, issue, branch, workflow }) =>
      concluding && !issue && branch === run.branch && workflow.id === run.workflowId,
  );
  return !isFiling || (await defer(context, run.id)) >= context.limits.finishSeconds;
}

/** Deals with a run again, although its attempt may have been seen. Gives false while it stays deferred. */
export async function retakeRun(context: HealContext, run: WorkflowRun, chain: string[] = []): Promise<boolean> {
  if (hasEnded(run) && !isOutOfScope(run)) {
    const earlier = await incidentsOf(context, run);
    const { attempt } = run;
    await noteRerun(context, run);
    if (attempt > 1) await noteFlakes(context, run, earlier);
    const busy = earlier.filter(
      ({ heal, run: seen }) => attempt > 1 && (heal.retry === 'due' ? !heal.outcome : seen.attempt === attempt),
    );
    const isDone = isFailure(run) ? await openFor(context, run, busy, chain) : await closeFor(context, run);
    const taken: Taken = { attempt, incidents: (await incidentsOf(context, run)).map(({ id }) => id) };
    await context.store.put(KIND, String(run.id), taken, isFailure(run) ? KEEP_DAYS.failed : KEEP_DAYS.other);
    if (!isDone) return false;
  }
  await undefer(context, run.id);
  return true;
}

/** Opens or closes incidents according to a run's current state, once for each attempt. */
export async function takeRun(context: HealContext, run: WorkflowRun, chain: string[] = []): Promise<void> {
  if (hasEnded(run) && !(await isTaken(context, run))) await retakeRun(context, run, chain);
}
