import type { Snapshot } from './snapshot.ts';

export interface ChangedFile {
  /** The path after the change, or the last one of a deleted file. */
  path: string;
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  /** Where a renamed file was before. */
  from?: string;
}

/** What the author says that a change is for. Anyone may have written it, and it is not masked. */
export interface Intent {
  /** Of the pull request. */
  title?: string;
  /** Of the commits, the newest first. Of a long series, only some. */
  messages: string[];
}

/** How a snapshot came about: the tree before it, and every file that differs. */
export interface Change {
  /** The commit that `before` stands for, where it is a local one. */
  base?: string;
  before: Snapshot;
  files: readonly ChangedFile[];
  /** Read on the first call, which may cost a request. Messages that cannot be read are left out. */
  intent?: () => Promise<Intent>;
}
