import { addJob } from '../../github/runs.ts';
import { startStory } from '../story.ts';
import { failing, failingOnce, job, NETWORK, startIntake, typeError, workflow } from './intake-support.ts';
import { scene } from './shared.ts';

const story = scene((open) => startIntake(open, ['pull_request']));

const logsRead = ({ github }) => github.requests.filter(({ path }) => path.endsWith('/logs')).length;
const rerunsOf = ({ github }, { id }) =>
  github.requests.filter(({ path }) => path.endsWith(`/${id}/rerun-failed-jobs`));

story('a flake in the push and pull request runs is re-run once, although the answer is lost', async (world) => {
  const { github, anthropic, until, settled } = world;
  github.fail({ method: 'POST', path: /rerun-failed-jobs$/, status: 502, afterWrite: true });
  const both = workflow({ test: job() }, ['push', 'pull_request']);
  const pull = world.propose('flaky', { ...both, ...failingOnce(NETWORK) });
  github.push('flaky');
  await until(() => world.attemptsOn('flaky').includes('2 success'));
  await settled();
  for (const delivery of github.deliveries.toReversed()) await github.redeliver(delivery);
  await settled();

  expect(world.attemptsOn('flaky').filter((attempt) => attempt !== '1 failure')).toEqual(['2 success']);
  expect(new Set(world.runsOn('flaky').map(({ event }) => event))).toEqual(new Set(['push', 'pull_request']));
  expect(world.runsOn('flaky').flatMap((run) => rerunsOf(world, run))).toHaveLength(1);
  expect(world.incidentsOn('flaky')).toEqual(['transient']);
  expect([anthropic.requests, pull.issueComments, github.issues]).toEqual([[], [], []]);
});

story('a job that deploys, or that a deployment depends on, is not re-run unasked', async (world) => {
  const ship = job({ needs: 'test', environment: 'production' });
  const cases = {
    environment: { web: job({ environment: 'production' }) },
    named: { publish_docs: job() },
    dependent: { test: job(), ship },
    'only-on-main': { test: job(), ship: { ...ship, if: "github.ref == 'refs/heads/main'" } },
  };
  const [pull] = Object.entries(cases).map(([branch, jobs]) =>
    world.propose(branch, { ...workflow(jobs), ...failingOnce(NETWORK) }),
  );
  await world.until(() => world.attemptsOn('only-on-main')[0] === '2 success');
  await world.settled();
  expect(Object.keys(cases).map(world.incidentsOn)).toEqual(Array(4).fill(['transient']));
  expect(Object.keys(cases).flatMap(world.attemptsOn)).toEqual(['1 failure', '1 failure', '1 failure', '2 success']);

  pull.comment('maintainer', '/driftmend heal');
  await world.until(() => world.attemptsOn('environment')[0] === '2 success');
  await world.settled();
});

story("`/driftmend heal` also allows that re-run while a stranger's failure is waiting", async (world) => {
  const change = { ...workflow({ web: job({ environment: 'preview' }) }), ...failingOnce(NETWORK) };
  const pull = world.propose('preview', change, { author: 'stranger', fork: true });
  await world.until(() => pull.issueComments.some(({ body }) => body.includes('**Waiting:**')));
  pull.comment('maintainer', '/driftmend heal');
  await world.settled();
  expect(world.attemptsOn('preview')).toEqual(['2 success']);
});

story('a failure that moves to another job of the matrix in the re-run has not passed', async (world) => {
  const { github, until, settled } = world;
  const log = 'Error: connect ETIMEDOUT 10.0.0.1:443\n##[error]Failed.';
  const red = (name) => ({ name, steps: [{ name: 'Check', conclusion: 'failure', log }] });
  world.commitTo('moving', {});
  const jobs = [red('test (22)'), { name: 'test (24)', conclusion: 'cancelled' }];
  const run = github.addRun({ event: 'push', head_branch: 'moving', jobs });
  github.announceRun(run);
  await until(() => run.run_attempt === 2);
  for (const each of [{ name: 'test (22)' }, red('test (24)')]) addJob(github.site, run, each);
  github.announceRun(run, { status: 'completed', conclusion: 'failure' });
  await settled();
  expect(github.issues.filter(({ body }) => body.includes('`moving`'))).toMatchObject([
    { title: expect.stringContaining('test (24)'), body: expect.stringContaining('A re-run failed too.') },
  ]);
});

story('a called workflow is read, and re-run only if it is seen not to deploy', async (world) => {
  const { github } = world;
  const called = (more) => JSON.stringify({ on: 'workflow_call', jobs: { inner: job(more) } });
  const files = { '.github/workflows/a.yml': called(), '.github/workflows/b.yml': called({ environment: 'web' }) };
  const cases = {
    harmless: 'acme/widgets/.github/workflows/a.yml@harmless',
    shipping: 'acme/widgets/.github/workflows/b.yml@harmless',
    hidden: 'acme/private/.github/workflows/a.yml@main',
    denied: 'acme/denied/.github/workflows/a.yml@main',
  };
  github.fail({
    method: 'GET',
    path: /\/acme\/denied\//,
    status: 403,
    message: 'Resource not accessible by integration',
  });
  const failedSteps = () => world.app.logs.filter(({ msg }) => msg.startsWith('A step failed')).length;
  const before = failedSteps();
  const runs = Object.entries(cases).map(([head_branch, uses]) => {
    world.commitTo(head_branch, { ...files, ...workflow({ shared: { uses } }) });
    const jobs = [{ name: 'shared / inner', conclusion: 'failure', log: NETWORK }];
    return github.addRun({ event: 'push', head_branch, jobs });
  });
  // The stand-in's CI cannot run a called workflow.
  github.fail({ method: 'POST', path: new RegExp(`/${runs[0].id}/rerun-failed-jobs$`), status: 409 });
  for (const run of runs) github.announceRun(run);
  await world.settled();
  expect(Object.keys(cases).flatMap(world.incidentsOn)).toEqual(Array(4).fill('transient'));
  expect(runs.map((run) => rerunsOf(world, run).length)).toEqual([1, 0, 0, 0]);
  expect(failedSteps()).toBe(before);
});

story(
  'the guard looks into parallel groups and `$/` calls, and trusts no syntax that it does not know',
  async (world) => {
    const { github } = world;
    const group = (...parallel) => job({ steps: [{ parallel }] });
    const call = (name) => ({ uses: `$/.github/workflows/${name}.yml` });
    const publishing = group({ run: 'npm test' }, { parallel: [{ run: 'npm publish' }] });
    const strange = job({ steps: [{ sequence: [{ run: 'npm test' }] }] });
    const files = Object.fromEntries(
      Object.entries({ a: job(), b: publishing, c: strange, d: call('b') }).map(([name, inner]) => [
        `.github/workflows/${name}.yml`,
        JSON.stringify({ on: 'workflow_call', jobs: { inner } }),
      ]),
    );
    const safe = {
      group: { test: group({ run: 'npm test' }, { run: 'npm run lint' }) },
      background: { test: job({ steps: [{ run: 'npm start', background: true }, { 'wait-all': null }] }) },
      call: { test: call('a') },
      'strange-elsewhere': { test: job(), other: strange },
    };
    const risky = {
      'group-ships': { test: publishing },
      'call-ships': { test: call('d') },
      'call-strange': { test: call('c') },
      'strange-step': { test: strange },
      'strange-job': { test: job({ target: 'production' }) },
      malformed: { test: job({ steps: [{ parallel: 'all' }] }) },
    };
    const runs = Object.entries({ ...safe, ...risky }).map(([name, jobs]) => {
      const head_branch = `shape-${name}`;
      world.commitTo(head_branch, { ...files, ...workflow(jobs) });
      const run = github.addRun({
        event: 'push',
        head_branch,
        jobs: [{ name: 'test', conclusion: 'failure', log: NETWORK }],
      });
      // The stand-in's CI can run none of these.
      github.fail({ method: 'POST', path: new RegExp(`/${run.id}/rerun-failed-jobs$`), status: 409 });
      return { name, run };
    });
    for (const { run } of runs) github.announceRun(run);
    await world.settled();
    expect(runs.flatMap(({ run }) => world.incidentsOn(run.head_branch))).toEqual(runs.map(() => 'transient'));
    expect(runs.filter(({ run }) => rerunsOf(world, run).length > 0).map(({ name }) => name)).toEqual(
      Object.keys(safe),
    );
  },
);

story('a matrix is one incident for each cause, from few logs, and its gatherer is none', async (world) => {
  const before = logsRead(world);
  const jobs = {
    test: job({ strategy: { 'fail-fast': false, matrix: { shard: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] } } }),
    other: job({ steps: [{ run: `echo '${typeError('another')}'; exit 1` }] }),
    all: job({
      needs: ['test', 'other'],
      if: 'always()',
      steps: [{ run: `test '$\{{ needs.test.result }}' = success` }],
    }),
  };
  world.propose('matrix', { ...workflow(jobs), ...failing(typeError('alike')) });
  await world.settled();
  expect(world.incidentsOn('matrix')).toEqual(['build', 'build']);
  expect(logsRead(world) - before).toBe(8);
  expect(world.attemptsOn('matrix')).toEqual(['1 failure']);
});

story('two causes in a run share one re-run', async (world) => {
  const other = job({
    steps: [{ run: "echo 'npm error code E503'; echo 'npm error 503 Service Unavailable'; exit 1" }],
  });
  const pull = world.propose('two', { ...workflow({ test: job(), other }), ...failingOnce(NETWORK) });
  await world.until(() => pull.issueComments.length > 0);
  await world.settled();
  expect(world.incidentsOn('two')).toEqual(['transient', 'transient']);
  expect(world.attemptsOn('two')).toEqual(['2 failure']);
  expect(pull.issueComments).toHaveLength(1);
});

story(
  "a failure that a person re-ran to green is a known flake, and is re-run for a stranger's fork",
  async (world) => {
    const race = failingOnce(typeError('a race'));
    world.propose('race', race);
    await world.settled();
    expect(world.attemptsOn('race')).toEqual(['1 failure']);
    await world.rerun(world.runsOn('race')[0]);
    await world.settled();

    world.propose('forked', race, { fork: true, author: 'stranger' });
    await world.until(() => world.attemptsOn('forked')[0] === '2 success');
    await world.settled();
    expect([world.incidentsOn('race'), world.incidentsOn('forked')]).toEqual([['build'], ['build']]);
  },
);

story('a job without a log is a failure all the same', async (world) => {
  const { github } = world;
  world.push('silent', {});
  const run = github.addRun({ event: 'push', head_branch: 'silent', jobs: [{ conclusion: 'failure' }] });
  github.site.jobs.at(-1).log = undefined;
  github.announceRun(run);
  await world.until(() => rerunsOf(world, run).length > 0);
  expect(world.incidentsOn('silent')).toEqual(['unknown']);
});

const WRONG_ONCE = failingOnce('not ok 1 - cart adds\nAssertionError: 3 == 4');

scene((open) => startStory(open, { ...workflow({ test: job() }), ...WRONG_ONCE }))(
  'a failed test that is far from the change is re-run before a model is asked',
  async (world) => {
    world.propose('far', { 'mailer.js': 'send();\n' });
    await world.until(() => world.attemptsOn('far').includes('2 success'));
    await world.settled();
    expect([world.incidentsOn('far'), world.anthropic.requests]).toEqual([['test'], []]);
  },
);
