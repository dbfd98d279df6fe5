import { execFile } from 'node:child_process';
import path from 'node:path';
import { UserError } from '../errors.ts';

export class GitError extends UserError {}

export interface GitOptions {
  input?: string | Buffer;
  env?: NodeJS.ProcessEnv;
}

/** `GIT_FLUSH`: flushed line by line, a few hundred lines fill the socket, and git then waits while this process is busy. */
const GIT_ENV = { GIT_FLUSH: '0', LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1' };

/** Runs git in `cwd`. Paths are never read as patterns. */
export function gitBytes(cwd: string, args: readonly string[], { input, env }: GitOptions = {}): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      ['-C', path.resolve(cwd), ...args],
      {
        // Windows looks for a program in the working folder first, where a repository could keep a `git.exe`.
        cwd: path.dirname(process.execPath),
        windowsHide: true,
        encoding: 'buffer',
        maxBuffer: Number.POSITIVE_INFINITY,
        env: { ...process.env, ...GIT_ENV, ...env },
      },
      (error, stdout, stderr) => {
        if (!error) resolve(stdout);
        else if (error.code === 'ENOENT') reject(new UserError('git was not found. Install it, or add it to PATH.'));
        else reject(new GitError(`git ${args[0]} failed: ${stderr.toString().trim()}`));
      },
    );
    // git may exit before it has read its input; its exit code tells why.
    child.stdin?.on('error', () => {}).end(input);
  });
}

export const git = async (cwd: string, args: readonly string[], options?: GitOptions): Promise<string> =>
  (await gitBytes(cwd, args, options)).toString();

/** For an answer of one line. */
export const gitLine = async (cwd: string, args: readonly string[], options?: GitOptions): Promise<string> =>
  (await git(cwd, args, options)).trimEnd();

/** Where a file of git's own lies, such as `index`. */
export const gitPath = async (root: string, name: string): Promise<string> =>
  path.resolve(root, await gitLine(root, ['rev-parse', '--git-path', name]));

/** For questions that git answers by failing. */
export async function gitOrUndefined(
  cwd: string,
  args: readonly string[],
  options?: GitOptions,
): Promise<string | undefined> {
  try {
    return await gitLine(cwd, args, options);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** Whether paths can be given to git as arguments. Windows takes 32,767 characters in all. */
export const fitsCommandLine = (paths: readonly string[]): boolean =>
  paths.join('" "').length <= (process.platform === 'win32' ? 24_000 : 200_000);

/** Git tries each path on every file, so past this many it is quicker to ask for all. */
export const MAX_PATHSPECS = 100;

/** What narrows a diff to `paths`: those, or nothing if they are too many. */
export const pathspecsFor = (paths: readonly string[]): readonly string[] =>
  paths.length > MAX_PATHSPECS || !fitsCommandLine(paths) ? [] : paths;

/** The fields of `-z` output. */
export const fields = (output: string): string[] => output.split('\0').filter(Boolean);
