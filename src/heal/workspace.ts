import type { Config } from '../config/config.ts';
import type { Lookup, Searchable } from '../model/lookups.ts';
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

/** A look-up that only some hosts can answer. */
export interface HostTool {
  /** What it gives, for the model. */
  guide: string;
  answer(lookup: Lookup): Promise<string>;
}

/** All that the debugger and the implementer may read. Nothing here changes the project. */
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
  /** Opens the folder of an installed package, where the project is installed. */
  installed?(folder: string): Promise<Searchable | undefined>;
  hostTools?: Record<string, HostTool>;
}
