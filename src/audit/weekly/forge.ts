import type { Answers } from '../../proposals/kept-answers.ts';
import type { Ledger } from '../../proposals/records.ts';
import type { History } from '../../repo/history.ts';
import type { Patch } from '../../repo/patch.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

export const AUDIT_BRANCH = 'driftmend/audit';

/** What the audit's pull request or issue keeps in its marker. */
export interface AuditRecord {
  /** A digest of the repair, or of what needs a person. */
  about: string;
  commit?: string;
  /** What the repair is about: see `topicsOf`. */
  topics?: string[];
  /** Driftmend closed it, and not a person. */
  withdrawn?: boolean;
  /** As in `history.jsonl`. */
  history: string;
  answers: Answers;
}

/** The audit's issue, or one of its pull requests. */
export interface AuditPost {
  number: number;
  url: string;
  open: boolean;
  body: string;
  record?: AuditRecord;
}

export interface AuditPull extends AuditPost {
  head: string;
  mergedAt?: string;
  /** False for one that a person opened from the compare link. Its text is theirs. */
  ours: boolean;
}

/** The last commit of the audit's branch. */
export interface Tip {
  commit: string;
  parent?: string;
  at: string;
  /** The digest of the repair that it holds. Absent unless the commit is exactly as we made it. */
  change?: string;
  /** As in the marker, which a pull request that a person opened lacks. */
  topics?: string[];
}

export interface RepairCommit {
  parent: string;
  patch: Patch;
  change: string;
  topics: string[];
  message: string;
}

/** All that the weekly audit asks of the service that hosts a repository. */
export interface AuditForge {
  /** Where a person can open a pull request from the audit's branch. */
  compareUrl: string;
  marker(record: AuditRecord): string;
  openDefaultBranch(): Promise<{ commit: string; snapshot: Snapshot; history: History }>;
  openLedger(): Promise<Ledger>;
  /** Whether two commits have the same version of each of these files. */
  agreeOn(paths: readonly string[], one: string, other: string): Promise<boolean>;
  descendsFrom(head: string, commit: string): Promise<boolean>;
  /** Nothing if there is no such branch. */
  tip(): Promise<Tip | undefined>;
  readTip(commit: string): Promise<Tip>;
  /** Makes the branch this one commit on its parent. Gives nothing if the branch is no longer at `old`. */
  push(repair: RepairCommit, old: Tip | undefined): Promise<Tip | undefined>;
  /** Leaves the branch if it is no longer at `old`. */
  deleteBranch(old: Tip): Promise<unknown>;
  /** Every one from the audit's branch, newest first. */
  pulls(): Promise<AuditPull[]>;
  /** Gives nothing where the repository's settings forbid it. */
  openPull(title: string, body: string): Promise<AuditPost | undefined>;
  updatePull(number: number, change: { body: string; title?: string; state?: 'closed' }): Promise<unknown>;
  /** Open or closed. */
  issue(): Promise<AuditPost | undefined>;
  /** Opens the issue, or reopens and updates `number`. Gives its address, or only warns where issues cannot be used. */
  writeIssue(title: string, body: string, number?: number): Promise<string | undefined>;
  closeIssue(number: number, body: string): Promise<unknown>;
}
