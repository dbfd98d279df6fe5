// What an incident stores of the fixers' patch.
import type { Edit } from '../../../repo/edit.ts';
import type { Files } from '../../state.ts';

/** A patch of `mode: fix` that fits the failing commit and has passed the guard. */
export interface Offer {
  artifact: string;
  digest: string;
  diff: string;
  lockFiles: string[];
  /** Absent if it may not be committed. */
  files?: Files;
  /** Suggested changes that are still to be posted. */
  edits: Edit[];
  isSuggested?: boolean;
  /** The branch of its pull request. Only the default branch's patch gets one. */
  branch?: string;
  /** By `/driftmend apply` or the configuration, or it needs no approval. */
  isApproved?: boolean;
  /** Stored before the branch is moved to it. */
  commit?: string;
  isCommitted?: boolean;
  /** GitHub's words, when it refused the commit. */
  refused?: string;
}

/** What came of looking for the patch. With neither, there is none. */
export interface FixersPatch {
  offer?: Offer;
  /** Completes "The fixers' patch was not used: …". */
  unusable?: string;
}
