import { git } from '../../support/repo.ts';
import { scene } from './shared.ts';
import { startSums, sumBy, TEST, workflow } from './verify-support.ts';

const story = scene((open) => startSums(open, {}));

const gitWrites = ({ github }) =>
  github.requests.filter(({ method, path }) => method !== 'GET' && path.includes('/git/'));

story(
  'pushes nothing until the patch is approved, then verifies it in a draft and delivers that tree',
  async (world) => {
    const { github, dir } = world;
    const sha = world.breakOn('draft', workflow({ pull_request: { branches: ['main'] } }));
    const pull = github.openPull({ head: 'draft', author: 'maintainer' });
    const status = await world.until(() => pull.issueComments.find(({ body }) => body.includes('unverified')));
    expect(status.body).toContain('heal.push: true');
    expect(gitWrites(world)).toEqual([]);

    pull.comment('maintainer', /^\/driftmend verify \w+$/m.exec(status.body)[0]);
    const fix = await world.fixFor('draft');
    const [green, ...others] = world.attemptRuns();
    expect([green.event, green.conclusion, others]).toEqual(['pull_request', 'success', []]);
    expect(github.pulls.filter(({ draft }) => draft).map(({ base, state }) => [base, state])).toEqual([
      ['main', 'closed'],
    ]);
    expect(git(dir, 'show', '-s', '--format=%T %P', fix.headSha)).toBe(
      `${git(dir, 'rev-parse', `${green.head_sha}^{tree}`).trim()} ${sha}\n`,
    );
    expect(git(dir, 'diff', '--raw', sha, fix.headSha)).toMatch(/^:100755 100755 \w+ \w+ M\tsum\.sh\n$/);
    expect(git(dir, 'show', '-s', '--format=%(trailers)', fix.headSha).trim()).toBe('Confidence: high');
    expect(fix.title).toBe('fix(sum): add the numbers');
    expect(fix.body).toContain(`[Red](${github.runs[0].html_url})`);
    expect(fix.body).toContain(`[Green](${green.html_url})`);
    expect(world.attemptBranches()).toEqual([]);
    expect(git(dir, 'rev-parse', ...world.refs('refs/driftmend')).trim()).toBe(green.head_sha);
  },
);

story('verifies by the push itself, with medium confidence if a job that ran before is skipped', async (world) => {
  world.configure({ push: true });
  const lint = { 'runs-on': 'ubuntu-latest', if: "github.ref == 'refs/heads/push'", steps: [{ run: 'true' }] };
  const { length } = world.github.pulls;
  world.breakOn('push', workflow(['push', 'pull_request'], {}, { lint }));
  const fix = await world.fixFor('push');
  expect(world.attemptRuns().at(-1).event).toBe('push');
  expect(world.github.pulls.slice(length)).toEqual([fix]);
  expect(fix.body).toContain('**Confidence: medium.** Not all of CI was seen to pass: `ci.yml / lint` was skipped.');
});

story("leaves a patch that undoes the author's change on a branch, and opens no pull request for it", async (world) => {
  const { github, dir } = world;
  const { length } = github.pulls;
  world.push('undone', { ...sumBy('a + b'), ...workflow(['push']) });
  await world.settled();
  const sha = world.breakOn('undone');
  const issue = await world.issueWith('a person must judge it');
  await world.settled();
  const [branch, ...others] = world.branchesFor(sha);
  expect([github.pulls.length, others]).toEqual([length, []]);
  expect(issue.body).toContain(`merge the branch \`${branch.replace('refs/heads/', '')}\``);
  expect(git(dir, 'show', `${branch}:sum.sh`)).toContain('a + b');
});

story('holds a patch that has no route, until its workflow may be dispatched', async (world) => {
  const { length } = gitWrites(world);
  const sha = world.breakOn('dispatch', workflow({ push: { branches: ['dispatch'] }, workflow_dispatch: null }));
  await world.saidOn(sha, 'add `ci.yml` to `heal.dispatch`');
  const heal = { push: true, dispatch: ['ci.yml'] };
  world.configure(heal);
  await world.settled();
  expect(gitWrites(world)).toHaveLength(length);
  world.configure(heal, workflow('workflow_dispatch'));
  const fix = await world.fixFor('dispatch');
  const dispatched = world.github.runs.filter(({ event }) => event === 'workflow_dispatch');
  expect(dispatched.map(({ conclusion }) => conclusion)).toEqual(['success']);
  expect(fix.body).toContain(`[Green](${dispatched[0].html_url})`);
});

story('takes neither a skipped job or step nor a run that never starts for green', async (world) => {
  const { github } = world;
  const { length } = github.pulls;
  const other = { 'runs-on': 'ubuntu-latest', steps: [{ run: 'true' }] };
  world.breakOn('skip', workflow('push', { if: "github.ref == 'refs/heads/skip'" }, { other }));
  await world.issueWith('the job `test` was skipped');
  await world.settled();

  const steps = [{ uses: 'actions/checkout@v4' }, { name: 'Test', if: "github.ref_name == 'step'", run: TEST }];
  world.breakOn('step', workflow('push', { steps }));
  await world.issueWith('the step `Test` of `test` was skipped');
  await world.settled();

  // GitHub takes the dispatch, and starts nothing.
  github.fail({ method: 'POST', path: /dispatches$/, status: 204 });
  world.breakOn('late', workflow({ push: { branches: ['late'] }, workflow_dispatch: null }));
  await world.settled();
  await world.pass(600);
  await world.issueWith('`CI` never started on the attempt');
  await world.settled();
  expect([github.pulls.length, world.attemptBranches()]).toEqual([length, []]);
});

story('holds the patch of a pull request with a merge conflict', async (world) => {
  const { length } = gitWrites(world);
  world.breakOn('conflict', { ...workflow('push'), 'notes.txt': 'Ours.\n' });
  world.commitTo('main', { 'notes.txt': 'Theirs.\n' });
  const pull = world.github.openPull({ head: 'conflict', author: 'maintainer' });
  const { body } = await world.until(() => pull.issueComments.find(({ body }) => body.includes('unverified')));
  expect(body).toContain('has a merge conflict with `main`');
  expect(body).toContain('+sum() { a=$1 b=$2; total=$((a + b)); }');
  expect(gitWrites(world)).toHaveLength(length);
});

story('delivers nothing for a commit that a push replaced while the delivery was failing', async (world) => {
  const { github } = world;
  const { length } = github.pulls;
  github.fail({ method: 'POST', path: /\/pulls$/, status: 502 });
  const sha = world.breakOn('moved', workflow('push'));
  await world.until(() => github.requests.some(({ path, status }) => path.endsWith('/pulls') && status === 502));
  world.push('moved', sumBy('a + b'));
  await world.saidOn(sha, 'a new push replaced the failing commit');
  expect([github.pulls.length, world.branchesFor(sha)]).toEqual([length, []]);
});
