import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from '../errors.ts';
import { GitError, git } from './git.ts';

/** git looked in every folder above. With a path after these words instead, it is a worktree that lost its repository. */
const NO_REPOSITORY = /not a git repository \(or any/i;

export const hasGit = (folder: string): boolean => fs.existsSync(join(folder, '.git'));

function remedyFor(cause: string): string {
  if (cause.includes('safe.directory')) return 'Run that command if you trust the repository, or run as its owner.';
  if (NO_REPOSITORY.test(cause)) return 'Its .git is damaged or unreadable. Mend it, or clone the repository again.';
  return 'Run Driftmend where `git status` works.';
}

/** The root of the working tree around a folder, if it is in one. Throws a UserError if git refuses the repository. */
export async function topLevel(folder: string): Promise<string | undefined> {
  try {
    const top = (await git(folder, ['rev-parse', '--show-toplevel'])).trimEnd();
    return top ? resolve(top) : undefined;
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if (NO_REPOSITORY.test(error.message) && !hasGit(folder)) return undefined;
    const cause = error.message.replace(/^git rev-parse failed: (?:fatal: )?/, '');
    throw new UserError(`git refuses the repository at ${resolve(folder)}: ${cause}\n${remedyFor(cause)}`);
  }
}

/** For work that asks git only questions that it may answer by failing, where a refusal would pass for "no". */
export async function stopIfRefused(root: string): Promise<void> {
  if (hasGit(root)) await topLevel(root);
}
