import { MAX_LOG_BYTES } from '../../limits.ts';
import { digest } from '../../text/digest.ts';
import { clip } from '../../text/markdown.ts';
import { thousands } from '../../text/plural.ts';
import { redact } from '../../text/redact.ts';
import type { Verdict } from './causes.ts';
import { excerptOf } from './excerpt.ts';
import { LogTooLarge } from './lines.ts';
import type { Log, Triage } from './result.ts';
import { stableLine, stableName } from './stable.ts';
import { failedSteps } from './steps.ts';

const MAX_HEADLINE = 200;
const OF_THE_CODE = ['test', 'build', 'lint'];

const sortedSet = (items: string[]): string[] => [...new Set(items)].sort();

const fingerprintOf = (identity: unknown): string => digest(JSON.stringify(identity), 16);

/** Later steps mostly fail because the first did, but no re-run mends a fault that one finds in the code. */
function decisive(verdicts: Verdict[]): Verdict {
  const [first = { class: 'unknown', lines: [] }] = verdicts;
  return verdicts.find((verdict) => OF_THE_CODE.includes(verdict.class)) ?? first;
}

/** The first failed test, then the cause. A key that only opens a YAML block, as in TAP, is no cause. */
function headlineOf(test: string, line: string): string {
  const cause = line.replace('##[error]', '').trim();
  const isTold = test !== '' && (cause === test || /^\w+: [|>][+-]?$/.test(cause));
  const parts = isTold ? [test] : [clip(test, MAX_HEADLINE / 2), cause];
  return clip(parts.filter(Boolean).join(': '), MAX_HEADLINE) || 'The log names no cause.';
}

const TOO_LARGE = `The log has more than ${thousands(MAX_LOG_BYTES)} bytes, so it was not judged. Make the job print less, or pass only its end.`;

/** A result rather than an error, so that the failure is still handed to a person. */
const UNREAD: Triage = {
  class: 'unknown',
  retry: false,
  fingerprint: fingerprintOf(TOO_LARGE),
  headline: TOO_LARGE,
  failedTests: [],
  excerpt: TOO_LARGE,
};

/** Reads a failing log once, with no model and in bounded memory. */
export async function triage(log: Log): Promise<Triage> {
  const steps = await failedSteps(log).catch((error) => {
    if (error instanceof LogTooLarge) return undefined;
    throw error;
  });
  if (!steps) return UNREAD;
  const verdicts = steps.map(({ causes, tests }) => causes.verdict(tests.names().length > 0));
  const verdict = decisive(verdicts);
  const main = verdicts.indexOf(verdict);
  const names = await redact(steps.flatMap(({ tests }) => tests.names().map(stableName)).join('\n'));
  const failedTests = sortedSet(names.split('\n').filter(Boolean));
  const lines = (await redact(verdict.lines.join('\n'))).split('\n').filter(Boolean);
  // Matrix jobs run different commands, so the command counts only where nothing else tells failures apart.
  const cause = lines[0] ?? failedTests[0] ?? (await redact(steps[main]?.command ?? ''));
  const identity = [failedTests, sortedSet((lines.length > 0 ? lines : [cause]).map(stableLine))];
  const candidates = steps.flatMap(({ highlights }, index) =>
    highlights.lines().map((line) => (index === main ? line : { ...line, worth: line.worth - 10 })),
  );
  const [totals] = steps[main]?.totals.all() ?? [];
  return {
    class: verdict.class,
    retry:
      verdict.class === 'transient' || steps.every(({ causes }, index) => !causes.showsLastingCause(verdicts[index])),
    fingerprint: fingerprintOf(identity),
    headline: headlineOf(await redact(stableName(steps[main]?.tests.names()[0] ?? '')), cause),
    failedTests,
    ...(totals && { totals: { ...totals, step: steps[main]?.id } }),
    excerpt: await excerptOf(candidates),
  };
}
