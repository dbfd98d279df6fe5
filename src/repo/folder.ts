import fs from 'node:fs';
import { join, relative, sep } from 'node:path';
import { cachedSnapshot, contentOf, type EntryKind, type FileContent, type Snapshot } from './snapshot.ts';

const UNWALKED = new Set(['.git', 'node_modules', '.venv']);

/** A path from `root`, written with `/` on every system. */
export const relativePath = (root: string, file: string): string => relative(root, file).replaceAll(sep, '/');

/** Told of each file as it is read. */
type Watcher = (stats: fs.Stats | undefined) => void;

function readEntry(root: string, path: string, watch?: Watcher): FileContent | undefined {
  const file = `${root}/${path}`;
  // Never through a link: it may lead out of the tree.
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  watch?.(stats);
  if (stats?.isSymbolicLink()) return { bytes: stats.size, text: fs.readlinkSync(file).replaceAll(sep, '/') };
  return stats?.isFile() ? contentOf(stats.size, () => fs.readFileSync(file, 'utf8')) : undefined;
}

/** The listed files as they are on disk. */
export const diskSnapshot = (root: string, entries: ReadonlyMap<string, EntryKind>, watch?: Watcher): Snapshot =>
  cachedSnapshot(entries, async (paths) => {
    const contents = new Map<string, FileContent>();
    for (const path of paths) {
      const content = readEntry(root, path, watch);
      if (content) contents.set(path, content);
    }
    return contents;
  });

/** Another process may remove a folder, such as a lock, after its parent was listed. */
function listing(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw error;
  }
}

/** A folder that git does not track, or only what it has under `within`, which ends in `/` and need not exist. */
export function folderSnapshot(root: string, within = ''): Snapshot {
  const entries = new Map<string, EntryKind>();
  const walk = (prefix: string): void => {
    for (const entry of listing(join(root, prefix))) {
      if (UNWALKED.has(entry.name)) continue;
      if (entry.isDirectory()) walk(`${prefix}${entry.name}/`);
      else entries.set(prefix + entry.name, entry.isSymbolicLink() ? 'symlink' : 'file');
    }
  };
  if (fs.existsSync(join(root, within))) walk(within);
  return diskSnapshot(root, entries);
}
