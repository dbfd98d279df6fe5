import { found, page, Refusal, Reply, timestamp } from '../http.ts';

/** A workflow run: finished and green, unless `details` say otherwise. */
export function addRun(site, details) {
  const id = site.nextId();
  const path = details.path ?? '.github/workflows/ci.yml';
  const run = {
    id,
    node_id: `WFR_${id}`,
    name: 'CI',
    path,
    workflow_id: site.runs.find((run) => run.path === path)?.workflow_id ?? site.nextId(),
    run_number: site.runs.filter((run) => run.path === path).length + 1,
    run_attempt: 1,
    event: 'pull_request',
    status: 'completed',
    conclusion: (details.status ?? 'completed') === 'completed' ? 'success' : null,
    head_branch: 'main',
    head_sha: details.head_sha ?? site.resolve(details.head_branch ?? 'main'),
    pull_requests: [],
    created_at: timestamp(),
    url: `${site.api}/actions/runs/${id}`,
    html_url: `${site.web}/actions/runs/${id}`,
    repository: site.repository(),
    head_repository: site.repository(),
    ...details,
  };
  site.runs.push(run);
  return run;
}

const runOf = ({ site, params }) => found(site.runs.find((run) => run.id === params.run_id));

function rerun(request, failedOnly) {
  const run = runOf(request);
  if (run.status !== 'completed') throw new Refusal(403, 'This workflow is already running');
  if (run.run_attempt > 50 || (failedOnly && run.conclusion === 'success')) {
    throw new Refusal(403, 'This workflow run cannot be retried');
  }
  const triggering_actor = request.site.user(request.token.login);
  Object.assign(run, { run_attempt: run.run_attempt + 1, status: 'queued', conclusion: null, triggering_actor });
  return new Reply(201, {});
}

export const runRoutes = {
  'GET /repos/{owner}/{repo}/actions/runs': {
    needs: 'actions=read',
    query: ['head_sha', 'event', 'branch', 'status'],
    handle(request) {
      const { head_sha, event, branch, status } = request.query;
      const fits = (wanted, ...values) => wanted === undefined || values.includes(wanted);
      const runs = request.site.runs
        .filter((run) => fits(head_sha, run.head_sha) && fits(event, run.event) && fits(branch, run.head_branch))
        .filter((run) => fits(status, run.status, run.conclusion))
        .reverse();
      return page(request, runs, (workflow_runs) => ({ total_count: runs.length, workflow_runs }));
    },
  },

  'GET /repos/{owner}/{repo}/actions/runs/{run_id}': { needs: 'actions=read', handle: runOf },

  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun': {
    needs: 'actions=write',
    handle: (request) => rerun(request, false),
  },

  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs': {
    needs: 'actions=write',
    handle: (request) => rerun(request, true),
  },
};
