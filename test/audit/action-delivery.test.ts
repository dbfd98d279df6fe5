import { proposalFile } from '../../src/proposals/records.ts';
import { fences, visible, writes } from '../action/support.ts';
import { boastfulOrganiser } from '../anthropic/organiser.ts';
import { git } from '../support/repo.ts';
import { archived, BRANCH, crowded, posts, pushTo, rowsOf, withSchedule } from './action-support.ts';
import { filler, movingBilling, shop } from './bloated.ts';
import { daysAgo } from './support.ts';
import { patience, turn } from './turn.ts';

const states = (list) => list.map(({ state }) => state);
const tipOf = (dir) => git(dir, 'rev-parse', BRANCH).trim();

test(
  "the one pull request follows the default branch, until it has a person's commit",
  withSchedule({ files: crowded() }, async (world) => {
    const { dir, github } = world;
    await turn(world);
    const head = pushTo(world, 'main', archived('older'));
    await turn(world);
    expect(github.pulls.map((pull) => rowsOf(pull)[1])).toEqual(['| `agentsLoaded` | **3** 🔴 | 1 | 1 |']);
    expect(git(dir, 'rev-parse', `${BRANCH}^`).trim()).toBe(head);

    const theirs = pushTo(world, BRANCH, { 'notes.md': 'Mine.\n' }, { amend: true });
    pushTo(world, 'main', archived('oldest'));
    await turn(world);
    expect([tipOf(dir), states(github.pulls)]).toEqual([theirs, ['open']]);
    expect(visible(github.issues[0])).toMatch(/^- This week's repair was not pushed, .* Merge #1, or close it/);
  }),
);

test(
  'a closed repair is not offered again, another is, and one that is no longer needed is withdrawn',
  withSchedule({ files: crowded() }, async (world) => {
    const { dir, github } = world;
    await turn(world);
    github.pulls[0].close('contributor');
    git(dir, 'branch', '--delete', '--force', BRANCH);
    pushTo(world, 'main', { 'CLAUDE.md': '# Rules\n\nBe very brief.\n' });
    const before = posts(world);
    expect(await turn(world)).toEqual(['declined']);
    expect(posts(world)).toEqual(before);

    const copy = '.claude/agents/helper copy.md';
    pushTo(world, 'main', { ...archived('older'), [copy]: crowded()['.claude/agents/helper.md'] });
    await turn(world);
    expect(states(github.pulls)).toEqual(['closed', 'open']);
    expect(git(dir, 'diff', '--name-only', 'main', BRANCH)).toBe(`${copy}\n`);

    pushTo(world, 'main', { [copy]: null });
    await turn(world);
    expect([states(github.pulls), git(dir, 'branch', '--list', BRANCH)]).toEqual([['closed', 'closed'], '']);
    expect(visible(github.pulls[1])).toBe('Closed: the latest audit has no repair to offer.');
  }),
);

test(
  'closed moves and fixes stay closed when their document changes, and no answer is paid for twice',
  withSchedule(
    {
      files: {
        ...shop(
          '',
          `Start at \`src/intake.ts\`, \`src/billing/index.js\` and \`src/mail.ts\`.\n\nEnd at \`src/ledger.ts\`.\n\n## Billing\n\n${filler('billing')}\n`,
        ),
        'src/intake.ts': 'a\n',
        'src/mail.ts': 'c',
        'src/ledger.ts': 'b\n',
      },
      script: movingBilling(),
    },
    async (world) => {
      const { dir, github, model } = world;
      pushTo(world, 'main', { 'src/intake.ts': null, 'src/billing/intake.ts': 'a\n' });
      await turn(world);
      expect(visible(github.pulls[0])).toMatch(/<summary>Bytes at every start: Claude Code, Copilot [\d,]+ → [\d,]+</);
      expect(visible(github.pulls[0])).toMatch(/^\| &emsp;&emsp;Billing \| 4\d% \| 1,643 \| 99 \|$/m);
      expect(git(dir, 'show', `${BRANCH}:CLAUDE.md`)).toContain('src/billing/intake.ts');
      github.pulls[0].close('contributor');
      const edited = git(dir, 'show', 'main:CLAUDE.md').replace('Fact 3 about billing', 'The third fact');
      pushTo(world, 'main', { 'CLAUDE.md': edited });
      const shown = visible(github.pulls[0]);
      expect([await turn(world), await turn(world)]).toEqual([['declined'], ['declined']]);
      expect([model.requests.length, visible(github.pulls[0])]).toEqual([2, shown]);

      github.pulls[0].reopen('contributor');
      expect(await turn(world)).toEqual(['open']);
      github.pulls[0].close('contributor');

      pushTo(world, 'main', { 'src/ledger.ts': null, 'src/billing/ledger.ts': 'b\n' });
      await turn(world);
      expect(git(dir, 'show', `${BRANCH}:CLAUDE.md`)).toBe(edited.replace('src/ledger.ts', 'src/billing/ledger.ts'));
      expect([states(github.pulls), github.issues, model.requests.length]).toEqual([['closed', 'open'], [], 4]);
    },
  ),
);

test(
  "where a tool's block is the bulk, the issue names it and no pull request moves the project's own text",
  withSchedule(
    {
      files: shop('', `<!-- TRACK:START -->\n## Tracker\n\n${filler('tickets')}\n<!-- TRACK:END -->\n`),
      script: movingBilling(),
    },
    async (world) => {
      const { github, model } = world;
      await turn(world);

      expect([github.pulls, model.requests]).toEqual([[], []]);
      expect(visible(github.issues[0])).toMatch(
        /^- `CLAUDE.md:5-48`: a tool wrote the block "TRACK" \(1,642 bytes, 50% /m,
      );
    },
  ),
);

test(
  'where Actions may not open pull requests, nothing is repeated, and one is opened once they may',
  withSchedule({ files: crowded(), github: { actionsMayNotOpenPulls: true } }, async (world) => {
    const { github } = world;
    expect(await turn(world)).toEqual(['pushed']);
    const before = posts(world);
    await turn(world);
    expect(posts(world)).toEqual(before);

    github.options.actionsMayNotOpenPulls = false;
    await turn(world);
    expect([states(github.pulls), states(github.issues)]).toEqual([['open'], ['closed']]);
  }),
);

test(
  'a quiet week writes and asks nothing, and a metric that breaks again after its repair is a relapse',
  withSchedule({ files: { ...crowded(), ...shop('agentsLoaded: 1') }, script: movingBilling() }, async (world) => {
    const { github, model } = world;
    await turn(world);
    const written = writes(github).length;
    await turn(world);
    expect([model.requests.length, writes(github).slice(written)]).toEqual([1, []]);

    github.pulls[0].merge();
    pushTo(world, 'main', archived('late'));
    await turn(world);
    expect(github.pulls[1].body).toMatch(/`agentsLoaded` was repaired on [\d-]+ and has broken again/);
  }),
);

test(
  "a week without the model's answer leaves its earlier repair on offer",
  withSchedule({ files: shop(), script: movingBilling() }, async (world) => {
    const { dir, github } = world;
    await turn(world);
    const [tip, body] = [tipOf(dir), github.pulls[0].body];
    pushTo(world, 'main', { 'CLAUDE.md': `${git(dir, 'show', 'main:CLAUDE.md')}\n- One more note.\n` });
    const refused = await turn(world, { ...patience(), ANTHROPIC_API_KEY: 'expired' });
    expect(refused).toEqual(['kept', expect.stringContaining('answered 401')]);
    expect([tipOf(dir), github.pulls[0].body]).toEqual([tip, body]);
  }),
);

test(
  'a model that only claims a repair gets the alarm, in one issue that closes when all is green',
  withSchedule({ files: shop(), script: boastfulOrganiser() }, async (world) => {
    const { github, model } = world;
    await turn(world);
    const [issue] = github.issues;
    expect(github.pulls).toEqual([]);
    expect(visible(issue).split('\n').slice(0, 2)).toEqual([
      expect.stringMatching(`^- \\*\\*Alarm:\\*\\* .* measured ([\\d,]+) before and \\1 after`),
      expect.stringMatching(/^- Needs human: `injectBytes` stays at/),
    ]);

    const [asked, before] = [model.requests.length, posts(world)];
    await turn(world);
    expect([model.requests.length, posts(world)]).toEqual([asked, before]);

    pushTo(world, 'main', { 'CLAUDE.md': '# Shop\n' });
    await turn(world);
    expect(states(github.issues)).toEqual(['closed']);
  }),
);

const PENDING = {
  id: 'gone',
  status: 'pending',
  finding: {
    rule: 'broken-link',
    severity: 'hard',
    path: 'CLAUDE.md',
    line: 3,
    text: 'a',
    message: 'Gone.',
    related: [],
  },
  origin: { kind: 'pull', pull: 7 },
  proposedAt: daysAgo(1),
};

test(
  "the ledger gives the machines' counts, the trend, proposals and heals, and gets each audit once",
  withSchedule({ files: crowded('ledger: true\n') }, async (world) => {
    const { dir, github } = world;
    await turn(world);
    expect(github.pulls[0].body).toContain(
      'Not measured until a machine runs `driftmend audit --collect-only --publish`',
    );

    const machine = (days, stopSpam, toolErrors) =>
      JSON.stringify({
        version: 1,
        at: daysAgo(days),
        counts: { stopSpam, toolErrors, frustration: 1, humanMessages: 40 },
      });
    const HISTORY = 'drift/audit/history.jsonl';
    const history = () => git(dir, 'show', `driftmend/data:${HISTORY}`).trim().split('\n');
    const week = { version: 1, at: daysAgo(7), before: { stopSpam: 9 }, repairs: [], alarms: [] };
    const healed = { outcome: 'healed', fingerprint: 'f', check: 'test', commit: 'c', at: daysAgo(2) };
    pushTo(world, 'driftmend/data', {
      'drift/audit/machines/a.json': machine(1, 45, 10),
      'drift/audit/machines/b.json': machine(3, 2, 20),
      'drift/audit/machines/retired.json': machine(30, 99, 999),
      'drift/audit/machines/silent.json': machine(100, 99, 999),
      'drift/audit/machines/wrong-clock.json': machine(-400, 99, 999),
      [HISTORY]: `${[JSON.stringify(week), ...history()].join('\n')}\n`,
      ...Object.fromEntries([proposalFile(PENDING)]),
      'memory/incidents/healed-2020-01-01-a.md': `---\n${JSON.stringify({ version: 1, incidents: [healed] })}\n---\n`,
    });
    await turn(world);
    const [pull] = github.pulls;
    expect(rowsOf(pull).slice(2)).toEqual([
      '| `stopSpam` | **45** 🔴 | judged next week | 15 |',
      '| `frustration` | 1 | judged next week | 8 |',
      '| `toolErrors` | 20 | judged next week | 300 |',
    ]);
    expect(fences(pull.body, 'mermaid')[0]).toContain('bar [9, 45]');
    expect(pull.body).toContain("- 1 proposal pending.\n- This week's failures: 1 healed, 0 flaky, 0 escalated.");
    expect(github.issues[0].body).toContain('Needs human: `stopSpam` stays at 45');
    expect(JSON.parse(history().at(-1))).toMatchObject({ before: { agentsLoaded: 2 }, after: { agentsLoaded: 1 } });
    expect(git(dir, 'ls-tree', '--name-only', 'driftmend/data:drift/audit/machines')).toBe(
      'a.json\nb.json\nretired.json\n',
    );

    const before = posts(world);
    await turn(world);
    expect([history().length, posts(world)]).toEqual([3, before]);
  }),
);
