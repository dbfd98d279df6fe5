import { fences, LEDGER_ON } from '../action/support.ts';
import { scriptedHealer } from '../anthropic/healer.ts';
import { git } from '../support/repo.ts';
import { BROKEN, MENDED, replies, settingTo, startStory, statuses } from './voice-support.ts';

const PATIENCE_MS = 180_000;
let story = null;
afterEach(() => story?.close());

const healBranches = () => git(story.dir, 'branch', '--list', 'driftmend/heal/*');

test(
  'three failed attempts give one issue, which closes on green, and a recurring flake gives another',
  async () => {
    const config = `${LEDGER_ON['.github/driftmend.yml']}heal:\n  push: true\n`;
    story = await startStory({ files: { '.github/driftmend.yml': config } });
    const { github, dir, until, settled } = story;
    story.script = scriptedHealer([6, 7, 8].map(settingTo));
    const pull = story.propose('topic', { 'notes.txt': 'Green.\n' });
    await settled();
    const older = github.deliveries.findLast(({ payload }) => payload.workflow_run);
    github.fail({ method: 'POST', path: /\/issues$/, status: 502, afterWrite: true });
    story.push('topic', BROKEN);
    const status = await story.status(pull, 'This needs a person');
    await github.redeliver(older);
    await settled();

    expect(github.issues).toMatchObject([{ state: 'open', labels: [{ name: 'driftmend' }] }]);
    const [issue] = github.issues;
    expect(statuses(pull)).toEqual([status]);
    expect(status).toContain(
      `3 attempts failed; in the last, the check still fails. The report is in [#${issue.number}]`,
    );
    expect(fences(issue.body, 'diff').map((diff) => /^\+total = (\d)/m.exec(diff)[1])).toEqual(['6', '7', '8']);
    expect(issue.body).toContain(`- \`topic\` (#${pull.number}) [failed]`);
    expect(healBranches()).toBe('');
    expect(git(dir, 'log', '--format=%s', 'driftmend/data')).toBe('Record a failure: escalated [skip ci]\n');

    story.push('main', { 'other.txt': 'Green elsewhere.\n' });
    await settled();
    expect(issue.state).toBe('open');
    story.push('topic', MENDED);
    await until(() => issue.state === 'closed');
    expect(issue.body).toContain('**Green again**');

    const asked = story.anthropic.requests.length;
    const flaky = story.propose('flaky', { flaky: '1' });
    const counts = [];
    for (let time = 1; time <= 4; time++) {
      if (time > 1) story.push('flaky', { flaky: String(time) });
      await until(() => git(dir, 'log', '--format=%s', 'driftmend/data').split('flaky').length > time);
      counts.push(github.issues.length - 1);
    }
    expect(counts).toEqual([0, 0, 1, 1]);
    expect(github.issues[1].body).toContain('passed on a re-run 4 times in 30 days');
    expect([flaky.issueComments, story.anthropic.requests.length]).toEqual([[], asked]);
  },
  PATIENCE_MS,
);

test(
  'an overloaded model uses no attempt, commands need write access, and the caps hold across a crash',
  async () => {
    story = await startStory({ files: { '.github/driftmend.yml': 'heal:\n  attemptsPerDay: 2\n' } });
    const { github, anthropic, app, say, settled } = story;
    const healer = story.script;
    // More than the SDK repeats by itself.
    story.script = (request, index) => (index < 6 ? { status: 529 } : healer(request));
    const pull = story.propose('topic', BROKEN);
    const held = await story.status(pull, 'This patch is unverified');
    const [line] = fences(held, '');
    expect(fences(held, 'diff')).toEqual([expect.stringContaining('-total = 5\n+total = 4\n')]);
    expect(line).toMatch(/^\/driftmend verify [0-9a-f]+\n$/);

    for (const text of [line, '/driftmend stop', '/driftmend heal']) {
      expect(await say(pull, 'passer-by', text)).toBe('Only people with write access can do that. Ask one of them.');
    }
    expect(await say(pull, 'maintainer', '/driftmend verify 0123456789ab')).toMatch(
      /^No waiting patch has that digest/,
    );
    expect([statuses(pull), healBranches()]).toEqual([[held], '']);
    expect(await say(pull, 'maintainer', '/driftmend verify')).toMatch(/^Approved patch/);
    const approval = github.deliveries.findLast(({ payload }) => payload.comment?.body === '/driftmend verify');
    await story.status(pull, 'A fix passed CI');
    await github.redeliver(approval);
    await settled();
    expect([statuses(pull).length, replies(pull).length]).toEqual([1, 5]);

    const second = story.propose('second', { ...BROKEN, 'second.txt': '2\n' });
    await story.status(second, 'This patch is unverified');
    expect(await say(second, 'maintainer', '/driftmend stop')).toBe('Stopped work on 1 failure.');
    const stopped = await story.status(second, 'Stopped');
    expect([fences(stopped, 'diff'), fences(stopped, '')]).toEqual([fences(held, 'diff'), []]);

    await app.kill();
    await app.start();
    github.deliverTo(app.webhookUrl);
    const asked = anthropic.requests.length;
    story.push('second', { 'second.txt': 'again\n' });
    await story.status(second, 'reached its cap of 2 attempts a day');
    story.push('main', { '.github/driftmend.yml': 'heal:\n  usdPerDay: 0.005\n' });
    story.push('second', { 'third.txt': '3\n' });
    await story.status(second, 'reached its cap of \\$0.005 a day');
    story.push('main', { '.github/driftmend.yml': 'heal:\n  maxCostUsd: 0.01\n' });
    github.fail({ method: 'POST', path: /\/issues$/, status: 410, message: 'Issues are disabled for this repo' });
    story.push('second', { 'fourth.txt': '4\n' });
    const report = await story.status(second, 'GitHub refused the issue: Issues are disabled for this repo');
    expect(report).toContain('could pass `heal.maxCostUsd`');
    expect([statuses(second).length, anthropic.requests.length]).toEqual([1, asked]);
  },
  PATIENCE_MS,
);

test(
  'a missing permission is named on the commit before a model is paid',
  async () => {
    const permissions = { actions: 'write', contents: 'write', pull_requests: 'write', metadata: 'read' };
    story = await startStory({ permissions });
    story.push('main', BROKEN);
    await story.until(() => story.github.commitComments.length > 0);
    await story.settled();
    expect(story.github.commitComments).toMatchObject([
      { body: expect.stringContaining('**Waiting:** The App lacks `issues: write`.') },
    ]);
    expect(story.anthropic.requests).toEqual([]);
  },
  PATIENCE_MS,
);
