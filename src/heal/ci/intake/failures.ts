import { digest } from '../../../text/digest.ts';
import { redact } from '../../../text/redact.ts';
import type { Triage } from '../../triage/result.ts';
import { triage } from '../../triage/triage.ts';
import type { HealContext } from '../context.ts';
import { isFailure, type Job, type WorkflowRun } from '../forge.ts';
import type { FailedJob, Incident } from '../incident.ts';
import { definitionsOf, failedInReview, familyOf, gathersResults } from './workflow.ts';

const MAX_LOGS = 8;
const KIND = 'run-findings';
const KEEP_DAYS = 7;

/** The jobs of one run that fail alike. */
export interface Failure {
  triage: Triage;
  jobs: Incident['jobs'];
}

export interface Findings {
  failures: Failure[];
  /** The names of the jobs that passed. */
  passed: string[];
}

export const causeOf = (workflowPath: string, { fingerprint }: Triage): string =>
  digest(`${workflowPath}\n${fingerprint}`);

const failedJob = ({ id, name, steps }: Job): FailedJob => ({ id, name, step: steps?.find(isFailure)?.name });

const likenessOf = ({ name, step }: FailedJob): string => `${familyOf(name)}\n${step ?? ''}`;

/** A lost runner leaves no log. A re-run is the only way to get one. */
async function withoutLog(job: FailedJob): Promise<Triage> {
  const headline = await redact(`${familyOf(job.name)} failed${job.step ? ` in ${job.step}` : ''} and left no log.`);
  const fingerprint = digest(likenessOf(job));
  return { class: 'unknown', retry: true, fingerprint, headline, failedTests: [], excerpt: headline };
}

async function triageJob({ forge }: HealContext, job: FailedJob): Promise<Triage> {
  const found = await triage(forge.runs.log(job.id));
  return found.excerpt.trim() === '' ? withoutLog(job) : found;
}

/** The first job of every matrix and step, then the second of each, and so on. */
function mostVariedFirst(jobs: FailedJob[]): FailedJob[] {
  const counts = new Map<string, number>();
  const ranked = jobs.map((job) => {
    const rank = counts.get(likenessOf(job)) ?? 0;
    counts.set(likenessOf(job), rank + 1);
    return { job, rank };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ job }) => job);
}

async function byCause(context: HealContext, jobs: FailedJob[]): Promise<Failure[]> {
  const failures: Failure[] = [];
  const ordered = mostVariedFirst(jobs);
  for (const job of ordered.slice(0, MAX_LOGS)) {
    const found = await triageJob(context, job);
    const same = failures.find((failure) => failure.triage.fingerprint === found.fingerprint);
    if (same) same.jobs.push(job);
    else failures.push({ triage: found, jobs: [job] });
  }
  // A job whose log is not read goes with the commonest failure of its matrix and step, or else of the run.
  for (const job of ordered.slice(MAX_LOGS)) {
    const alike = ({ jobs }: Failure): number => jobs.filter((other) => likenessOf(other) === likenessOf(job)).length;
    failures.toSorted((a, b) => alike(b) - alike(a) || b.jobs.length - a.jobs.length)[0]?.jobs.push(job);
  }
  return failures;
}

async function ownFailures(context: HealContext, run: WorkflowRun, jobs: Job[]): Promise<FailedJob[]> {
  const failed = jobs.filter(isFailure).map(failedJob);
  if (failed.length === 0) return [];
  const definitions = (await context.forge.code.workflow(run.path, run.sha))?.jobs ?? [];
  const hasBadNews = jobs.filter(({ conclusion }) => conclusion !== 'success').length > 1;
  return failed.filter(({ name, step }) => {
    const candidates = definitionsOf(definitions, name);
    const isEcho = candidates.every((each) => (hasBadNews && gathersResults(each)) || failedInReview(each, step));
    return candidates.length === 0 || !isEcho;
  });
}

/** What a finished attempt shows. Stored, since several incidents and pull requests ask about one run. */
export async function findingsOf(context: HealContext, run: WorkflowRun, attempt = run.attempt): Promise<Findings> {
  const key = `${run.id}:${attempt}`;
  const stored = await context.store.get<Findings>(KIND, key);
  if (stored) return stored;
  // By number, since someone may have begun another attempt after the run was read.
  const jobs = await context.forge.runs.jobs(run.id, attempt);
  const findings = {
    failures: await byCause(context, await ownFailures(context, run, jobs)),
    passed: jobs.filter(({ conclusion }) => conclusion === 'success').map(({ name }) => name),
  };
  await context.store.put(KIND, key, findings, KEEP_DAYS);
  return findings;
}
