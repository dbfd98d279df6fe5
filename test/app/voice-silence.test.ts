import { scriptedHealer } from '../anthropic/healer.ts';
import { BROKEN, settingTo, startStory } from './voice-support.ts';

const PATIENCE_MS = 60_000;
const CONFIG = '.github/driftmend.yml';
let story = null;
beforeAll(async () => {
  story = await startStory();
}, PATIENCE_MS);
afterAll(() => story?.close());

const scenario = (name, body) => test(name, body, PATIENCE_MS);
const finish = (details) => story.github.announceRun(story.github.addRun(details));
const jobs = (log) => [{ steps: [{ name: 'Check', conclusion: 'failure', log }] }];
const WRONG = jobs('sum.txt:1:1: error TS2322: wrong at night\n##[error]Failed.');

scenario("a stranger's review, or pull request from one of the repository's branches, pays for no model", async () => {
  const { github, anthropic } = story;
  story.propose('reviewed', { 'notes.txt': '' });
  const actor = github.site.user('stranger');
  for (const event of ['pull_request_review', 'pull_request_review_comment']) {
    finish({ event, actor, head_branch: 'reviewed', path: '.github/workflows/agent.yml', jobs: WRONG });
  }
  await story.settled();
  expect([anthropic.requests.length, github.issues]).toEqual([0, []]);

  const pull = story.propose('stale', BROKEN, { author: 'stranger' });
  expect(await story.status(pull, '')).toContain('until someone with write access comments `/driftmend heal`');
  expect(anthropic.requests).toHaveLength(0);
});

scenario('a patch with a line break that would be shown as a space cannot be approved', async () => {
  story.script = scriptedHealer([settingTo('4 // as counted\rhidden()')]);
  const pull = story.propose('hidden', BROKEN);
  expect(await story.status(pull, 'This patch is unverified')).toContain('so it cannot be approved');
});

scenario('a configuration that cannot be read is named, and work goes on once it is mended', async () => {
  story.script = scriptedHealer([settingTo(4)]);
  story.push('main', { [CONFIG]: 'heal:\n  push: perhaps\n' });
  const pull = story.propose('waiting', BROKEN);
  try {
    expect(await story.status(pull, '**Waiting:**')).toContain('heal.push');
  } finally {
    story.push('main', { [CONFIG]: null });
  }
  await story.status(pull, 'This patch is unverified');
});

scenario('a model that asks for a log that is gone still comes to an end', async () => {
  const { github, until } = story;
  story.script = scriptedHealer([{ lookups: [{ tool: 'log' }], notCode: 'The runner was lost.' }]);
  const path = '.github/workflows/lost.yml';
  const run = github.addRun({ event: 'schedule', path, run_attempt: 2, jobs: jobs('') });
  github.site.jobs.at(-1).log = undefined;
  github.announceRun(run);
  await until(() => github.issues.some(({ body }) => body.includes('The runner was lost')));
});

scenario('a nightly issue outlasts a green push, and opens again if the same commit fails again', async () => {
  const { github, until, settled } = story;
  story.script = scriptedHealer([{ notCode: 'The service is down.' }]);
  const nightly = (more) => finish({ event: 'schedule', path: '.github/workflows/nightly.yml', ...more });
  const issues = () => github.issues.filter(({ title }) => title.includes('wrong at night'));
  nightly({ jobs: WRONG });
  await until(() => issues()[0]);
  await settled();
  const asked = story.anthropic.requests.length;
  nightly({ jobs: WRONG });
  nightly({ event: 'push', jobs: [{}] });
  await settled();
  expect([story.anthropic.requests.length, issues()[0].state]).toEqual([asked, 'open']);
  nightly({ jobs: [{}] });
  await until(() => issues()[0].state === 'closed');
  nightly({ jobs: WRONG });
  await settled();
  expect(issues()).toMatchObject([{ state: 'open' }]);
});
