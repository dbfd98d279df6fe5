import { timestamp } from './http.ts';

export const logLines = (text) =>
  text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => `${new Date().toISOString().replace('Z', '0000Z')} ${line}\n`)
    .join('');

/** A job of the run's current attempt: finished and green, unless `details` say otherwise. */
export function addJob(site, run, { log, steps = [], ...details }) {
  const id = site.nextId();
  const times = { started_at: timestamp(), completed_at: timestamp() };
  const job = {
    id,
    run_id: run.id,
    run_attempt: run.run_attempt,
    workflow_name: run.name,
    head_sha: run.head_sha,
    head_branch: run.head_branch,
    name: 'test',
    status: 'completed',
    conclusion: steps.some((step) => step.conclusion === 'failure') ? 'failure' : 'success',
    created_at: timestamp(),
    ...times,
    labels: ['ubuntu-latest'],
    url: `${site.api}/actions/jobs/${id}`,
    html_url: `${run.html_url}/job/${id}`,
    steps: steps.map(({ log: _, ...step }, index) => ({
      number: index + 1,
      status: 'completed',
      conclusion: 'success',
      ...times,
      ...step,
    })),
    ...details,
  };
  const text = log ?? steps.flatMap((step) => step.log ?? []).join('\n');
  // Not part of the job as the API gives it. A test may remove it, as GitHub does with old logs.
  Object.defineProperty(job, 'log', {
    value: /^\uFEFF?\d{4}-\d\d-\d\dT/.test(text) || !text ? text : logLines(text),
    writable: true,
  });
  site.jobs.push(job);
  return job;
}

export const jobsOf = (site, run, attempt = run.run_attempt) =>
  site.jobs.filter((job) => job.run_id === run.id && job.run_attempt === attempt);

/** A workflow run: finished and green, unless `details` or its jobs say otherwise. */
export function addRun(site, { jobs = [], ...details }) {
  const id = site.nextId();
  const path = details.path ?? '.github/workflows/ci.yml';
  const head_sha = details.head_sha ?? site.resolve(details.head_branch ?? 'main');
  const actor = details.actor ?? site.user('contributor');
  const run = {
    id,
    node_id: `WFR_${id}`,
    name: 'CI',
    path,
    workflow_id: site.workflowId(path),
    run_number: site.runs.filter((run) => run.path === path).length + 1,
    run_attempt: 1,
    event: 'pull_request',
    status: 'completed',
    head_branch: 'main',
    head_sha,
    pull_requests: [],
    actor,
    triggering_actor: actor,
    ...{ created_at: timestamp(), updated_at: timestamp(), run_started_at: timestamp() },
    url: `${site.api}/actions/runs/${id}`,
    html_url: `${site.web}/actions/runs/${id}`,
    repository: site.repository(),
    head_repository: site.repository(),
    ...details,
  };
  const failed = jobs.map((job) => addJob(site, run, job)).some((job) => job.conclusion === 'failure');
  if (run.status === 'completed') run.conclusion ??= failed ? 'failure' : 'success';
  else run.conclusion ??= null;
  site.runs.push(run);
  return run;
}

export function announceRun(site, run) {
  const action = run.status === 'queued' ? 'requested' : run.status;
  const workflow = { id: run.workflow_id, name: run.name, path: run.path, state: 'active' };
  site.emit('workflow_run', run.triggering_actor.login, () => ({ action, workflow_run: run, workflow }));
}
