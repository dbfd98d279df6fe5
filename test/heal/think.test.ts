import { advance } from '../../src/heal/machine.ts';
import { commitSnapshot } from '../../src/repo/commit.ts';
import { startClaude } from '../anthropic/fake-claude.ts';
import { scriptedHealer } from '../anthropic/healer.ts';
import { textOf } from '../anthropic/stand-in.ts';
import { gitApply, readFile, repoWith, symlink } from '../support/repo.ts';
import { attempt, FAILURE, start, TOKEN, workspaceOf } from './think-support.ts';

const SUM = '\uFEFF// Adds.\r\nexport const sum = (a, b) =>\r\n  a - b;';
const FILES = {
  'CLAUDE.md': 'Prefer arrow functions.\n',
  'src/sum.js': SUM,
  'src/keys.js': `const key = '${TOKEN}';\n`,
  'src/latin.js': 'caf\uFFFD\n',
  'test/sum.test.js': "test('adds', () => expect(sum(1, 2)).toBe(3));\n",
  '.env': 'WORD=hidden-word\n',
  settings: symlink('.env'),
  lib: symlink('src'),
  out: symlink('../elsewhere'),
};
const EDIT = { path: 'src/sum.js', find: '=>\n  a - b', replace: '=>\n  a +\n  b' };
const GOOD = { path: 'src/sum.js', quote: 'a - b', cause: 'It subtracts.', remedy: 'Add.', edits: [EDIT] };
const NEW_TEST = { path: 'test/carry.test.js', replace: "test('carries', () => expect(sum(9, 1)).toBe(10));\n" };
const TESTED = { ...GOOD, test: { name: 'carries', edits: [NEW_TEST] } };

const dir = repoWith({ ...FILES, 'src/sum.js': SUM.replace('-', '+'), '.env': 'WORD=hidden-before\n' }, FILES);
const heal = async (entry, options) => attempt(await workspaceOf(dir, options), scriptedHealer([entry]), options);

test.each([
  ['the API', {}],
  ['Claude Code', { serve: startClaude, id: 'claude-cli' }],
])('%s gives a diagnosis and a fix that keeps CRLF and the BOM, with its test apart', async (_, options) => {
  const { events, requests } = await heal({ ...TESTED, scope: 'sum)\n', summary: 'add @bob\n[skip ci]' }, options);
  const fixed = '\uFEFF// Adds.\r\nexport const sum = (a, b) =>\r\n  a +\r\n  b;';
  const added = [NEW_TEST.path, NEW_TEST.replace];
  const hypothesis = { path: 'src/sum.js', line: 3, cause: 'It subtracts.', remedy: 'Add.', needsTest: false };
  const fix = {
    scope: 'sum',
    summary: 'add (at)bob (skip ci)',
    files: [['src/sum.js', fixed], added],
    diff: expect.any(String),
    test: { name: 'carries', files: [added] },
  };
  expect(events).toEqual([
    { kind: 'diagnosed', attempt: 1, hypothesis: { ...hypothesis, files: ['src/sum.js', NEW_TEST.path] } },
    { kind: 'implemented', attempt: 1, fix, violations: [] },
  ]);
  expect(textOf(requests[0])).toContain('Prefer arrow functions.');
  expect(textOf(requests[0])).toContain("1| test('adds'");
  const copy = repoWith(FILES);
  gitApply(copy, events[1].fix.diff);
  expect([readFile(copy, 'src/sum.js'), readFile(copy, NEW_TEST.path)]).toEqual([fixed, NEW_TEST.replace]);
});

test('look-ups answer, and show no secret and nothing outside the tree', async () => {
  const keyLine = 'QUJD'.repeat(16);
  const log = `one\n-----BEGIN PRIVATE KEY-----\n${keyLine}\n-----END PRIVATE KEY-----\nfive (a+)+$\n`;
  const files = ['src/sum.js', '.env'].map((path) => ({ path, status: 'modified' }));
  const change = { before: await commitSnapshot(dir, 'HEAD~'), files };
  const seen = async (lookups) => textOf((await heal({ notCode: 'x', lookups }, { log, change })).requests[1]);
  const reads = await seen(
    ['.env', 'settings', 'out/a', '../a', 'src/keys.js', 'lib/sum.js'].map((path) => ({ tool: 'Read', path })),
  );
  expect(reads.match(/may hold secrets|is outside the repository/g)).toHaveLength(4);
  expect(reads).toContain("1| const key = '[REDACTED]';");
  expect(reads).toContain('3|   a - b;');
  const others = await seen([
    { tool: 'search', text: 'WORD=' },
    { tool: 'list', path: 'src', text: 'LAT' },
    { tool: 'log', from: 3, to: 3 },
    { tool: 'log', text: '(a+)+$' },
    { tool: 'change' },
  ]);
  for (const text of ['No match.', '>\nsrc/latin.js\n<', '3| [REDACTED]', '5| five', '-  a + b;', 'modified .env']) {
    expect(others).toContain(text);
  }
  expect(reads + others).not.toMatch(/hidden-|ghp_|QUJD/);
});

test('a wrong place is pointed out once', async () => {
  expect((await heal({ ...GOOD, line: 1, corrected: { line: 3 } })).last.kind).toBe('implemented');
  const { last, requests } = await heal({ ...GOOD, line: 1 });
  const why = 'the diagnosis did not hold: the quote does not stand at src/sum.js:1, though its start is at line 3';
  expect([last, requests.length]).toEqual([{ kind: 'stumbled', attempt: 1, why }, 2]);
});

test('the last turn cannot look anything up', async () => {
  const lookups = [{ tool: 'list', path: '', text: '', from: 0, to: 0 }];
  const script = () => ({ answer: { lookups, diagnosis: null, notCode: null } });
  const { last, requests } = await attempt(await workspaceOf(dir, { heal: { maxTurns: 3 } }), script);
  expect(requests.map((request) => 'lookups' in request.output_config.format.schema.properties)).toEqual([
    true,
    true,
    false,
  ]);
  expect(last.kind).toBe('stumbled');
});

test('a failure that no code can mend escalates with advice', async () => {
  expect((await heal({ notCode: 'NPM_TOKEN is unset', nextStep: 'Set it.' })).state.outcome.escalation).toEqual({
    kind: 'not-code',
    reason: 'no change to the code can help: NPM_TOKEN is unset',
    advice: 'Set it.',
  });
});

const creating = (path) => ({ edits: [{ path, replace: 'x' }] });

test.each([
  [{ edits: [{ ...EDIT, find: 'absent' }] }, 'does not hold'],
  [{ edits: [{ ...EDIT, find: 'b' }] }, 'more than one'],
  [{ edits: [{ ...EDIT, replace: '[REDACTED]' }] }, 'edit around'],
  [{ edits: [{ path: 'src/latin.js', find: 'caf', replace: 'x' }] }, 'not UTF-8'],
  [{ edits: [] }, 'changes nothing'],
  ...['../a', '/a', 'a\\b', '.git./a'].map((path) => [creating(path), 'not a plain path']),
  ...['.git/config', 'a/.GIT/b', 'node_modules/a.js', '.env'].map((path) => [creating(path), 'may not be written']),
  ...['out/a', 'LIB/a.js', 'src', 'src/sum.js/a'].map((path) => [creating(path), 'leads through']),
  [creating('lib'), 'is a link'],
  [creating('src/sum.js'), 'exists'],
  [{ test: { name: 'carries', edits: [{ ...NEW_TEST, path: 'src/carry.js' }] } }, 'not a test file'],
  [{ test: { name: 'add', edits: [{ ...NEW_TEST, replace: 'add' }] } }, 'a name of its own'],
  [{ ...TESTED, edits: [{ path: NEW_TEST.path, find: '10', replace: '8' }] }, 'by both'],
])('refuses %j', async (entry, why) => {
  expect((await heal({ ...GOOD, ...entry })).last).toEqual({
    kind: 'stumbled',
    attempt: 1,
    why: expect.stringContaining(why),
  });
});

test('a known flake needs a test, which the implementer may add on its second try', async () => {
  const { events } = await heal({ ...GOOD, corrected: TESTED }, { state: start(true) });
  expect([events[0].hypothesis.needsTest, events[1].fix.test.name]).toEqual([true, 'carries']);
});

test('the guard sees the fix', async () => {
  const { last } = await heal({ ...GOOD, edits: [{ path: 'CLAUDE.md', find: 'arrow', replace: 'plain' }] });
  expect(last.violations.map(({ path }) => path)).toEqual(['CLAUDE.md']);
});

test('the next debugger sees why the last attempt failed, and stored answers make a repeat free', async () => {
  const run = { status: 'red', failure: { ...FAILURE, excerpt: 'expected 3, got 12' } };
  const state = advance((await heal(GOOD)).state, { kind: 'verified', attempt: 1, check: 'targeted', run });
  const options = { state, answers: new Map() };
  const first = await heal(GOOD, options);
  for (const text of ['the check still fails', '+  a +', 'expected 3, got 12', 'This is attempt 2']) {
    expect(textOf(first.requests[0])).toContain(text);
  }
  const second = await heal(GOOD, options);
  expect([second.events, second.requests]).toEqual([first.events, []]);
});

test.each([
  [429, true],
  [529, true],
  [401, false],
])('a %i is thrown, with transient %s', async (status, transient) => {
  await expect(attempt(await workspaceOf(dir), () => ({ status }))).rejects.toMatchObject({
    name: 'ModelFailure',
    transient,
  });
});
