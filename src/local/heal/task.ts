import { exec } from 'node:child_process';
import { promisify } from 'node:util';

const TASK_SECONDS = 30;

/** The active task's id: the variable's, else the first line that the person's `task` command prints. */
export async function activeTask(
  root: string,
  command: string | undefined,
  say: (text: string) => void,
): Promise<string | undefined> {
  const given = process.env.DRIFTMEND_TASK_ID?.trim();
  if (given || !command) return given || undefined;
  try {
    const running = promisify(exec)(command, {
      cwd: root,
      timeout: TASK_SECONDS * 1000,
      killSignal: 'SIGKILL',
      windowsHide: true,
    });
    running.child.stdin?.end();
    return (await running).stdout.trim().split(/\r?\n/)[0] || undefined;
  } catch {
    say('The `task` command failed, so the task id is empty. Check it in your Driftmend settings.');
    return undefined;
  }
}
