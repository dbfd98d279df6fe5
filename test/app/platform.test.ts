import { textOf } from '../anthropic/stand-in.ts';
import { FAILURES, failAll, ONCE, questionOf, questions, startFailures, tally } from './durable-support.ts';
import { post } from './platform-support.ts';
import { appProcess } from './process.ts';
import { DAY } from './story.ts';
import { shareApp } from './support.ts';

const IDLE = { status: 'ok', due: 0, later: 0, failing: 0, repositories: 1 };

afterAll(() => world?.close());
const open = shareApp({ env: { DRIFTMEND_ACCOUNTS: 'other, ACME', DRIFTMEND_CONCURRENCY: '1' } });
let world = null;
let envelope: object;

const completed = (id) => ({ ...envelope, action: 'completed', workflow_run: { id } });
const readsOf = (id) => world.github.requests.filter(({ path }) => path.endsWith(`/actions/runs/${id}`)).length;

beforeAll(async () => {
  world = await startFailures(open);
  world.github.push('main');
  await world.settled();
  const { installation, repository } = world.github.deliveries.at(-1).payload;
  envelope = { installation, repository };
});

test('a bad signature, another account and events that cannot matter change nothing', async () => {
  const { app, github, settled } = world;
  const before = github.requests.length;
  const foreign = { ...envelope.repository, id: 999, owner: { login: 'stranger' } };
  const said = (body, type) => ({
    ...envelope,
    action: 'created',
    issue: { number: 1 },
    comment: { id: 1, body, user: { login: 'someone', type } },
  });
  expect([
    await post(app, 'workflow_run', completed(1), 'another-secret'),
    await post(app, 'workflow_run', completed(1), null),
    await post(app, 'installation', { ...envelope, action: 'deleted' }, 'development'),
    await post(app, 'workflow_run', '{"action":'),
    await post(app, 'workflow_run', { ...completed(1), repository: foreign }),
    await post(app, 'workflow_run', { ...completed(1), action: 'in_progress' }),
    await post(app, 'push', { ...envelope, ref: 'refs/tags/v1' }),
    await post(app, 'issue_comment', said('Looks good.\n\n> /driftmend heal', 'User')),
    await post(app, 'issue_comment', said('/driftmend heal', 'Bot')),
    await post(app, 'push', { ...envelope, ref: 'refs/heads/main' }),
    await post(app, 'workflow_run', {
      ...completed(1),
      workflow_run: { id: 1, run_attempt: 1, conclusion: 'success' },
    }),
    await post(app, 'ping', { zen: 'Hello.' }),
  ]).toEqual([400, 400, 400, 400, ...Array(8).fill(200)]);
  await settled();
  expect(await app.health()).toEqual(IDLE);
  expect(github.requests.slice(before)).toEqual([]);
});

test('a signal that keeps failing holds back neither others nor its own next delivery', async () => {
  const { app, github, settled } = world;
  github.fail({ path: /actions\/runs\/701$/, times: 1 });
  expect(await post(app, 'workflow_run', completed(701))).toBe(202);
  expect(await post(app, 'workflow_run', completed(702))).toBe(202);
  await settled();
  expect(readsOf(702)).toBe(1);
  expect(app.troubles().at(-1)).toMatchObject({ task: { runId: 701 }, err: { status: 500 } });
  await post(app, 'workflow_run', completed(701));
  await settled();
  expect(await app.health()).toEqual(IDLE);
  expect(readsOf(701)).toBeGreaterThan(1);
});

test('a rate limit pauses the work for as long as GitHub says, and is no failure', async () => {
  const { app, github, pass } = world;
  const message = 'You have exceeded a secondary rate limit.';
  github.fail({ path: /actions\/runs\/703$/, status: 403, message, headers: { 'retry-after': '900' } });
  await post(app, 'workflow_run', completed(703));
  await pass(800);
  expect(readsOf(703)).toBe(1);
  await pass(100);
  expect(readsOf(703)).toBe(2);
  expect(app.logs.filter(({ task }) => task?.runId === 703)).toEqual([]);
});

test('uninstalling deletes the repository with the work that it still had', async () => {
  const { app, github, until } = world;
  github.fail({ path: /actions\/runs\/705$/, times: Infinity });
  await post(app, 'workflow_run', completed(705));
  await until(async () => (await app.health()).failing === 1);
  expect(await post(app, 'installation', { ...envelope, action: 'deleted' })).toBe(202);
  expect(await app.health()).toEqual({ ...IDLE, repositories: 0 });
});

test('with one worker, a repository waits for a share of the work of a busy one, and not for all of it', async () => {
  const { app, github, settled } = world;
  const quiet = { ...envelope.repository, id: 997, name: 'quiet' };
  const before = github.requests.length;
  await Promise.all(Array.from({ length: 80 }, (_, index) => post(app, 'workflow_run', completed(1000 + index))));
  await post(app, 'workflow_run', { ...completed(2000), repository: quiet });
  const stored = github.requests.length;
  await settled();
  const reads = (from) => github.requests.slice(from).flatMap(({ path }) => /runs\/(\d{4})$/.exec(path)?.[1] ?? []);
  expect(new Set(reads(before)).size).toBe(81);
  // The turn that is running, and at most one that was already queued.
  expect(reads(stored).indexOf('2000')).toBeLessThanOrEqual(50);
  await post(app, 'installation', { ...envelope, action: 'deleted' });
});

test('a change of repositories is read from GitHub: a listed one is added, and any other is deleted', async () => {
  const { app, settled } = world;
  const removed = { ...envelope.repository, id: 998, name: 'removed' };
  await post(app, 'workflow_run', { ...completed(706), repository: removed });
  await settled();
  expect(await app.health()).toMatchObject({ repositories: 1 });
  await post(app, 'installation_repositories', { installation: envelope.installation, action: 'removed' });
  await settled();
  expect(await app.health()).toEqual(IDLE);
  expect(app.logs.filter(({ msg }) => msg.startsWith('Deleted'))).toMatchObject([{ repository: 'acme/removed' }]);
});

test('every repository is swept on the schedule', async () => {
  const { github, pass } = world;
  const before = github.requests.length;
  await pass(DAY);
  expect(github.requests.slice(before).map(({ path }) => path.split('/').at(-1))).toEqual([
    ...['installations', 'access_tokens', 'repositories'],
    ...['runs', 'comments'],
  ]);
});

test('a second process on the data folder is refused', () =>
  expect(appProcess(world.app.env).start()).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(/^Another Driftmend process is using .* set DATABASE_URL/),
  }));

test('reversed and repeated deliveries and SIGTERM during a model call repeat nothing, and no secret is logged', async () => {
  const { github, app, until, settled, script } = world;
  const repeatAll = async () => {
    for (const delivery of github.deliveries.slice(before).toReversed()) await github.redeliver(delivery);
  };
  const before = github.deliveries.length;
  let delivered = false;
  let stopped: Promise<number> | undefined;
  world.script = async (request) => {
    if (questionOf(request) === 'implement' && !stopped) {
      await until(() => delivered);
      stopped = app.stop();
      await until(() => app.logs.some(({ msg }) => msg === 'Stopping'));
      // Under `npm start` a signal comes twice: from the terminal, and passed on by npm.
      void app.stop();
    }
    return script(request);
  };
  const troubles = app.troubles();
  github.deliverTo(undefined);
  failAll(world);
  await github.ciIdle();
  github.deliverTo(app.webhookUrl);
  await repeatAll();
  await repeatAll();
  delivered = true;
  await until(() => stopped !== undefined);
  expect(await stopped).toBe(0);
  await github.ciIdle();
  // The next test needs a worker for each of its repositories.
  app.env.DRIFTMEND_CONCURRENCY = '9';
  await app.start();
  await settled();
  await world.pass(60);
  await repeatAll();
  expect(await settled()).toEqual(IDLE);
  expect([tally(github), questions(world)]).toEqual([ONCE.all, ['diagnose', 'diagnose', 'implement', 'judge']]);

  expect([app.troubles(), app.logs.filter(({ stderr }) => stderr)]).toEqual([troubles, []]);
  const { WEBHOOK_SECRET, ANTHROPIC_API_KEY, PRIVATE_KEY } = app.env;
  const secrets = [WEBHOOK_SECRET, ANTHROPIC_API_KEY, PRIVATE_KEY.split('\n')[1], ...github.site.tokens.keys()];
  expect(secrets.filter((secret) => JSON.stringify(app.logs).includes(secret))).toEqual([]);
});

/** Where each repository is when the App dies: GitHub takes this write, or the model this question. */
const MOMENTS = [
  ['flaky', /rerun-failed-jobs$/],
  ['hopeless', /issues$/],
  ['hopeless', /issues\/\d+\/comments$/],
  ['hopeless', 'diagnose'],
  ['mendable', 'implement'],
  ['mendable', /git\/refs$/],
  ['mendable', /pulls$/],
  ['mendable', /pulls$/, 'the second'],
];

test('kill -9 in every tier at once loses and repeats nothing', async () => {
  await world.close();
  world = await startFailures(open, { repositories: MOMENTS.length - 1 });
  const { github, app, until, settled, script } = world;
  const repositories = [github, ...github.repositories];
  const reached = new Set();
  const isFirst = (moment) => !reached.has(moment) && reached.add(moment);
  world.script = (request) => {
    const moment = MOMENTS[/moment-(\d)/.exec(textOf(request))[1]];
    return moment[1] === questionOf(request) && isFirst(moment) ? { hang: true } : script(request);
  };
  for (const [index, moment] of MOMENTS.entries()) {
    const [failure, write, isSecond] = moment;
    const { site, openPull } = repositories[index];
    const isHere = ({ method, path }) => method === 'POST' && path.includes(`/${site.name}/`) && write.test?.(path);
    const isDue = (request) => isHere(request) && (!isSecond || site.pulls.length > 1) && isFirst(moment);
    github.fail({ choose: (request) => isDue(request) && { hang: true, afterWrite: true } });
    world.commitTo(`topic-${index}`, { ...FAILURES[failure], [`moment-${index}`]: '' });
    openPull({ head: `topic-${index}`, author: 'maintainer' });
  }
  await until(() => reached.size === MOMENTS.length);
  // No sweep can find this run, so only the stored signal leads to it.
  expect(await post(app, 'workflow_run', completed(704))).toBe(202);
  await app.kill();
  expect(readsOf(704)).toBe(0);
  await app.start();
  await settled();
  await world.pass(60);

  expect(await settled()).toEqual({ ...IDLE, repositories: MOMENTS.length });
  expect(repositories.map(tally)).toEqual(MOMENTS.map(([failure]) => ONCE[failure]));
  // The two answers that were on their way were never stored, so they are asked for again.
  expect(questions(world)).toEqual([
    ...Array(7 + 1).fill('diagnose'),
    ...Array(4 + 1).fill('implement'),
    ...Array(4).fill('judge'),
  ]);
  expect(readsOf(704)).toBe(1);
});

test("an installation's repositories take turns to be swept, so that a large one keeps its rate limit", async () => {
  const { github, pass } = world;
  await pass(120);
  const before = github.requests.length;
  const swept = () => github.requests.slice(before).filter(({ path }) => path.endsWith('/issues/comments')).length;
  await pass(DAY);
  expect(swept()).toBeLessThan(MOMENTS.length / 2);
  await pass(120);
  expect(swept()).toBe(MOMENTS.length);
});

test('a first sweep that waits its turn looks back to the installation', async () => {
  await world.close();
  world = await startFailures(open, { repositories: 3 });
  const { github, pass } = world;
  const jobs = [{ steps: [{ name: 'Check', conclusion: 'failure', log: 'Error: read ECONNRESET\n##[error]Failed.' }] }];
  const last = github.repositories.at(-1);
  last.addRun({ event: 'push', head_branch: 'main', jobs });
  await pass(120);
  expect(github.requests.filter(({ path }) => /widgets-3\/.*rerun-failed-jobs$/.test(path))).toHaveLength(1);
});
