import type { Cache } from './cache.ts';
import type { ChangedFile } from './change.ts';
import { isWithin } from './tree.ts';

/** A file that left its path. */
export interface Removal {
  path: string;
  /** Where that step moved it. A later step may have moved it on. */
  renamedTo?: string;
  /** The commit that did it, if there is one yet. */
  commit?: string;
  /** The change being checked did it. */
  inChange?: boolean;
}

/** A file as some commits had it, where the working tree has it otherwise or not at all. */
export interface Version {
  path: string;
  text: string;
  commits: ReadonlySet<string>;
}

/** What one commit did to one file. `after` is empty if it deleted the file. */
export interface FileEdit {
  commit: string;
  /** Before the commit. */
  path: string;
  before: string;
  after: string;
}

export type PathTest = (path: string) => boolean;

/** What files said at earlier commits. */
export interface Past {
  /** Names the files that `writersOf` may be asked about. Going through history costs much the same for all as for one. */
  expect(paths: readonly string[]): void;
  /** For each file, every line that it ever had and the commit that first wrote it. Recently written lines come first. */
  writersOf(paths: readonly string[]): Promise<Map<string, Map<string, string>>>;
  /** Whether there is more than one commit to go by. A new repository has only one, and so may a shallow clone. */
  reachesBack(): Promise<boolean>;
  /** The wanted files, as the commits had them, in whose text or path `words` finds something. */
  versionsWith(words: RegExp, commits: readonly string[], isWanted: PathTest): Promise<Version[]>;
  /** These files, as the commits had them. Much cheaper, since git compares no others. */
  versionsOf(paths: readonly string[], commits: readonly string[]): Promise<Version[]>;
  /** Of the files at or under `paths` that are gone or changed, which of the commits had each. Reads no text. */
  filesAt(paths: readonly string[], commits: readonly string[]): Promise<Map<string, Set<string>>>;
  /** The latest edits that add or remove a line with `word`, in a file that has had these paths. Newest first. */
  editsOf(paths: readonly string[], word: string): Promise<FileEdit[]>;
}

/** What is known of files that are gone: the evidence for a stale reference and for its fix. */
export interface History {
  /** Every path that a file is known to have left, newest first. Much cheaper than learning where they went. */
  removedFiles(): Promise<string[]>;
  /** The known removals of files at or under `paths`, newest first. */
  removals(paths: readonly string[]): Promise<Removal[]>;
  /** Present where old texts are at hand. */
  past?: Past;
  /** Present where what a run learns can be kept for the next. */
  cache?: Cache;
  /** The commit that it leads up to, which stands for it in the cache's keys. */
  head?: string;
}

export const NO_HISTORY: History = { removedFiles: async () => [], removals: async () => [] };

/** The removals of one change, followed by those of the history before it. */
export function historyWith(files: readonly ChangedFile[], earlier: History): History {
  const removed = files.flatMap(({ path, status, from }): Removal[] => {
    if (from !== undefined) return [{ path: from, renamedTo: path, inChange: true }];
    return status === 'deleted' ? [{ path, inChange: true }] : [];
  });
  return {
    removedFiles: async () => [...removed.map(({ path }) => path), ...(await earlier.removedFiles())],
    removals: async (paths) => [
      ...removed.filter((removal) => paths.some((path) => isWithin(removal.path, path))),
      ...(await earlier.removals(paths)),
    ],
  };
}
