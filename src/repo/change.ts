import type { Snapshot } from './snapshot.ts';

export interface ChangedFile {
  /** The path after the change, or the last one of a deleted file. */
  path: string;
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  /** Where a renamed file was before. */
  from?: string;
}

/** How a snapshot came about: the tree before it, and every file that differs. */
export interface Change {
  before: Snapshot;
  files: readonly ChangedFile[];
}
