import type { Runs, WorkflowRun } from '../../heal/ci/forge.ts';
import { type Api, isDenied, type Repository, statusOf } from '../api.ts';
import { NO_RETRY } from '../write.ts';
import { firstPages, isoSeconds } from './recent.ts';

type RunData = Awaited<ReturnType<Api['rest']['actions']['getWorkflowRun']>>['data'];

const runOf = ({ head_repository: source, actor, head_commit, ...run }: RunData): WorkflowRun => ({
  id: run.id,
  attempt: run.run_attempt ?? 1,
  workflowId: run.workflow_id,
  name: run.name ?? undefined,
  path: run.path,
  event: run.event,
  status: run.status,
  conclusion: run.conclusion,
  branch: run.head_branch,
  sha: run.head_sha,
  url: run.html_url,
  fork: source?.id === run.repository.id ? undefined : { name: source?.full_name, owner: source?.owner.login },
  actor: actor && { login: actor.login, isPerson: actor.type === 'User' },
  commit: { author: head_commit?.author?.name, message: head_commit?.message ?? '' },
  pulls: run.pull_requests?.map(({ number }) => number) ?? [],
});

export function githubRuns({ api, name }: Repository): Runs {
  const { actions } = api.rest;
  const all = { ...name, per_page: 100 };
  return {
    get: async (run_id) => runOf((await actions.getWorkflowRun({ ...name, run_id })).data),
    ofCommit: async (sha) =>
      (await api.paginate(actions.listWorkflowRunsForRepo, { ...all, head_sha: sha })).map(runOf),
    async ofBranch(workflow_id, branch, per_page, status) {
      const { data } = await actions.listWorkflowRuns({ ...name, workflow_id, branch, status, per_page });
      return data.workflow_runs.map(runOf);
    },
    finishedSince: (time) =>
      firstPages(async (paging) => {
        const query = { ...name, status: 'completed' as const, created: `>=${isoSeconds(time)}`, ...paging };
        return (await actions.listWorkflowRunsForRepo(query)).data.workflow_runs.map(runOf);
      }),
    jobs: (run_id, attempt_number) =>
      attempt_number === undefined
        ? api.paginate(actions.listJobsForWorkflowRun, { ...all, run_id })
        : api.paginate(actions.listJobsForWorkflowRunAttempt, { ...all, run_id, attempt_number }),
    log: (job_id) =>
      async function* download() {
        const request = { parseSuccessResponseBody: false };
        const reply = await actions.downloadJobLogsForWorkflowRun({ ...name, job_id, request }).catch((error) => {
          if (statusOf(error) !== 404 && statusOf(error) !== 410) throw error;
        });
        yield* (reply?.data as AsyncIterable<Uint8Array> | null | undefined) ?? [];
      },
    async artifacts(run_id) {
      const listed = await api.paginate(actions.listWorkflowRunArtifacts, { ...all, run_id }).catch((error) => {
        if (!isDenied(error) && statusOf(error) !== 404) throw error;
      });
      const kept = listed?.filter(({ expired }) => !expired) ?? [];
      return kept.map(({ id, name, size_in_bytes }) => ({ id, name, bytes: size_in_bytes }));
    },
    async download(artifact_id, maxBytes) {
      const request = { parseSuccessResponseBody: false };
      const { data } = await actions.downloadArtifact({ ...name, artifact_id, archive_format: 'zip', request });
      const chunks: Uint8Array[] = [];
      let bytes = 0;
      for await (const chunk of data as AsyncIterable<Uint8Array>) {
        bytes += chunk.length;
        if (bytes > maxBytes) return undefined;
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    },
    async rerunFailedJobs(run_id) {
      try {
        await actions.reRunWorkflowFailedJobs({ ...name, ...NO_RETRY, run_id });
        return undefined;
      } catch (error) {
        if (!isDenied(error) && statusOf(error) !== 409 && statusOf(error) !== 422) throw error;
        return (error as Error).message;
      }
    },
    async dispatch(workflow_id, ref) {
      await actions.createWorkflowDispatch({ ...name, ...NO_RETRY, workflow_id, ref });
    },
  };
}
