import { git } from '../../support/repo.ts';
import { scene } from './shared.ts';
import { attemptWith, startSums, sumTest, TEST, workflow } from './verify-support.ts';

const story = scene((open) => startSums(open, { push: true }));

story(
  'heals at attempt 3, whose new test is seen red first, and leaves a branch that a person pushed to',
  async (world) => {
    const edits = [{ path: 'odd.test.sh', replace: sumTest('adds odd numbers', 'sum 1 3; ((total == 4))') }];
    world.script = [
      attemptWith('b - a'),
      attemptWith('a / b'),
      attemptWith('a + b', { needsTest: true, test: { name: 'adds odd numbers', edits } }),
    ];
    const { dir } = world;
    const sha = world.breakOn('sum', workflow('push'));
    const first = await world.until(() => world.attemptRuns()[0]);
    const theirs = git(dir, 'commit-tree', '-p', first.head_sha, '-m', 'mine', `${sha}^{tree}`).trim();
    git(dir, 'update-ref', `refs/heads/${first.head_branch}`, theirs);

    const fix = await world.fixFor('sum');
    const runs = world.attemptRuns();
    const changed = (commit) => git(dir, 'diff', '--name-only', sha, commit).trim().split('\n');
    expect(runs.map((run) => [run.conclusion, changed(run.head_sha)])).toEqual([
      ['failure', ['sum.sh']],
      ['failure', ['sum.sh']],
      ['failure', ['odd.test.sh']],
      ['success', ['odd.test.sh', 'sum.sh']],
    ]);
    expect(git(dir, 'diff', runs[3].head_sha, fix.headSha)).toBe('');
    expect(fix.body).toContain(`[Red](${runs[2].html_url}) with only the new test \`adds odd numbers\``);
    expect(world.attemptBranches()).toEqual([`refs/heads/${first.head_branch}`]);
    expect(world.refs('refs/driftmend')).toHaveLength(4);
    expect(world.github.pulls).toEqual([fix]);
  },
);

scene((open) => startSums(open, { push: true }))(
  'an attempt whose run hangs is escalated as unverified at the deadline',
  async (world) => {
    const run = `case "$GITHUB_REF_NAME" in driftmend/*) sleep 100;; esac; ${TEST}`;
    world.breakOn('hang', workflow('push', { steps: [{ uses: 'actions/checkout@v4' }, { run }] }));
    await world.until(() => world.attemptRuns()[0]);
    await world.pass(7000);
    expect(world.github.issues).toEqual([]);
    await world.pass(200);
    const issue = await world.until(() => world.github.issues[0]);
    expect(issue.body).toMatch(/the fix could not be verified: .* did not finish in time/);
    await world.until(() => world.attemptBranches().length === 0);
    expect([world.attemptRuns().length, world.github.pulls]).toEqual([1, []]);
  },
);
