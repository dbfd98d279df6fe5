import { LogTooLarge } from './lines.ts';
import type { Log, TestsSeen, Totals, Triage } from './result.ts';
import { isStandIn, RUNNERS, SEPARATOR } from './runners.ts';
import { stableName } from './stable.ts';
import { stepsOf } from './steps.ts';

const patternsOf = (kind: 'passed' | 'skipped'): RegExp[] =>
  Object.values(RUNNERS).flatMap((runner) => runner[kind] ?? []);
const [PASSED, SKIPPED] = [patternsOf('passed'), patternsOf('skipped')];

/** Runners name a failed test with its file and suites, and often a passed one without. */
const ownName = (name: string): string => name.replaceAll(' > ', SEPARATOR).split(SEPARATOR).at(-1) ?? name;

const namesIn = (text: string, patterns: RegExp[]): string[] =>
  patterns.flatMap((pattern) => pattern.exec(text)?.[1] ?? []).map((name) => ownName(stableName(name)));

async function read(log: Log, { failedTests, totals: before }: Triage): Promise<TestsSeen> {
  const tests = failedTests.filter((name) => !isStandIn(name));
  const wanted = new Set(tests.map(ownName));
  const [passed, skipped, failed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const ownPattern = before && RUNNERS[before.runner]?.passed;
  let listed = 0;
  const onText = (text: string): void => {
    if (ownPattern?.test(text)) listed++;
    const skips = namesIn(text, SKIPPED);
    const [names, seen] = skips.length > 0 ? [skips, skipped] : [namesIn(text, PASSED), passed];
    for (const name of names) if (wanted.has(name)) seen.add(name);
  };

  // Later steps of a job now run too, and their tests must not make up for missing ones.
  let ofStep: Totals[] | undefined;
  let ofOthers: Totals[] = [];
  for await (const step of stepsOf(log, onText)) {
    for (const name of step.tests.names()) failed.add(stableName(name));
    const found = step.totals.all().filter(({ runner }) => !before || runner === before.runner);
    if (step.id === before?.step && before) ofStep = [...(ofStep ?? []), ...found];
    else if (found.length > 0) ofOthers = [...ofOthers, ...found];
  }
  const [totals] = (ofStep ?? ofOthers).toSorted((a, b) => b.passed - a.passed);
  const unseen = tests.filter((name) => !passed.has(ownName(name)));
  return {
    totals,
    passed: tests.length - unseen.length,
    skipped: unseen.find((name) => skipped.has(ownName(name))),
    failed: unseen.find((name) => failed.has(name)),
    absent: totals && listed >= totals.passed ? unseen[0] : undefined,
  };
}

/** Reads the log of a run that passed for the tests of `failure`. Nothing if it is too large. */
export const testsSeen = (log: Log, failure: Triage): Promise<TestsSeen | undefined> =>
  read(log, failure).catch((error) => {
    if (error instanceof LogTooLarge) return undefined;
    throw error;
  });
