import { attemptWith } from '../heal/local-support.ts';
import { commit, git } from '../support/repo.ts';
import { startStories, workflow } from './verify-support.ts';

let world = null;
beforeAll(async () => {
  const script = [attemptWith('b - a'), attemptWith('a + b')];
  world = await startStories({ heal: { push: true, dispatch: ['ci.yml'] } }, { script });
}, 60_000);
afterAll(() => world?.close());

const red = (name) => ({
  name,
  steps: [{ name: 'Test', conclusion: 'failure', log: 'sum.js:1:1: error TS2322: wrong\n##[error]Failed.' }],
});
const finish = (details) => world.github.announceRun(world.github.addRun(details));

test('an attempt is not put before a run that passes without any fix', async () => {
  const { github, until } = world;
  const steps = [{ name: 'Test', run: '[ "$GITHUB_EVENT_NAME" != schedule ]' }];
  const sha = world.breakOn('nightly', workflow(['push', 'pull_request', 'schedule'], { steps }));
  await world.settled();
  finish({ event: 'schedule', head_branch: 'nightly', jobs: [red('test')] });
  const { body } = await until(() => github.commitComments.find(({ commit_id }) => commit_id === sha));
  expect(body).toContain('**This patch is unverified:** `ci.yml` passes on `push` without any fix');
  expect([world.attemptRuns(), github.pulls]).toEqual([[], []]);
}, 60_000);

test('an attempt has failed if another job of its matrix fails first, and so cancels the one that failed before', async () => {
  const { github, dir, until } = world;
  commit(dir, workflow('workflow_dispatch', { strategy: { matrix: { node: [22, 24] } } }));
  github.push('main');
  world.breakOn('matrix', {});
  // The stand-in's matrices never fail fast, so the first attempt's run is made by hand.
  github.fail({ method: 'POST', path: /dispatches$/, status: 204 });
  const failFast = (head_branch, first, second) =>
    finish({ event: 'workflow_dispatch', head_branch, jobs: [red(first), { name: second, conclusion: 'cancelled' }] });
  failFast('matrix', 'test (22)', 'test (24)');
  await until(() => github.requests.some(({ path }) => path.endsWith('/dispatches')));
  failFast(git(dir, 'branch', '--list', 'driftmend/heal/*').trim(), 'test (24)', 'test (22)');
  await until(() => github.issues[0] ?? github.pulls[0]);
  expect(github.issues.map(({ body }) => body)).toEqual([]);
  expect(world.attemptRuns().map(({ conclusion }) => conclusion)).toEqual(['failure', 'success']);
}, 60_000);
