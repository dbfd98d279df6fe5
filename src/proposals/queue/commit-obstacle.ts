import fs from 'node:fs';
import { git, gitOrUndefined, gitPath } from '../../repo/git.ts';

/** A commit would conclude these operations. Their refs need not be files: under reftable they are not. */
const OPERATION_REFS = { MERGE_HEAD: 'a merge', CHERRY_PICK_HEAD: 'a cherry-pick', REVERT_HEAD: 'a revert' };

/** Operations that pause between commits have no such ref, and only `git status` tells of them. */
const PAUSED_OPERATIONS = {
  'a rebase': /^You are currently (?:rebasing|editing a commit|splitting a commit)/m,
  '`git am`': /^You are in the middle of an am session/m,
  'a cherry-pick': /^Cherry-pick currently in progress/m,
  'a revert': /^Revert currently in progress/m,
  'a bisection': /^You are currently bisecting/m,
};

async function operationInProgress(root: string): Promise<string | undefined> {
  const plain = ['-c', 'color.status=false', '-c', 'status.displayCommentPrefix=false'];
  const status = await git(root, [...plain, 'status', '--long', '--untracked-files=no', '--ignore-submodules']);
  const paused = Object.entries(PAUSED_OPERATIONS).find(([, sign]) => sign.test(status));
  if (paused) return paused[0];
  const input = `${Object.keys(OPERATION_REFS).join('\n')}\n`;
  const types = (await git(root, ['cat-file', '--batch-check=%(objecttype)'], { input })).split('\n');
  return Object.values(OPERATION_REFS).find((_, n) => !types[n]?.endsWith(' missing'));
}

/** Where git keeps one of its own files. */
/** Why nothing can be committed at `root` now, if there is a reason. */
export async function commitObstacle(root: string): Promise<string | undefined> {
  if ((await gitOrUndefined(root, ['rev-parse', '--show-prefix'])) !== '') return 'the project is not a git repository';
  const operation = await operationInProgress(root);
  if (operation) return `${operation} is in progress`;
  if (await git(root, ['ls-files', '--unmerged'])) return 'there are unresolved conflicts';
  // No git command reports this without taking the lock.
  if (fs.existsSync(`${await gitPath(root, 'index')}.lock`)) return 'another git process holds index.lock';
  if (!(await gitOrUndefined(root, ['rev-parse', '--verify', 'HEAD']))) return 'the branch has no commit yet';
  const names = await Promise.all(
    ['AUTHOR', 'COMMITTER'].map((who) => gitOrUndefined(root, ['var', `GIT_${who}_IDENT`])),
  );
  return names.includes(undefined) ? 'git does not know who you are (set user.name and user.email)' : undefined;
}
