import { isDenied, isPassing, permissionAdvice, type Repository } from '../api.ts';
import { createOnce, NO_RETRY } from '../write.ts';

const RESTARTED = 'The failed check was started again.';

/**
 * Runs a workflow's latest check of a commit again if it failed before the time `since`, and says what a person should
 * know of that.
 */
export async function rerunCheck(
  { api, name }: Repository,
  { workflow, head, since }: { workflow: string; head: string; since: string },
): Promise<string | undefined> {
  async function latest(): Promise<{ id: number; hasFailed: boolean; isRestarted: boolean } | undefined> {
    const { data } = await api.rest.actions.listWorkflowRunsForRepo({ ...name, head_sha: head, per_page: 100 });
    const run = data.workflow_runs.find(
      ({ path, event }) => path.split('@')[0] === workflow && ['pull_request', 'pull_request_target'].includes(event),
    );
    if (!run) return undefined;
    // GitHub's times are whole seconds.
    const isRestarted = run.run_attempt !== 1 && Date.parse(run.run_started_at ?? '') + 1000 > Date.parse(since);
    return { id: Number(run.id), hasFailed: run.conclusion === 'failure', isRestarted };
  }

  try {
    const run = await latest();
    if (run?.isRestarted) return RESTARTED;
    // A run that has not finished will see the rejection without being restarted.
    if (!run?.hasFailed) return undefined;
    await createOnce<unknown>(
      () => api.rest.actions.reRunWorkflowFailedJobs({ ...name, ...NO_RETRY, run_id: run.id }),
      async () => !(await latest())?.hasFailed,
    );
    return RESTARTED;
  } catch (error) {
    // The command stays unanswered, and the next run comes back here.
    if (isPassing(error)) throw error;
    // GitHub gives the same status for a run that is 30 days old or has had 50 re-runs.
    return isDenied(error) && /not accessible/i.test((error as Error).message)
      ? `If the check failed, run it again yourself: the token may not. ${permissionAdvice('actions: write')}`
      : 'GitHub will not run the failed check again. Push a commit to start a new one.';
  }
}
