import { proofOf, testsRunIn } from './proof.ts';
import type { Attempt, Check, Confidence, Fix, HealState, Run } from './state.ts';

type RedRun = Extract<Run, { status: 'red' }>;

/** What an attempt's runs show so far. */
export type Judgement =
  | { kind: 'needs'; check: Check }
  | { kind: 'proven'; confidence: Confidence; confidenceReason?: string }
  | { kind: 'failed'; why: string; output?: string }
  | { kind: 'unverified'; reason: string };

const failed = (why: string, run?: Run): Judgement => ({
  kind: 'failed',
  why,
  output: run?.status === 'red' ? run.failure.excerpt : undefined,
});

/** Confidence is high only where nothing is in doubt. */
function proven(...doubts: (string | undefined)[]): Judgement {
  const confidenceReason = doubts.filter(Boolean).join('; ');
  return confidenceReason
    ? { kind: 'proven', confidence: 'medium', confidenceReason }
    : { kind: 'proven', confidence: 'high' };
}

/** The check was red to begin with, so only the new test's own name shows that it failed. */
const failsTest = ({ failure: { failedTests, excerpt } }: RedRun, name: string): boolean =>
  failedTests.length > 0 ? failedTests.some((test) => test.includes(name)) : excerpt.includes(name);

/** Whether a red suite fails in no way that it did not fail before the fix. */
function failsAsBefore(now: RedRun, before: RedRun): boolean {
  const within = (some: string[] = [], all: string[] = []): boolean => some.every((name) => all.includes(name));
  if (!within(now.failedParts, before.failedParts)) return false;
  const { failedTests, fingerprint } = now.failure;
  // A run that was cut short names only the failures that it reached.
  if (now.failure.class === 'transient' && before.failure.class !== 'transient') return false;
  if (failedTests.length > 0) return within(failedTests, before.failure.failedTests);
  return now.failedParts !== undefined || fingerprint === before.failure.fingerprint;
}

/** Where other parts fail than before, the two counts are of different things. */
const runsFewerTests = (now: RedRun, before: RedRun): boolean =>
  String(now.failedParts) === String(before.failedParts) &&
  (now.failure.totals?.onlyOnFailure !== true && before.failure.totals
    ? testsRunIn(now.failure) < testsRunIn(before.failure)
    : testsRunIn(now.failure) === 0 && testsRunIn(before.failure) > 0);

function judgeSuite(suite: Run, baseline: Run | undefined, { test }: Fix, doubt: string | undefined): Judgement {
  if (suite.status === 'green') return proven(doubt);
  if (suite.status === 'not-run') return proven(doubt, suite.reason);
  if (test && failsTest(suite, test.name)) return failed('the new test still fails with the fix', suite);
  if (!baseline) return { kind: 'needs', check: 'baseline' };
  if (baseline.status !== 'red' || !failsAsBefore(suite, baseline)) {
    return failed('the check passes, but something else now fails that did not before', suite);
  }
  if (runsFewerTests(suite, baseline)) return failed('the broader suite runs fewer tests than before', suite);
  return proven(
    doubt,
    testsRunIn(suite.failure) > 0
      ? 'the broader suite fails, as it did before'
      : 'the broader suite fails before any test is seen to run, so it says nothing of the fix',
  );
}

export function judge(
  { failure, knownFlake, baseline }: HealState,
  { hypothesis, runs }: Attempt,
  fix: Fix,
): Judgement {
  const { test, targeted, suite } = runs;
  if (fix.test) {
    if (!test) return { kind: 'needs', check: 'test' };
    if (test.status === 'not-run') return { kind: 'unverified', reason: test.reason };
    if (test.status === 'green' || !failsTest(test, fix.test.name)) {
      return failed('the new test was not seen to fail without the fix', test);
    }
  } else if (knownFlake) return failed('this failure is known to pass by chance, so only a new test can prove a fix');
  else if (hypothesis?.needsTest) return failed('the diagnosis calls for a new test, and the fix has none');

  if (!targeted) return { kind: 'needs', check: 'targeted' };
  if (targeted.status === 'not-run') return { kind: 'unverified', reason: targeted.reason };
  if (targeted.status === 'red') return failed('the check still fails', targeted);
  const proof = proofOf(failure, targeted);
  if (proof.kind === 'refuted') return failed(proof.why);
  const doubt = proof.kind === 'unshown' ? proof.why : undefined;
  return suite ? judgeSuite(suite, baseline, fix, doubt) : { kind: 'needs', check: 'suite' };
}
