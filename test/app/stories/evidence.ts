import { git } from '../../support/repo.ts';
import { scene } from './shared.ts';
import { attemptWith, startSums, workflow } from './verify-support.ts';

const story = scene((open) =>
  startSums(open, { push: true, dispatch: ['ci.yml'] }, [attemptWith('b - a'), attemptWith('a + b')]),
);

const red = (name) => ({
  name,
  steps: [{ name: 'Test', conclusion: 'failure', log: 'sum.sh:1:1: error TS2322: wrong\n##[error]Failed.' }],
});

story('an attempt is not put before a run that passes without any fix', async (world) => {
  const { github, until } = world;
  const steps = [{ name: 'Test', run: '[ "$GITHUB_EVENT_NAME" != schedule ]' }];
  const sha = world.breakOn('nightly', workflow(['push', 'pull_request', 'schedule'], { steps }));
  await world.settled();
  world.finish({ event: 'schedule', head_branch: 'nightly', jobs: [red('test')] });
  const { body } = await until(() => github.commitComments.find(({ commit_id }) => commit_id === sha));
  expect(body).toContain('**This patch is unverified:** `ci.yml` passes on `push` without any fix');
  expect([world.attemptRuns(), github.pulls]).toEqual([[], []]);
});

story(
  'an attempt has failed if another job of its matrix fails first, and so cancels the one that failed before',
  async (world) => {
    const { github, dir, until } = world;
    world.push('main', workflow('workflow_dispatch', { strategy: { matrix: { node: [22, 24] } } }));
    world.breakOn('matrix', {});
    // The stand-in's matrices never fail fast, so the first attempt's run is made by hand.
    github.fail({ method: 'POST', path: /dispatches$/, status: 204 });
    const failFast = (head_branch, first, second) =>
      world.finish({
        event: 'workflow_dispatch',
        head_branch,
        jobs: [red(first), { name: second, conclusion: 'cancelled' }],
      });
    failFast('matrix', 'test (22)', 'test (24)');
    await until(() => github.requests.some(({ path }) => path.endsWith('/dispatches')));
    failFast(git(dir, 'branch', '--list', 'driftmend/heal/*').trim(), 'test (24)', 'test (22)');
    await until(() => github.issues[0] ?? github.pulls[0]);
    expect(github.issues.map(({ body }) => body)).toEqual([]);
    expect(world.attemptRuns().map(({ conclusion }) => conclusion)).toEqual(['failure', 'success']);
  },
);
