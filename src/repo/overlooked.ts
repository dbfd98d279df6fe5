import fs from 'node:fs';
import { join } from 'node:path';
import { git } from './git.ts';

// git does not look at a file that is marked assume-unchanged or skip-worktree. An edit to one is still an edit.

/** By the tag that `git ls-files -v` prints. A skip-worktree file that is not there belongs to a sparse checkout. */
export const isOverlooked = (root: string, tag: string, path: string): boolean =>
  tag === 'h' || (tag.toUpperCase() === 'S' && fs.existsSync(join(root, path)));

/** Takes both marks off `paths`, in the copy of the index that `env` names. */
export async function stopOverlooking(
  root: string,
  paths: readonly string[],
  env: { GIT_INDEX_FILE: string },
): Promise<void> {
  if (paths.length === 0) return;
  for (const flag of ['--no-assume-unchanged', '--no-skip-worktree']) {
    await git(root, ['update-index', flag, '-z', '--stdin'], { env, input: paths.join('\0') });
  }
}
