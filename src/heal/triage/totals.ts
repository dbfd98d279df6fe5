import type { Counts, Totals } from './result.ts';
import { RUNNERS } from './runners.ts';

/** pytest's errors are left out: one in a test's clean-up is counted besides the test. */
const WORDS: Record<keyof Counts | 'all', string> = {
  passed: 'pass|passed|passing|succeeded',
  failed: 'fail|failed|failing|failures?',
  skipped: 'skip|skips|skipped|pending|todo|ignored|xfailed|expected failures',
  all: 'total|Ran|Tests run|runs|examples?|tests? completed|tests(?=, \\d+ assertions)',
};

/** Finds `3 passed`, or else `pass 3`, `Passed: 3` and `skipped=3`. */
const counter = (words: string): RegExp =>
  new RegExp(`\\b(\\d+) (?:${words})\\b|(?<!\\d |expected )\\b(?:${words})[:= ] *(\\d+)`, 'gi');

const COUNTERS = {
  passed: counter(WORDS.passed),
  failed: counter(WORDS.failed),
  skipped: counter(WORDS.skipped),
  all: counter(WORDS.all),
  errors: counter('errors?'),
};

type Sums = Record<keyof typeof COUNTERS, number> & { onlyOnFailure: boolean };

const ENTRIES = Object.entries(RUNNERS);
/** Most lines count nothing, which one pattern finds out sooner than all of them. */
const OF_INTEREST = new RegExp(
  ENTRIES.flatMap(([, { totals, totalsOnFailure }]) =>
    [totals?.source ?? [], totalsOnFailure?.source ?? []].flat(),
  ).join('|'),
);

/** Some runners give only the number of all tests, and of those that did not pass. */
function totalsOf(runner: string, { passed, failed, skipped, all, errors, onlyOnFailure }: Sums): Totals {
  if (passed > 0 || all === 0) return { runner, passed, failed, skipped, onlyOnFailure };
  // One test can fail several times, as in its subtests.
  const broken = Math.max(0, Math.min(failed + errors, all - skipped));
  return { runner, passed: Math.max(0, all - skipped - broken), failed: broken, skipped, onlyOnFailure };
}

/** A runner that saw a failure matters most, and its own totals are better than a count of lines. */
const rank = ({ runner, failed }: Totals): number => (failed > 0 ? 2 : 0) + (RUNNERS[runner]?.linePerTest ? 0 : 1);

/** Adds up what each runner says of its tests. */
export class TestTotals {
  readonly #sums = new Map<string, Sums>();

  read(text: string): void {
    if (!OF_INTEREST.test(text)) return;
    for (const [name, { totals, totalsOnFailure, linePerTest, skipped }] of ENTRIES) {
      const isAlwaysPrinted = totals?.test(text);
      if (!isAlwaysPrinted && !totalsOnFailure?.test(text)) continue;
      const sums = this.#sums.get(name) ?? { passed: 0, failed: 0, skipped: 0, all: 0, errors: 0, onlyOnFailure: true };
      this.#sums.set(name, sums);
      if (isAlwaysPrinted) sums.onlyOnFailure = false;
      if (linePerTest) {
        const ending = isAlwaysPrinted ? 'passed' : 'failed';
        sums[skipped?.test(text) ? 'skipped' : ending]++;
        continue;
      }
      for (const kind of Object.keys(COUNTERS) as (keyof typeof COUNTERS)[]) {
        for (const [, before, after] of text.matchAll(COUNTERS[kind])) sums[kind] += Number(before ?? after);
      }
    }
  }

  /** The most telling first. One runner may quote another, so they are not added. */
  all(): Totals[] {
    return [...this.#sums]
      .map(([runner, sums]) => totalsOf(runner, sums))
      .sort(
        (a, b) => rank(b) - rank(a) || b.failed - a.failed || b.passed - a.passed || b.runner.localeCompare(a.runner),
      );
  }
}
