import type { Config } from '../config/config.ts';
import type { Change } from '../repo/change.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import type { Log } from './triage/result.ts';

export interface SinceGreen extends Change {
  /** No green run is known, and the latest change stands in. */
  isLatestOnly?: boolean;
}

export interface AuthorsCommit {
  sha: string;
  /** Anyone may have written it, and it is not masked. */
  message: string;
  /** The files that it changed, where that is known. */
  paths?: string[];
}

/** The work on the failing branch. */
export interface AuthorsChange extends Change {
  /** The newest first. Of a long series, only some. */
  commits: AuthorsCommit[];
}

/** All that the debugger and the implementer may read. Nothing here writes or runs anything. */
export interface Workspace {
  /** The check that failed: a command, or a workflow's job and step. */
  check: string;
  /** The failing commit. */
  snapshot: Snapshot;
  log: Log;
  /** What changed since the last green run, if that is known. */
  sinceGreen(): Promise<SinceGreen | undefined>;
  authorsChange(): Promise<AuthorsChange | undefined>;
  /** The most files that one search reads, since each can cost a part of a request. */
  searchLimit: number;
  config: Config;
}
