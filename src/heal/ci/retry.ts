import type { Run } from '../state.ts';
import type { HealContext, StepResult } from './context.ts';
import type { WorkflowRun } from './forge.ts';
import type { Incident } from './incident.ts';
import { mayBeInherited } from './intake/base.ts';
import { defer } from './intake/deferred.ts';
import { deploymentRisk } from './intake/deployment.ts';
import { causeOf, findingsOf } from './intake/failures.ts';
import { markLatest } from './intake/open.ts';
import { isRerun } from './is-rerun.ts';
import { holderOf } from './permissions.ts';
import { secondsSince } from './time.ts';

const KIND = 'rerun';
/** GitHub re-runs nothing older than 30 days. */
const KEEP_DAYS = 31;

/** The one re-run of a commit and workflow, ours or a person's. Ours is stored before it is requested. */
interface Rerun {
  runId: number;
  at: number;
  accepted: boolean;
}

const keyOf = (run: WorkflowRun): string => `${run.sha}:${run.workflowId}`;
const notRun = (reason: string): StepResult => ({ kind: 'retried', run: { status: 'not-run', reason } });

const record = ({ store }: HealContext, run: WorkflowRun, accepted: boolean): Promise<void> =>
  store.put(KIND, keyOf(run), { runId: run.id, at: Date.now(), accepted } satisfies Rerun, KEEP_DAYS);

/** A person's own re-run uses up ours. */
export async function noteRerun(context: HealContext, run: WorkflowRun): Promise<void> {
  if (run.attempt === 1 || (await context.store.get(KIND, keyOf(run)))) return;
  if (await isRerun(context, run)) await record(context, run, true);
}

/** Whether the incident's jobs passed in the run's latest attempt, which has finished, and no other failed in their way. */
export async function hasPassed(context: HealContext, { jobs, heal }: Incident, run: WorkflowRun): Promise<boolean> {
  const { passed, failures } = await findingsOf(context, run);
  const hasMoved = failures.some(({ triage }) => triage.fingerprint === heal.failure.fingerprint);
  return !hasMoved && jobs.every(({ name }) => passed.includes(name));
}

export const greenRun = (run: WorkflowRun): Run => ({ status: 'green', commit: run.sha, url: run.url });

async function resultOf(context: HealContext, incident: Incident, run: WorkflowRun): Promise<StepResult> {
  if (await hasPassed(context, incident, run)) return { kind: 'retried', run: greenRun(run) };
  const { failures } = await findingsOf(context, run);
  const failure =
    failures.find(({ triage }) => triage.fingerprint === incident.heal.failure.fingerprint) ??
    failures.find(({ jobs }) => jobs.some(({ name }) => incident.jobs.some((job) => job.name === name)));
  if (!failure) return notRun('the re-run was cancelled or skipped the job');
  const cause = causeOf(run.path, failure.triage);
  const isNew = failure.triage.fingerprint !== incident.heal.failure.fingerprint && incident.askedBy === undefined;
  if (isNew && (await mayBeInherited(context, run, incident, cause))) {
    // The run is taken in afresh, and then joins the base's incident or gets one of its own.
    await defer(context, run.id);
    return { kind: 'abandoned', reason: 'the re-run failed in another way' };
  }
  incident.run.attempt = run.attempt;
  incident.jobs = failure.jobs;
  incident.cause = cause;
  await markLatest(context, incident);
  return { kind: 'retried', run: { status: 'red', failure: failure.triage, commit: run.sha, url: run.url } };
}

async function request(context: HealContext, incident: Incident, run: WorkflowRun): Promise<StepResult> {
  const { forge, permissions, limits, store } = context;
  if (permissions.actions !== 'write')
    return notRun(`the ${holderOf(context)} lacks the permission \`actions: write\``);
  const risk = incident.askedBy === undefined ? await deploymentRisk(context, run) : undefined;
  if (risk) return notRun(`not re-run unasked: ${risk}`);
  await record(context, run, false);
  const refusal = await forge.runs.rerunFailedJobs(run.id);
  // GitHub also refuses when a person was quicker.
  if (refusal !== undefined && (await forge.runs.get(run.id)).attempt === run.attempt) {
    await store.delete(KIND, keyOf(run));
    return notRun(`GitHub refused the re-run: ${refusal}`);
  }
  await record(context, run, true);
  return { kind: 'later', seconds: limits.pollSeconds };
}

/** Re-runs the failed jobs, once for a commit and workflow, and waits for the result. */
export async function retry(context: HealContext, incident: Incident): Promise<StepResult> {
  const { pollSeconds, startSeconds, finishSeconds } = context.limits;
  const later: StepResult = { kind: 'later', seconds: pollSeconds };
  const run = await context.forge.runs.get(incident.run.id);
  await noteRerun(context, run);
  const rerun = await context.store.get<Rerun>(KIND, keyOf(run));
  if (!rerun) return request(context, incident, run);
  const waited = secondsSince(rerun.at);
  if (run.attempt > incident.run.attempt) {
    if (run.status === 'completed') return resultOf(context, incident, run);
    return waited < finishSeconds ? later : notRun('the re-run did not finish in time');
  }
  if (rerun.runId !== run.id || (await isRerun(context, run)))
    return notRun('this commit and workflow have had their re-run');
  if (rerun.accepted) return waited < startSeconds ? later : notRun('the re-run never started');
  // The request may have arrived without an answer. If it did, the run will show a new attempt by then.
  return waited < pollSeconds ? later : request(context, incident, run);
}
