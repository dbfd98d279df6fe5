import fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { DEFAULT_CONFIG } from '../../config/config.ts';
import { type ProjectSettings, userConfigPath } from '../../config/user.ts';
import { UserError } from '../../errors.ts';
import { configAt } from '../../local/project.ts';
import { VERIFY_SCRIPT, verifyScript } from '../local/checks.ts';
import { logAt, runCommand } from '../local/run.ts';
import { activeTask } from '../local/task.ts';
import type { Run } from '../state.ts';
import { triage } from '../triage/triage.ts';
import { CHECK_SECONDS } from './limits.ts';

/** Other secrets stay: this is the person's own check in their own tree, and it may need them. */
const OUR_KEYS = /^(?:ANTHROPIC_\w+|CLAUDE_CODE_OAUTH_TOKEN|GITHUB_TOKEN|GH_TOKEN)$/i;

const withoutKeys = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !OUR_KEYS.test(name)));

/** What a shell answers when it cannot execute a program, or cannot find it. */
const UNRUNNABLE = [126, 127];

export interface StopCheck {
  /** The command as the person knows it. */
  name: string;
  taskId?: string;
  /** Throws a UserError if the command cannot be run, which is neither green nor Claude's to mend. */
  run(): Promise<Exclude<Run, { status: 'not-run' }>>;
}

/** The repository may shorten the time, and decides nothing else. A fault in its file is for `check` to report. */
const timeoutOf = (root: string): Promise<number> =>
  configAt(root)
    .catch(() => DEFAULT_CONFIG)
    .then(({ heal }) => Math.min(heal.timeoutSeconds, CHECK_SECONDS));

/** The active task's check, or else the project's. Commands come only from the person's own settings. */
export async function chooseCheck(
  root: string,
  settings: ProjectSettings,
  ownEnv: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<StopCheck> {
  const taskId = await activeTask(settings.task, { cwd: root, env: withoutKeys(ownEnv), signal });
  const line = (taskId && settings.accept) || settings.verify;
  const command = line ?? verifyScript(root);
  if (!command) {
    throw new UserError(
      `there is no check to run. Set verify for this project in ${userConfigPath(ownEnv)}, or write ${VERIFY_SCRIPT}.`,
    );
  }
  const name = line ?? VERIFY_SCRIPT;
  const env = { ...withoutKeys(ownEnv), DRIFTMEND_TASK_ID: taskId };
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
