import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { UserError } from '../errors.ts';
import type { Io } from '../io.ts';
import { GitError } from '../repo/git.ts';
import { printable } from '../text/terminal.ts';

const FREE_SPACE = 'Free some space on that disk, and run the command again.';
const CLOSE_PROGRAMS = 'Close some programs, and run the command again.';

const REMEDIES: Record<string, string> = {
  ENOSPC: FREE_SPACE,
  EDQUOT: FREE_SPACE,
  EFBIG: 'Raise the limit on file size (`ulimit -f`), and run the command again.',
  EMFILE: 'Raise the limit on open files (`ulimit -n`), and run the command again.',
  EROFS: 'Make that disk writable, or work in a copy elsewhere.',
  EIO: 'Check that disk, and run the command again.',
  ENFILE: CLOSE_PROGRAMS,
  ENOMEM: CLOSE_PROGRAMS,
  EAGAIN: CLOSE_PROGRAMS,
  EBUSY: 'Close the program that is using it, and run the command again.',
};

/** git names this cause, and no remedy. */
const GIT_LACKS_SPACE = /No space left on device|Out of diskspace|quota exceeded/;

const isSystemError = (error: unknown): error is NodeJS.ErrnoException => error instanceof Error && 'syscall' in error;

function causeAndRemedy({ message, code = '', path, syscall }: NodeJS.ErrnoException): string {
  if (syscall === 'uv_cwd') return 'The current folder is gone, or cannot be read. Change to another one.';
  const cause = path && !message.includes(path) ? `${message} '${path}'` : message;
  const general = path ? 'Check that path and its permissions.' : 'Mend that, and run the command again.';
  return `${cause}. ${REMEDIES[code] ?? general}`;
}

/** Says why a command could not do its job, and gives the exit code. Only a fault of Driftmend's own shows a stack. */
export function reportFailure(error: unknown, io: Io): number {
  if (error instanceof GitError && GIT_LACKS_SPACE.test(error.message))
    io.warn(`driftmend: ${printable(error.message)}. ${FREE_SPACE}`);
  else if (error instanceof UserError) io.warn(`driftmend: ${printable(error.message)}`);
  else if (isSystemError(error)) io.warn(`driftmend: ${printable(causeAndRemedy(error))}`);
  else if (!(error instanceof CommanderError)) io.warn(inspect(error));
  return error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}

/** Failures that reach no command: Node would exit with 1, which means findings, or pass lost output over in silence. */
export function reportStrayFailures(io: Io): void {
  process.on('uncaughtException', (error) => process.exit(reportFailure(error, io)));
  // A limit on file size then fails the write, where a library's handler of this signal would end the process.
  process.on('SIGXFSZ', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code === 'EPIPE') return;
    // The command finishes its work first, and its own exit code must not stand.
    if (!process.listeners('exit').includes(exitAsFailed)) {
      reportFailure(Object.assign(error, { path: 'standard output' }), io);
      process.on('exit', exitAsFailed);
    }
  });
}

function exitAsFailed(): void {
  process.exitCode = 2;
}
