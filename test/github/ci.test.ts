import { commit, git } from '../support/repo.ts';
import { client, closeAll, outcome, REPO, servePull, WRITER } from './fixture.ts';

afterEach(closeAll);

const workflow = (on, run = 'true') => JSON.stringify({ on, jobs: { test: { steps: [{ run }] } } });
const inFolder = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`.github/workflows/${name}.yml`, text]));

async function serveCi(workflows) {
  const served = await servePull({ a: 'a', ...inFolder(workflows) }, { a: 'b' });
  const { github } = served;
  const app = github.installApp();
  github.enableCi();
  let seen = 0;
  /** The runs since the last call. */
  async function newRuns() {
    await github.ciIdle();
    const runs = github.runs.slice(seen);
    seen = github.runs.length;
    return runs.map(
      (run) => `${run.path.slice(18, -4)} ${run.conclusion} [${run.pull_requests.map(({ number }) => number)}]`,
    );
  }
  return { ...served, newRuns, request: client(github, github.token({ ...WRITER, login: app.login })).request };
}

test('starts the workflows that GitHub would', async () => {
  const { github, dir, pull, request, newRuns, get } = await serveCi({
    docs: workflow({ push: { paths: ['**.md', '!old/**'] } }),
    manual: workflow('workflow_dispatch'),
    merge: workflow({ pull_request: { branches: ['main'] } }, 'test -f on-main && grep b a'),
    push: workflow({ push: { branches: ['fix/*'] } }),
  });
  const branch = (name, send = request) =>
    send(`POST ${REPO}/git/refs`, { ref: `refs/heads/${name}`, sha: pull.headSha });
  const onMain = (files) => {
    git(dir, 'switch', '--quiet', 'main');
    commit(dir, files);
    git(dir, 'switch', '--quiet', 'topic');
  };
  const push = (files) => {
    commit(dir, files);
    github.push('topic');
    return newRuns();
  };
  await branch('fix/a');
  await branch('fix/b/c');
  await branch('fix/d', client(github, github.token(WRITER)).request);
  expect(await newRuns()).toEqual(['push success []']);

  onMain({ 'on-main': '' });
  expect(await push({ 'old/a.md': '' })).toEqual(['merge success [1]']);
  git(dir, 'branch', 'theirs');
  github.openPull({ head: 'theirs', fork: true });
  expect(await newRuns()).toEqual(['merge success []']);

  onMain({ a: 'conflict' });
  expect([await push({ 'new/a.md': '' }), (await get('pulls/1')).mergeable]).toEqual([['docs success [1]'], false]);

  const dispatch = (name, inputs) =>
    outcome(request(`POST ${REPO}/actions/workflows/${name}.yml/dispatches`, { ref: 'fix/a', inputs }));
  expect([
    await dispatch('push'),
    await dispatch('manual', { x: '1' }),
    await dispatch('manual'),
    await newRuns(),
  ]).toEqual([
    "422 Workflow does not have 'workflow_dispatch' trigger",
    '422 Unexpected inputs provided: ["x"]',
    'accepted',
    ['manual success []'],
  ]);
});

test('runs jobs and steps, serves their logs, and re-runs the failed ones with their dependents', async () => {
  const { github, request, newRuns } = await serveCi({
    ci: `
on: push
jobs:
  test:
    strategy: { matrix: { tries: [1, 2] } }
    steps:
      - uses: actions/checkout@v7
      - name: Test
        env: { TRIES: "\${{ matrix.tries }}" }
        run: echo "attempt $GITHUB_RUN_ATTEMPT$DRIFTMEND_TEST_ROOT" >&2; test $GITHUB_RUN_ATTEMPT -ge $TRIES
      - run: echo after
      - { if: failure() && github.ref == 'refs/heads/topic', run: echo report }
  pack: { needs: test, steps: [run: 'true'] }
`,
  });
  github.push('topic');
  const run = `${REPO}/actions/runs/${github.runs[0].id}`;
  const rerun = () => outcome(request(`POST ${run}/rerun-failed-jobs`));
  const jobs = async (query) => (await request(`GET ${run}/jobs`, query)).data.jobs;
  const results = (items) => items.map(({ name, conclusion }) => `${name}: ${conclusion}`);
  const logOf = async ({ id }) => (await request(`GET ${REPO}/actions/jobs/${id}/logs`)).data;
  expect(await newRuns()).toEqual(['ci failure [1]']);
  const first = await jobs();
  expect(results(first)).toEqual(['test (1): success', 'test (2): failure', 'pack: skipped']);
  expect(results(first[1].steps).slice(2, 5)).toEqual([
    'Test: failure',
    'Run echo after: skipped',
    'Run echo report: success',
  ]);
  expect(await logOf(first[1])).toMatch(
    /Z ##\[endgroup\]\n\S+Z attempt 1\n\S+Z ##\[error\]Process completed with exit code 1\.\n/,
  );

  expect(await rerun()).toBe('accepted');
  await github.ciIdle();
  const second = await jobs();
  expect(results(second)).toEqual(['test (1): success', 'test (2): success', 'pack: success']);
  expect([await logOf(second[0]), await jobs({ filter: 'all' })]).toEqual([
    await logOf(first[0]),
    [...first, ...second],
  ]);
  expect([(await request(`GET ${run}/attempts/1`)).data.conclusion, await rerun()]).toEqual([
    'failure',
    '403 This workflow run cannot be retried',
  ]);
  expect(github.deliveries.filter(({ name }) => name === 'workflow_run').map(({ payload }) => payload.action)).toEqual([
    'requested',
    'in_progress',
    'completed',
    'in_progress',
    'completed',
  ]);
});
