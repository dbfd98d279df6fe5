import { exec } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CONFIG_PATH, DEFAULT_CONFIG } from '../config/config.ts';
import { loadConfig } from '../config/load.ts';
import { type ProjectSettings, userConfigPath } from '../config/user.ts';
import { UserError } from '../errors.ts';
import type { Run } from '../heal/state.ts';
import { triage } from '../heal/triage/triage.ts';
import { type Command, logAt, runCommand } from '../local/heal/run.ts';
import { CHECK_SECONDS, TASK_SECONDS } from './stop-limits.ts';

/** Other secrets stay: this is the person's own check in their own tree, and it may need them. */
const OUR_KEYS = /^(?:ANTHROPIC_\w+|CLAUDE_CODE_OAUTH_TOKEN|GITHUB_TOKEN|GH_TOKEN)$/i;

const withoutKeys = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !OUR_KEYS.test(name)));

const SCRIPT = '.claude/scripts/verify.sh';

/** What a shell answers when it cannot execute a program, or cannot find it. */
const UNRUNNABLE = [126, 127];

export interface StopCheck {
  /** The command as the person knows it. */
  name: string;
  taskId?: string;
  /** Throws a UserError if the command cannot be run, which is neither green nor Claude's to mend. */
  run(): Promise<Exclude<Run, { status: 'not-run' }>>;
}

async function activeTask(root: string, command: string | undefined, signal: AbortSignal): Promise<string | undefined> {
  const given = process.env.DRIFTMEND_TASK_ID?.trim();
  if (given || !command) return given || undefined;
  const env = withoutKeys(process.env);
  const running = promisify(exec)(command, { cwd: root, env, timeout: TASK_SECONDS * 1000, signal, windowsHide: true });
  running.child.stdin?.end();
  const { stdout } = await running.catch((cause: Error) => {
    throw new UserError(`the task command failed. It must exit 0, and print an id or nothing. ${cause.message}`, {
      cause,
    });
  });
  return stdout.trim().split('\n')[0]?.trim() || undefined;
}

function verifyScript(root: string): Command {
  const file = join(root, SCRIPT);
  if (!fs.existsSync(file))
    throw new UserError(
      `there is no check to run. Set verify for this project in ${userConfigPath(process.env)}, or write ${SCRIPT}.`,
    );
  return fs.statSync(file).mode & 0o100 ? [file] : ['bash', file];
}

/** The repository may shorten the time, and decides nothing else. A fault in its file is for `check` to report. */
const timeoutOf = (root: string): Promise<number> =>
  fs.promises
    .readFile(join(root, CONFIG_PATH), 'utf8')
    .then(loadConfig)
    .catch(() => DEFAULT_CONFIG)
    .then(({ heal }) => Math.min(heal.timeoutSeconds, CHECK_SECONDS));

/** The active task's check, or else the project's. Commands come only from the person's own settings. */
export async function chooseCheck(root: string, settings: ProjectSettings, signal: AbortSignal): Promise<StopCheck> {
  const taskId = await activeTask(root, settings.task, signal);
  const line = (taskId && settings.accept) || settings.verify;
  const command = line ?? verifyScript(root);
  const name = line ?? SCRIPT;
  const env = { ...withoutKeys(process.env), DRIFTMEND_TASK_ID: taskId };
  const timeoutSeconds = await timeoutOf(root);

  const run: StopCheck['run'] = async () => {
    const folder = fs.mkdtempSync(join(os.tmpdir(), 'driftmend-stop-'));
    try {
      const logFile = join(folder, 'log');
      const ending = await runCommand(command, { cwd: root, env, logFile, timeoutSeconds, signal });
      signal.throwIfAborted();
      if (ending.kind === 'passed') return { status: 'green' };
      if (ending.kind === 'unstarted') throw new UserError(`${ending.reason}.`);
      const failure = await triage(logAt(logFile));
      if (ending.kind === 'failed' && UNRUNNABLE.includes(ending.code ?? 0))
        throw new UserError(`${name} needs a program that cannot be run: ${failure.headline}`);
      return { status: 'red', failure };
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  };
  return { name, taskId, run };
}
