import { isFarFromChange } from '../../src/heal/distance.ts';
import { proofOf } from '../../src/heal/proof.ts';
import { testsSeen } from '../../src/heal/triage/tests-seen.ts';
import { step, triage } from '../triage/support.ts';

async function proof(red, green) {
  const failure = await triage(red);
  const tests = await testsSeen(() => [Buffer.from(green)], failure);
  return proofOf(failure, { status: 'green', tests }).kind;
}

// Three tests: with one failed, with all passed, and with one skipped.
test.each([
  [
    'Jest',
    '● adds\nTests:       1 failed, 2 passed, 3 total',
    'Tests:       3 passed, 3 total',
    'Tests:       1 skipped, 2 passed, 3 total',
  ],
  ['Vitest', 'Tests  1 failed | 2 passed (3)', 'Tests  3 passed (3)', 'Tests  2 passed | 1 skipped (3)'],
  ['Mocha', '2 passing (4ms)\n1 failing', '3 passing (4ms)', '2 passing (4ms)\n1 pending'],
  ['node:test', 'ℹ pass 2\nℹ fail 1', 'ℹ pass 3\nℹ fail 0', 'ℹ pass 2\nℹ skipped 1'],
  ['TAP', 'ok 1 a\nok 2 b\nnot ok 3 c', 'ok 1 a\nok 2 b\nok 3 c', 'ok 1 a\nok 2 b\nok 3 c # skip'],
  ['pytest', '== 1 failed, 2 passed in 0.1s ==', '3 passed, 1 warning in 0.1s', '2 passed, 1 xfailed in 0.1s'],
  [
    'unittest',
    'Ran 3 tests in 0.1s\nFAILED (errors=1)',
    'Ran 3 tests in 0.1s\nOK',
    'Ran 3 tests in 0.1s\nOK (expected failures=1)',
  ],
  [
    'go -v',
    '--- PASS: A (0s)\n--- FAIL: B (0s)',
    '--- PASS: A (0s)\n--- PASS: B (0s)',
    '--- PASS: A (0s)\n--- SKIP: B (0s)',
  ],
  [
    'Cargo',
    'test result: FAILED. 2 passed; 1 failed; 0 ignored',
    'test result: ok. 3 passed; 0 failed; 0 ignored',
    'test result: ok. 2 passed; 0 failed; 1 ignored',
  ],
  [
    'nextest',
    'test result: FAILED. 0 passed; 1 failed\nSummary [ 0.1s] 3 tests run: 2 passed, 1 failed, 0 skipped',
    'Summary [ 0.1s] 3 tests run: 3 passed, 0 skipped',
    'Summary [ 0.1s] 2 tests run: 2 passed, 1 skipped',
  ],
  [
    'Maven',
    '[ERROR] Tests run: 3, Failures: 0, Errors: 1, Skipped: 0',
    '[INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0',
    '[WARNING] Tests run: 3, Failures: 0, Errors: 0, Skipped: 1',
  ],
  ['RSpec', '3 examples, 1 failure', '3 examples, 0 failures', '3 examples, 0 failures, 1 pending'],
  [
    'minitest',
    '3 runs, 5 assertions, 1 failures, 0 errors, 0 skips',
    '3 runs, 5 assertions, 0 failures, 0 errors, 0 skips',
    '3 runs, 4 assertions, 0 failures, 0 errors, 1 skips',
  ],
  [
    'dotnet',
    'Failed!  - Failed:     1, Passed:     2, Skipped:     0, Total:     3',
    'Passed!  - Failed:     0, Passed:     3, Skipped:     0, Total:     3',
    'Passed!  - Failed:     0, Passed:     2, Skipped:     1, Total:     3',
  ],
])('the totals of %s tell a fix from a skipped test', async (_, red, green, skipping) => {
  expect([await proof(red, green), await proof(red, skipping)]).toEqual(['shown', 'refuted']);
});

const JEST = '● cart › adds\nTests: 1 failed, 1 passed, 2 total';
const TWO = 'Tests: 2 passed, 2 total';
const SWAPPED = 'Tests: 1 skipped, 2 passed, 3 total';

test.each([
  ['no output', JEST, '', 'refuted'],
  ['a swallowed exit code', JEST, JEST, 'refuted'],
  ['a new test in place of the skipped one', JEST, `○ skipped adds\n${SWAPPED}`, 'refuted'],
  ['the same, unnamed', JEST, SWAPPED, 'unshown'],
  ['another test skipped', JEST, `✓ adds (2 ms)\n${SWAPPED}`, 'shown'],
  ['a full list without the test', JEST, `✓ sums\n✓ other\n${TWO}`, 'unshown'],
  ['tests of a later step', step('unit', JEST), step('unit', '', false) + step('e2e', TWO, false), 'refuted'],
  ['tests of the same step', step('unit', JEST), step('unit', TWO, false) + step('e2e', '', false), 'shown'],
  ['a file that now loads', 'FAIL a.js\n● Test suite failed to run\nTests: 0 total', TWO, 'shown'],
  ['a mended hook', '2 passing (1ms)\n1 failing\n1) "after all" hook:\n\nError: no', '2 passing (1ms)', 'shown'],
  ['go without -v', '--- FAIL: TestA (0s)\nFAIL\tx/a\t0.1s', 'ok  \tx/a\t0.1s', 'unshown'],
  ['Gradle', 'CartTest > adds() FAILED\n3 tests completed, 1 failed', 'BUILD SUCCESSFUL', 'unshown'],
  ['a plain script', 'AssertionError: 0 == 4', '', 'unshown'],
  ['a build', 'a.ts(3,1): error TS2304: Cannot find name x.', '', 'shown'],
])('a green run with %s', async (_, red, green, expected) => {
  expect(await proof(red, green)).toBe(expected);
});

test.each([
  ['src/mail.js', true],
  ['src/cart.js', false],
  ['src/cart/index.js', false],
  ['web/shop/price.js', false],
  ['package-lock.json', false],
])('a failed test of the cart is far from a change to %s: %s', async (path, expected) => {
  const failure = await triage(
    'PASS mail.test.js\nFAIL web/shop/cart.test.js\n● adds\nexpect(received).toBe(expected)',
  );
  expect(await isFarFromChange(failure, async () => ({ files: [{ path }] }))).toBe(expected);
});
