// As much of GitHub as a flake needs, in memory. The tests' stand-in waits for git, and would be what is measured.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';

const RERUN_MS = 1000;
const WORKFLOW = 'on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm ci\n';
const LOG = `${'npm http fetch GET 200 https://registry.example/package 12ms\n'.repeat(500)}npm error code ECONNRESET
npm error network request to https://registry.example/package failed, reason: read ECONNRESET
##[error]Process completed with exit code 1.\n`;
const PERMISSIONS = { actions: 'write', contents: 'write', issues: 'write', pull_requests: 'write' };

const shaOf = (text) => createHash('sha1').update(text).digest('hex');

/** Every re-run passes a second later, and `onFinished` is then called with the run. */
export async function startGitHub(repositoryCount, onFinished) {
  const repositories = Array.from({ length: repositoryCount }, (_, index) => ({
    id: index + 1,
    name: `r${index}`,
    full_name: `acme/r${index}`,
    owner: { login: 'acme' },
    default_branch: 'main',
    html_url: `https://github.example/acme/r${index}`,
  }));
  const runs = new Map();
  const github = { runs, requests: 0, unknown: new Set() };

  function jobsOf(id, attempt = runs.get(id).run_attempt) {
    const conclusion = Number(attempt) === 1 ? 'failure' : 'success';
    const steps = [{ name: 'Run npm ci', number: 1, conclusion }];
    return { total_count: 1, jobs: [{ id: Number(id), name: 'test', status: 'completed', conclusion, steps }] };
  }

  function rerun(id) {
    const run = runs.get(id);
    Object.assign(run, { run_attempt: run.run_attempt + 1, status: 'queued', conclusion: null });
    setTimeout(() => onFinished(Object.assign(run, { status: 'completed', conclusion: 'success' })), RERUN_MS);
    return {};
  }

  function listRuns({ pathname, searchParams: query }) {
    const fits = (name, ...values) => !query.has(name) || values.includes(query.get(name));
    const workflow_runs = [...runs.values()].filter(
      (run) =>
        pathname.startsWith(`/repos/${run.repository.full_name}/`) &&
        fits('branch', run.head_branch) &&
        fits('head_sha', run.head_sha) &&
        fits('status', run.status, run.conclusion),
    );
    return { total_count: workflow_runs.length, workflow_runs };
  }

  const posted = () => ({ id: 1, number: 1, html_url: 'https://github.example/1', updated_at: new Date() });
  /** An answer of null is a 404. */
  const routes = [
    [/^GET \/app$/, () => ({ slug: 'driftmend' })],
    [/^GET \/app\/installations$/, () => [{ id: 1, account: { login: 'acme' } }]],
    [/^POST .*\/access_tokens$/, () => ({ token: 'dummy-token', permissions: PERMISSIONS })],
    [/^GET \/installation\/repositories$/, () => ({ total_count: repositories.length, repositories })],
    [/^GET .*\/runs$/, listRuns],
    [/^GET .*\/runs\/(\d+)$/, (_, id) => runs.get(id)],
    [/^GET .*\/runs\/(\d+)(?:\/attempts\/(\d+))?\/jobs$/, (_, id, attempt) => jobsOf(id, attempt)],
    [/^POST .*\/runs\/(\d+)\/rerun-failed-jobs$/, (_, id) => rerun(id)],
    [/^GET .*\/logs$/, () => LOG],
    [/^GET .*\/ci\.yml$/, () => ({ encoding: 'base64', content: btoa(WORKFLOW) })],
    [/^GET .*\/driftmend\.yml$/, () => null],
    [/^GET .*\/git\/ref\/heads\/(.+)$/, (_, branch) => ({ object: { type: 'commit', sha: shaOf(branch) } })],
    [/^GET .*\/(?:pulls|comments)$/, () => []],
    [/^(?:POST|PATCH) .*\/(?:issues|comments)(?:\/\d+)?$/, posted],
  ];

  const server = http.createServer((request, response) => {
    github.requests++;
    const url = new URL(request.url, github.url);
    const line = `${request.method} ${decodeURIComponent(url.pathname)}`;
    const [pattern, answer] = routes.find(([each]) => each.test(line)) ?? [];
    if (!answer) github.unknown.add(line.replace(/\d+/g, 'N'));
    const body = answer?.(url, ...pattern.exec(line).slice(1));
    const isText = typeof body === 'string';
    response.writeHead(body ? 200 : 404, { 'content-type': isText ? 'text/plain' : 'application/json' });
    response.end(isText ? body : JSON.stringify(body ?? { message: 'Not Found' }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(github, {
    url: `http://127.0.0.1:${server.address().port}`,
    /** A failed run on a branch of its own. */
    addFailure() {
      const id = runs.size + 1;
      const repository = repositories[id % repositories.length];
      const now = new Date().toISOString();
      const actor = { login: 'contributor', type: 'User' };
      const run = {
        ...{ id, name: 'CI', path: '.github/workflows/ci.yml', workflow_id: 1, event: 'push', run_attempt: 1 },
        ...{ status: 'completed', conclusion: 'failure', created_at: now, updated_at: now, run_started_at: now },
        ...{ head_branch: `b${id}`, head_sha: shaOf(`b${id}`), pull_requests: [], actor, triggering_actor: actor },
        ...{ repository, head_repository: repository, html_url: `${repository.html_url}/actions/runs/${id}` },
      };
      runs.set(String(id), run);
      return run;
    },
    close: () => server.close().closeAllConnections(),
  });
}
