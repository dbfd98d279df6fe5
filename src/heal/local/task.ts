import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { UserError } from '../../errors.ts';

const TASK_SECONDS = 30;

/** The active task's id: the variable's, else the first line that the person's `task` command prints. */
export async function activeTask(
  command: string | undefined,
  options: { cwd: string; env: NodeJS.ProcessEnv; signal: AbortSignal },
): Promise<string | undefined> {
  const given = options.env.DRIFTMEND_TASK_ID?.trim();
  if (given || !command) return given || undefined;
  const running = promisify(exec)(command, {
    ...options,
    timeout: TASK_SECONDS * 1000,
    killSignal: 'SIGKILL',
    windowsHide: true,
  });
  running.child.stdin?.end();
  const { stdout } = await running.catch((cause: Error) => {
    throw new UserError(`the task command failed. It must exit 0, and print an id or nothing. ${cause.message}`, {
      cause,
    });
  });
  return stdout.trim().split('\n')[0]?.trim() || undefined;
}
