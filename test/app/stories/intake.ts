import { git } from '../../support/repo.ts';
import { DAY } from '../story.ts';
import { failing, NETWORK, startIntake, typeError } from './intake-support.ts';
import { scene } from './shared.ts';

const ON = { push: { branches: ['main', 'solo/**', 'driftmend/**'], tags: ['*'] }, pull_request: null };
const story = scene((open) => startIntake(open, ON));

const failedJobs = (line) => [{ steps: [{ name: 'Check', conclusion: 'failure', log: `${line}\n##[error]Failed.` }] }];

story('our own branches and commits, tags, the merge queue, old commits and strangers start nothing', async (world) => {
  const { github, dir, app, anthropic } = world;
  const broken = failing(typeError('ours'));
  world.push('driftmend/heal/0000000-00000000/attempt-1', broken);
  world.commitTo('solo/forwarded', broken);
  world.push('solo/forwarded', {}, { author: app.login });
  git(dir, 'tag', 'v1', 'solo/forwarded~');
  github.push('refs/tags/v1');
  const old = world.commitTo('solo/moved', broken);
  world.commitTo('solo/moved', {});
  world.commitTo('gh-readonly-queue/main/pr-1', {});
  for (const details of [
    { head_branch: 'solo/moved', head_sha: old },
    { head_branch: 'solo/moved', path: '.github/workflows/driftmend.yml' },
    { head_branch: 'gh-readonly-queue/main/pr-1', event: 'merge_group' },
    {
      head_branch: 'main',
      event: 'workflow_run',
      path: '.github/workflows/after.yml',
      actor: github.site.user('stranger'),
    },
  ]) {
    github.announceRun(github.addRun({ event: 'push', jobs: failedJobs(NETWORK), ...details }));
  }
  await world.settled();

  expect(github.runs.map(({ conclusion }) => conclusion)).toEqual(Array(7).fill('failure'));
  expect(app.logs.filter(({ msg }) => msg === 'Opened an incident')).toEqual([]);
  expect(anthropic.requests).toEqual([]);
});

story('a new push, a deleted branch and a closed pull request end the work before a model is paid', async (world) => {
  const { github, dir, anthropic, until } = world;
  const slow = { 'check.sh': `until [ "$GITHUB_RUN_ATTEMPT" = 1 ] || [ -f '${dir}/.git/go' ]; do sleep 0.1; done\n` };
  slow['check.sh'] += failing(NETWORK)['check.sh'];
  const branches = ['pushed', 'solo/deleted', 'closed'];
  world.propose('pushed', slow);
  world.push('solo/deleted', slow);
  const closed = world.propose('closed', slow);
  await until(() => branches.every((branch) => world.runsOn(branch)[0]?.run_attempt === 2));
  world.push('pushed', { 'check.sh': 'exit 0\n' });
  git(dir, 'branch', '--quiet', '-D', 'solo/deleted');
  github.push('solo/deleted');
  closed.close();
  git(dir, 'config', '--file', '.git/go', 'gate.open', 'true');
  await world.settled();

  expect(branches.map(world.incidentsOn)).toEqual(Array(3).fill(['transient']));
  expect(branches.map((branch) => world.attemptsOn(branch)[0])).toEqual(Array(3).fill('2 failure'));
  expect([anthropic.requests, github.issues]).toEqual([[], []]);
});

story(
  'the sweep finds a failure, a command and a green run, and nothing from before the installation',
  async (world) => {
    const { github, app } = world;
    github.deliverTo(undefined);
    world.commitTo('solo/ancient', {});
    const created_at = new Date(Date.now() - 3_600_000).toISOString();
    github.addRun({ event: 'push', head_branch: 'solo/ancient', created_at, jobs: failedJobs(NETWORK) });
    const pull = world.propose('unheard', failing(typeError('unheard')));
    await github.ciIdle();
    await world.pass(DAY);
    const [issue] = github.issues;
    pull.comment('maintainer', '/driftmend stop');
    world.push('unheard', { 'check.sh': 'exit 0\n' });
    await github.ciIdle();
    await world.pass(DAY);
    expect([issue.state, pull.issueComments.at(-1).body]).toEqual([
      'closed',
      expect.stringContaining('nothing to stop'),
    ]);
    github.deliverTo(app.webhookUrl);
    expect([world.incidentsOn('unheard'), world.incidentsOn('solo/ancient')]).toEqual([['build'], []]);
  },
);

story('a broken main is one incident for five pull requests, even when their runs finish first', async (world) => {
  const { github, dir, anthropic, until } = world;
  const [issuesBefore, asked] = [github.issues.length, anthropic.requests.length];
  const gate = `until [ "$GITHUB_EVENT_NAME" != push ] || [ -f '${dir}/.git/main' ]; do sleep 0.1; done\n`;
  world.push('main', { 'check.sh': gate + failing(typeError('main is broken'))['check.sh'] });
  const propose = (number) => world.propose(`topic-${number}`, { [`${number}.txt`]: 'Harmless.\n' });
  const pulls = [1, 2, 3].map(propose);
  await until(() => pulls.every(({ head }) => world.attemptsOn(head)[0] === '1 failure'));
  await until(world.healthAtRest);
  git(dir, 'config', '--file', '.git/main', 'gate.open', 'true');
  const issue = await until(() => github.issues[issuesBefore]);
  pulls.push(...[4, 5].map(propose));
  await until(() => pulls.every(({ number }) => issue.body.includes(`#${number}`)));
  await world.settled();

  expect(world.incidentsOn('main')).toEqual(['build']);
  expect(pulls.flatMap(({ head, issueComments }) => [...world.incidentsOn(head), ...issueComments])).toEqual([]);
  expect(pulls.flatMap(({ head }) => world.attemptsOn(head))).toEqual(Array(5).fill('1 failure'));
  expect([github.issues.length - issuesBefore, anthropic.requests.length - asked]).toEqual([1, 1]);

  const hidden = `[ "$GITHUB_RUN_ATTEMPT" = 1 ] && echo '${NETWORK}' && exit 1\n`;
  const late = world.propose('hidden', { 'check.sh': hidden + failing(typeError('main is broken'))['check.sh'] });
  await until(() => issue.body.includes(`#${late.number}`));
  await world.settled();
  expect([world.attemptsOn('hidden'), late.issueComments]).toEqual([['2 failure'], []]);

  // Neither a pull request on top of another, nor a second workflow with the same fault, is a new incident.
  world.propose('stacked', { 'stacked.txt': '' }, { base: 'topic-1' });
  const second = { path: '.github/workflows/second.yml', jobs: failedJobs(typeError('main is broken')) };
  github.addRun({ ...second, event: 'push', head_branch: 'main' });
  github.announceRun(github.addRun({ ...second, head_branch: 'topic-2' }));
  await world.settled();
  expect(['main', 'topic-1', 'topic-2', 'stacked'].flatMap(world.incidentsOn)).toEqual(['build']);
  expect([github.issues.length - issuesBefore, anthropic.requests.length - asked]).toEqual([1, 1]);
});

story("a pull request's own failure gets an issue, which closes with it although the branch is kept", async (world) => {
  const { github, until } = world;
  const pull = world.propose('own-fault', failing(typeError('its own')));
  const issue = await until(() => github.issues.find(({ title }) => title.includes('its own')));
  pull.close();
  await until(() => issue.state === 'closed');
  expect(issue.state_reason).toBe('not_planned');
  expect(issue.body).toContain(`**No longer needed:** #${pull.number} was closed.`);
});

story('an issue whose filing was interrupted still closes for a green run that came meanwhile', async (world) => {
  const { github, until } = world;
  github.fail({ method: 'POST', path: /\/issues$/, status: 502, afterWrite: true });
  // The push brings the filing round again at once, and that try has to fail too.
  github.fail({ method: 'GET', path: /\/issues$/, status: 502 });
  world.propose('overtaken', failing(typeError('overtaken')));
  const issuesOf = () => github.issues.filter(({ title }) => title.includes('overtaken'));
  await until(() => issuesOf()[0]);
  world.push('overtaken', { 'check.sh': 'exit 0\n' });
  await world.settled();
  await world.pass(600);
  expect(issuesOf()).toMatchObject([{ state: 'closed', state_reason: 'completed' }]);
});

story(
  'a main that is red on our commit, or behind its head, gets one issue once others fail with it',
  async (world) => {
    const { github, app, anthropic, until, settled } = world;
    const asked = anthropic.requests.length;
    const issuesOf = (what) => github.issues.filter(({ title }) => title.includes(what));
    world.commitTo('main', failing(typeError('after our fix')));
    world.push('main', {}, { author: app.login });
    await settled();
    expect(issuesOf('after our fix')).toEqual([]);
    const pulls = ['one', 'two'].map((name) => world.propose(name, { [name]: '' }));
    await until(() => pulls.every(({ number }) => issuesOf('after our fix')[0]?.body.includes(`#${number}`)));
    await settled();

    world.commitTo('main', failing(typeError('left behind')));
    github.addRun({ event: 'push', head_branch: 'main', jobs: failedJobs(typeError('left behind')) });
    world.commitTo('main', {}, { message: 'Bump the version [skip ci]' });
    pulls.push(world.propose('three', { three: '' }));
    await until(() => issuesOf('left behind')[0]?.body.includes(`#${pulls[2].number}`));
    await settled();
    expect([issuesOf('after our fix').length, issuesOf('left behind').length]).toEqual([1, 1]);
    expect(pulls.flatMap(({ head, issueComments }) => [...world.incidentsOn(head), ...issueComments])).toEqual([]);
    expect(anthropic.requests).toHaveLength(asked);
  },
);
