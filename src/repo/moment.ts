// The working tree at one moment, committed or not. The hook asks at every stop, so this uses no library.
import fs from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES, MAX_UNCOMMITTED_FILES } from '../limits.ts';
import { withIndex } from './build-commit.ts';
import { fields, git, gitLine, gitOrUndefined } from './git.ts';

/** What one run of `git status` tells. */
export interface Status {
  /** Absent before the first commit. */
  head?: string;
  /** The uncommitted files, each with its size and times as one word. */
  files: [path: string, stamp: string][];
}

export interface Moment {
  head?: string;
  /** Names git's tree of the files, without the ignored ones. No ref leads to it, so git prunes it in time. */
  tree: string;
  /** How many entries HEAD's reflog had. */
  moves: number;
}

/** Of the rows of `--porcelain=v2`: changed, unmerged and untracked. */
const PATH_OF_ROW = /^(?:1(?: \S+){7}|u(?: \S+){9}|\?) (.+)$/s;

function statsOf(root: string, path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(join(root, path));
  } catch {
    // It is gone, or a file has taken its folder's place.
    return undefined;
  }
}

/** Two calls give equal results while no file changes, apart from those in the folder `except`. */
export async function statusOf(root: string, except: string): Promise<Status> {
  const flags = ['--branch', '--no-ahead-behind', '--no-renames', '--untracked-files=all', '--ignore-submodules=all'];
  const rows = fields(await git(root, ['status', '--porcelain=v2', '-z', ...flags]));
  // git lists a repository inside this one as a folder.
  const paths = rows
    .flatMap((row) => PATH_OF_ROW.exec(row)?.[1] ?? [])
    .filter((path) => !path.endsWith('/') && !path.startsWith(`${except}/`));
  return {
    head: /^# branch\.oid (\w+)$/.exec(rows[0] ?? '')?.[1],
    files: paths.map((path) => {
      const stats = statsOf(root, path);
      return [path, stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : ''];
    }),
  };
}

/** HEAD's reflog, the newest entry first. */
export async function reflogOf(root: string): Promise<{ commit: string; action: string }[]> {
  const args = ['log', '--walk-reflogs', '-z', '--format=%H %gs', '--no-show-signature', 'HEAD', '--'];
  return fields((await gitOrUndefined(root, args)) ?? '').map((row) => {
    const gap = row.indexOf(' ');
    return { commit: row.slice(0, gap), action: row.slice(gap + 1) };
  });
}

async function treeOf(root: string, { head, files }: Status): Promise<string> {
  if (head && files.length === 0) return head;
  const readable = files.flatMap(([path]) => ((statsOf(root, path)?.size ?? 0) > MAX_FILE_BYTES ? [] : `${path}\0`));
  return withIndex(root, { isCopy: true }, async (env) => {
    const update = ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'];
    await git(root, ['-c', 'core.safecrlf=false', ...update], { env, input: readable.join('') });
    return gitLine(root, ['write-tree'], { env });
  });
}

/** Stores the working tree as `git stash` would, and changes no file, ref or index. Undefined if too much is uncommitted. */
export async function momentOf(root: string, status: Status): Promise<Moment | undefined> {
  if (status.files.length > MAX_UNCOMMITTED_FILES) return undefined;
  const [tree, reflog] = await Promise.all([treeOf(root, status), reflogOf(root)]);
  return { head: status.head, tree, moves: reflog.length };
}
