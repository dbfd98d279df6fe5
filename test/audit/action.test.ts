import { proposalFile } from '../../src/confirm/records.ts';
import { fences, said, visible, writes } from '../action/support.ts';
import { boastfulOrganiser, scriptedOrganiser } from '../anthropic/organiser.ts';
import { git, readFile } from '../support/repo.ts';
import { archived, BRANCH, CONFIG, checkOut, crowded, posts, pushTo, rowsOf, withSchedule } from './action-support.ts';
import { bloatedFiles, CRITICAL, linesLost } from './bloated.ts';
import { daysAgo } from './support.ts';

const files = bloatedFiles();
const bytes = Buffer.byteLength(files['CLAUDE.md']);
const figure = (number) => number.toLocaleString('en-US');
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
const NO_TRANSCRIPTS = 'Not measured: stopSpam, frustration, toolErrors.';

test.concurrent(
  'a bloated set-up gets one pull request, is green once that is merged, and relapses',
  withSchedule({ files, script: scriptedOrganiser() }, async (world) => {
    const { dir, github, model, chat, run } = world;
    const main = git(dir, 'rev-parse', 'main');
    const first = await run({ inputs: { 'slack-webhook': `${chat.url}/slack`, 'fail-on': 'hard' } });
    const [pull] = github.pulls;
    const repaired = Buffer.byteLength(git(dir, 'show', `${BRANCH}:CLAUDE.md`));
    expect([first.code, github.issues, git(dir, 'rev-parse', 'main')]).toEqual([1, [], main]);
    expect(first.outputs).toMatchObject({ verdict: 'hard', 'pull-request': `${github.site.web}/pull/1` });
    expect(rowsOf(pull)).toEqual([
      `| \`injectBytes\` | **${figure(bytes)}** 🔴 | ${figure(repaired)} | 40,000 |`,
      '| `agentsLoaded` | **99** 🔴 | 42 | 60 |',
    ]);
    expect(fences(pull.body, 'mermaid')).toEqual([expect.stringContaining(`bar [${bytes}, ${repaired}]`)]);
    expect(pull.body).toMatch(/^\| `CLAUDE.md` \| Move .* to `.claude\/rules\/billing.md` \| .+ \| .+ \|$/m);
    expect(pull.body).toContain(
      'Not measured without `ledger: true`: `stopSpam`, `frustration`, `toolErrors`, pending',
    );
    const inView = visible(pull).replace(/<details>.*<\/details>|```mermaid.*```/gs, '');
    expect(inView.match(/\S*\w\S*/g).length).toBeLessThan(100);
    const notice = [
      `Driftmend, acme/widgets. Red: injectBytes ${figure(bytes)} is over 40,000; agentsLoaded 99 is over 60. ${NO_TRANSCRIPTS}`,
      expect.stringMatching(/^Proposed: \d+ repairs\.$/),
      first.outputs['pull-request'],
    ];
    expect(chat.messages.map((message) => message.split('\n'))).toEqual([notice, notice]);

    const [asked, written] = [model.requests.length, writes(github).length];
    await run();
    expect([model.requests.length, writes(github).slice(written)]).toEqual([asked, []]);

    pull.merge();
    const merged = checkOut(dir, 'main');
    expect(linesLost(files, merged)).toEqual([]);
    expect(readFile(merged, 'CLAUDE.md')).toContain(CRITICAL);
    const green = await run({ inputs: { 'fail-on': 'soft' } });
    expect([green.code, said(green), writes(github).slice(written)]).toEqual([0, [], []]);
    expect(JSON.parse(green.outputs.metrics)).toMatchObject({ injectBytes: repaired, agentsLoaded: 42 });
    expect(chat.messages.at(-1)).toBe(
      `Driftmend, acme/widgets. Green: 2 metrics within the thresholds. ${NO_TRANSCRIPTS}`,
    );

    pushTo(world, 'main', archived(...Array.from({ length: 20 }, (_, n) => `late-${n}`)));
    await run();
    expect(github.pulls[1].body).toMatch(/`agentsLoaded` was repaired on [\d-]+ and has broken again/);
  }),
  120_000,
);

test.concurrent(
  'a model that only claims a repair gets the alarm, in one issue that closes when all is green',
  withSchedule({ files: { 'CLAUDE.md': files['CLAUDE.md'] }, script: boastfulOrganiser() }, async (world) => {
    const { github, model, chat, run } = world;
    const { outputs } = await run();
    const [issue] = github.issues;
    expect([github.pulls, outputs.issue]).toEqual([[], `${github.site.web}/issues/1`]);
    expect(visible(issue).split('\n').slice(0, 2)).toEqual([
      expect.stringMatching(`^- \\*\\*Alarm:\\*\\* .* measured ${figure(bytes)} before and ${figure(bytes)} after`),
      expect.stringMatching(/^- Needs human: `injectBytes` stays at/),
    ]);
    expect(chat.messages[0]).toContain('1 alarm');

    const [asked, before] = [model.requests.length, posts(world)];
    await run();
    expect([model.requests.length, posts(world)]).toEqual([asked, before]);

    pushTo(world, 'main', { 'CLAUDE.md': '# Shop\n' });
    expect((await run()).outputs.verdict).toBe('none');
    expect(github.issues.map(({ state }) => state)).toEqual(['closed']);
  }),
);

test.concurrent(
  "the ledger gives the machines' counts, the trend, proposals and heals, and gets each audit once",
  withSchedule({ files: crowded('ledger: true\n') }, async (world) => {
    const { dir, github, run } = world;
    const none = await run();
    expect(none.summary).toContain('Not measured until a machine runs `driftmend audit --collect-only --publish`');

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
      [HISTORY]: `${[JSON.stringify(week), ...history()].join('\n')}\n`,
      ...Object.fromEntries([proposalFile(PENDING)]),
      'memory/incidents/healed-2020-01-01-a.md': `---\n${JSON.stringify({ version: 1, incidents: [healed] })}\n---\n`,
    });
    await run();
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

    const before = posts(world);
    await run();
    expect([history().length, posts(world)]).toEqual([3, before]);
  }),
);

test.concurrent(
  'standing drift is mended where history shows how, and goes to the issue where not',
  withSchedule(
    {
      files: {
        'CLAUDE.md': '# Map\n\nStart at `src/old.ts`.\n\nSee [the guide](docs/@octocat.md).\n',
        'src/old.ts': 'export {};\n',
        [CONFIG]: 'model: off\n',
      },
    },
    async (world) => {
      const { dir, github, run } = world;
      pushTo(world, 'main', { 'src/old.ts': null, 'src/new.ts': 'export {};\n' });
      const { outputs, summary } = await run();
      expect(outputs).toMatchObject({ verdict: 'hard', findings: '2' });
      expect(summary).toMatch(/### Standing drift\n\n- `CLAUDE.md:3`: .*\n- `CLAUDE.md:5`: /);
      expect(git(dir, 'show', `${BRANCH}:CLAUDE.md`)).toContain('Start at `src/new.ts`.');
      expect(rowsOf(github.pulls[0]).at(-1)).toBe('| Standing drift | **2** 🔴 | **1** 🔴 | 0 |');
      expect(visible(github.issues[0])).toMatch(/^- Needs human: `CLAUDE.md:5`: .*`docs\/@octocat.md`.*\n\n.* #1\./);
    },
  ),
);
