import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
// On Windows, npm and its like are batch files, which Node starts only through a shell that would read the arguments.
import spawn from 'cross-spawn';
import type { Log } from '../triage/result.ts';

/** A line for the shell, or a program and its arguments, which no shell reads. */
export type Command = string | readonly string[];

export interface RunOptions {
  cwd: string;
  /** The whole environment. */
  env: NodeJS.ProcessEnv;
  /** Gets standard output and standard error, in place of what it held. */
  logFile: string;
  timeoutSeconds: number;
  /** Kills the command at once. It has its own process group, which Ctrl-C does not reach. */
  signal?: AbortSignal;
  /** Gets the id of that group. */
  onStart?(group: number): void;
}

export type Ending =
  | { kind: 'passed' }
  /** Without a code, a signal ended it. */
  | { kind: 'failed'; code?: number }
  | { kind: 'timed-out' }
  | { kind: 'unstarted'; reason: string };

/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export const logAt =
  (file: string): Log =>
  () =>
    fs.createReadStream(file);

function killGroup(pid: number | undefined): void {
  if (pid === undefined) return;
  try {
    if (process.platform === 'win32')
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { cwd: tmpdir(), windowsHide: true });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The group has ended already.
  }
}

function whyUnstarted(program: string, { code }: NodeJS.ErrnoException): string {
  if (code === 'ENOENT') return `${program} was not found`;
  return code === 'EACCES' ? `${program} is not executable` : `${program} could not be started (${code})`;
}

/** Runs a command to its end, with no input. Nothing in its process group outlives it. */
export async function runCommand(command: Command, options: RunOptions): Promise<Ending> {
  const { cwd, env, logFile, timeoutSeconds, signal } = options;
  signal?.throwIfAborted();
  const shell = typeof command === 'string';
  const [program = '', ...args] = shell ? [command] : command;
  fs.writeFileSync(logFile, '', { mode: 0o600 });
  const log = fs.openSync(logFile, 'a');
  const detached = process.platform !== 'win32';
  let pid: number | undefined;
  let timedOut = false;
  const kill = (): void => killGroup(pid);
  const timer = setTimeout(
    () => {
      timedOut = true;
      kill();
    },
    Math.min(timeoutSeconds * 1000, MAX_TIMER_MS),
  );
  signal?.addEventListener('abort', kill);
  try {
    const code = await new Promise<number | null>((resolve, reject) => {
      const child = spawn(program, args, { cwd, env, shell, detached, windowsHide: true, stdio: ['ignore', log, log] });
      pid = child.on('error', reject).on('exit', resolve).pid;
      if (pid !== undefined) options.onStart?.(pid);
    });
    // Windows has no group to outlive the process, and soon gives its id to another.
    if (!detached) pid = undefined;
    if (!timedOut) return code === 0 ? { kind: 'passed' } : { kind: 'failed', code: code ?? undefined };
    fs.writeSync(log, `\ndriftmend: the command timed out after ${timeoutSeconds} s\n`);
    return { kind: 'timed-out' };
  } catch (error) {
    if (pid !== undefined && (error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    pid = undefined;
    return { kind: 'unstarted', reason: whyUnstarted(program, error as NodeJS.ErrnoException) };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
    kill();
    fs.closeSync(log);
  }
}
