import type { HealContext } from './context.ts';
import type { WorkflowRun } from './forge.ts';

/** GitHub counts the wait for "Approve workflows to run" as a first attempt, with no jobs. The second is then no re-run. */
export async function isRerun(
  { forge }: HealContext,
  { id, attempt, event }: Pick<WorkflowRun, 'id' | 'attempt' | 'event'>,
): Promise<boolean> {
  if (attempt !== 2 || !event.startsWith('pull_request')) return attempt > 1;
  return (await forge.runs.jobs(id, 1)).length > 0;
}
