import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { answerFormat } from './answer-format.ts';
import type { Backend } from './backend.ts';
import type { Budget } from './budget.ts';
import { type ClaudeRun, failureOf, parseResult, spendingIn } from './claude-result.ts';
import { withoutMentions } from './mentions.ts';
import { ModelFailure } from './model.ts';

export interface ClaudeOptions {
  env: NodeJS.ProcessEnv;
  deadlineSeconds: number;
  budget: Budget;
}

/** Allows for what Claude Code adds to a prompt. */
const OVERHEAD_BYTES = 4000;
/** Claude Code thinks longer than the API does by default. */
const MAX_TOKENS = 32_000;
const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/** No tools, MCP servers, hooks, CLAUDE.md or transcript. `--bare` would also skip the person's sign-in. */
const ISOLATED = ['--safe-mode', '--tools', '', '--strict-mcp-config', '--no-session-persistence'];

async function runClaude(args: string[], input: string, env: NodeJS.ProcessEnv, seconds: number): Promise<ClaudeRun> {
  const cwd = fs.mkdtempSync(join(os.tmpdir(), 'driftmend-claude-'));
  const limits = { timeout: Math.ceil(seconds * 1000), killSignal: 'SIGKILL', maxBuffer: MAX_OUTPUT_BYTES } as const;
  try {
    return await new Promise((resolve) => {
      const child = execFile('claude', args, { cwd, env, windowsHide: true, ...limits }, (error, stdout, stderr) =>
        resolve({ code: error ? (error.code ?? error.signal) : 0, timedOut: error?.killed === true, stdout, stderr }),
      );
      // It may exit before it has read its input; its output tells why.
      child.stdin?.on('error', () => {}).end(input);
    });
  } finally {
    fs.rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Asks through the person's own signed-in Claude Code. */
export function claudeBackend({ env, deadlineSeconds, budget }: ClaudeOptions): Backend {
  // A hook inherits this mark of a running session, inside which Claude Code would not start.
  const { CLAUDECODE: _, ...inherited } = env;
  /** A failure that the next question would meet too. */
  let outage: ModelFailure | undefined;

  return async ({ system, context, prompt, schema }) => {
    const format = JSON.stringify(answerFormat(schema));
    const input = withoutMentions(context.trim() === '' ? prompt : `${context}\n\n${prompt}`);
    const briefing = system + input.legend;
    const hold = await budget.hold(Buffer.byteLength(briefing + format + input.text) + OVERHEAD_BYTES, MAX_TOKENS);
    if (outage) {
      hold.settle('unbilled');
      throw outage;
    }
    const args = [
      ...['-p', ...ISOLATED, '--output-format', 'json', '--json-schema', format, '--system-prompt', briefing],
      // Claude Code throws away a paid answer that passed this sum, so it is the real cap and not this call's share.
      ...['--model', 'sonnet', '--max-budget-usd', budget.leftUsd().toFixed(4)],
    ];
    const limited = {
      ...inherited,
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
      CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(hold.maxTokens),
    };
    const run = await runClaude(args, input.text, limited, deadlineSeconds).catch((error: unknown) => {
      hold.settle('unbilled');
      throw new ModelFailure(`\`claude\` could not be started (${String(error)}); check the temporary folder and PATH`);
    });
    const result = parseResult(run.stdout);
    const failure = failureOf(run, result, deadlineSeconds);
    const error = failure && new ModelFailure(failure.message, { transient: run.timedOut });
    if (failure?.lasts) outage = error;
    hold.settle(spendingIn(run, result));
    if (error) throw error;
    const answer = schema.safeParse(input.restore(result?.structured_output));
    if (answer.success) return answer.data;
    throw new ModelFailure(
      'the answer from `claude` was not the JSON that was asked for; run again, or update Claude Code',
    );
  };
}
