import type { Snapshot } from '../repo/snapshot.ts';
import type { Tree } from '../repo/tree.ts';
import type { Document } from './document.ts';
import type { Load } from './loading.ts';

/** What coding agents read in one tree. */
export interface Setup {
  snapshot: Snapshot;
  tree: Tree;
  /** The live documents, by real path. */
  documents: ReadonlyMap<string, Document>;
  /** Documents under `examples/` and the like. No agent of this repository runs on them. */
  examples: ReadonlyMap<string, Document>;
  /** Documents that could not be read: past the size limit, or not text. */
  unread: { path: string; bytes: number; reason: 'too-large' | 'not-text' }[];
  /** Who loads what and when, for live documents and examples. */
  loads: readonly Load[];
}
