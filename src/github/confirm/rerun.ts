import { isDenied, permissionAdvice, type Repository } from '../api.ts';
import { NO_RETRY } from '../write.ts';

/** Runs a workflow's latest check of a commit again if it failed, and says what a person should know of that. */
export async function rerunCheck(
  { api, name }: Repository,
  workflow: string,
  head: string,
): Promise<string | undefined> {
  try {
    const { data } = await api.rest.actions.listWorkflowRunsForRepo({ ...name, head_sha: head, per_page: 100 });
    const latest = data.workflow_runs.find(
      ({ path, event }) => path.split('@')[0] === workflow && ['pull_request', 'pull_request_target'].includes(event),
    );
    // One that is still to come will see the rejection.
    if (latest?.conclusion !== 'failure') return undefined;
    await api.rest.actions.reRunWorkflowFailedJobs({ ...name, ...NO_RETRY, run_id: Number(latest.id) });
    return 'The failed check is running again.';
  } catch (error) {
    const cause = isDenied(error) ? `the token may not. ${permissionAdvice('actions: write')}` : 'GitHub refused.';
    return `If the check failed, run it again yourself: ${cause}`;
  }
}
