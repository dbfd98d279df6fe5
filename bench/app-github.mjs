// As much of GitHub and of a model as a flake and a fix need, in memory. The tests' stand-in waits for git, and would be what is measured.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';

const RERUN_MS = 1000;
const WORKFLOW = 'on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm ci\n';
const LOG = `${'npm http fetch GET 200 https://registry.example/package 12ms\n'.repeat(500)}npm error code ECONNRESET
npm error network request to https://registry.example/package failed, reason: read ECONNRESET
##[error]Process completed with exit code 1.\n`;
const BUILD_LOG = LOG.replace(/npm error code.*\n.*/, 'src/file-0.ts(1,1): error TS2322: the total is wrong');
const SOURCE = `const total = 5;\n${'// A line of the file.\n'.repeat(200)}`;
const FILES = 2000;
const PERMISSIONS = { actions: 'write', contents: 'write', issues: 'write', pull_requests: 'write' };

const shaOf = (text) => createHash('sha1').update(text).digest('hex');

const file = (content) => ({ encoding: 'base64', content: btoa(content) });

const TREE = Array.from({ length: FILES }, (_, index) => ({
  ...{ path: `src/file-${index}.ts`, type: 'blob', mode: '100644' },
  ...{ sha: shaOf(`file ${index}`), size: SOURCE.length },
}));

const comparison = (base, head) => ({
  ...{ status: 'ahead', merge_base_commit: { sha: base }, files: [] },
  commits: [{ sha: head, commit: { message: 'Change the total' } }],
});

function modelReply({ model, output_config }) {
  const { edits, removesCause } = output_config.format.schema.properties;
  const [{ path }] = TREE;
  const diagnosis = { path, line: 1, quote: 'total = 5', cause: 'Miscounted.', remedy: 'Make it 4.', needsTest: false };
  const answer = edits
    ? {
        test: null,
        moves: [],
        edits: [{ path, find: 'total = 5', replace: 'total = 4' }],
        scope: 'sum',
        summary: 'count again',
      }
    : { lookups: [], diagnosis: { ...diagnosis, files: [path] }, notCode: null };
  const ruling = removesCause && { reason: 'It counts right.', removesCause: true };
  const content = [{ type: 'text', text: JSON.stringify(ruling || answer) }];
  return { model, content, stop_reason: 'end_turn', usage: { input_tokens: 1, output_tokens: 1 } };
}

/** Every re-run and every attempt passes a second later, and `onFinished` is then called with the run. */
export async function startGitHub(repositoryCount, onFinished, perInstallation = repositoryCount) {
  const repositories = Array.from({ length: repositoryCount }, (_, index) => ({
    id: index + 1,
    installation: Math.floor(index / perInstallation) + 1,
    name: `r${index}`,
    full_name: `acme/r${index}`,
    owner: { login: 'acme' },
    default_branch: 'main',
    html_url: `https://github.example/acme/r${index}`,
  }));
  const runs = new Map();
  const heads = new Map();
  const github = { runs, repositories, requests: 0, writes: 0, fixes: 0, unknown: new Set() };

  function jobsOf(id, attempt = runs.get(id).run_attempt) {
    const conclusion = Number(attempt) === 1 && runs.get(id).log ? 'failure' : 'success';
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

  /** A finished run, on a branch of its own unless `details` name one. It failed if it has a `log`. */
  function addRun(repository, details) {
    const id = runs.size + 1;
    const now = new Date().toISOString();
    const actor = { login: 'contributor', type: 'User' };
    const run = {
      ...{ id, name: 'CI', path: '.github/workflows/ci.yml', workflow_id: 1, event: 'push', run_attempt: 1 },
      ...{ status: 'completed', created_at: now, updated_at: now, run_started_at: now },
      ...{ head_branch: `b${id}`, head_sha: shaOf(`b${id}`), pull_requests: [], actor, triggering_actor: actor },
      ...{ repository, head_repository: repository, html_url: `${repository.html_url}/actions/runs/${id}` },
      ...{ conclusion: details?.log ? 'failure' : 'success', ...details },
    };
    heads.set(run.head_branch, run.head_sha);
    runs.set(String(id), run);
    return run;
  }

  function createRef({ body: { ref, sha } }, index) {
    const head_branch = ref.replace('refs/heads/', '');
    heads.set(head_branch, sha);
    const runCi = () => onFinished(addRun(repositories[index], { head_branch, head_sha: sha }));
    if (ref.includes('/attempt-')) setTimeout(runCi, RERUN_MS);
    return {};
  }

  function listRepositories({ token }) {
    const listed = repositories.slice((token - 1) * perInstallation, token * perInstallation);
    return { total_count: listed.length, repositories: listed };
  }

  function readBlobs({ body }) {
    const blobs = body.query.match(/\bb\d+(?=:)/g).map((name) => [name, { text: SOURCE }]);
    return { data: { repository: Object.fromEntries(blobs) } };
  }

  const installations = [...new Set(repositories.map(({ installation }) => installation))];
  const posted = () => ({ id: 1, number: 1, html_url: 'https://github.example/1', updated_at: new Date() });
  /** An answer of null is a 404. */
  const routes = [
    [/^GET \/app$/, () => ({ slug: 'driftmend' })],
    [/^GET \/app\/installations$/, () => installations.map((id) => ({ id, account: { login: 'acme' } }))],
    [/^POST .*\/(\d+)\/access_tokens$/, (_, id) => ({ token: `dummy-${id}`, permissions: PERMISSIONS })],
    [/^GET \/installation\/repositories$/, listRepositories],
    [/^GET .*\/runs$/, listRuns],
    [/^GET .*\/runs\/(\d+)$/, (_, id) => runs.get(id)],
    [/^GET .*\/runs\/(\d+)(?:\/attempts\/(\d+))?\/jobs$/, (_, id, attempt) => jobsOf(id, attempt)],
    [/^POST .*\/runs\/(\d+)\/rerun-failed-jobs$/, (_, id) => rerun(id)],
    [/^GET .*\/(\d+)\/logs$/, (_, id) => (runs.get(id).log === 'flake' ? LOG : BUILD_LOG)],
    [/^GET .*\/ci\.yml$/, () => file(WORKFLOW)],
    [/^GET .*\/contents\/\.github$/, () => [{ type: 'file', path: '.github/driftmend.yml' }]],
    [/^GET .*\/artifacts$/, () => ({ total_count: 0, artifacts: [] })],
    [/^GET .*\/driftmend-heal\.yml$/, () => null],
    [/^GET .*\/compare\/(\w+)\.\.\.(\w+)$/, (_, base, head) => comparison(base, head)],
    [/^GET .*\/driftmend\.yml$/, () => file('heal:\n  push: true\n')],
    [/^GET .*\/git\/ref\/heads\/(.+)$/, (_, branch) => ({ object: { type: 'commit', sha: heads.get(branch) } })],
    [/^GET .*\/git\/trees\/\w+$/, () => ({ tree: TREE })],
    [/^GET .*\/git\/commits\/(\w+)$/, (_, sha) => ({ tree: { sha }, parents: [{ sha: shaOf(sha) }] })],
    [/^POST .*\/git\/(?:trees|commits)$/, ({ body }) => ({ sha: shaOf(JSON.stringify(body)) })],
    [/^POST \/repos\/acme\/r(\d+)\/git\/refs$/, createRef],
    [/^DELETE .*\/git\/refs\//, () => ({})],
    [/^POST .*\/pulls$/, () => ({ ...posted(), number: ++github.fixes })],
    [/^POST \/graphql$/, readBlobs],
    [/^POST \/v1\/messages$/, ({ body }) => modelReply(body)],
    [/^GET .*\/(?:pulls|comments)$/, () => []],
    [/^(?:POST|PATCH) .*\/(?:issues|comments)(?:\/\d+)?$/, posted],
  ];

  const server = http.createServer(async (request, response) => {
    const url = new URL(request.url, github.url);
    url.body = await json(request).catch(() => undefined);
    url.token = Number(/dummy-(\d+)/.exec(request.headers.authorization)?.[1]);
    // Only what an installation's token asks for counts against its limits.
    if (url.token) github.requests++;
    if (url.token && request.method !== 'GET' && url.pathname !== '/graphql') github.writes++;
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
    addRun,
    close: () => server.close().closeAllConnections(),
  });
}
