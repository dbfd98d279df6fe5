import fs from 'node:fs';
import path from 'node:path';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, repoWith } from '../support/repo.ts';

const SOURCE = 'export const start = 1;\n';
const renamed = repoWith(
  { 'CLAUDE.md': '# Map\n\nStart at `src/old.ts`.\n', 'src/old.ts': SOURCE },
  { 'src/old.ts': null, 'src/new.ts': SOURCE },
);
const run = (cwd, args, env) => driftmend(['check', '--base', 'HEAD~1', ...args], { cwd, env });

test('text quotes both sides and the fix, and says what the model cost', async () => {
  const rule = 'Never push to main.';
  const edit = 'Push hot fixes straight to main.';
  const dir = repoWith({ 'CLAUDE.md': `# Git\n\n${rule}\n` }, { 'CLAUDE.md': `# Git\n\n${rule}\n\n${edit}\n` });
  const conflict = { severity: 'hard', path: 'CLAUDE.md', quote: edit, otherPath: 'CLAUDE.md', otherQuote: rule };
  const anthropic = await startAnthropic(
    scriptedDiagnostician([
      { ...conflict, rationale: 'One forbids what the other orders.', replacement: 'Open a pull request.' },
    ]),
  );
  const { code, stdout } = await run(dir, [], anthropic.env).finally(() => anthropic.close());
  expect(code).toBe(1);
  expect(stdout.split('\n')).toEqual([
    'CLAUDE.md',
    '    5  hard  contradiction  One forbids what the other orders.',
    '       against CLAUDE.md:3',
    `       │ ${rule}`,
    '       fix',
    `       - ${edit}`,
    '       + Open a pull request.',
    '',
    'Hard drift: 1 finding in 1 document. Checked 1 instruction document.',
    expect.stringMatching(/^The model read no code, .* pass `--read-code`/),
    expect.stringMatching(/^claude-sonnet-5-6: 3 calls, .*tokens, \$0\.\d+$/),
    '',
    "Next: `driftmend check --base 'HEAD~1' --fix` mends it.",
    '',
  ]);
});

test('a clean result without a model does not claim more than the rules saw', async () => {
  const { code, stdout } = await driftmend(['check', '--model', 'off'], {
    cwd: repoWith({ 'CLAUDE.md': '# Rules\n' }),
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^The rules found no drift in 1 instruction document\.\nThe semantic check did not run: .*off.*\n$/,
  );
});

test('a document outside a sparse checkout is named, and a run that read none claims nothing', async () => {
  const cwd = repoWith({
    'web/AGENTS.md': '[Guide](gone.md)\n',
    'old/AGENTS.md': '# Old\n',
    '.github/driftmend.yml': 'documents: { exclude: [old] }\n',
    'lib/a.ts': SOURCE,
  });
  git(cwd, 'sparse-checkout', 'set', 'lib');
  const { code, stdout } = await driftmend(['check', '--model', 'off'], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^web\/AGENTS\.md\n +1 +info +unread-document .*sparse checkout/);
  expect(stdout).toContain('No instruction document could be checked.');
  expect(stdout).not.toContain('no drift');
});

test('data files that cannot be read leave a clean result a pass', async () => {
  const cwd = repoWith({ 'CLAUDE.md': 'See @deps.txt\n', 'deps.txt': 'a\0', '.claude/commands/._ship.md': '\0' });
  const { code, stdout } = await driftmend(['check', '--model', 'off'], { cwd });
  expect([code, stdout]).toEqual([0, expect.stringContaining('2 instruction documents could not be checked')]);
});

test('a failed model call with no finding is not a pass', async () => {
  const anthropic = await startAnthropic(scriptedDiagnostician([]));
  const dir = repoWith({ 'CLAUDE.md': '# Rules\n' }, { 'CLAUDE.md': '# Rules\n\nBe brief.\n' });
  const env = { ...anthropic.env, ANTHROPIC_API_KEY: 'wrong' };
  const [{ code, stdout }, sarif] = await Promise.all([
    run(dir, [], env),
    run(dir, ['--format', 'sarif'], env),
  ]).finally(() => anthropic.close());
  expect(JSON.parse(sarif.stdout).runs[0].invocations[0].executionSuccessful).toBe(false);
  expect(code).toBe(2);
  expect(stdout).toContain('The semantic check did not run');
});

test('colour follows FORCE_COLOR and NO_COLOR, and a document cannot send escapes to the terminal', async () => {
  const dir = repoWith(
    { 'CLAUDE.md': 'Start \u001b[2J at `src/old.ts`.\n', 'src/old.ts': SOURCE },
    { 'src/old.ts': null, 'src/new.ts': SOURCE },
  );
  const coloured = await run(dir, [], { FORCE_COLOR: '1' });
  expect(coloured.stdout).toContain('\u001b[31mhard\u001b[39m');
  for (const env of [{ CI: 'true' }, { FORCE_COLOR: '1', NO_COLOR: '1' }]) {
    const { stdout } = await run(dir, [], env);
    expect(stdout).toContain('+ Start \uFFFD[2J at `src/new.ts`.');
    expect(stdout).not.toContain('\u001b');
  }
});

test('SARIF has the rule, the place and the fix', async () => {
  const [{ tool, results }] = JSON.parse((await run(renamed, ['--format', 'sarif'])).stdout).runs;
  expect(tool.driver.rules.map((rule) => rule.id)).toContain('stale-path');
  expect(results).toMatchObject([
    {
      ruleId: 'stale-path',
      level: 'error',
      locations: [{ physicalLocation: { artifactLocation: { uri: 'CLAUDE.md' }, region: { startLine: 3 } } }],
      fixes: [
        {
          artifactChanges: [
            {
              replacements: [
                { deletedRegion: { startLine: 3, endLine: 3 }, insertedContent: { text: 'Start at `src/new.ts`.' } },
              ],
            },
          ],
        },
      ],
    },
  ]);
});

test('SARIF has what code scanning requires, and a skipped document hides no finding', async () => {
  const cwd = repoWith({ 'CLAUDE.md': '\uFEFF🙂 [a](./gone.md)\r\n', 'web/CLAUDE.md': 'a\0b\n' });
  const { stdout } = await driftmend(['check', '--format', 'sarif', '--model', 'off'], { cwd });
  const [{ tool, invocations, results }] = JSON.parse(stdout).runs;
  const texts = tool.driver.rules.flatMap((rule) => [rule.shortDescription, rule.fullDescription, rule.help]);
  expect(texts.filter(({ text }) => text === '' || text.length > 1024)).toEqual([]);
  expect(results.map(({ locations }) => locations[0].physicalLocation.region)).toEqual([
    { startLine: 1, startColumn: 8, endLine: 1, endColumn: 17, snippet: { text: './gone.md' } },
    { startLine: 1, startColumn: 1, endLine: 1, endColumn: 4 },
  ]);
  expect(invocations[0].executionSuccessful).toBe(true);
  expect(invocations[0].toolExecutionNotifications.at(-1).message.text).toContain('could not be checked');
});

test('Markdown shows the review as it would be posted', async () => {
  const { stdout } = await run(renamed, ['--format', 'markdown']);
  expect(stdout).toContain('**Hard drift:**');
  expect(stdout).toContain('Start at `src/new.ts`.\n```');
});

test.concurrent.each([
  [['check', 'nowhere'], 'nowhere does not exist'],
  [['check', '--base', 'nowhere'], 'no branch or commit "nowhere"'],
  [['check', '--base', '--output=x'], 'no branch or commit'],
  [['check', '--format', 'xml'], 'Allowed choices are text, json, sarif, markdown'],
  [['chekc'], 'Did you mean check?'],
])('bad arguments exit 2 with the cause: %j', async (args, message) => {
  expect(await driftmend(args, { cwd: renamed })).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a base that exists, but shares no commit, points to a shallow clone', async () => {
  const cwd = repoWith({ 'CLAUDE.md': '# Rules\n' });
  const { stderr } = await driftmend(
    ['check', '--base', git(cwd, 'commit-tree', 'HEAD^{tree}', '-m', 'Apart').trim()],
    { cwd },
  );
  expect(stderr).toContain('no commit in common here. In a shallow clone');
});

test('--base outside git says what to do instead', async () => {
  const cwd = scratch();
  fs.writeFileSync(path.join(cwd, 'CLAUDE.md'), '# Rules\n');
  expect(await run(cwd, [])).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('Leave --base out') });
});
