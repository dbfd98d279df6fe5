import type { Workflow } from '../../config/workflow.ts';
import type { ChangedFile } from '../../repo/change.ts';
import type { Patch } from '../../repo/patch.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Log } from '../triage/result.ts';
import type { AuthorsCommit } from '../workspace.ts';
import type { CommandComment, Posts } from './posts.ts';

/** All that healing asks of the service that hosts a repository and runs its CI. */
export interface Forge {
  runs: Runs;
  code: Code;
  pulls: Pulls;
  posts: Posts;
  mayWrite(login: string): Promise<boolean>;
  /** Adds to the ledger what `update` makes of its records. */
  record(subject: string, update: (records: Snapshot) => Patch | Promise<Patch>): Promise<void>;
  /** What an error from any of these means, if it is more than a passing failure. */
  faultOf(error: unknown): Fault | undefined;
  /** The forge's words, if it refused for good. Any other error is thrown again, so that the step is repeated later. */
  refusalIn(error: unknown): string;
}

export type Fault = 'denied' | 'gone' | 'rate-limited' | 'signed-out';

/** What `reading` gives, or nothing if the thing does not exist. */
export const unlessGone = <Value>(forge: Forge, reading: Promise<Value>): Promise<Value | undefined> =>
  reading.catch((error: unknown) => {
    if (forge.faultOf(error) !== 'gone') throw error;
    return undefined;
  });

export interface WorkflowRun {
  id: number;
  /** From 1. Each re-run adds one. */
  attempt: number;
  workflowId: number;
  name?: string;
  /** Of the workflow's file. */
  path: string;
  event: string;
  status: string | null;
  conclusion: string | null;
  branch: string | null;
  sha: string;
  url: string;
  /** Set when the code is a fork's. Empty once that is deleted. */
  fork?: { name?: string; owner?: string };
  actor?: { login: string; isPerson: boolean };
  commit: { author?: string; message: string };
  /** The numbers of its pull requests. A fork's run names none. */
  pulls: number[];
}

export interface Job {
  id: number;
  name: string;
  conclusion: string | null;
  steps?: { name: string; conclusion: string | null }[];
}

export const isFailure = ({ conclusion }: { conclusion: string | null }): boolean =>
  conclusion === 'failure' || conclusion === 'timed_out';

export interface Artifact {
  id: number;
  name: string;
  /** Zipped. */
  bytes: number;
}

export interface Runs {
  get(id: number): Promise<WorkflowRun>;
  ofCommit(sha: string): Promise<WorkflowRun[]>;
  /** The newest `most`. They include those of a fork's branch of the same name. */
  ofBranch(workflowId: number, branch: string, most: number, only?: 'success'): Promise<WorkflowRun[]>;
  /** The newest few hundred that began after `time` and have finished. None, if runs may not be read. */
  finishedSince(time: number): Promise<WorkflowRun[]>;
  /** Those of the latest attempt, unless one is given. */
  jobs(runId: number, attempt?: number): Promise<Job[]>;
  /** Empty if it has expired, or the runner was lost. */
  log(jobId: number): Log;
  /** Those of every attempt, less those that have expired. None, if they may not be read. */
  artifacts(runId: number): Promise<Artifact[]>;
  /** The zip file, or nothing if it is larger than `maxBytes`. */
  download(artifactId: number, maxBytes: number): Promise<Uint8Array | undefined>;
  /** Gives the forge's words if it refuses. */
  rerunFailedJobs(runId: number): Promise<string | undefined>;
  dispatch(workflowId: number, branch: string): Promise<void>;
}

export interface Comparison {
  /** Whether the head has all of the base, and more. */
  isAhead: boolean;
  mergeBase: string;
  /** What the head has changed since the merge base. */
  paths: string[];
  /** The head's own commits, the newest first. Of a long series, only some. */
  commits: AuthorsCommit[];
}

export interface OpenCommit {
  snapshot: Snapshot;
  changeSince(earlier: string): Promise<{ before: Snapshot; files: ChangedFile[] }>;
}

export interface RepositoryName {
  owner: string;
  repo: string;
}

/** Files, commits and branches. */
export interface Code {
  open(sha: string): Promise<OpenCommit>;
  /** Nothing if the file is missing. One that cannot be parsed has no triggers and no jobs. */
  workflow(path: string, ref: string, elsewhere?: RepositoryName): Promise<Pick<Workflow, 'on' | 'jobs'> | undefined>;
  /** Nothing if there is no such branch. */
  head(branch: string): Promise<string | undefined>;
  parent(sha: string): Promise<string | undefined>;
  compare(base: string, head: string): Promise<Comparison>;
  commitUrl(sha: string): string;
  /** Makes a commit that no branch has yet. */
  commit(parent: string, patch: Patch, message: string): Promise<string>;
  /** The same, with exactly the files of the commit `sha`. */
  copyCommit(sha: string, parent: string, message: string): Promise<string>;
  /** Safe to repeat. Gives false if the branch holds someone else's work. */
  createBranch(branch: string, sha: string): Promise<boolean>;
  /** Fast-forwards, and is safe to repeat. Gives false if the branch has left `parent` for another commit. */
  advanceBranch(branch: string, sha: string, parent: string): Promise<boolean>;
  deleteBranch(branch: string): Promise<void>;
  /** Keeps a commit readable when no branch has it. Starts no CI, and is safe to repeat. */
  keep(name: string, sha: string): Promise<void>;
}

export interface ListedPull {
  number: number;
  url: string;
  isOpen: boolean;
  author?: string;
  body: string;
  branch: string;
  sha: string;
  /** The branch that it would be merged into. */
  base: string;
  isFromFork: boolean;
}

export interface PullRequest extends ListedPull {
  isMerged: boolean;
  hasConflict: boolean;
}

export interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
  draft?: boolean;
}

export interface Pulls {
  get(number: number): Promise<PullRequest>;
  /** Those whose head is this branch of the repository, or of `fork`. */
  from(branch: string, state: 'open' | 'all', fork?: WorkflowRun['fork']): Promise<ListedPull[]>;
  open(pull: NewPull): Promise<{ number: number; url: string }>;
  /** `body` replaces its description. */
  close(number: number, body?: string): Promise<void>;
  /** People's comments since `time` that hold a command, oldest first. None, if comments may not be read. */
  commandsSince(time: number, inThreadsToo?: boolean): Promise<CommandComment[]>;
}
