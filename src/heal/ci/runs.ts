import { type Api, type Repository, statusOf } from '../../github/api.ts';
import type { Log } from '../triage/result.ts';

type Actions = Api['rest']['actions'];

export type WorkflowRun = Awaited<ReturnType<Actions['getWorkflowRun']>>['data'];
export type Job = Awaited<ReturnType<Actions['getJobForWorkflowRun']>>['data'];

export const isFailure = ({ conclusion }: { conclusion: string | null }): boolean =>
  conclusion === 'failure' || conclusion === 'timed_out';

export const readRun = async ({ api, name }: Repository, id: number): Promise<WorkflowRun> =>
  (await api.rest.actions.getWorkflowRun({ ...name, run_id: id })).data;

export const runsOf = ({ api, name }: Repository, sha: string): Promise<WorkflowRun[]> =>
  api.paginate(api.rest.actions.listWorkflowRunsForRepo, { ...name, head_sha: sha, per_page: 100 });

/** Those of the run's latest attempt. */
export const jobsOf = ({ api, name }: Repository, runId: number): Promise<Job[]> =>
  api.paginate(api.rest.actions.listJobsForWorkflowRun, { ...name, run_id: runId, per_page: 100 });

/** Empty if it has expired, or the runner was lost. */
export const jobLog = ({ api, name }: Repository, jobId: number): Log =>
  async function* download() {
    const request = { parseSuccessResponseBody: false };
    const reply = await api.rest.actions
      .downloadJobLogsForWorkflowRun({ ...name, job_id: jobId, request })
      .catch((error: unknown) => {
        if (statusOf(error) !== 404 && statusOf(error) !== 410) throw error;
      });
    yield* (reply?.data as AsyncIterable<Uint8Array> | null | undefined) ?? [];
  };
