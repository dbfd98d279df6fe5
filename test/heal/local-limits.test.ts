import path from 'node:path';
import { withoutFormatterMarks } from '../../src/text/markdown.ts';
import { parseCommands } from '../github/workflow-commands.ts';
import { treeOf } from '../init/support.ts';
import { createFaults, FAULT_SEED, seededFault } from '../support/faults.ts';
import { expectInert, expectNoKey, HOSTILE_LINES, PLANTED_KEY } from '../support/hostile.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, symlink, writeFiles } from '../support/repo.ts';
import { attemptWith, brokenSum, heal, homeWith, incidents, personsState } from './local-support.ts';

const CHECK = ['--no-sandbox', '--', 'node', 'check.js'];

test('a failure that passes on a re-run is recorded and re-run again, and no fix without a new test heals it', async () => {
  const count = path.join(scratch(), 'count');
  const dir = brokenSum({
    'check.sh': `echo >> ${count}\ncase $(($(wc -l < ${count}))) in 1|3|4) echo 'npm error network read ECONNRESET'; exit 1;; esac\n`,
  });
  const args = ['--no-sandbox', '--', 'sh', 'check.sh'];
  const flake = await heal(dir, args, { attempts: [] });
  expect([flake.code, flake.result.outcome, flake.requests, incidents(dir)]).toEqual([0, 'flaky', [], ['flaky']]);
  const { code, result } = await heal(dir, args, { attempts: Array(3).fill(attemptWith('a + b')) });
  expect([code, ...result.attempts.map(({ setback }) => setback.why)]).toEqual([
    1,
    ...Array(3).fill('this failure is known to pass by chance, so only a new test can prove a fix'),
  ]);
}, 30_000);

test('the spending cap escalates before any call, and the tracker gets the id of --task', async () => {
  const out = scratch();
  writeFiles(out, { 'track.sh': `printf '%s\\n' "$@" > ${out}/args\n` });
  const dir = brokenSum({ '.github/driftmend.yml': 'heal:\n  maxCostUsd: 0.001\n' });
  const env = homeWith(dir, { task: 'echo other', onEscalate: ['sh', `${out}/track.sh`] });
  const { code, result, requests } = await heal(dir, ['--task', 'T-9', ...CHECK], {
    attempts: [attemptWith('a + b')],
    env,
  });
  expect([code, requests, readFile(out, 'args')]).toEqual([1, [], `T-9\n${result.reason}\n`]);
  expect(result.reason).toContain('spending cap of $0.001');
});

test('each failed model request escalates and loses nothing, and the next run heals once', async () => {
  const dir = brokenSum({
    'test/sum.test.js': `// The whole test.\nif (require('../sum.js').sum(2, 2) !== 4) { console.log('not ok 1 - adds up'); process.exit(1); }\n`,
  });
  const [before, faults] = [personsState(dir), createFaults()];
  const run = (env) =>
    heal(dir, ['--no-sandbox', '--', 'node', 'test/sum.test.js'], { attempts: [attemptWith('a + b')], env, faults });
  for (const nth of [1, 2, 3]) {
    const kind = seededFault(FAULT_SEED, `heal ${nth}`);
    faults.failNth(nth, kind, { outage: true });
    const { code, result, leftovers } = await run({ DRIFTMEND_MODEL_TIMEOUT: kind === 'timeout' ? '3' : '' });
    expect([code, result.reason, leftovers]).toEqual([1, expect.stringMatching(/Anthropic API|timed out/), []]);
    expect(readFile(dir, 'OVERNIGHT_REPORT.md').includes('sum subtracts')).toBe(nth === 3);
  }
  faults.clear();
  const { result, requests } = await run();
  expect([requests.length, git(dir, 'branch', '--list', 'driftmend/*').trim()]).toEqual([4, result.branch]);
  expect([incidents(dir), personsState(dir)]).toEqual([['escalated', 'healed'], before]);
  expect(JSON.stringify(requests[0])).toContain('No last green run is known');
  expect(JSON.stringify(requests[0])).not.toContain(String(Number.MAX_SAFE_INTEGER));
  expect(JSON.stringify(requests.at(-1))).toContain('// The whole test.');
});

test("a hostile log and reply stay text, reach nothing outside the project, and a log's key goes nowhere", async () => {
  const outside = scratch();
  writeFiles(outside, { 'private.js': 'const word = "swordfish";\n' });
  const log = `Error: bad key ${PLANTED_KEY} \u001B]0;x\u0007\n${HOSTILE_LINES}\n`;
  const dir = brokenSum({ 'link.js': symlink(`${outside}/private.js`), away: symlink(outside) });
  writeFiles(outside, { log });
  const paths = ['link.js', 'away/private.js', `${path.relative(dir, outside)}/private.js`];
  const attempts = paths.map((file) =>
    attemptWith('', {
      cause: `\u001B[2J${HOSTILE_LINES}`,
      lookups: [{ tool: 'read', path: file }, { tool: 'search', path: file, text: 'word' }, { tool: 'log' }],
      edits: [{ path: file.replace('private', 'new'), replace: 'planted' }],
    }),
  );
  const before = [treeOf(outside), personsState(dir)];
  const args = ['--no-sandbox', '--', 'sh', '-c', `cat ${outside}/log; false`];
  const { code, stdout, stderr, requests, result } = await heal(dir, args, { attempts });
  expect([code, treeOf(outside), personsState(dir)]).toEqual([1, ...before]);
  expect(result.attempts.map(({ runs }) => runs)).toEqual([{}, {}, {}]);
  expect([parseCommands(stdout + stderr), JSON.stringify(requests).includes('swordfish')]).toEqual([[], false]);
  expect(JSON.stringify(requests[0])).toContain('bad key [REDACTED]');
  expectInert(withoutFormatterMarks(readFile(dir, 'OVERNIGHT_REPORT.md')));
  expectNoKey([requests, stdout, stderr, readFile(dir, 'OVERNIGHT_REPORT.md'), treeOf(path.join(dir, '.claude'))]);
});

test('a fix that makes the suite hang is not excused by a test that failed before', async () => {
  const dir = brokenSum({
    '.github/driftmend.yml': 'heal:\n  suite: node suite.js\n',
    'suite.js':
      "console.log('not ok 1 - old');\nprocess.exitCode = 1;\nif (require('./sum.js').sum(2, 2) === 4) setInterval(() => {}, 1000);\n",
  });
  const { result } = await heal(dir, ['--timeout', '2', ...CHECK], {
    attempts: [attemptWith('a + b'), { notCode: 'Enough.' }],
  });
  expect(result.attempts[0].setback?.why).toBe('the check passes, but something else now fails that did not before');
}, 30_000);

test('a check that has started to pass by itself is not credited to the fix', async () => {
  const seen = path.join(scratch(), 'seen');
  const dir = brokenSum({
    'check.sh': `test -e ${seen} && exit\ntouch ${seen}\necho 'AssertionError: 3 !== 4'\nexit 1\n`,
  });
  const { result } = await heal(dir, ['--no-sandbox', '--', 'sh', 'check.sh'], { attempts: [attemptWith('a + b')] });
  expect([result.outcome, result.reason]).toEqual(['escalated', expect.stringContaining('passes without the fix too')]);
});
