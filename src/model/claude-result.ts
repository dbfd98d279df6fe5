import * as z from 'zod';
import { clip } from '../text/markdown.ts';
import type { Outcome } from './budget.ts';

/** How one `claude -p` ended. */
export interface ClaudeRun {
  /** The exit code, the signal that ended it, or the system's reason why it did not start. */
  code: number | string | undefined;
  timedOut: boolean;
  stdout: string;
  stderr: string;
}

const count = z.number().nonnegative();

const resultSchema = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  result: z.string().nullish(),
  errors: z.array(z.string()).optional(),
  structured_output: z.unknown().optional(),
  total_cost_usd: count,
  usage: z.object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count.nullish(),
    cache_creation_input_tokens: count.nullish(),
  }),
});

type Result = z.infer<typeof resultSchema>;

export function parseResult(stdout: string): Result | undefined {
  try {
    // With `verbose` in the person's settings, the result is the last of a list of messages.
    return resultSchema.safeParse([JSON.parse(stdout)].flat().at(-1)).data;
  } catch {
    return undefined;
  }
}

const neverStarted = ({ code }: ClaudeRun): boolean => code === 'ENOENT' || code === 'EACCES';

export function spendingIn(run: ClaudeRun, result: Result | undefined): Outcome {
  if (!result) return neverStarted(run) ? 'unbilled' : 'unanswered';
  const { usage, total_cost_usd: costUsd } = result;
  if (result.is_error && costUsd === 0) return 'unbilled';
  return {
    inputTokens: usage.input_tokens,
    outputTokens: usage.output_tokens,
    cacheReadTokens: usage.cache_read_input_tokens ?? 0,
    cacheWriteTokens: usage.cache_creation_input_tokens ?? 0,
    costUsd,
  };
}

const SUBTYPES = new Map([
  ['error_max_turns', 'ran out of turns before it answered; run again'],
  ['error_max_budget_usd', 'reached the spending cap; raise `maxCostUsd` in the configuration'],
  ['error_max_structured_output_retries', 'could not give the JSON that was asked for; run again'],
]);
/** npm's claude.cmd needs cmd.exe, which cuts an argument at its first line break. */
const CLAUDE_CODE = process.platform === 'win32' ? "Claude Code's native claude.exe" : 'Claude Code';
const SIGNED_OUT = /\/login|not logged in|invalid api key|authenticat|token has expired/i;

/** Cause and remedy of a run that brought no answer, and whether the next run would meet it too. */
export function failureOf(
  run: ClaudeRun,
  result: Result | undefined,
  deadlineSeconds: number,
): { message: string; lasts: boolean } | undefined {
  if (result?.subtype === 'success' && !result.is_error) return undefined;
  const failure = (words: string, lasts = true): { message: string; lasts: boolean } => ({
    message: `\`claude\` ${words}`,
    lasts,
  });
  if (run.code === 'ENOENT') return failure(`was not found; install ${CLAUDE_CODE}, or add it to PATH`);
  if (run.code === 'EACCES') return failure('may not be run; make it executable, or install Claude Code again');
  if (run.timedOut) {
    return failure(`timed out after ${deadlineSeconds} s; run again later, or raise DRIFTMEND_MODEL_TIMEOUT`);
  }
  const known = result && SUBTYPES.get(result.subtype);
  if (known) return failure(known, false);

  const said = (result ? (result.result ?? result.errors?.join(' ') ?? '') : run.stderr || run.stdout).trim();
  const detail = said === '' ? '' : ` (${clip(said.replace(/\s+/g, ' '), 200)})`;
  if (SIGNED_OUT.test(said)) return failure('is not signed in; start `claude` and enter /login');
  if (/unknown option/i.test(said)) return failure(`is too old${detail}; run \`claude update\``);
  if (result) return failure(`failed${detail}; run again later, or check that \`claude -p hello\` answers`, false);
  const ending = run.code === 0 ? 'printed no result' : `ended with ${run.code}`;
  return failure(`${ending}${detail}; check that \`claude -p hello\` answers, or run \`claude update\``);
}
