import type { Triage } from '../../triage/result.ts';
import { triage } from '../../triage/triage.ts';
import type { Forge, Job, WorkflowRun } from '../forge.ts';
import type { Incident } from '../incident.ts';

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
  forge: Forge,
  { workflow }: Incident,
  branch: string,
  commit: string,
): Promise<WorkflowRun[]> {
  const isCheck = (run: WorkflowRun): boolean =>
    run.workflowId === workflow.id || (['push', 'pull_request'].includes(run.event) && !isOurReview(run));
  const runs = (await forge.runs.ofCommit(commit)).filter((run) => run.branch === branch && isCheck(run));
  return [...new Map(runs.sort((a, b) => a.id - b.id).map((run) => [`${run.workflowId} ${run.event}`, run])).values()];
}

export async function partsOf(forge: Forge, runs: readonly WorkflowRun[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const run of runs) {
    // The run's own name can hold its branch or title.
    const file = run.path.split('/').at(-1);
    for (const job of await forge.runs.jobs(run.id)) parts.push({ name: `${file} / ${job.name}`, run, job });
  }
  return parts;
}

/** Several failed jobs as one failure: the log that names `test`, or else the first, with the failed tests of all. */
export async function failureOf(forge: Forge, parts: [Part, ...Part[]], test?: string): Promise<Triage> {
  const [first, ...others] = parts;
  const failures: [Triage, ...Triage[]] = [await triage(forge.runs.log(first.job.id))];
  for (const part of others) failures.push(await triage(forge.runs.log(part.job.id)));
  const namesTest = ({ failedTests, excerpt }: Triage): boolean =>
    test !== undefined && (failedTests.length > 0 ? failedTests : [excerpt]).some((text) => text.includes(test));
  const naming = failures.find(namesTest);
  // Where a runner's format is not known, only the excerpt shows the test, and other jobs' names would hide that.
  if (naming?.failedTests.length === 0) return naming;
  const failedTests = [...new Set(failures.flatMap((failure) => failure.failedTests))].sort();
  return { ...(naming ?? failures[0]), failedTests };
}
