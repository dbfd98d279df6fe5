import type { Repository } from '../../../github/api.ts';
import type { Triage } from '../../triage/result.ts';
import { triage } from '../../triage/triage.ts';
import type { Incident } from '../incident.ts';
import { type Job, jobLog, jobsOf, runsOf, type WorkflowRun } from '../runs.ts';

/** A job, under a name that is the same on any commit. */
export interface Part {
  name: string;
  run: WorkflowRun;
  job: Job;
}

export const isFinished = ({ status }: { status: string | null }): boolean => status === 'completed';

const isOurReview = ({ path, name }: WorkflowRun): boolean => name === 'Driftmend' || /\/driftmend\.ya?ml$/.test(path);

/** The newest run of each workflow and event that checks a commit. A schedule or a comment only happens to name one. */
export async function checksOf(
  repository: Repository,
  { workflow }: Incident,
  branch: string,
  commit: string,
): Promise<WorkflowRun[]> {
  const isCheck = (run: WorkflowRun): boolean =>
    run.workflow_id === workflow.id || (['push', 'pull_request'].includes(run.event) && !isOurReview(run));
  const runs = (await runsOf(repository, commit)).filter((run) => run.head_branch === branch && isCheck(run));
  return [...new Map(runs.sort((a, b) => a.id - b.id).map((run) => [`${run.workflow_id} ${run.event}`, run])).values()];
}

export async function partsOf(repository: Repository, runs: readonly WorkflowRun[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const run of runs) {
    // The run's own name can hold its branch or title.
    const file = run.path.split('/').at(-1);
    for (const job of await jobsOf(repository, run.id)) parts.push({ name: `${file} / ${job.name}`, run, job });
  }
  return parts;
}

const triageOf = (repository: Repository, { job }: Part): Promise<Triage> => triage(jobLog(repository, job.id));

/** Several failed jobs as one failure: the log that names `test`, or else the first, with the failed tests of all. */
export async function failureOf(repository: Repository, parts: [Part, ...Part[]], test?: string): Promise<Triage> {
  const [first, ...others] = parts;
  const failures: [Triage, ...Triage[]] = [await triageOf(repository, first)];
  for (const part of others) failures.push(await triageOf(repository, part));
  const namesTest = ({ failedTests, excerpt }: Triage): boolean =>
    test !== undefined && (failedTests.length > 0 ? failedTests : [excerpt]).some((text) => text.includes(test));
  const naming = failures.find(namesTest);
  // Where a runner's format is not known, only the excerpt shows the test, and other jobs' names would hide that.
  if (naming?.failedTests.length === 0) return naming;
  const failedTests = [...new Set(failures.flatMap((failure) => failure.failedTests))].sort();
  return { ...(naming ?? failures[0]), failedTests };
}
