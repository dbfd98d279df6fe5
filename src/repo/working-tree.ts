import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { readBlobs } from './commit.ts';
import { diskSnapshot } from './folder.ts';
import { fields, git, gitBytes, pathspecsFor } from './git.ts';
import { isOverlooked } from './overlooked.ts';
import { ifPresent, rawRows } from './raw-diff.ts';
import { cachedSnapshot, type EntryKind, kindOfMode, type Snapshot } from './snapshot.ts';

export interface WorkingTree extends Snapshot {
  readonly root: string;
  /** The untracked files that git does not ignore. */
  added(): Promise<string[]>;
  /** The tracked files that git finds to differ from the index. */
  readonly unstaged: readonly string[];
  /** The files that git was told not to look at. */
  readonly overlooked: readonly string[];
  /** Whether the index is known to hold every tracked file as it is on disk. */
  readonly isStaged: boolean;
}

interface Index {
  entries: Map<string, EntryKind>;
  overlooked: string[];
  /** The files whose changes git would not notice, or that are in conflict. */
  unwatched: string[];
  digest: string;
  ids(): Map<string, string>;
}

/** Nearly every row is a plain file, so a row is taken apart only where it is not, or once an id is asked for. */
async function readIndex(root: string): Promise<Index> {
  const bytes = await gitBytes(root, ['ls-files', '-z', '-v', '--stage']);
  const rows = `\0${bytes}`;
  const paths = rows
    .slice(0, -1)
    .split(/\0[^\0\t]+\t/)
    .slice(1);
  const entries = new Map<string, EntryKind>();
  for (const path of paths) entries.set(path, 'file');
  const [overlooked, unwatched]: [string[], string[]] = [[], []];
  for (const [, tag = '', mode = '', path = ''] of rows.matchAll(/\0(?!H 100)(.) (\d+) [^\0\t]+\t([^\0]+)/g)) {
    if (tag !== 'H') unwatched.push(path);
    if (isOverlooked(root, tag, path)) overlooked.push(path);
    // git does not look at a file that is marked assume-unchanged.
    if (tag === 'h' && !fs.existsSync(join(root, path))) entries.delete(path);
    else entries.set(path, kindOfMode(mode));
  }
  const ids = (): Map<string, string> => {
    const column = rows.match(/(?<=\0. \d{6} )\w+/g) ?? [];
    return new Map(paths.map((path, at) => [path, column[at] ?? '']));
  };
  return { entries, overlooked, unwatched, digest: createHash('sha256').update(bytes).digest('hex'), ids };
}

const listUntracked = async (root: string, options: readonly string[]): Promise<string[]> =>
  fields(await git(root, ['ls-files', '-z', '--others', '--exclude-standard', ...options]));

/** Walking every folder is the longest step of a check, so git is asked again only about what `names` may have let in. */
async function withoutIgnored(root: string, paths: string[], names: readonly string[]): Promise<string[]> {
  const unsure = new Set(paths.filter((path) => names.some((name) => path.toLowerCase().includes(name.toLowerCase()))));
  if (unsure.size === 0) return paths;
  const listed = new Set(await listUntracked(root, ['--', ...pathspecsFor([...unsure])]));
  return paths.filter((path) => !unsure.has(path) || listed.has(path));
}

/**
 * The files on disk that git tracks or does not ignore, and the ignored ones that have one of the names in `unignored`.
 * `onLateEdit` is called on reading a file that has changed since it was listed.
 */
export async function workingTree(
  root: string,
  unignored: readonly string[],
  onLateEdit?: () => void,
): Promise<WorkingTree> {
  const listedAt = Date.now();
  const [others, differences, index] = await Promise.all([
    listUntracked(
      root,
      unignored.map((name) => `--exclude=!${name}`),
    ),
    git(root, ['diff-files', '--raw', '-z', '--ignore-submodules=dirty']),
    readIndex(root),
  ]);
  const { entries, overlooked } = index;
  const unstaged: string[] = [];
  // The index does not know of a file that went, or became a link or a folder, until that is staged.
  for (const { path, after } of rawRows(differences)) {
    unstaged.push(path);
    if (ifPresent(after)) entries.set(path, kindOfMode(after.mode));
    else entries.delete(path);
  }
  // git lists a repository inside this one as a folder.
  const untracked = others.filter((path) => !path.endsWith('/'));
  for (const path of untracked) {
    const stats = fs.lstatSync(join(root, path), { throwIfNoEntry: false });
    if (stats) entries.set(path, stats.isSymbolicLink() ? 'symlink' : 'file');
  }
  const unindexed = new Set([...index.unwatched, ...unstaged, ...untracked]);
  let ids: Map<string, string> | undefined;
  return {
    ...diskSnapshot(root, entries, (stats) => {
      if (!stats || stats.ctimeMs > listedAt) onLateEdit?.();
    }),
    idOf(path) {
      ids ??= index.ids();
      return unindexed.has(path) ? undefined : ids.get(path);
    },
    index: { digest: index.digest, except: [...unindexed] },
    root,
    added: () =>
      withoutIgnored(
        root,
        untracked.filter((path) => entries.has(path)),
        unignored,
      ),
    unstaged,
    overlooked,
    isStaged: unstaged.length === 0 && overlooked.length === 0,
  };
}

/** The tree with the files that a sparse checkout leaves off the disk, as git's index has them. */
export const withSparseFiles = (tree: WorkingTree): Snapshot =>
  cachedSnapshot(tree.entries, async (paths) => {
    const onDisk = await tree.read(paths);
    const absent = paths.filter((path) => !onDisk.has(path));
    if (absent.length === 0) return onDisk;
    const ids = new Map(absent.map((path) => [path, `:0:${path}`]));
    return new Map([...onDisk, ...(await readBlobs(tree.root, ids, absent))]);
  });
