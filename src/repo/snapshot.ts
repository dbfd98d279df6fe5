import { MAX_FILE_BYTES } from '../limits.ts';

export type EntryKind = 'file' | 'symlink' | 'submodule';

export interface FileContent {
  bytes: number;
  /** As stored, with its BOM and line endings; a symlink's text is its target. Absent past MAX_FILE_BYTES. */
  text?: string;
}

/** A read-only tree of files. Paths are relative to its root and use `/`. */
export interface Snapshot {
  readonly entries: ReadonlyMap<string, EntryKind>;
  /**
   * Reads files in one batch, leaving out paths that are not files or symlinks. Each call can cost a request,
   * so ask for everything at once; asking again for a path is free.
   */
  read(paths: readonly string[]): Promise<ReadonlyMap<string, FileContent>>;
  /** Git's id for the content of a file, where that is known without reading it. */
  idOf?(path: string): string | undefined;
  /** Where git's index has the tree but for some paths: a digest that stands for all the others, and their content. */
  readonly index?: { digest: string; except: readonly string[] };
}

/** Builds a snapshot that calls `load` at most once for each path. */
export function cachedSnapshot(
  entries: ReadonlyMap<string, EntryKind>,
  load: (paths: string[]) => Promise<ReadonlyMap<string, FileContent>>,
): Snapshot {
  const batches = new Map<string, Promise<void>>();
  const loaded = new Map<string, FileContent | undefined>();
  return {
    entries,
    async read(paths) {
      const readable = [...new Set(paths)].filter((path) => entries.has(path) && entries.get(path) !== 'submodule');
      const unread = readable.filter((path) => !batches.has(path));
      if (unread.length > 0) {
        const batch = load(unread).then((contents) => {
          for (const path of unread) loaded.set(path, contents.get(path));
        });
        for (const path of unread) batches.set(path, batch);
      }
      await Promise.all(new Set(readable.map((path) => batches.get(path))));
      const contents = new Map<string, FileContent>();
      for (const path of readable) {
        const content = loaded.get(path);
        if (content) contents.set(path, content);
      }
      return contents;
    },
  };
}

/**
 * Entries with some set, or removed where the kind is undefined. If only the text of files changes, it gives the very
 * same map, by which `loadSetup` knows that the layout need not be worked out again.
 */
export function entriesWith(
  entries: Snapshot['entries'],
  kinds: ReadonlyMap<string, EntryKind | undefined>,
): Snapshot['entries'] {
  if ([...kinds].every(([path, kind]) => kind === 'file' && entries.get(path) === kind)) return entries;
  const changed = new Map(entries);
  for (const [path, kind] of kinds) {
    if (kind) changed.set(path, kind);
    else changed.delete(path);
  }
  return changed;
}

export async function readText(snapshot: Snapshot, path: string): Promise<string | undefined> {
  return (await snapshot.read([path])).get(path)?.text;
}

export const contentOf = (bytes: number, read: () => Buffer | string): FileContent =>
  bytes > MAX_FILE_BYTES ? { bytes } : { bytes, text: read().toString() };

/** What a git file mode, or a row that starts with one, stands for. */
export function kindOfMode(mode: string): EntryKind {
  if (mode.startsWith('12')) return 'symlink';
  return mode.startsWith('16') ? 'submodule' : 'file';
}
