import { attemptWith } from '../heal/local-support.ts';
import { git } from '../support/repo.ts';
import { startStories, sumTest, workflow } from './verify-support.ts';

test('heals at attempt 3, whose new test is seen red first, and leaves a branch that a person pushed to', async () => {
  const edits = [{ path: 'odd.test.js', replace: sumTest('adds odd numbers', 'sum(1, 3) === 4') }];
  const script = [
    attemptWith('b - a'),
    attemptWith('a / b'),
    attemptWith('a + b', { needsTest: true, test: { name: 'adds odd numbers', edits } }),
  ];
  const world = await startStories({ heal: { push: true } }, { script });
  try {
    const { dir } = world;
    const sha = world.breakOn('sum', workflow('push'));
    const first = await world.until(() => world.attemptRuns()[0]);
    const theirs = git(dir, 'commit-tree', '-p', first.head_sha, '-m', 'mine', `${sha}^{tree}`).trim();
    git(dir, 'update-ref', `refs/heads/${first.head_branch}`, theirs);

    const fix = await world.fixFor('sum');
    const runs = world.attemptRuns();
    const changed = (commit) => git(dir, 'diff', '--name-only', sha, commit).trim().split('\n');
    expect(runs.map((run) => [run.conclusion, changed(run.head_sha)])).toEqual([
      ['failure', ['sum.js']],
      ['failure', ['sum.js']],
      ['failure', ['odd.test.js']],
      ['success', ['odd.test.js', 'sum.js']],
    ]);
    expect(git(dir, 'diff', runs[3].head_sha, fix.headSha)).toBe('');
    expect(fix.body).toContain(`[Red](${runs[2].html_url}) with only the new test \`adds odd numbers\``);
    expect(world.attemptBranches()).toEqual([`refs/heads/${first.head_branch}`]);
    expect(world.refs('refs/driftmend')).toHaveLength(4);
    expect(world.github.pulls).toEqual([fix]);
  } finally {
    await world.close();
  }
}, 90_000);

test('an attempt whose run hangs is escalated as unverified at the deadline', async () => {
  const options = { script: [attemptWith('a + b')], env: { DRIFTMEND_FINISH_SECONDS: '1' } };
  const world = await startStories({ heal: { push: true } }, options);
  try {
    const run = 'case "$GITHUB_REF_NAME" in driftmend/*) sleep 100;; esac; node --test';
    world.breakOn('hang', workflow('push', { steps: [{ uses: 'actions/checkout@v4' }, { run }] }));
    const issue = await world.until(() => world.github.issues[0]);
    expect(issue.body).toMatch(/the fix could not be verified: .* did not finish in time/);
    await world.until(() => world.attemptBranches().length === 0);
    expect([world.attemptRuns().length, world.github.pulls]).toEqual([1, []]);
  } finally {
    await world.close();
  }
});
