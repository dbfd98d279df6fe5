import fc from 'fast-check';
import { advance, nextStep, startHeal } from '../../src/heal/machine.ts';

const failure = (failedTests = ['adds'], retry = false) => ({
  class: 'test',
  retry,
  fingerprint: failedTests.join(),
  headline: 'A test failed',
  failedTests,
  totals: { runner: 'jest', passed: 3, failed: 1, skipped: 0 },
  excerpt: `failing: ${failedTests}`,
});
const GREEN = { status: 'green', tests: { passed: 1, totals: { runner: 'jest', passed: 4, failed: 0, skipped: 0 } } };
const NOT_RUN = { status: 'not-run', reason: 'skipped' };
const red = (...tests) => ({ status: 'red', failure: failure(tests) });
const HYPOTHESIS = { path: 'sum.js', line: 1, cause: 'It subtracts.', remedy: 'Add.', needsTest: false };
const FIX = { scope: 'sum', summary: 'add', files: [['sum.js', 'a + b']], diff: '' };
const TESTED_FIX = { ...FIX, test: { name: 'carries', files: [['sum.test.js', 'carries']] } };
const VIOLATION = { rule: 'skipped-test', path: 'sum.test.js', line: 1, message: 'A test is skipped.' };

/** The state after one attempt whose checks give `runs`, and the checks that were asked for. */
function tried(runs, { fix = FIX, knownFlake = false, needsTest = false } = {}) {
  let state = startHeal(failure(), { knownFlake, mayRetry: false });
  state = advance(state, { kind: 'diagnosed', attempt: 1, hypothesis: { ...HYPOTHESIS, needsTest } });
  state = advance(state, { kind: 'implemented', attempt: 1, fix, violations: [] });
  const asked = [];
  for (let step = nextStep(state); step.kind === 'verify'; step = nextStep(state)) {
    asked.push(step.check);
    state = advance(state, { kind: 'verified', attempt: 1, check: step.check, run: runs[step.check] });
  }
  expect(asked).toEqual(Object.keys(runs));
  return state.outcome?.confidence ?? state.outcome?.escalation.kind ?? state.attempts[0].setback.why;
}

test.each([
  ['everything is green', { targeted: GREEN, suite: GREEN }, {}, 'high'],
  ['there is no broader suite', { targeted: GREEN, suite: NOT_RUN }, {}, 'medium'],
  ['the suite fails as it did', { targeted: GREEN, suite: red('old'), baseline: red('adds', 'old') }, {}, 'medium'],
  ['the suite was green', { targeted: GREEN, suite: red('other'), baseline: GREEN }, {}, 'something else now fails'],
  [
    'a red suite fails in a new way',
    { targeted: GREEN, suite: red('old', 'new'), baseline: red('old') },
    {},
    'something else now fails',
  ],
  ['the output was not read', { targeted: { status: 'green' }, suite: GREEN }, {}, 'medium'],
  ['no test ran', { targeted: { status: 'green', tests: { passed: 0 } } }, {}, 'no longer shows that any test ran'],
  [
    'a red suite no longer reaches its tests',
    {
      targeted: GREEN,
      suite: { status: 'red', failedParts: ['e2e'], failure: { ...failure([]), totals: undefined } },
      baseline: { ...red('old'), failedParts: ['e2e'] },
    },
    {},
    'fewer tests',
  ],
  ['the check is skipped', { targeted: NOT_RUN }, {}, 'unverified'],
  ['the check stays red', { targeted: red('adds') }, {}, 'still fails'],
  [
    'a new test is red, then green',
    { test: red('adds', 'carries'), targeted: GREEN, suite: GREEN },
    { fix: TESTED_FIX },
    'high',
  ],
  ['only the old failure is red', { test: red('adds') }, { fix: TESTED_FIX }, 'not seen to fail'],
  [
    'the new test stays red',
    { test: red('carries'), targeted: GREEN, suite: red('carries') },
    { fix: TESTED_FIX },
    'new test still fails',
  ],
  ['a test is needed and missing', {}, { needsTest: true }, 'calls for a new test'],
  ['a known flake has no new test', {}, { knownFlake: true }, 'pass by chance'],
])('an attempt where %s', (_, runs, options, result) => {
  expect(tried(runs, options)).toContain(result);
});

const attempt = fc.integer({ min: 1, max: 4 });
const run = fc.constantFrom(GREEN, GREEN, NOT_RUN, red('adds'), red('carries'), red('other'));
const of = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const event = fc.oneof(
  { weight: 10, arbitrary: of('retried', { run }) },
  {
    weight: 40,
    arbitrary: of('diagnosed', {
      attempt,
      hypothesis: fc.constantFrom(HYPOTHESIS, { ...HYPOTHESIS, needsTest: true }),
    }),
  },
  {
    weight: 40,
    arbitrary: of('implemented', {
      attempt,
      fix: fc.constantFrom(FIX, TESTED_FIX),
      violations: fc.constantFrom([], [], [], [], [VIOLATION]),
    }),
  },
  {
    weight: 200,
    arbitrary: of('verified', { attempt, check: fc.constantFrom('test', 'targeted', 'suite', 'baseline'), run }),
  },
  { weight: 10, arbitrary: of('stumbled', { attempt, why: fc.constant('no such file') }) },
  { weight: 2, arbitrary: of('gave-up', { attempt, escalation: fc.constant({ kind: 'no-model', reason: 'no key' }) }) },
  { weight: 10, arbitrary: of('held', { attempt, reason: fc.constant('no consent') }) },
  { weight: 30, arbitrary: of('released', { attempt }) },
  { weight: 1, arbitrary: of('abandoned', { reason: fc.constant('superseded') }) },
  { weight: 20, arbitrary: of('concluded') },
);

test('in any order of events: no fix without a diagnosis, no healing without a green run, no fourth attempt', () => {
  const endings = new Set();
  const story = fc.array(event, { minLength: 150, maxLength: 250 });
  const property = fc.property(fc.boolean(), fc.boolean(), story, (transient, knownFlake, events) => {
    let state = startHeal(failure(['adds'], transient), { knownFlake, mayRetry: true });
    const taken = [];
    for (const next of events) {
      const after = advance(state, next);
      if (after === state) continue;
      taken.push(next);
      // A repeat changes nothing, and neither does being stored.
      expect(advance(after, next)).toEqual(after);
      state = JSON.parse(JSON.stringify(after));
      expect(nextStep(state).attempt ?? 1).toBeLessThanOrEqual(3);
    }
    const indexOf = (kind, number) => taken.findIndex((one) => one.kind === kind && one.attempt === number);
    for (const [index, one] of taken.entries()) {
      if (one.kind !== 'implemented' && one.kind !== 'verified') continue;
      const earlier = indexOf(one.kind === 'implemented' ? 'diagnosed' : 'implemented', one.attempt);
      expect(earlier >= 0 && earlier < index).toBe(true);
    }
    expect(taken.filter(({ kind }) => kind === 'retried').length).toBeLessThanOrEqual(1);
    expect(state.attempts.length).toBeLessThanOrEqual(3);
    if (state.outcome?.kind === 'healed') {
      const number = state.attempts.length;
      expect(taken).toContainEqual({ kind: 'verified', attempt: number, check: 'targeted', run: GREEN });
      expect(taken[indexOf('implemented', number)].violations).toEqual([]);
    }
    endings.add(state.outcome?.escalation?.kind ?? state.outcome?.kind);
  });
  fc.assert(property, { seed: 4, numRuns: 400 });
  expect([...endings]).toEqual(
    expect.arrayContaining(['flaky', 'healed', 'attempts', 'guard', 'unverified', 'abandoned']),
  );
});
