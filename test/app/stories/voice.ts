import { fences } from '../../action/support.ts';
import { scriptedHealer } from '../../anthropic/healer.ts';
import { git } from '../../support/repo.ts';
import { BROKEN, CONFIG, DAY, MENDED, replies, settingTo, startTotal, statuses } from '../story.ts';
import { scene } from './shared.ts';

const withConfig = (text) => scene((open) => startTotal(open, { [CONFIG]: text }));
const PERMISSIONS = { actions: 'write', contents: 'write', pull_requests: 'write', metadata: 'read' };

const healBranches = ({ dir }) => git(dir, 'branch', '--list', 'driftmend/heal/*');

withConfig('ledger: true\nheal:\n  push: true\n')(
  'three failed attempts give one issue, which closes on green, and a recurring flake gives another',
  async (world) => {
    const { github, dir, until, settled } = world;
    world.script = [6, 7, 8].map(settingTo);
    const pull = world.propose('topic', { 'notes.txt': 'Green.\n' });
    await settled();
    const older = github.deliveries.findLast(({ payload }) => payload.workflow_run);
    github.fail({ method: 'POST', path: /\/issues$/, status: 502, afterWrite: true });
    world.push('topic', BROKEN);
    await settled();
    await world.pass(60);
    const status = await world.status(pull, 'This needs a person');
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
    expect(healBranches(world)).toBe('');
    expect(git(dir, 'log', '--format=%s', 'driftmend/data')).toBe('Record a failure: escalated [skip ci]\n');

    world.push('main', { 'other.txt': 'Green elsewhere.\n' });
    await settled();
    expect(issue.state).toBe('open');
    world.push('topic', MENDED);
    await until(() => issue.state === 'closed');
    expect(issue.body).toContain('**Green again**');

    const asked = world.anthropic.requests.length;
    const flaky = world.propose('flaky', { flaky: '1' });
    const counts = [];
    for (let time = 1; time <= 4; time++) {
      if (time > 1) world.push('flaky', { flaky: String(time) });
      await settled();
      counts.push(github.issues.length - 1);
    }
    expect(counts).toEqual([0, 0, 1, 1]);
    expect(git(dir, 'log', '--format=%s', 'driftmend/data').match(/flaky/g)).toHaveLength(4);
    expect(github.issues[1].body).toContain('passed on a re-run 4 times in 30 days');
    expect([flaky.issueComments, world.anthropic.requests.length]).toEqual([[], asked]);
  },
);

withConfig('heal:\n  attemptsPerDay: 2\n')(
  'an overloaded model uses no attempt, commands need write access, and the caps hold',
  async (world) => {
    const { github, anthropic, say, settled } = world;
    const healer = scriptedHealer(world.script);
    // The caps are for a day in UTC, which must not end meanwhile.
    await world.pass(DAY - ((Date.now() / 1000) % DAY));
    // More than the SDK repeats by itself.
    world.script = (request, index) => (index < 6 ? { status: 529 } : healer(request));
    const pull = world.propose('topic', BROKEN);
    await settled();
    for (const seconds of [60, 120]) await world.pass(seconds);
    const held = await world.status(pull, 'This patch is unverified');
    const [line] = fences(held, '');
    expect(fences(held, 'diff')).toEqual([expect.stringContaining('-total = 5\n+total = 4\n')]);
    expect(line).toMatch(/^\/driftmend verify [0-9a-f]+\n$/);

    for (const text of [line, '/driftmend stop', '/driftmend heal']) {
      expect(await say(pull, 'passer-by', text)).toBe('Only people with write access can do that. Ask one of them.');
    }
    expect(await say(pull, 'maintainer', '/driftmend verify 0123456789ab')).toMatch(
      /^No waiting patch has that digest/,
    );
    expect([statuses(pull), healBranches(world)]).toEqual([[held], '']);
    // Without a digest, the comment has to be from a later second than the patch.
    await world.pass(1);
    expect(await say(pull, 'maintainer', '/driftmend verify')).toMatch(/^Approved patch/);
    const approval = github.deliveries.findLast(({ payload }) => payload.comment?.body === '/driftmend verify');
    await world.status(pull, 'A fix passed CI');
    await github.redeliver(approval);
    await settled();
    expect([statuses(pull).length, replies(pull).length]).toEqual([1, 5]);

    const second = world.propose('second', { ...BROKEN, 'second.txt': '2\n' });
    await world.status(second, 'This patch is unverified');
    const tooMany = '/driftmend stop\n'.repeat(31);
    expect(await say(second, 'maintainer', tooMany)).toBe('Nothing was done. Send at most 30 commands in one comment.');
    expect(await say(second, 'maintainer', '/driftmend stop')).toBe('Stopped work on 1 failure.');
    const stopped = await world.status(second, 'Stopped');
    expect([fences(stopped, 'diff'), fences(stopped, '')]).toEqual([fences(held, 'diff'), []]);

    const asked = anthropic.requests.length;
    world.push('second', { 'second.txt': 'again\n' });
    await world.status(second, 'reached its cap of 2 attempts a day');
    world.push('main', { '.github/driftmend.yml': 'heal:\n  usdPerDay: 0.005\n' });
    world.push('second', { 'third.txt': '3\n' });
    await world.status(second, 'reached its cap of \\$0.005 a day');
    world.push('main', { '.github/driftmend.yml': 'heal:\n  maxCostUsd: 0.01\n' });
    github.fail({ method: 'POST', path: /\/issues$/, status: 410, message: 'Issues are disabled for this repo' });
    world.push('second', { 'fourth.txt': '4\n' });
    const report = await world.status(second, 'GitHub refused the issue: Issues are disabled for this repo');
    expect(report).toContain('could pass `heal.maxCostUsd`');
    expect([statuses(second).length, anthropic.requests.length]).toEqual([1, asked]);
  },
);

scene((open) => startTotal(open, {}, { permissions: PERMISSIONS }))(
  'a missing permission is named on the commit before a model is paid',
  async (world) => {
    world.push('main', BROKEN);
    await world.until(() => world.github.commitComments.length > 0);
    await world.settled();
    expect(world.github.commitComments).toMatchObject([
      { body: expect.stringContaining('**Waiting:** The App lacks `issues: write`.') },
    ]);
    expect(world.anthropic.requests).toEqual([]);
  },
);
