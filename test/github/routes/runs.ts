import { randomUUID } from 'node:crypto';
import { found, page, Refusal, Reply, timestamp, Violation } from '../http.ts';
import { jobsOf } from '../runs.ts';

const ACTIONS = '/repos/{owner}/{repo}/actions';
const FILTERS = ['head_sha', 'event', 'branch', 'status', 'created', 'exclude_pull_requests'];

const runOf = ({ site, params }) => found(site.runs.find((run) => run.id === params.run_id));
const jobOf = ({ site, params }) => found(site.jobs.find((job) => job.id === params.job_id));

function attemptOf(request) {
  const { id, run_attempt } = runOf(request);
  if (request.params.attempt_number === run_attempt) return runOf(request);
  return found(
    request.site.pastAttempts.find((run) => run.id === id && run.run_attempt === request.params.attempt_number),
  );
}

/** `which` picks the jobs to run again; those that need them follow. */
function rerun({ site, token }, run, which) {
  if (run.status !== 'completed') throw new Refusal(403, 'This workflow is already running');
  if (run.run_attempt > 50 || (which === isUnsuccessful && run.conclusion === 'success')) {
    throw new Refusal(403, 'This workflow run cannot be retried');
  }
  if (Date.now() - Date.parse(run.created_at) > 30 * 86_400_000) {
    throw new Refusal(403, 'Unable to retry this workflow run because it was created over a month ago');
  }
  site.pastAttempts.push({ ...run });
  const fields = { triggering_actor: site.user(token.login), run_started_at: timestamp(), updated_at: timestamp() };
  Object.assign(run, { run_attempt: run.run_attempt + 1, status: 'queued', conclusion: null, ...fields });
  site.host.ci?.rerun(run, which);
  return new Reply(201, {});
}

const isUnsuccessful = ({ conclusion }) => !['success', 'skipped'].includes(conclusion);

/** GitHub's search syntax for dates. A day stands for all its seconds. */
function createdFilter(range = '*..*') {
  const [, operator = '', date] = /^([<>]=?)?(.*)$/.exec(range);
  const [from, to = from] = date.split('..');
  const first = from === '*' ? -Infinity : Date.parse(from);
  const last = to === '*' ? Infinity : Date.parse(to) + (to.includes('T') ? 0 : 86_399_000);
  if (Number.isNaN(first) || Number.isNaN(last)) throw new Violation(422, `Invalid request: created is ${range}`);
  return ({ created_at }) => {
    const at = Date.parse(created_at);
    return { '>': at > last, '>=': at >= first, '<': at < first, '<=': at <= last, '': at >= first && at <= last }[
      operator
    ];
  };
}

function listRuns(request, all) {
  const { head_sha, event, branch, status, created, exclude_pull_requests } = request.query;
  const fits = (wanted, ...values) => wanted === undefined || values.includes(wanted);
  const runs = all
    .filter((run) => fits(head_sha, run.head_sha) && fits(event, run.event) && fits(branch, run.head_branch))
    .filter((run) => fits(status, run.status, run.conclusion))
    .filter(createdFilter(created))
    .map((run) => (exclude_pull_requests ? { ...run, pull_requests: [] } : run))
    .reverse();
  return page(request, runs, (workflow_runs) => ({ total_count: runs.length, workflow_runs }));
}

const listJobs = (request, all) => page(request, all, (jobs) => ({ total_count: all.length, jobs }));

/** The file of the workflow that is named by its id or its file name. */
export function workflowPath({ site, params: { workflow_id } }) {
  const isNamed = ({ path }) =>
    String(site.workflowId(path)) === String(workflow_id) || path === `.github/workflows/${workflow_id}`;
  return found(site.runs.find(isNamed) ?? site.workflows(site.resolve('main')).find(isNamed)).path;
}

export const runRoutes = {
  [`GET ${ACTIONS}/runs`]: {
    needs: 'actions=read',
    query: FILTERS,
    handle: (request) => listRuns(request, request.site.runs),
  },

  [`GET ${ACTIONS}/workflows/{workflow_id}/runs`]: {
    needs: 'actions=read',
    query: FILTERS,
    handle(request) {
      const path = workflowPath(request);
      return listRuns(
        request,
        request.site.runs.filter((run) => run.path === path),
      );
    },
  },

  [`GET ${ACTIONS}/runs/{run_id}`]: { needs: 'actions=read', handle: runOf },

  [`GET ${ACTIONS}/runs/{run_id}/attempts/{attempt_number}`]: { needs: 'actions=read', handle: attemptOf },

  [`GET ${ACTIONS}/runs/{run_id}/attempts/{attempt_number}/jobs`]: {
    needs: 'actions=read',
    handle: (request) => listJobs(request, jobsOf(request.site, attemptOf(request))),
  },

  [`GET ${ACTIONS}/runs/{run_id}/jobs`]: {
    needs: 'actions=read',
    query: ['filter'],
    handle(request) {
      const { site, query } = request;
      const run = runOf(request);
      return listJobs(
        request,
        query.filter === 'all' ? site.jobs.filter((job) => job.run_id === run.id) : jobsOf(site, run),
      );
    },
  },

  [`GET ${ACTIONS}/jobs/{job_id}`]: { needs: 'actions=read', handle: jobOf },

  [`GET ${ACTIONS}/jobs/{job_id}/logs`]: {
    needs: 'actions=read',
    handle(request) {
      const { site } = request;
      const { status, conclusion, log } = jobOf(request);
      if (status !== 'completed' || conclusion === 'skipped') throw new Refusal(404, 'Not Found');
      if (log === undefined) throw new Refusal(410, 'Gone');
      const path = `/downloads/${randomUUID()}`;
      site.host.downloads.set(path, { log: log.replace(/^\uFEFF?/, '\uFEFF'), expiresAt: Date.now() + 60_000 });
      return new Reply(302, undefined, { location: site.url + path });
    },
  },

  [`POST ${ACTIONS}/runs/{run_id}/rerun`]: {
    needs: 'actions=write',
    handle: (request) => rerun(request, runOf(request), () => true),
  },

  [`POST ${ACTIONS}/runs/{run_id}/rerun-failed-jobs`]: {
    needs: 'actions=write',
    handle: (request) => rerun(request, runOf(request), isUnsuccessful),
  },

  [`POST ${ACTIONS}/jobs/{job_id}/rerun`]: {
    needs: 'actions=write',
    handle(request) {
      const job = jobOf(request);
      const run = request.site.runs.find(({ id }) => id === job.run_id);
      if (job.run_attempt !== run.run_attempt)
        throw new Refusal(403, 'Only jobs from the current attempt can be re-run');
      return rerun(request, run, (each) => each === job);
    },
  },

  [`POST ${ACTIONS}/runs/{run_id}/cancel`]: {
    needs: 'actions=write',
    handle(request) {
      const run = runOf(request);
      if (run.status === 'completed') throw new Refusal(409, 'Cannot cancel a workflow run that is completed.');
      if (!request.site.host.ci?.cancel(run)) Object.assign(run, { status: 'completed', conclusion: 'cancelled' });
      return new Reply(202, {});
    },
  },
};
