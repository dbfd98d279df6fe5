import { fences, ledger, said, visible, writes } from '../action/support.ts';
import { partsIn, scriptedOrganiser } from '../anthropic/organiser.ts';
import { git, readFile } from '../support/repo.ts';
import { BRANCH, CONFIG, checkOut, crowded, pushTo, rowsOf, withSchedule } from './action-support.ts';
import { bloatedFiles, CRITICAL, linesLost, movingBilling, shop } from './bloated.ts';

const files = bloatedFiles();
const bytes = Buffer.byteLength(files['CLAUDE.md']);
const figure = (number) => number.toLocaleString('en-US');
const NO_TRANSCRIPTS = 'Not measured: stopSpam, frustration, toolErrors.';

test.concurrent(
  'a bloated set-up gets one pull request, and is green once that is merged',
  withSchedule({ files, script: scriptedOrganiser() }, async ({ dir, github, model, chat, run }) => {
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
    expect(inView.match(/\S*\w\S*/g).length).toBeLessThan(110);
    expect(model.requests.flatMap(partsIn).map(({ title }) => title)).not.toContain('Critical rules');
    const notice = [
      `Driftmend, acme/widgets. Red: injectBytes ${figure(bytes)} is over 40,000; agentsLoaded 99 is over 60. ${NO_TRANSCRIPTS}`,
      expect.stringMatching(/^Proposed: \d+ repairs\.$/),
      first.outputs['pull-request'],
    ];
    expect(chat.messages.map((message) => message.split('\n'))).toEqual([notice, notice]);

    const written = writes(github).length;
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
  }),
  120_000,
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

test.concurrent(
  'where Actions may not open pull requests, the issue has a compare link and names the setting',
  withSchedule({ files: crowded(), github: { actionsMayNotOpenPulls: true } }, async (world) => {
    const { github, chat, run } = world;
    const link = `${github.site.web}/compare/main...${BRANCH}?expand=1`;
    const setting = 'Allow GitHub Actions to create and approve pull requests';
    const first = await run();
    expect([first.code, ...said(first)]).toEqual([
      0,
      `warning: Open the repair at ${link}, or switch on "${setting}".`,
    ]);
    for (const text of [link, setting, 'Change log']) expect(github.issues[0].body).toContain(text);
    expect(chat.messages[0]).toContain(link);
  }),
);

test.concurrent(
  'a missing permission is named, and neither a lost reply nor a dead webhook loses or repeats anything',
  withSchedule({ files: crowded() }, async ({ github, chat, run }) => {
    const denied = await run({ permissions: { contents: 'read', 'pull-requests': 'write', issues: 'write' } });
    expect([denied.code, ...said(denied)]).toEqual([2, expect.stringContaining('Add `contents: write`')]);
    expect(denied.summary).toContain('`agentsLoaded`');
    expect(chat.messages[0]).toContain('Nothing could be delivered');

    github.fail({ method: 'POST', path: /\/pulls$/, afterWrite: true, status: 502 });
    const result = await run({ inputs: { 'slack-webhook': `${chat.url}/gone` } });
    expect([result.code, github.pulls.map(({ state }) => state), ...said(result)]).toEqual([
      0,
      ['open'],
      'warning: The slack webhook answered 404, so it was not told. Check its address.',
    ]);
    expect(chat.messages[1]).toContain(`${github.site.web}/pull/1`);
  }),
);

test.concurrent(
  'a week in which the model is overloaded delivers the other repairs, and says so',
  withSchedule(
    { files: { ...crowded(), ...shop('agentsLoaded: 1') }, script: () => ({ status: 529 }) },
    async (world) => {
      const { github, run } = world;
      const result = await run();
      expect([result.code, ...said(result)]).toEqual([
        0,
        expect.stringMatching(/^warning: The model's repairs may be missing: .*529/),
      ]);
      expect([github.pulls[0].title, result.outputs.issue]).toEqual([
        'Weekly audit: lower agentsLoaded',
        `${github.site.web}/issues/2`,
      ]);
      expect(visible(github.issues[0])).toContain('The model could not plan a repair');
    },
  ),
);

test.concurrent(
  'an answer that the ledger could not take is not asked for again, and reaches it with the next run',
  withSchedule(
    { files: { ...shop(), [CONFIG]: 'ledger: true\n' }, script: movingBilling() },
    async ({ dir, github, model, run }) => {
      const env = { DRIFTMEND_INJECT_BYTES: '3000' };
      github.fail({
        method: 'POST',
        path: /\/git\/trees$/,
        status: 403,
        message: 'Resource not accessible by integration',
      });
      expect(said(await run({ env }))).toEqual([expect.stringMatching(/^warning: Could not write to the ledger/)]);
      const { body } = github.pulls[0];
      expect(said(await run({ env }))).toEqual([]);
      expect([model.requests.length, ledger(dir).answers.length, github.pulls.map(visible)]).toEqual([
        1,
        1,
        [visible({ body })],
      ]);
    },
  ),
);
