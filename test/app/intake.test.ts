import { git } from '../support/repo.ts';
import { failing, NETWORK, PATIENCE_MS, startIntake, typeError } from './intake-support.ts';

let world = null;
beforeAll(async () => {
  const on = { push: { branches: ['main', 'solo/**', 'driftmend/**'], tags: ['*'] }, pull_request: null };
  world = await startIntake(on, { env: { DRIFTMEND_SWEEP_SECONDS: '3' } });
}, PATIENCE_MS);
afterAll(() => world?.close());

const story = (name, body) => test(name, body, PATIENCE_MS);
const failedJobs = (line) => [{ steps: [{ name: 'Check', conclusion: 'failure', log: `${line}\n##[error]Failed.` }] }];

story('our own branches and commits, tags, the merge queue and old commits start nothing', async () => {
  const { github, dir, app, anthropic } = world;
  const broken = failing(typeError('ours'));
  world.push('driftmend/heal/0000000-00000000/attempt-1', broken);
  world.commitTo('solo/forwarded', broken);
  git(dir, 'commit', '--quiet', '--allow-empty', '--message', 'fix: x', '--author', `${app.login} <bot@example.com>`);
  github.push('solo/forwarded');
  git(dir, 'tag', 'v1', 'solo/forwarded~');
  github.push('refs/tags/v1');
  world.commitTo('solo/moved', broken);
  const old = git(dir, 'rev-parse', 'HEAD').trim();
  world.commitTo('solo/moved', {});
  world.commitTo('gh-readonly-queue/main/pr-1', {});
  for (const details of [
    { head_branch: 'solo/moved', head_sha: old },
    { head_branch: 'solo/moved', path: '.github/workflows/driftmend.yml' },
    { head_branch: 'gh-readonly-queue/main/pr-1', event: 'merge_group' },
  ]) {
    github.announceRun(github.addRun({ event: 'push', jobs: failedJobs(NETWORK), ...details }));
  }
  await world.settled();

  expect(github.runs.map(({ conclusion }) => conclusion)).toEqual(Array(6).fill('failure'));
  expect(app.logs.filter(({ msg }) => msg === 'Opened an incident')).toEqual([]);
  expect(anthropic.requests).toEqual([]);
});

story('a new push, a deleted branch and a closed pull request end the work before a model is paid', async () => {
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

story('the sweep finds a failure, a command and a green run, and nothing from before the installation', async () => {
  const { github, app, until } = world;
  github.deliverTo(undefined);
  world.commitTo('solo/ancient', {});
  const created_at = new Date(Date.now() - 3_600_000).toISOString();
  github.addRun({ event: 'push', head_branch: 'solo/ancient', created_at, jobs: failedJobs(NETWORK) });
  const pull = world.propose('unheard', failing(typeError('unheard')));
  const issue = await until(() => github.issues[0]);
  pull.comment('maintainer', '/driftmend stop');
  world.push('unheard', { 'check.sh': 'exit 0\n' });
  await until(
    () => issue.state === 'closed' && pull.issueComments.some(({ body }) => body.includes('nothing to stop')),
  );
  github.deliverTo(app.webhookUrl);
  expect([world.incidentsOn('unheard'), world.incidentsOn('solo/ancient')]).toEqual([['build'], []]);
});

story('a broken main is one incident for five pull requests, even when their runs finish first', async () => {
  const { github, dir, anthropic, until } = world;
  const [issuesBefore, asked] = [github.issues.length, anthropic.requests.length];
  const gate = `until [ "$GITHUB_EVENT_NAME" != push ] || [ -f '${dir}/.git/main' ]; do sleep 0.1; done\n`;
  world.push('main', { 'check.sh': gate + failing(typeError('main is broken'))['check.sh'] });
  const propose = (number) => world.propose(`topic-${number}`, { [`${number}.txt`]: 'Harmless.\n' });
  const pulls = [1, 2, 3].map(propose);
  await until(() => pulls.every(({ head }) => world.attemptsOn(head)[0] === '1 failure'));
  await github.deliveriesIdle();
  await until(async () => (await world.app.health()).due === 0);
  git(dir, 'config', '--file', '.git/main', 'gate.open', 'true');
  const issue = await until(() => github.issues[issuesBefore]);
  pulls.push(...[4, 5].map(propose));
  await until(() => pulls.every(({ number }) => issue.body.includes(`#${number}`)));
  await world.settled();

  expect(world.incidentsOn('main')).toEqual(['build']);
  expect(pulls.flatMap(({ head, issueComments }) => [...world.incidentsOn(head), ...issueComments])).toEqual([]);
  expect(pulls.flatMap(({ head }) => world.attemptsOn(head))).toEqual(Array(5).fill('1 failure'));
  expect([github.issues.length - issuesBefore, anthropic.requests.length - asked]).toEqual([1, 1]);

  world.propose('own-fault', failing(typeError('its own')));
  await until(() => world.incidentsOn('own-fault').length > 0);
});
