import fs from 'node:fs';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { agentFile, audit, daysAgo, entry, homeWith, transcript } from './support.ts';

const HISTORY = '.claude/drift/audit/history.jsonl';
const bytes = (length, start = '') => `${start.padEnd(length - 1, 'x')}\n`;

test('what loads at every start is counted once, by file, in the project and the home folder', async () => {
  const dir = repoWith({
    'AGENTS.md': `${bytes(1000, '@docs/style.md @package.json @~/notes/mine.md ')}<!-- not loaded -->`,
    'CLAUDE.md': symlink('AGENTS.md'),
    'docs/style.md': bytes(900),
    'package.json': '{}\n',
    '.claude/rules/all.md': bytes(800),
    '.claude/rules/skipped.md': bytes(99),
    '.claude/settings.json': '{"claudeMdExcludes":["**/skipped.md"]}',
    '.claude/rules/docs.md': '---\npaths: [docs/**]\n---\nBe brief.\n',
    'web/CLAUDE.md': bytes(99),
    '.claude/agents/one.md': agentFile('one'),
    '.claude/agents/.archive/old/two.md': agentFile('two'),
  });
  const home = homeWith({
    '.claude/CLAUDE.md': symlink('../dotfiles/claude.md'),
    'dotfiles/claude.md': bytes(700),
    '.claude/rules/mine.md': bytes(600),
    'notes/mine.md': bytes(500),
    [`.claude/projects/${dir.replace(/[^a-zA-Z0-9]/g, '-')}/memory/MEMORY.md`]: 'x\n'.repeat(300),
    '.claude/agents/three.md': agentFile('three'),
  });
  const { code, metrics, shares } = await audit(dir, ['--collect-only'], { home });
  expect(shares.injectBytes.map(({ name, value }) => `${value} ${name.replace(/projects\/.*\//, '…/')}`)).toEqual([
    '1000 AGENTS.md',
    '900 docs/style.md',
    '800 .claude/rules/all.md',
    '700 ~/dotfiles/claude.md',
    '600 ~/.claude/rules/mine.md',
    '500 ~/notes/mine.md',
    '400 ~/.claude/…/MEMORY.md',
    '3 package.json',
  ]);
  expect([code, metrics]).toEqual([
    0,
    { injectBytes: 4903, agentsLoaded: 3, stopSpam: null, frustration: null, toolErrors: null, humanMessages: null },
  ]);
});

test('CLAUDE_CONFIG_DIR is measured in place of ~/.claude, with the memory of a project whose path is like one on Windows', async () => {
  const parent = scratch();
  const dir = `${parent}/C:\\Users\\é b\\my_shop`;
  writeFiles(dir, { 'CLAUDE.md': bytes(1) });
  const HOME = homeWith({ '.claude/CLAUDE.md': bytes(5000), '.claude/agents/old/a.md': agentFile('a') });
  const CLAUDE_CONFIG_DIR = homeWith({
    'CLAUDE.md': bytes(20),
    'rules/mine.md': bytes(300),
    'agents/old/b.md': agentFile('b'),
    'agents/c.md': agentFile('c'),
    [`projects/${parent.replace(/[^a-zA-Z0-9]/g, '-')}-C--Users---b-my-shop/memory/MEMORY.md`]: bytes(4000),
    'projects/C--shop/one.jsonl': transcript([entry('Add a test.')]),
  });
  const env = { HOME, CLAUDE_CONFIG_DIR, DRIFTMEND_AGENTS_LOADED: '0' };
  const { stdout } = await driftmend(['audit', '--apply', '--format', 'json'], { cwd: dir, env });
  expect(JSON.parse(stdout)).toMatchObject({
    metrics: { injectBytes: 4321, agentsLoaded: 2, humanMessages: 1 },
    repairs: [],
  });
  expect(fs.readdirSync(`${HOME}/.claude`)).toEqual(['CLAUDE.md', 'agents']);
});

test('the environment overrides a configured threshold, and a document too large to read is measured', async () => {
  const dir = repoWith({
    'CLAUDE.md': bytes(1_500_000),
    '.github/driftmend.yml': 'audit:\n  thresholds:\n    injectBytes: 2000000\n',
  });
  const { code, breaches } = await audit(dir, ['--collect-only'], { env: { DRIFTMEND_INJECT_BYTES: '100' } });
  expect([code, breaches]).toEqual([1, [{ metric: 'injectBytes', value: 1_500_000, threshold: 100 }]]);
});

test('green says that a document could not be checked', async () => {
  const cwd = repoWith({ 'CLAUDE.md': 'Be brief.\n', 'big/CLAUDE.md': bytes(1_500_000) });
  const { stdout } = await driftmend(['audit', '--collect-only'], { cwd });
  expect(stdout).toMatch(/^Green: .* 1 instruction document could not be checked\.$/m);
});

test('the table shows trends, a relapse, a stale phrase list and a damaged line of history', async () => {
  const repair = {
    place: 'project',
    target: 'CLAUDE.md',
    summary: 'Moved',
    reason: 'Large',
    revert: 'Revert',
    measure: 'injectBytes',
    before: 90_000,
    after: 9000,
  };
  const week = (days, injectBytes, repairs = []) =>
    JSON.stringify({
      version: 1,
      at: daysAgo(days),
      before: { injectBytes, humanMessages: 5, frustration: 0 },
      repairs,
      alarms: [],
    });
  const dir = repoWith({ 'CLAUDE.md': bytes(45_000) });
  writeFiles(dir, { [HISTORY]: [week(35, 90_000, [repair]), '{"vers', week(7, 9000)].join('\r\n') });
  const home = homeWith({ '.claude/projects/-work/one.jsonl': transcript([entry('Add a test.')]) });
  const { stdout } = await driftmend(['audit', '--collect-only', '--home', home], { cwd: dir });
  expect(stdout).toMatch(/injectBytes +45,000 +40,000 +about 15,000 tokens\n/);
  expect(stdout).toContain(`injectBytes   90,000 on ${daysAgo(35).slice(0, 10)} █▁▄ 45,000 on `);
  expect(stdout).toMatch(/45,000 +100% +CLAUDE\.md\n/);
  expect(stdout).toContain(`\`injectBytes\` was repaired on ${daysAgo(35).slice(0, 10)} and has broken again.`);
  expect(stdout).toContain('the phrase list may be stale');
  expect(stdout).toContain('history.jsonl:2: not an entry');
  expect(stdout).toMatch(/Red: injectBytes 45,000 is over 40,000\.\n$/);
  expect(readFile(dir, HISTORY).split('\n')).toHaveLength(5);
});

test.concurrent.each([
  [['--since', 'last week'], {}, 'is not an ISO date'],
  [['--home', 'nowhere'], {}, 'nowhere is not a folder'],
  [[], { DRIFTMEND_STOP_SPAM: 'many' }, 'DRIFTMEND_STOP_SPAM is "many"'],
])('bad input exits 2 with the remedy: %j %j', async (args, env, message) => {
  const run = await driftmend(['audit', ...args], { cwd: repoWith({}), env });
  expect(run).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});
