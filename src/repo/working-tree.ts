import fs from 'node:fs';
import { join } from 'node:path';
import { readBlobs } from './commit.ts';
import { diskSnapshot } from './folder.ts';
import { fields, git } from './git.ts';
import { isOverlooked } from './overlooked.ts';
import { cachedSnapshot, type EntryKind, kindOfMode, type Snapshot } from './snapshot.ts';

const ID_COLUMN = 'H 100644 '.length;

export interface WorkingTree extends Snapshot {
  readonly root: string;
  readonly untracked: readonly string[];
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
  /** The rows of the files whose changes git would notice. */
  unchanged: Map<string, string>;
}

async function readIndex(root: string): Promise<Index> {
  const index: Index = { entries: new Map(), overlooked: [], unchanged: new Map() };
  for (const row of fields(await git(root, ['ls-files', '-z', '-v', '--stage']))) {
    const path = row.slice(row.indexOf('\t') + 1);
    if (row.startsWith('H')) index.unchanged.set(path, row);
    else if (isOverlooked(root, row.charAt(0), path)) index.overlooked.push(path);
    // git does not look at a file that is marked assume-unchanged.
    if (row.startsWith('h') && !fs.existsSync(join(root, path))) continue;
    index.entries.set(path, kindOfMode(row.slice(2)));
  }
  return index;
}

/**
 * The files on disk that git tracks or does not ignore, and the ignored ones that match `unignored` (gitignore patterns).
 * `onLateEdit` is called on reading a file that has changed since it was listed.
 */
export async function workingTree(
  root: string,
  unignored: readonly string[],
  onLateEdit?: () => void,
): Promise<WorkingTree> {
  const listedAt = Date.now();
  const [others, differences, { entries, overlooked, unchanged }] = await Promise.all([
    git(root, [
      'ls-files',
      '-z',
      '--others',
      '--exclude-standard',
      ...unignored.map((pattern) => `--exclude=!${pattern}`),
    ]),
    git(root, ['diff-files', '--raw', '-z', '--ignore-submodules=dirty']),
    readIndex(root),
  ]);
  const unstaged: string[] = [];
  // The index does not know of a file that went, or became a link or a folder, until that is staged.
  for (const [, mode = '', path = ''] of differences.matchAll(/:\d+ (\d+) [^\0]+\0([^\0]+)\0/gy)) {
    unstaged.push(path);
    unchanged.delete(path);
    if (mode === '000000') entries.delete(path);
    else entries.set(path, kindOfMode(mode));
  }
  // git lists a repository inside this one as a folder.
  const untracked = fields(others).filter((path) => !path.endsWith('/'));
  for (const path of untracked) {
    const stats = fs.lstatSync(join(root, path), { throwIfNoEntry: false });
    if (stats) entries.set(path, stats.isSymbolicLink() ? 'symlink' : 'file');
  }
  return {
    ...diskSnapshot(root, entries, (stats) => {
      if (!stats || stats.ctimeMs > listedAt) onLateEdit?.();
    }),
    idOf(path) {
      const row = unchanged.get(path);
      return row?.slice(ID_COLUMN, row.indexOf(' ', ID_COLUMN));
    },
    root,
    untracked,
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
