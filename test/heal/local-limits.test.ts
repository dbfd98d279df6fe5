import path from 'node:path';
import { scratch } from '../support/process.ts';
import { readFile, repoWith, writeFiles } from '../support/repo.ts';
import { attemptWith, brokenSum, heal, homeWith } from './local-support.ts';

const CHECK = ['--no-sandbox', '--', 'node', 'check.js'];

test('a failure that once passed on a re-run is re-run again, and no fix without a new test heals it', async () => {
  const count = path.join(scratch(), 'count');
  const dir = brokenSum({
    'check.sh': `echo >> ${count}\ncase $(($(wc -l < ${count}))) in 1|3|4) echo 'npm error network read ECONNRESET'; exit 1;; esac\n`,
  });
  const args = ['--no-sandbox', '--', 'sh', 'check.sh'];
  expect((await heal(dir, args)).result.outcome).toBe('flaky');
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

test('the debugger is told whether a green run is known, and the implementer sees the failing test', async () => {
  const dir = brokenSum({
    'test/sum.test.js': `// The whole test.\nif (require('../sum.js').sum(2, 2) !== 4) { console.log('not ok 1 - adds up'); process.exit(1); }\n`,
  });
  const run = () => heal(dir, ['--no-sandbox', '--', 'node', 'test/sum.test.js'], { attempts: [attemptWith('a + b')] });
  const { requests } = await run();
  expect(JSON.stringify(requests[0])).toContain('No last green run is known');
  expect(JSON.stringify(requests[0])).not.toContain(String(Number.MAX_SAFE_INTEGER));
  expect(JSON.stringify(requests.at(-1))).toContain('// The whole test.');
  writeFiles(dir, { 'sum.js': 'exports.sum = (a, b) => b + a;\n' });
  await run();
  writeFiles(dir, { 'sum.js': 'exports.sum = (a, b) => a - b;\n' });
  expect(JSON.stringify((await run()).requests[0])).toContain('The last green run is known');
}, 30_000);

test('a fix that makes the suite hang is not excused by a test that failed before', async () => {
  const dir = brokenSum({
    '.github/driftmend.yml': 'heal:\n  suite: node suite.js\n',
    'suite.js':
      "console.log('not ok 1 - old');\nprocess.exitCode = 1;\nif (require('./sum.js').sum(2, 2) === 4) setInterval(() => {}, 1000);\n",
  });
  const { result } = await heal(dir, ['--timeout', '2', ...CHECK], { attempts: [attemptWith('a + b')] });
  expect(result.attempts[0].setback?.why).toBe('the check passes, but something else now fails that did not before');
}, 30_000);

test.each([
  [
    '# sums\nnot ok 1 should be equal\n  ---\n    operator: equal\n    expected: |-\n      4\n  ...\n',
    'sums › should be equal',
  ],
  ['  1 failing\n\n  1) sum\n       adds:\n     AssertionError: 0 == 4\n', 'sum › adds: AssertionError: 0 == 4'],
])('the headline leads with the failed test: %#', async (log, headline) => {
  const { result } = await heal(repoWith({ log }), ['--', 'sh', '-c', 'cat log; exit 1']);
  expect(result.failure.headline).toBe(headline);
});

test('a check that has started to pass by itself is not credited to the fix', async () => {
  const seen = path.join(scratch(), 'seen');
  const dir = brokenSum({
    'check.sh': `test -e ${seen} && exit\ntouch ${seen}\necho 'AssertionError: 3 !== 4'\nexit 1\n`,
  });
  const { result } = await heal(dir, ['--no-sandbox', '--', 'sh', 'check.sh'], { attempts: [attemptWith('a + b')] });
  expect([result.outcome, result.reason]).toEqual(['escalated', expect.stringContaining('passes without the fix too')]);
});
