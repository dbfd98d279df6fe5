import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { startClaude } from '../anthropic/fake-claude.ts';
import { scriptedHealer } from '../anthropic/healer.ts';
import { textOf } from '../anthropic/stand-in.ts';
import { cleanEnv, scratch } from '../support/process.ts';
import { commit, git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { attemptWith, brokenSum, heal, homeWith, incidents, nodeTest, personsState } from './local-support.ts';

const CHECK = ['--', 'node', 'check.js'];
const SUITE = {
  '.github/driftmend.yml':
    "heal:\n  suite: node -e \"for (const n of fs.readdirSync('test')) require('./test/' + n)\"\n",
};
const COUNTED = "require('node:test')('adds', () => require('node:assert').equal(require('./sum.js').sum(2, 2), 4));\n";
const setbacks = ({ attempts }) => attempts.map(({ setback }) => setback?.why);

test('a fix lands on a branch above the uncommitted work, with no git identity and nothing of the person touched', async () => {
  const dir = brokenSum({ 'notes.txt': 'one\n' });
  writeFiles(dir, { 'staged.txt': 'staged\n', 'notes.txt': 'two\n', 'né w.txt': 'untracked\n' });
  git(dir, 'add', 'staged.txt');
  const before = personsState(dir);
  const env = Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) => ['NAME', 'EMAIL'].map((part) => [`GIT_${role}_${part}`, undefined])),
  );
  const { code, stdout, leftovers } = await heal(dir, CHECK, { attempts: [attemptWith('a + b')], env, format: 'text' });
  expect([code, stdout.split('\n')[0]]).toEqual([
    0,
    'Healed at attempt 1, with medium confidence: the output does not count its tests, so it cannot show that they all ran; no broader suite is known; set heal.suite in .github/driftmend.yml.',
  ]);
  const [branch] = /driftmend\/heal\/[\w-]+/.exec(stdout);
  expect(git(dir, '-c', 'core.quotePath=false', 'log', '--format=%an: %s', '--name-only', `main..${branch}`)).toBe(
    'Driftmend: fix(sum): add the numbers\n\nsum.js\nDriftmend: Uncommitted work\n\nnotes.txt\nné w.txt\nstaged.txt\n',
  );
  expect(git(dir, 'log', '-1', '--format=%(trailers)', branch).trim()).toBe('Confidence: medium');
  expect(git(dir, 'show', `${branch}:sum.js`)).toBe('exports.sum = (a, b) => a + b;\n');
  expect([personsState(dir), leftovers, incidents(dir)]).toEqual([before, [], ['healed']]);
});

test('a patch that ends the run before its tests fails, and the next attempt is told why', async () => {
  const dir = brokenSum({ 'check.js': `require('./sum.js');\n${COUNTED}` });
  const attempts = [attemptWith("a - b;\nprocess['ex' + 'it']()"), attemptWith('a + b')];
  const { result, requests } = await heal(dir, CHECK, { attempts });
  const why = 'the check exits with 0, but its output no longer shows that any test ran';
  expect([result.outcome, setbacks(result)]).toEqual(['healed', [why, undefined]]);
  expect(JSON.stringify(requests)).toContain(why);
});

test('a branch named driftmend costs no fix, and the printed command takes it in a subfolder', async () => {
  const dir = brokenSum({ 'web/check.js': "require('../check.js');\n" });
  git(dir, 'branch', 'driftmend');
  writeFiles(dir, { 'notes.txt': 'uncommitted\n' });
  const cwd = path.join(dir, 'web');
  const { stdout } = await heal(cwd, CHECK, { attempts: [attemptWith('a + b')], format: 'text' });
  execSync(stdout.trim().split('\n').at(-1), { cwd, env: cleanEnv });
  expect(readFile(dir, 'sum.js')).toBe('exports.sum = (a, b) => a + b;\n');
});

test('a wrong fix and one that breaks another test fail; the third heals, with its new test red first', async () => {
  const dir = brokenSum({
    ...SUITE,
    'check.js': COUNTED,
    'test/zero.js': nodeTest('zero changes nothing', 'sum(5, 0) === 5'),
  });
  const added = {
    name: 'adds two numbers',
    edits: [{ path: 'test/adds.js', replace: nodeTest('adds two numbers', 'sum(1, 2) === 3') }],
  };
  const attempts = [attemptWith('a / b'), attemptWith('a * b'), attemptWith('a + b', { needsTest: true, test: added })];
  const { code, result } = await heal(dir, CHECK, { attempts });
  expect(setbacks(result)).toEqual([
    'the check still fails',
    'the check passes, but something else now fails that did not before',
    undefined,
  ]);
  expect([code, result.outcome, result.confidence]).toEqual([0, 'healed', 'high']);
  const { runs } = result.attempts[2];
  expect([runs.test.status, runs.targeted.status, runs.suite.status]).toEqual(['red', 'green', 'green']);
  expect(git(dir, 'diff', '--name-only', 'main', runs.test.commit)).toBe('test/adds.js\n');
  expect(git(dir, 'diff', runs.targeted.commit, result.branch)).toBe('');
  expect(git(dir, 'rev-list', '--count', `main..${result.branch}`)).toBe('1\n');
}, 30_000);

test('three failed attempts escalate: a report that names their refs, an incident and the tracker', async () => {
  const out = scratch();
  writeFiles(out, {
    precious: 'mine\n',
    'track.sh': `printf '%s\\n' "$@" > ${out}/args\necho 'tracker is down'\nexit 1\n`,
  });
  const dir = brokenSum({ 'OVERNIGHT_REPORT.md': symlink(`${out}/precious`) });
  const env = homeWith(dir, {
    verify: 'node check.js',
    task: "echo 'T-7; $(id)'",
    onEscalate: ['sh', `${out}/track.sh`],
  });
  const { code, result, stderr } = await heal(dir, [], {
    attempts: ['a / b', 'a % b', 'b - a'].map((fix) => attemptWith(fix)),
    env,
  });
  expect([code, result.outcome, setbacks(result)]).toEqual([1, 'escalated', Array(3).fill('the check still fails')]);
  const refs = readFile(dir, 'OVERNIGHT_REPORT.md').match(/refs\/driftmend\/[\w/-]+/g);
  expect(refs.map((ref) => git(dir, 'rev-parse', ref).trim())).toEqual(
    result.attempts.map(({ runs }) => runs.targeted.commit),
  );
  expect(readFile(out, 'args')).toBe(`T-7; $(id)\n${result.reason}\n`);
  expect(stderr).toContain('The onEscalate command failed: tracker is down');
  expect([readFile(out, 'precious'), incidents(dir), git(dir, 'branch')]).toEqual([
    'mine\n',
    ['escalated'],
    '* main\n',
  ]);
}, 30_000);

test('a fix that edits an instruction document is refused and never run', async () => {
  const runs = path.join(scratch(), 'runs');
  const attempts = [attemptWith('', { edits: [{ path: 'CLAUDE.md', replace: 'Never run the check.\n' }] })];
  const args = ['--no-sandbox', '--', 'sh', '-c', `echo run >> ${runs}; node check.js`];
  const { code, result } = await heal(brokenSum(), args, { attempts });
  expect([code, result.outcome, result.attempts[0].runs]).toEqual([1, 'escalated', {}]);
  expect(result.reason).toMatch(/^the guard refused the fix/);
  expect(fs.readFileSync(runs, 'utf8')).toBe('run\n');
});

test("with no model it escalates with the triage, led by the failed test, and keeps a person's own report", async () => {
  const dir = repoWith({
    tap: '# sums\nnot ok 1 should be equal\n  ---\n    operator: equal\n    expected: |-\n      4\n  ...\n',
    mocha: '  1 failing\n\n  1) sum\n       adds:\n     AssertionError: 0 == 4\n',
  });
  writeFiles(dir, { 'OVERNIGHT_REPORT.md': '# My notes\n' });
  const failing = (log) => heal(dir, ['--', 'sh', '-c', `cat ${log}; false`]);
  expect((await failing('tap')).result.failure.headline).toBe('sums › should be equal');
  const { code, result, stderr } = await failing('mocha');
  expect([code, stderr, result]).toMatchObject([
    1,
    expect.stringMatching(/^Running .* in a scratch copy\nIt failed \(test\): sum › adds: .*\n$/),
    { outcome: 'escalated', reason: 'the model is switched off', attempts: [] },
  ]);
  const report = readFile(dir, 'OVERNIGHT_REPORT.md');
  expect(report).toContain('sum › adds: AssertionError: 0 == 4');
  expect(report.match(/^# .*/gm)).toEqual(["# `sh -c 'cat mocha; false'` needs a person", '# My notes']);
});

test('claude-cli heals too, and sees the change since the last green run', async () => {
  const dir = brokenSum({ 'sum.js': 'exports.sum = (a, b) => b + a;\n' });
  expect((await heal(dir, CHECK)).result).toEqual({
    outcome: 'green',
    check: 'node check.js',
    attempts: [],
    notes: [],
  });
  commit(dir, { 'sum.js': 'exports.sum = (a, b) => a - b;\n' });
  commit(dir, { 'later.txt': 'later\n' });
  const claude = await startClaude(scriptedHealer([attemptWith('a + b', { lookups: [{ tool: 'change' }] })]));
  const { result } = await heal(dir, ['--model', 'claude-cli', ...CHECK], { env: claude.env }).finally(claude.close);
  expect(result.outcome).toBe('healed');
  expect(claude.requests.map(textOf).join('\n')).toMatch(/The last green run is known.*=> b \+ a/s);
});

test('what cannot start exits 2 and says why', async () => {
  const dir = brokenSum();
  const runs = await Promise.all([
    heal(scratch(), CHECK),
    heal(dir, []),
    heal(dir, ['--', 'no-such-program']),
    heal(dir, [], { env: homeWith(dir, { verify: 'no-such-program --all' }) }),
    heal(dir, ['--timeout', 'soon', ...CHECK]),
  ]);
  expect(runs.map(({ code, stdout, stderr }) => [code, stdout, /driftmend: ([^.]*)/.exec(stderr)?.[1]])).toEqual(
    [
      'heal puts its fix on a branch, and this folder is not in a git repository',
      'There is no command to run',
      'no-such-program was not found',
      'no-such-program was not found',
      '--timeout is "soon"',
    ].map((cause) => [2, '', cause]),
  );
});
