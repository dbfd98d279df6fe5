import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import type { ChangedFile } from '../../repo/change.ts';
import { commitSnapshot } from '../../repo/commit.ts';
import { fields, git, gitOrUndefined } from '../../repo/git.ts';
import { isOverlooked, stopOverlooking } from '../../repo/overlooked.ts';
import type { Files } from '../state.ts';
import type { SinceGreen } from '../workspace.ts';

// Commits are made in the person's repository through an index of our own, so theirs and their HEAD stay as they are.

/** What Driftmend itself leaves in a project is no part of the person's work. */
export const OUR_FILES = /^(?:OVERNIGHT_REPORT\.md$|\.claude\/(?:drift|memory\/incidents)\/)/;

/** The working tree as a commit. */
export interface Start {
  commit: string;
  hasUncommitted: boolean;
  /** Edited files that the person told git to overlook. */
  hidden: string[];
}

const line = async (...args: Parameters<typeof git>): Promise<string> => (await git(...args)).trimEnd();

export const gitPath = async (root: string, name: string): Promise<string> =>
  resolve(root, await line(root, ['rev-parse', '--git-path', name]));

const resolved = (root: string, name: string): Promise<string | undefined> =>
  gitOrUndefined(root, ['rev-parse', '--verify', '--quiet', name]);

/** Runs `use` with the environment that gives git an empty index in `folder`. */
export async function withIndex<Result>(
  folder: string,
  use: (env: { GIT_INDEX_FILE: string }) => Promise<Result>,
): Promise<Result> {
  const env = { GIT_INDEX_FILE: join(folder, 'index') };
  try {
    return await use(env);
  } finally {
    fs.rmSync(env.GIT_INDEX_FILE, { force: true });
  }
}

export async function commitTree(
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
  // Signing could wait for a passphrase that nobody is there to type.
  const args = ['commit-tree', '--no-gpg-sign', ...(parent ? ['-p', parent] : []), tree];
  return line(root, args, { env, input: `${message.trimEnd()}\n` });
}

const asInput = (paths: string[]): string => paths.map((path) => `${path}\0`).join('');

/** Updates the entries marked assume-unchanged or skip-worktree from the disk. Returns those that differed. */
async function addOverlooked(root: string, env: { GIT_INDEX_FILE: string }): Promise<string[]> {
  const paths = fields(await git(root, ['ls-files', '-z', '-v'], { env }))
    .filter((row) => isOverlooked(root, row.charAt(0), row.slice(2)))
    .map((row) => row.slice(2));
  if (paths.length === 0) return [];
  const before = await line(root, ['write-tree'], { env });
  await stopOverlooking(root, paths, env);
  await git(root, ['update-index', '--remove', '-z', '--stdin'], { env, input: asInput(paths) });
  return fields(await git(root, ['diff-index', '--cached', '--name-only', '-z', before], { env }));
}

export async function commitWorkingTree(root: string, folder: string): Promise<Start> {
  let hidden: string[] = [];
  const tree = await withIndex(folder, async (env) => {
    const index = await gitPath(root, 'index');
    if (fs.existsSync(index)) {
      fs.cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
      await git(root, ['add', '--update'], { env });
      hidden = await addOverlooked(root, env);
    }
    const untracked = fields(await git(root, ['ls-files', '-z', '--others', '--exclude-standard'], { env }));
    const work = untracked.filter((path) => !path.endsWith('/') && !OUR_FILES.test(path));
    const input = asInput(work);
    await git(root, ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { env, input });
    return line(root, ['write-tree'], { env });
  });
  const head = await resolved(root, 'HEAD');
  if (head && tree === (await resolved(root, `${head}^{tree}`))) return { commit: head, hasUncommitted: false, hidden };
  const message = 'Uncommitted work\n\nThe working tree as `driftmend heal` found it.';
  return { commit: await commitTree(root, tree, head, message), hasUncommitted: true, hidden };
}

/** The tree of `commit` with `files` changed. An executable file stays one. */
export function treeWith(root: string, folder: string, commit: string, files: Files): Promise<string> {
  return withIndex(folder, async (env) => {
    await git(root, ['read-tree', commit], { env });
    for (const [path, text] of files) {
      if (text === null) {
        await git(root, ['update-index', '--force-remove', '--', path], { env });
        continue;
      }
      const mode = (await git(root, ['ls-tree', commit, '--', path])).startsWith('100755') ? '100755' : '100644';
      const blob = await line(root, ['hash-object', '-w', '--stdin'], { input: text });
      await git(root, ['update-index', '--add', '--cacheinfo', mode, blob, path], { env });
    }
    return line(root, ['write-tree'], { env });
  });
}

export const setRef = (root: string, ref: string, commit: string): Promise<string> =>
  git(root, ['update-ref', ref, commit]);

/** Where the last commit on which a check passed is kept. */
export const greenRef = (check: string): string =>
  `refs/driftmend/green/${createHash('sha256').update(check).digest('hex').slice(0, 16)}`;

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted' };

/** The change since the check last passed, else the uncommitted work, else the last commit. */
export async function changeSinceGreen(root: string, check: string, commit: string): Promise<SinceGreen | undefined> {
  for (const name of [greenRef(check), `${commit}^`]) {
    const before = await resolved(root, name);
    if (!before) continue;
    const rows = await git(root, ['diff-tree', '-r', '-z', '--name-status', before, commit]);
    const files = [...rows.matchAll(/([A-Z])\0([^\0]+)\0/g)].map(
      ([, letter = '', path = '']): ChangedFile => ({ path, status: STATUSES[letter] ?? 'modified' }),
    );
    if (files.length > 0)
      return { before: await commitSnapshot(root, before), files, isLatestOnly: name !== greenRef(check) };
  }
  return undefined;
}
