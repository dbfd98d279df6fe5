import { digest } from '../../../text/digest.ts';
import { startHeal } from '../../machine.ts';
import type { Escalation } from '../../state.ts';
import type { HealContext } from '../context.ts';
import { isKnownFlake } from '../flakes.ts';
import { isFailure, type WorkflowRun } from '../forge.ts';
import { findIncident, type Incident, saveIncident } from '../incident.ts';
import { isRerun } from '../is-rerun.ts';
import { causeOf, type Failure, findingsOf } from './failures.ts';
import { describePull, isOutOfScope, type Origin } from './origin.ts';

const LATEST = 'latest-incident';
const KEEP_DAYS = 90;

/** A fault in the code is one cause in all workflows. Other failures are kept apart, since each may need a re-run. */
function stemOf({ branch, sha, pull }: Origin, run: WorkflowRun, { triage }: Failure): string {
  const isOfTheCode = ['test', 'build', 'lint'].includes(triage.class);
  const identity = [pull?.fork ? pull.number : branch, triage.fingerprint, isOfTheCode ? '' : run.path];
  return `${sha.slice(0, 7)}-${digest(JSON.stringify(identity)).slice(0, 8)}`;
}

/** The failure's newest incident. One that is taken up again gets a new id, and so new branches and attempts. */
export async function lookUp(
  context: HealContext,
  origin: Origin,
  run: WorkflowRun,
  failure: Failure,
): Promise<{ known?: Incident; freeId: string }> {
  const stem = stemOf(origin, run, failure);
  let known: Incident | undefined;
  for (let round = 1; ; round++) {
    const freeId = round === 1 ? stem : `${stem}-${round}`;
    const found = await findIncident(context, freeId);
    if (!found) return { known, freeId };
    known = found;
  }
}

/** The newest incident of a cause on one of the repository's own branches, whatever its commit. */
export async function latestOn(context: HealContext, branch: string, cause: string): Promise<Incident | undefined> {
  const id = await context.store.get<string>(LATEST, `${cause}/${branch}`);
  return id === undefined ? undefined : findIncident(context, id);
}

export async function markLatest({ store }: HealContext, { id, cause, branch, pull }: Incident): Promise<void> {
  if (!pull?.fork) await store.put(LATEST, `${cause}/${branch}`, id, KEEP_DAYS);
}

/** An incident that is not stored yet. */
export async function newIncident(
  context: HealContext,
  id: string,
  origin: Origin,
  run: WorkflowRun,
  { triage, jobs }: Failure,
): Promise<Incident> {
  const cause = causeOf(run.path, triage);
  const knownFlake = await isKnownFlake(context, triage.fingerprint);
  const earlier = origin.pull?.fork ? undefined : await latestOn(context, origin.branch, cause);
  // A push that leaves the branch broken leaves its pull requests waiting too.
  const waiting = earlier?.superseded || !earlier?.heal.outcome ? earlier : undefined;
  return {
    version: 1,
    id,
    cause,
    openedAt: new Date().toISOString(),
    workflow: { id: run.workflowId, name: run.name ?? run.path, path: run.path },
    run: { id: run.id, attempt: run.attempt, event: run.event, url: run.url },
    jobs,
    ...origin,
    alsoFailing: waiting?.alsoFailing ?? [],
    alsoFailingRuns: waiting?.alsoFailingRuns,
    heal: startHeal(triage, { knownFlake, mayRetry: !(await isRerun(context, run)) }),
    approved: [],
    costUsd: 0,
  };
}

export async function storeNew(context: HealContext, incident: Incident): Promise<void> {
  await saveIncident(context, incident);
  await markLatest(context, incident);
  const { id, branch, sha, heal } = incident;
  context.log('Opened an incident', { incident: id, branch, sha, class: heal.failure.class });
}

/** Stores an incident that goes straight to its issue. */
export function storeEscalated(context: HealContext, incident: Incident, escalation: Escalation): Promise<void> {
  incident.heal.outcome = { kind: 'escalated', escalation };
  incident.concluding = true;
  return storeNew(context, incident);
}

/** Opens the incidents of a pull request's failed runs, or takes them up again, because a person asked. */
export async function healOnRequest(
  context: HealContext,
  pullNumber: number,
  request: Pick<Incident, 'askedBy' | 'skipsFixers'>,
): Promise<Incident[]> {
  const data = await context.forge.pulls.get(pullNumber);
  if (!data.isOpen) return [];
  const origin = { branch: data.branch, sha: data.sha, pull: await describePull(context, data) };
  const runs = (await context.forge.runs.ofCommit(origin.sha)).filter((run) => run.branch === origin.branch);
  const isNewest = (run: WorkflowRun): boolean =>
    !runs.some((other) => other.workflowId === run.workflowId && other.event === run.event && other.id > run.id);
  const incidents = new Map<string, Incident>();
  for (const run of runs.filter((one) => isFailure(one) && isNewest(one) && !isOutOfScope(one))) {
    if ((await context.isChosen?.(run)) === false) continue;
    for (const failure of (await findingsOf(context, run)).failures) {
      const { known, freeId } = await lookUp(context, origin, run, failure);
      const isUnderWay =
        known && (!known.heal.outcome || (known.heal.outcome.kind === 'healed' && !known.heal.concluded));
      const incident = isUnderWay ? known : await newIncident(context, freeId, origin, run, failure);
      Object.assign(incident, request, { pull: origin.pull });
      // A re-run that was withheld is now asked for.
      const { retry, attempts } = incident.heal;
      if (typeof retry === 'object' && retry.status === 'not-run' && attempts.length === 0) incident.heal.retry = 'due';
      await (isUnderWay ? saveIncident : storeNew)(context, incident);
      incidents.set(incident.id, incident);
    }
  }
  return [...incidents.values()];
}
