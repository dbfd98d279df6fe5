import { constants } from 'node:os';
import { UserError } from '../errors.ts';
import { type HealResult, healLocally } from '../heal/local/heal.ts';
import { openScratch, type Scratch } from '../heal/local/scratch.ts';
import type { Io } from '../io.ts';
import { plural } from '../text/plural.ts';
import { colors, jsonText, printable } from '../text/terminal.ts';
import { withProgress } from './progress.ts';

export interface HealOptions {
  model?: string;
  task?: string;
  timeout?: string;
  sandbox: boolean;
  apply?: boolean;
  format: 'text' | 'json';
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A formatter's or a lock file's patch can have thousands of lines. */
const MAX_DIFF_LINES = 400;

function shortened(diff: string, branch: string): string {
  const lines = diff.replaceAll('\r\n', '\n').trimEnd().split('\n');
  const rest = lines.splice(MAX_DIFF_LINES);
  return [...lines, ...(rest.length > 0 ? [`… and ${plural(rest.length, 'more line')}: git show ${branch}`] : [])].join(
    '\n',
  );
}

function patchLines(
  { attempts, fixer }: HealResult,
  landed: { branch: string; take: string; applied?: boolean },
): string[] {
  const { branch, take, applied } = landed;
  const { fix, hypothesis } = attempts.at(-1) ?? {};
  return [
    ...(hypothesis?.doubt ? [`${colors.yellow('Doubt')}: ${printable(hypothesis.doubt)}`] : []),
    ...(fixer ? [`${hypothesis ? 'The fix also holds the changes of' : 'The fixer'}: ${printable(fixer)}`] : []),
    '',
    printable(shortened(fix?.diff ?? '', branch)),
    '',
    ...(applied
      ? [`The fix is in your working tree, uncommitted. It is also the last commit on ${branch}.`]
      : [`The fix is the last commit on ${branch}. To take it:`, `  ${printable(take)}`]),
  ];
}

function healedLines(result: HealResult & { outcome: 'healed' }): string[] {
  const { attempts, confidence, confidenceReason } = result;
  return [
    `${colors.green('Healed')} ${attempts.at(-1)?.fixer ? 'without a model' : `at attempt ${attempts.length}`}, with ${confidence} confidence${confidenceReason ? `: ${printable(confidenceReason)}` : ''}.`,
    ...patchLines(result, result),
  ];
}

function summary(result: HealResult): string[] {
  const check = printable(result.check);
  switch (result.outcome) {
    case 'green':
      if (result.doubt)
        return [`${colors.yellow('Unconfirmed')}: ${check} passes in a copy that may not behave like the project.`];
      return [`${colors.green('Green')}: ${check} passes.`];
    case 'flaky':
      return [`${colors.yellow('Flaky')}: ${check} failed, then passed on a re-run.`];
    case 'healed':
      return healedLines(result);
    case 'escalated':
      return [
        `${colors.red('Escalated')}: ${printable(result.reason)}`,
        ...(result.proposal?.confidenceReason ? [`Not proven: ${printable(result.proposal.confidenceReason)}.`] : []),
        ...(result.report ? [`See ${result.report}.`] : []),
        ...(result.proposal?.intent ? [`To see what was meant: git show ${result.proposal.intent.slice(0, 12)}`] : []),
        ...(result.proposal ? patchLines(result, result.proposal) : []),
      ];
  }
}

function secondsIn(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new UserError(`--timeout is "${text}". Give a number of seconds above 0.`);
}

function removeScratch(scratch: Scratch, warn: Io['warn']): void {
  try {
    scratch.close();
  } catch {
    warn(`The scratch copy could not be removed. Delete ${scratch.folder} yourself.`);
  }
}

export async function heal(words: string[], { format, ...options }: HealOptions, io: Io): Promise<number> {
  const timeout = options.timeout === undefined ? undefined : secondsIn(options.timeout);
  const warn = (text: string): void => io.warn(printable(text));
  const scratch = openScratch();
  const interruption = new AbortController();
  // On exit, so that a crash or a closed pipe cleans up too.
  process.once('exit', () => {
    interruption.abort();
    removeScratch(scratch, warn);
  });
  for (const name of SIGNALS) process.on(name, () => process.exit(128 + constants.signals[name]));

  const request = { ...options, words, timeout, scratch, signal: interruption.signal, warn };
  const result = await withProgress(io, (progress) => healLocally({ ...request, progress }), { keep: true });
  const { usage } = result;
  if (usage?.calls) warn(`${plural(usage.calls, 'model call')}, $${usage.costUsd.toFixed(2)}`);
  if (format === 'json') io.print(jsonText(result));
  else io.print(summary(result).join('\n'));
  const isUnapplied = options.apply && result.outcome === 'healed' && !result.applied;
  return result.outcome === 'escalated' || isUnapplied ? 1 : 0;
}
