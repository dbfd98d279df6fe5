import { repoWith } from '../support/repo.ts';
import { post } from './platform-support.ts';
import { appProcess } from './process.ts';
import { startWorld } from './support.ts';

const IDLE = { status: 'ok', due: 0, later: 0, failing: 0, repositories: 1 };

let world: Awaited<ReturnType<typeof startWorld>>;
let envelope: object;

const completed = (id) => ({ ...envelope, action: 'completed', workflow_run: { id } });
const readsOf = (id) => world.github.requests.filter(({ path }) => path.endsWith(`/actions/runs/${id}`)).length;

beforeAll(async () => {
  const env = { DRIFTMEND_ACCOUNTS: 'other, ACME', DRIFTMEND_CONCURRENCY: '1' };
  world = await startWorld(repoWith({ 'a.txt': 'a\n' }), { env });
  world.github.push('main');
  await world.settled();
  const { installation, repository } = world.github.deliveries.at(-1).payload;
  envelope = { installation, repository };
});
afterAll(() => world?.close());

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
    await post(app, 'ping', { zen: 'Hello.' }),
  ]).toEqual([400, 400, 400, 400, 200, 200, 200, 200, 200, 200]);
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
  const { app, github, until } = world;
  const message = 'You have exceeded a secondary rate limit.';
  github.fail({ path: /actions\/runs\/703$/, status: 403, message, headers: { 'retry-after': '2' } });
  await post(app, 'workflow_run', completed(703));
  const pause = await until(() => app.logs.find(({ msg }) => msg.includes('rate limit')));
  await until(() => readsOf(703) === 2);
  expect(Date.now()).toBeGreaterThanOrEqual(pause.time + 2000);
  expect(pause.seconds).toBe(2);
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
  await Promise.all(Array.from({ length: 100 }, (_, index) => post(app, 'workflow_run', completed(1000 + index))));
  await post(app, 'workflow_run', { ...completed(2000), repository: quiet });
  const stored = github.requests.length;
  await settled();
  const reads = (from) => github.requests.slice(from).flatMap(({ path }) => /runs\/(\d{4})$/.exec(path)?.[1] ?? []);
  expect(new Set(reads(before)).size).toBe(101);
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

test('a second process on the data folder is refused, and after kill -9 the next takes over, works and sweeps', async () => {
  const { app, github, until } = world;
  await expect(appProcess(app.env).start()).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(/^Another Driftmend process is using .* set DATABASE_URL/),
  });
  // No sweep can find this run, so only the stored signal leads to it.
  github.fail({ path: /actions\/runs\/704$/ });
  expect(await post(app, 'workflow_run', completed(704))).toBe(202);
  await app.kill();
  app.env.DRIFTMEND_SWEEP_SECONDS = '1';
  const before = github.requests.length;
  const made = (end) => github.requests.slice(before).filter(({ path }) => path.endsWith(end)).length;
  await app.start();
  await until(() => readsOf(704) === 2);
  // At the start, and again on the schedule.
  await until(() => made('/app/installations') > 1 && made('/actions/runs') > 1);
});

test('SIGTERM stops it cleanly, and its logs are JSON with no secret', async () => {
  const { app, github } = world;
  expect(await app.stop()).toBe(0);
  expect(app.logs.filter(({ stderr }) => stderr)).toEqual([]);
  const { WEBHOOK_SECRET, ANTHROPIC_API_KEY, PRIVATE_KEY } = app.env;
  const secrets = [WEBHOOK_SECRET, ANTHROPIC_API_KEY, PRIVATE_KEY.split('\n')[1], ...github.site.tokens.keys()];
  expect(secrets.filter((secret) => JSON.stringify(app.logs).includes(secret))).toEqual([]);
});
