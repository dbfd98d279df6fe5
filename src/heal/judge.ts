import type { Attempt, Check, Confidence, Fix, HealState, Run } from './state.ts';

type RedRun = Extract<Run, { status: 'red' }>;

/** What an attempt's runs show so far. */
export type Judgement =
  | { kind: 'needs'; check: Check }
  | { kind: 'proven'; confidence: Confidence }
  | { kind: 'failed'; why: string; output?: string }
  | { kind: 'unverified'; reason: string };

const failed = (why: string, run?: Run): Judgement => ({
  kind: 'failed',
  why,
  output: run?.status === 'red' ? run.failure.excerpt : undefined,
});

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

function judgeSuite(suite: Run, baseline: Run | undefined, { test }: Fix): Judgement {
  if (suite.status === 'green') return { kind: 'proven', confidence: 'high' };
  if (suite.status === 'not-run') return { kind: 'proven', confidence: 'medium' };
  if (test && failsTest(suite, test.name)) return failed('the new test still fails with the fix', suite);
  if (!baseline) return { kind: 'needs', check: 'baseline' };
  if (baseline.status === 'red' && failsAsBefore(suite, baseline)) return { kind: 'proven', confidence: 'medium' };
  return failed('the check passes, but something else now fails that did not before', suite);
}

export function judge({ knownFlake, baseline }: HealState, { hypothesis, runs }: Attempt, fix: Fix): Judgement {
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
  return suite ? judgeSuite(suite, baseline, fix) : { kind: 'needs', check: 'suite' };
}
