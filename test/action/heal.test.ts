import { BROKEN, CONFIG, MENDED, replies, settingTo, statuses, TOTAL } from '../app/story.ts';
import { WRITER } from '../github/fixture.ts';
import { runAction } from '../github/runner.ts';
import { source } from '../init/support.ts';
import { git } from '../support/repo.ts';
import { CI, DISPATCHED, EXAMPLE, withHealing } from './heal-support.ts';
import { answers, said, writes } from './support.ts';

const STATE = 'refs/driftmend/state';
const CONSENT = { [CONFIG]: 'heal:\n  push: true\n' };
const NO_WAIT = { inputs: { 'wait-minutes': 0 } };

const stored = (dir, kind) =>
  JSON.parse(git(dir, 'show', `${STATE}:state.json`)).documents.filter((document) => document.kind === kind);
const visibleWrites = (github) => writes(github).filter((write) => !/ git\//.test(write));

test(
  'with no key, the first run retries its flake, a later one finds a dropped event, and a lasting failure gets only a comment',
  withHealing({}, async ({ dir, github, propose, push, start, ending, afterCi, onSchedule, attemptsOn, refs }) => {
    const pull = propose('flake', { flaky: '' });
    const event = await ending('flake');
    event.workflow_run.created_at = github.runs[0].created_at = new Date(Date.now() - 600_000).toISOString();
    expect(await start('workflow_run', event)).toMatchObject({ code: 0 });
    await start('workflow_run', event);
    expect([attemptsOn('flake'), stored(dir, 'flake').length]).toEqual([['2 success'], 1]);
    expect(visibleWrites(github)).toEqual([`POST actions/runs/${event.workflow_run.id}/rerun-failed-jobs 201`]);
    expect([pull.issueComments, refs('refs/heads/driftmend')]).toEqual([[], []]);

    const broken = propose('broken', BROKEN);
    await github.ciIdle();
    propose('other', { flaky: 'too' });
    expect((await afterCi('other', NO_WAIT)).stdout).toContain('Left for a later run: 1 failure.');
    expect(statuses(broken)).toEqual([expect.stringMatching(/This needs a person.*Output:.*the total is wrong/s)]);

    push('broken', MENDED);
    expect(await start('workflow_run', await ending('broken'))).toBeUndefined();
    expect(await start('issue_comment', broken.comment('maintainer', 'Mended.').event)).toBeUndefined();
    await onSchedule();
    expect([github.issues, stored(dir, 'incident'), stored(dir, 'unmended')]).toEqual([[], [], []]);
    expect(attemptsOn('other')).toEqual(['2 success']);
    expect(statuses(broken)).toEqual([expect.stringMatching(/wrong`\n\n\*\*Green again\*\* in \S+ run\S+$/)]);
  }),
);

test(
  'with no key, the default branch gets an issue, which does not wait for a pull request that failed in the same way',
  withHealing({}, async ({ github, propose, push, afterCi, onSchedule }) => {
    const pull = propose('broken', BROKEN);
    await afterCi('broken');
    push('main', { 'sum.txt': 'total = 6\n' });
    await afterCi('main');
    expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('the total is wrong') }]);
    push('main', MENDED);
    await github.ciIdle();
    await onSchedule();
    expect(github.issues).toMatchObject([{ state: 'closed' }]);
    expect(statuses(pull)).toEqual([expect.stringContaining('**This needs a person.**')]);
  }),
);

test(
  'a workflow or a branch that `workflow_run` leaves out is healed neither by a sweep nor on a command',
  withHealing(
    {
      files: { '.github/workflows/preview.yml': TOTAL[CI].replace('name: CI', 'name: Preview') },
      workflow: EXAMPLE.replace('types: [completed]', '$&\n    branches-ignore: [release/*]'),
    },
    async ({ github, propose, runsOn, attemptsOn, start, ending, command }) => {
      const pulls = ['topic', 'release/1'].map((branch) => propose(branch, { flaky: branch }));
      const event = await ending('topic');
      // As `run-name` does.
      for (const run of github.runs) run.name = 'Checking a change';
      await start('workflow_run', event);
      for (const pull of pulls) await command(pull, 'maintainer', '/driftmend heal');
      const retried = runsOn('topic').find(({ path }) => path === CI);
      expect(['topic', 'release/1'].map(attemptsOn)).toEqual([
        ['2 success', '1 failure'],
        ['1 failure', '1 failure'],
      ]);
      expect(visibleWrites(github).filter((write) => !write.includes('/comments'))).toEqual([
        `POST actions/runs/${retried.id}/rerun-failed-jobs 201`,
      ]);
      expect(pulls.flatMap(statuses)).toEqual([]);
      expect(pulls.flatMap(replies)).toEqual(Array(2).fill(expect.stringMatching(/^There is no failed run/)));
    },
  ),
);

test(
  'a branch that `workflow_run` leaves out gets no issue by way of a pull request that fails with it',
  withHealing(
    { workflow: EXAMPLE.replace('types: [completed]', '$&\n    branches-ignore: [main]') },
    async ({ github, propose, push, afterCi }) => {
      push('main', BROKEN);
      await github.ciIdle();
      propose('topic', { 'notes.txt': '' });
      await afterCi('topic');
      expect(visibleWrites(github)).toEqual([]);
    },
  ),
);

test.each(['maintainer', 'dependabot[bot]'])(
  'with no key, the comment on a pull request by %s follows it from red to green and back',
  (author) =>
    withHealing({}, async ({ dir, github, propose, push, afterCi, onSchedule }) => {
      const pull = propose('topic', BROKEN, { author });
      const { headSha } = pull;
      await afterCi('topic');
      push('topic', MENDED);
      await github.ciIdle();
      await onSchedule();
      expect(statuses(pull)).toEqual([expect.stringContaining('**Green again**')]);
      git(dir, 'update-ref', 'refs/heads/topic', headSha);
      github.push('topic');
      await afterCi('topic');
      expect([statuses(pull), github.issues]).toEqual([[expect.stringContaining('**This needs a person')], []]);
    })(),
);

test(
  "with no key, a fork's and Dependabot's failures get the excerpt at once, and no issue",
  withHealing({}, async ({ dir, github, propose, afterCi }) => {
    const pulls = [
      propose('patch-1', BROKEN, { author: 'stranger', fork: true }),
      propose('dependabot/npm/sum', BROKEN, { author: 'dependabot[bot]' }),
    ];
    await afterCi('patch-1');
    const report = expect.stringMatching(/This needs a person.*no Anthropic API key.*Output:.*the total is wrong/s);
    expect([pulls.map(statuses), github.issues, stored(dir, 'incident')]).toEqual([[[report], [report]], [], []]);
  }),
);

test(
  "with the workflow's own token, a fix waits for consent and for approval, and is verified at the second attempt",
  withHealing({ script: [settingTo(6), settingTo(4)] }, async (world) => {
    const { dir, github, afterCi, command, onSchedule, trials, refs } = world;
    const pull = world.propose('topic', BROKEN);
    await afterCi('topic');
    for (const total of [6, 4]) {
      const [held] = statuses(pull);
      expect(held).toContain(`+total = ${total}`);
      await command(pull, 'maintainer', /\/driftmend verify \w+/.exec(held)[0]);
      const draft = github.pulls.at(-1);
      expect(statuses(pull)[0]).toContain(`"Approve workflows to run" on the draft pull request ${draft.number}`);
      expect(trials().at(-1)).toBe('pull_request action_required');
      github.approveRuns(draft);
      await afterCi(draft.head);
    }
    const fix = github.pulls.at(-1);
    expect(trials()).toEqual(['pull_request failure', 'pull_request success']);
    expect([fix.base, git(dir, 'show', `${fix.head}:sum.txt`)]).toEqual(['topic', 'total = 4\n']);
    expect(statuses(pull)).toEqual([expect.stringContaining('**A fix passed CI**')]);

    const { event } = pull.comment('maintainer', '/driftmend stop');
    await runAction(github, { eventName: 'issue_comment', event, token: github.token(WRITER) });
    await command(pull, 'maintainer', '/driftmend reject Not for this workflow');
    const approved = expect.stringMatching(/^Approved/);
    expect([replies(pull), answers(pull)]).toEqual([[approved, approved, 'There is nothing to stop.'], []]);

    pull.close('maintainer');
    await onSchedule();
    expect([fix.state, refs('refs/heads/driftmend')]).toEqual(['closed', []]);
  }),
);

test("with an App's token a push verifies, each answer is stored at once, and three failures end in an issue", () => {
  const answersStored = [];
  const onQuestion = (dir) => answersStored.push(stored(dir, 'model-answer').length);
  const options = { files: CONSENT, script: [6, 7, 8].map(settingTo), login: 'mender[bot]', onQuestion };
  return withHealing(options, async ({ github, push, afterCi, trials, refs }) => {
    push('main', BROKEN);
    await afterCi('main');
    expect(trials()).toEqual(Array(3).fill('push failure'));
    expect(github.issues).toMatchObject([
      { author: 'mender[bot]', body: expect.stringContaining('the total is wrong') },
    ]);
    expect([github.pulls, refs('refs/heads/driftmend')]).toEqual([[], []]);
    expect(answersStored).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  })();
});

test(
  "a stranger's fork gets the retry, and a diagnosis on a maintainer's word, and nothing is pushed or filed",
  withHealing({ files: CONSENT, script: [settingTo(4)] }, async (world) => {
    const { github, anthropic, afterCi, command, refs } = world;
    const pull = world.propose('patch-1', { ...BROKEN, flaky: '' }, { author: 'stranger', fork: true });
    await afterCi('patch-1');
    await command(pull, 'stranger', '/driftmend heal');
    expect([world.attemptsOn('patch-1'), anthropic.requests]).toEqual([['2 failure'], []]);
    await command(pull, 'maintainer', '/driftmend heal');
    expect(replies(pull)).toEqual([expect.stringMatching(/^Only people with write/), 'Working on 1 failure.']);
    expect(statuses(pull)).toEqual([expect.stringMatching(/This patch is unverified.*\+total = 4/s)]);
    expect([github.issues, refs('refs/heads/driftmend')]).toEqual([[], []]);
  }),
);

test(
  'with a key, a pull request whose model is too dear to ask still gets its issue',
  withHealing({ files: { [CONFIG]: 'heal:\n  maxCostUsd: 0.0001\n' }, script: [settingTo(4)] }, async (world) => {
    world.propose('topic', BROKEN);
    await world.afterCi('topic');
    expect(world.github.issues).toMatchObject([{ body: expect.stringContaining('heal.maxCostUsd') }]);
  }),
);

const SHIP =
  '  ship:\n    needs: test\n    environment: live\n    runs-on: ubuntu-latest\n    steps:\n      - run: exit 0\n';

test(
  "a run that deploys is not retried, the day's cap holds the model back, and a new push ends the work",
  withHealing({ files: { [CI]: TOTAL[CI] + SHIP }, script: [settingTo(4)] }, async (world) => {
    const { github, anthropic, afterCi } = world;
    const pull = world.propose('topic', { ...BROKEN, flaky: '' });
    await afterCi('topic', { env: { DRIFTMEND_ATTEMPTS_PER_DAY: '0' } });
    expect(statuses(pull)).toEqual([expect.stringMatching(/reached its cap of 0 attempts a day/)]);

    world.push('topic', { ...MENDED, flaky: null });
    await github.ciIdle();
    await world.onSchedule();
    expect(statuses(pull)).toEqual([expect.stringContaining('a new push replaced the failing commit')]);
    expect([world.attemptsOn('topic'), anthropic.requests]).toEqual([['1 failure', '1 success'], []]);
  }),
);

test(
  "a fix that the workflow's token committed starts no new work, and another workflow's commit does",
  withHealing({}, async ({ github, push, afterCi }) => {
    const author = 'github-actions[bot]';
    push('main', BROKEN, { author, message: 'fix: count again\n\nConfidence: high\n' });
    await afterCi('main');
    expect(github.issues).toEqual([]);
    push('main', { 'version.txt': '2\n' }, { author, message: 'Release 2' });
    await afterCi('main');
    expect(github.issues).toHaveLength(1);
  }),
);

test.each([
  [
    'a route',
    { files: { ...CONSENT, [CI]: TOTAL[CI].replace('  pull_request:\n', '') } },
    /own token starts no CI.*`on: workflow_dispatch`.*`heal.dispatch`.*App's token/,
  ],
  [
    'the setting that allows its pull request',
    { files: DISPATCHED, actionsMayNotOpenPulls: true },
    /A fix passed CI.*Switch on "Allow GitHub Actions to create and approve pull requests".*\+total = 4/s,
  ],
  [
    'a permission',
    { workflow: EXAMPLE.replace(/ +issues: write.*\n/, '') },
    /The workflow lacks `issues: write`\. Add/,
  ],
])('the status comment names what is missing: %s', (_, options, expected) =>
  withHealing({ script: [settingTo(4)], ...options }, async ({ github, push, afterCi }) => {
    push('main', BROKEN);
    await afterCi('main');
    expect(github.commitComments.map(({ body }) => body)).toEqual([expect.stringMatching(expected)]);
  })(),
);

test(
  'a run that had to be approved, which GitHub numbers as a second attempt, gets its one retry',
  withHealing({ files: { 'check.sh': "echo 'Error: read ECONNRESET'; exit 1\n" } }, async (world) => {
    const pull = world.propose('gated', { 'notes.txt': '' }, { author: 'github-actions[bot]' });
    world.github.approveRuns(pull);
    await world.afterCi('gated');
    expect(world.attemptsOn('gated')).toEqual(['3 failure']);
  }),
);

test(
  'the stored sample opens, what has expired is dropped, and a later or damaged state is left as it is',
  withHealing({}, async ({ dir, propose, commitTo, start, command }) => {
    const plant = (files) => git(dir, 'update-ref', STATE, commitTo('planted', files));
    const sample = (name) => source(`test/action/fixtures/state-1/${name}`);
    plant({ 'state.json': sample('state.json'), 'documents/sample.json': sample('documents/sample.json') });
    const pull = propose('any', { 'notes.txt': '' });
    await command(pull, 'maintainer', '/driftmend stop b20529b-9690248b');
    expect(replies(pull)).toEqual(['Stopped work on 1 failure.']);
    expect(stored(dir, 'run').map(({ key }) => key)).not.toContain('1000016');
    expect(stored(dir, 'ended-incident')).toHaveLength(1);
    expect(git(dir, 'ls-tree', '-r', '--name-only', STATE)).not.toContain('sample.json');

    for (const [text, message] of [
      ['{"version":2}', /^error: A later Driftmend wrote/],
      ['{"vers', /^error: `refs\/driftmend\/state` is damaged/],
    ]) {
      plant({ 'state.json': text });
      expect(said(await start('schedule', {}))).toEqual([expect.stringMatching(message)]);
      expect(git(dir, 'show', `${STATE}:state.json`)).toBe(text);
    }
  }),
);

test(
  'a workflow of another name, a bad input and a token that cannot store are refused before anything is done',
  withHealing({}, async ({ github, propose, start, ending }) => {
    propose('flake', { flaky: '' });
    const event = await ending('flake');
    const results = [
      await runAction(github, { eventName: 'workflow_run', event, inputs: { mode: 'heal' } }),
      await start('workflow_run', event, { inputs: { 'wait-minutes': 'long' } }),
      await start('workflow_run', event, { workflow: EXAMPLE.replace('contents: write', 'contents: read') }),
    ];
    expect(results.flatMap(said)).toEqual([
      expect.stringContaining('Move `mode: heal` to .github/workflows/driftmend-heal.yml'),
      expect.stringContaining('`wait-minutes` cannot be "long"'),
      expect.stringContaining('Add `contents: write`'),
    ]);
    expect(visibleWrites(github)).toEqual([]);
  }),
);
