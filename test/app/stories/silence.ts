import { BROKEN, CONFIG, settingTo, startTotal } from '../story.ts';
import { scene } from './shared.ts';

const story = scene(startTotal);

const jobs = (log) => [{ steps: [{ name: 'Check', conclusion: 'failure', log }] }];
const WRONG = jobs('sum.txt:1:1: error TS2322: wrong at night\n##[error]Failed.');

story(
  "a stranger's review, or pull request from one of the repository's branches, pays for no model",
  async (world) => {
    const { github, anthropic } = world;
    world.propose('reviewed', { 'notes.txt': '' });
    const actor = github.site.user('stranger');
    for (const event of ['pull_request_review', 'pull_request_review_comment']) {
      world.finish({ event, actor, head_branch: 'reviewed', path: '.github/workflows/agent.yml', jobs: WRONG });
    }
    await world.settled();
    expect([anthropic.requests.length, github.issues]).toEqual([0, []]);

    const pull = world.propose('stale', BROKEN, { author: 'stranger' });
    expect(await world.status(pull, '')).toContain('until someone with write access comments `/driftmend heal`');
    expect(anthropic.requests).toHaveLength(0);
  },
);

story('a patch with a line break that would be shown as a space cannot be approved', async (world) => {
  world.script = [settingTo('4 // as counted\rhidden()')];
  const pull = world.propose('hidden', BROKEN);
  expect(await world.status(pull, 'This patch is unverified')).toContain('so it cannot be approved');
});

story('a configuration that cannot be read is named, and work goes on once it is mended', async (world) => {
  world.script = [settingTo(4)];
  world.push('main', { [CONFIG]: 'heal:\n  push: perhaps\n' });
  const pull = world.propose('waiting', BROKEN);
  const said = [];
  // It is mended during the very turn that has read it.
  async function meanwhile() {
    world.push('main', { [CONFIG]: null });
    await world.github.deliveriesIdle();
  }
  world.github.fail({
    choose: ({ method, path, body }) =>
      method === 'POST' && path.endsWith(`/${pull.number}/comments`) && said.push(body.body) === 1 && { meanwhile },
  });
  await world.status(pull, 'This patch is unverified');
  expect(said).toEqual([expect.stringMatching(/\*\*Waiting:\*\*.*heal\.push/s)]);
});

story('a model that asks for a log that is gone still comes to an end', async (world) => {
  const { github, until } = world;
  world.script = [{ lookups: [{ tool: 'log' }], notCode: 'The runner was lost.' }];
  const path = '.github/workflows/lost.yml';
  const run = github.addRun({ event: 'schedule', path, run_attempt: 2, jobs: jobs('') });
  github.site.jobs.at(-1).log = undefined;
  github.announceRun(run);
  await until(() => github.issues.some(({ body }) => body.includes('The runner was lost')));
});

story('a nightly issue outlasts a green push, and opens again if the same commit fails again', async (world) => {
  const { github, until, settled } = world;
  world.script = [{ notCode: 'The service is down.' }];
  const nightly = (more) => world.finish({ event: 'schedule', path: '.github/workflows/nightly.yml', ...more });
  const issues = () => github.issues.filter(({ title }) => title.includes('wrong at night'));
  nightly({ jobs: WRONG });
  await until(() => issues()[0]);
  await settled();
  const asked = world.anthropic.requests.length;
  nightly({ jobs: WRONG });
  nightly({ event: 'push', jobs: [{}] });
  await settled();
  expect([world.anthropic.requests.length, issues()[0].state]).toEqual([asked, 'open']);
  nightly({ jobs: [{}] });
  await until(() => issues()[0].state === 'closed');
  nightly({ jobs: WRONG });
  await settled();
  expect(issues()).toMatchObject([{ state: 'open' }]);
});

story('a run that waited for approval is worked on, also if it then fails as the same attempt', async (world) => {
  const { github, until, settled } = world;
  world.script = [{ notCode: 'The gate is shut.' }];
  const runOf = (name) => ({
    event: 'push',
    path: `.github/workflows/${name}.yml`,
    jobs: jobs(`${name}.ts:1:1: error TS2322: ${name} is wrong`),
  });
  const filed = (name) => until(() => github.issues.some(({ title }) => title.includes(`${name} is wrong`)));
  // With nothing open, the App ignores a run that has not failed.
  world.finish(runOf('other'));
  await filed('other');
  const run = github.addRun({ ...runOf('gated'), conclusion: 'action_required' });
  github.announceRun(run);
  await settled();
  github.announceRun(Object.assign(run, { conclusion: 'failure' }));
  await filed('gated');
});
