import fs from 'node:fs';
import { join } from 'node:path';
import { commitTree, type IndexEnv, withIndex } from '../../repo/build-commit.ts';
import type { Change, ChangedFile } from '../../repo/change.ts';
import { commitSnapshot } from '../../repo/commit.ts';
import { fields, git, gitLine, gitOrUndefined } from '../../repo/git.ts';
import { isOverlooked, stopOverlooking } from '../../repo/overlooked.ts';
import { digest } from '../../text/digest.ts';
import type { SinceGreen } from '../workspace.ts';

/** What Driftmend itself leaves in a project is no part of the person's work. */
export const OUR_FILES = /^(?:OVERNIGHT_REPORT\.md$|\.claude\/(?:drift|memory\/incidents)\/)/;

/** The working tree as a commit. */
export interface Start {
  commit: string;
  hasUncommitted: boolean;
  /** Edited files that the person told git to overlook. */
  hidden: string[];
}

const resolved = (root: string, name: string): Promise<string | undefined> =>
  gitOrUndefined(root, ['rev-parse', '--verify', '--quiet', name]);

/** Makes a commit that no branch has yet, in the person's name if they have given git one. */
export async function commitAsPerson(
  root: string,
  tree: string,
  parent: string | undefined,
  message: string,
): Promise<string> {
  const env: NodeJS.ProcessEnv = {};
  for (const role of ['AUTHOR', 'COMMITTER']) {
    if (await gitOrUndefined(root, ['-c', 'user.useConfigOnly=true', 'var', `GIT_${role}_IDENT`])) continue;
    env[`GIT_${role}_NAME`] = 'Driftmend';
    env[`GIT_${role}_EMAIL`] = 'driftmend@localhost';
  }
  return commitTree(root, { tree, parent, message }, env);
}

const asInput = (paths: string[]): string => paths.map((path) => `${path}\0`).join('');

/** Updates the entries marked assume-unchanged or skip-worktree from the disk. Returns those that differed. */
async function addOverlooked(root: string, env: IndexEnv): Promise<string[]> {
  const paths = fields(await git(root, ['ls-files', '-z', '-v'], { env }))
    .filter((row) => isOverlooked(root, row.charAt(0), row.slice(2)))
    .map((row) => row.slice(2));
  if (paths.length === 0) return [];
  const before = await gitLine(root, ['write-tree'], { env });
  await stopOverlooking(root, paths, env);
  await git(root, ['update-index', '--remove', '-z', '--stdin'], { env, input: asInput(paths) });
  return fields(await git(root, ['diff-index', '--cached', '--name-only', '-z', before], { env }));
}

export async function commitWorkingTree(root: string, folder: string): Promise<Start> {
  let hidden: string[] = [];
  const tree = await withIndex(root, { file: join(folder, 'index'), isCopy: true }, async (env) => {
    if (fs.existsSync(env.GIT_INDEX_FILE)) {
      await git(root, ['add', '--update'], { env });
      hidden = await addOverlooked(root, env);
    }
    const untracked = fields(await git(root, ['ls-files', '-z', '--others', '--exclude-standard'], { env }));
    const work = untracked.filter((path) => !path.endsWith('/') && !OUR_FILES.test(path));
    const input = asInput(work);
    await git(root, ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { env, input });
    return gitLine(root, ['write-tree'], { env });
  });
  const head = await resolved(root, 'HEAD');
  if (head && tree === (await resolved(root, `${head}^{tree}`))) return { commit: head, hasUncommitted: false, hidden };
  const message = 'Uncommitted work\n\nThe working tree as `driftmend heal` found it.';
  return { commit: await commitAsPerson(root, tree, head, message), hasUncommitted: true, hidden };
}

export const setRef = (root: string, ref: string, commit: string): Promise<string> =>
  git(root, ['update-ref', ref, commit]);

/** Where the last commit on which a check passed is kept. */
export const greenRef = (check: string): string => `refs/driftmend/green/${digest(check, 16)}`;

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted' };

export async function changeBetween(root: string, before: string, commit: string): Promise<Change> {
  const rows = await git(root, ['diff-tree', '-r', '-z', '--name-status', before, commit]);
  const files = [...rows.matchAll(/([A-Z])\0([^\0]+)\0/g)].map(
    ([, letter = '', path = '']): ChangedFile => ({ path, status: STATUSES[letter] ?? 'modified' }),
  );
  return { before: await commitSnapshot(root, before), files };
}

/** The change since the check last passed, else the uncommitted work, else the last commit. */
export async function changeSinceGreen(root: string, check: string, commit: string): Promise<SinceGreen | undefined> {
  for (const name of [greenRef(check), `${commit}^`]) {
    const before = await resolved(root, name);
    const change = before ? await changeBetween(root, before, commit) : undefined;
    if (change?.files.length) return { ...change, isLatestOnly: name !== greenRef(check) };
  }
  return undefined;
}
