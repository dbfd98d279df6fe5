import type { Check, Fix, Run } from '../../state.ts';
import type { TestsSeen } from '../../triage/result.ts';
import { testsSeen } from '../../triage/tests-seen.ts';
import type { HealContext } from '../context.ts';
import { isFailure, type WorkflowRun } from '../forge.ts';
import type { FailedJob, Incident } from '../incident.ts';
import { secondsSince } from '../time.ts';
import { checksOf, failureOf, isFinished, type Part, partsOf } from './parts.ts';
import type { Trial } from './record.ts';

/** What CI showed, or the seconds until it is no longer waited for. */
export type Sighting = Run | { patience: number };

const notRun = (reason: string): Run => ({ status: 'not-run', reason });

function endOf({ conclusion }: { conclusion: string | null }): string {
  if (conclusion === null) return 'did not finish in time';
  return ['skipped', 'cancelled'].includes(conclusion) ? `was ${conclusion}` : `ended as \`${conclusion}\``;
}

const isTarget = ({ workflow, jobs }: Incident, { run, job }: Part): boolean =>
  run.workflowId === workflow.id && jobs.some(({ name }) => name === job.name);

const hasPassed = ({ job }: Part): boolean => job.conclusion === 'success';

/** Red if any of the parts failed. With `most`, only so many logs are read. */
async function redOf(
  { forge }: HealContext,
  parts: readonly Part[],
  { test, most }: { test?: string; most?: number } = {},
): Promise<Run | undefined> {
  const failed = parts.filter(({ job }) => isFailure(job));
  const [first, ...others] = failed.slice(0, most);
  if (!first) return undefined;
  const failure = await failureOf(forge, [first, ...others], test);
  const failedParts = [...new Set(failed.map(({ name }) => name))];
  return { status: 'red', failure, failedParts, url: first.run.url };
}

/** Why a job that failed is not shown to pass now. */
function gapIn(parts: readonly Part[], { name, step }: FailedJob): string | undefined {
  const jobs = parts.map(({ job }) => job).filter((job) => job.name === name);
  if (jobs.length === 0) return `the job \`${name}\` was not in the run`;
  const other = jobs.find(({ conclusion }) => conclusion !== 'success');
  if (other) return `the job \`${name}\` ${endOf(other)}`;
  if (step === undefined) return undefined;
  const steps = jobs.flatMap((job) => job.steps ?? []).filter((each) => each.name === step);
  if (steps.length === 0) return `the step \`${step}\` was not in the job \`${name}\``;
  const unproven = steps.find(({ conclusion }) => conclusion !== 'success');
  return unproven && `the step \`${step}\` of \`${name}\` ${endOf(unproven)}`;
}

function targetVerdict({ jobs, workflow }: Incident, run: WorkflowRun, parts: readonly Part[]): Run {
  const own = parts.filter((part) => part.run.id === run.id);
  if (own.length === 0) return notRun(`\`${workflow.name}\` ${endOf(run)}, and no job ran`);
  const gap = jobs.map((job) => gapIn(own, job)).find(Boolean);
  return gap ? notRun(gap) : { status: 'green' };
}

/** Reads the job whose log showed the failure. A log that is gone does not show that no test ran. */
async function testsIn(
  { forge }: HealContext,
  { jobs, heal }: Incident,
  targets: readonly Part[],
): Promise<TestsSeen | undefined> {
  const part = targets.find(({ job }) => job.name === jobs[0].name);
  if (!part) return undefined;
  let hasText = false;
  const tests = await testsSeen(async function* () {
    for await (const chunk of forge.runs.log(part.job.id)()) {
      hasText ||= chunk.length > 0;
      yield chunk;
    }
  }, heal.failure);
  return hasText ? tests : undefined;
}

/** The jobs on the failing commit, besides those that are being healed. */
async function othersBefore({ forge }: HealContext, incident: Incident, runs: WorkflowRun[]): Promise<Part[]> {
  const parts = await partsOf(forge, runs);
  return parts.filter((part) => !isTarget(incident, part) && part.job.conclusion !== 'skipped');
}

async function suiteVerdict(context: HealContext, incident: Incident, runs: WorkflowRun[]): Promise<Run> {
  const { forge } = context;
  const parts = (await partsOf(forge, runs)).filter((part) => !isTarget(incident, part));
  const red = await redOf(context, parts);
  if (red) return red;
  const before = await othersBefore(context, incident, await checksOf(forge, incident, incident.branch, incident.sha));
  const expected = [...before, ...parts.filter(({ job }) => job.conclusion !== 'skipped')];
  const missing = expected.find(({ name }) => !parts.some((part) => part.name === name && hasPassed(part)));
  if (!missing) return { status: 'green' };
  const here = parts.find(({ name }) => name === missing.name);
  return notRun(`\`${missing.name}\` ${here ? endOf(here.job) : 'did not run on the attempt'}`);
}

async function baseline(context: HealContext, incident: Incident, patience: number): Promise<Sighting> {
  const runs = await checksOf(context.forge, incident, incident.branch, incident.sha);
  if (patience > 0 && !runs.every(isFinished)) return { patience };
  const parts = await othersBefore(context, incident, runs);
  const unproven = parts.find((part) => !hasPassed(part));
  const rest: Run = unproven ? notRun(`\`${unproven.name}\` ${endOf(unproven.job)}`) : { status: 'green' };
  return { commit: incident.sha, url: incident.run.url, ...((await redOf(context, parts)) ?? rest) };
}

/** Reads one check's result off the runs of a trial that has started. */
export async function observe(
  context: HealContext,
  incident: Incident,
  { branch, commit, route }: Trial,
  startedAt: number,
  { check, fix }: { check: Check; fix: Fix },
): Promise<Sighting> {
  const { forge, limits } = context;
  const { workflow } = incident;
  const waited = secondsSince(startedAt);
  const patience = limits.finishSeconds - waited;
  if (check === 'baseline') return baseline(context, incident, patience);

  const runs = await checksOf(forge, incident, branch, commit);
  const run = runs.find(({ workflowId, event }) => workflowId === workflow.id && event === route.event);
  if (!run) {
    if (waited < limits.startSeconds) return { patience: limits.startSeconds - waited };
    return { commit, ...notRun(`\`${workflow.name}\` never started on the attempt`) };
  }
  const relevant = check === 'targeted' ? [run] : runs;
  if (patience > 0 && !relevant.every(isFinished)) return { patience };

  const where = { commit, url: run.url };
  if (check === 'suite') return { ...where, ...(await suiteVerdict(context, incident, runs)) };
  const parts = await partsOf(forge, relevant);
  const targets = parts.filter((part) => isTarget(incident, part));
  const verdict = targetVerdict(incident, run, parts);
  if (check === 'test') return { ...where, ...((await redOf(context, parts, { test: fix.test?.name })) ?? verdict) };
  if (verdict.status === 'green') return { ...where, ...verdict, tests: await testsIn(context, incident, targets) };
  return {
    ...where,
    ...((await redOf(context, targets, { most: 1 })) ??
      (await brokeEarlier(context, incident, parts, targets)) ??
      verdict),
  };
}

/**
 * A fix has failed if the job that it is for is skipped or cancelled because another fails that did not before. In a
 * matrix that fails fast, chance picks the job that fails and those that are cancelled.
 */
async function brokeEarlier(
  context: HealContext,
  incident: Incident,
  parts: readonly Part[],
  targets: readonly Part[],
): Promise<Run | undefined> {
  const failed = parts.filter(({ job }) => isFailure(job));
  if (failed.length === 0 || (targets.length > 0 && targets.every(hasPassed))) return undefined;
  const before = await context.forge.runs.jobs(incident.run.id);
  const isNew = ({ job }: Part): boolean =>
    before.some(
      ({ name, conclusion }) => name === job.name && (conclusion === 'success' || conclusion === 'cancelled'),
    );
  return redOf(context, failed.filter(isNew), { most: 1 });
}
