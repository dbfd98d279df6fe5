import { plural } from '../text/plural.ts';
import type { Run } from './state.ts';
import type { Counts, Triage } from './triage/result.ts';
import { isStandIn } from './triage/runners.ts';

// An exit code of 0 is also what a patch gets that keeps the tests from running.

/** `refuted`: the attempt has failed. `unshown`: the output cannot tell. */
export type Proof = { kind: 'shown' } | { kind: 'refuted' | 'unshown'; why: string };

const NEEDS_NO_TESTS = ['lint', 'build', 'dependency'];

const SHOWN: Proof = { kind: 'shown' };
const refuted = (why: string): Proof => ({ kind: 'refuted', why: `the check exits with 0, but ${why}` });
const unshown = (why: string): Proof => ({ kind: 'unshown', why });

/** The fewest tests that a failing run is known to have run. A hook or a file may be counted as a failed test. */
export function testsRunIn({ totals, failedTests }: Pick<Triage, 'totals' | 'failedTests'>): number {
  const standIns = failedTests.filter(isStandIn).length;
  return totals ? totals.passed + Math.max(0, totals.failed - standIns) : failedTests.length - standIns;
}

const skipsMore = (now: Counts | undefined, before: Counts | undefined): boolean =>
  !now || !before || now.skipped > before.skipped;

/** Whether a run that passed shows that the tests of `failure` ran and passed, and no fewer than before. */
export function proofOf(failure: Triage, { tests, unfixed = failure }: Extract<Run, { status: 'green' }>): Proof {
  const before = unfixed.totals;
  const named = failure.failedTests.filter((name) => !isStandIn(name)).length;
  const ranBefore = testsRunIn(unfixed);
  const showedTests = ranBefore > 0 || failure.failedTests.length > 0;
  if (!showedTests && NEEDS_NO_TESTS.includes(failure.class)) return SHOWN;
  if (!tests) return unshown('the output of the check with the fix could not be read');

  const now = tests.totals;
  if (tests.failed) return refuted(`the test "${tests.failed}" still fails`);
  // Another test of that name may always have been skipped.
  if (tests.skipped && skipsMore(now, before)) return refuted(`the test "${tests.skipped}" is now skipped`);
  if (!now) {
    return before && !before.onlyOnFailure && showedTests
      ? refuted('its output no longer shows that any test ran')
      : unshown('the output does not count its tests, so it cannot show that they all ran');
  }
  if (now.passed < ranBefore) {
    return refuted(`${plural(ranBefore, 'test')} ran without the patch, and ${now.passed} passed with it`);
  }
  if (now.passed === 0) return showedTests ? refuted('no test passed') : unshown('no test was seen to pass');
  if (!before) {
    const wasOfTests = showedTests || failure.class === 'test';
    return wasOfTests ? unshown('the failing run did not count its tests, so some may no longer run') : SHOWN;
  }
  if (tests.absent) return unshown(`the test "${tests.absent}" is not among those that passed`);
  const areAllNamed = named > 0 && tests.passed === named;
  // Tests that could not be loaded were not counted as skipped either.
  if (!areAllNamed && ranBefore > before.passed && skipsMore(now, before)) {
    return unshown('more tests are skipped than before, and the output does not say which');
  }
  return SHOWN;
}
