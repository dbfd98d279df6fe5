import type { Finding } from './finding.ts';

/**
 * `approved`: a person agreed, and the fix is not made yet. `applied`: it is made, by `apply` or by accepting the
 * suggestion. `fixed`: the fault was mended another way. `retired`: it went away unmended: undone, silenced or moved.
 */
export const STATUSES = ['pending', 'approved', 'applied', 'fixed', 'rejected', 'retired'] as const;

export type Status = (typeof STATUSES)[number];

/** Where the finding was raised. */
export type Origin =
  | { kind: 'pull'; pull: number }
  /** The edited document, and the `textHash` of its text before and after the edit. */
  | { kind: 'hook'; path: string; before: string; after?: string }
  /** The commit that `--base` led to. */
  | { kind: 'check'; base?: string };

/** What became of a proposal. Times are ISO 8601. */
export interface Decision {
  status: Status;
  decidedAt?: string;
  decidedBy?: string;
  /** Why it was rejected. */
  reason?: string;
  /** The commit that mended the fault. */
  commit?: string;
  /** The id of the comment whose command decided it. */
  command?: number;
}

/**
 * What awaits, or has had, a person's decision, on a pull request or in the queue. Its subject is a finding, whose id it
 * has, or an audit's repairs.
 */
export type Proposal<Subject = AboutFinding> = Subject & Decision & { id: string; proposedAt: string };

interface AboutFinding {
  finding: Finding;
  origin: Origin;
  /** The branch on which the fault was last seen on disk; `''` without one. Absent until it is seen. */
  seenOn?: string;
  /** The lines around the fix when it was proposed. */
  site?: FixSite;
}

export interface FixSite {
  /** See `sectionHash`. */
  section: string;
  /** The diff's context. */
  above: string[];
  below: string[];
}

export const isOpen = ({ status }: Pick<Proposal, 'status'>): boolean => status === 'pending' || status === 'approved';

export const isHealed = ({ status }: Decision): boolean => status === 'applied' || status === 'fixed';

/** A proposal after a decision, which is dated now unless it has a date. The queue and GitHub both store the result. */
export function settle<One extends Decision>(proposal: One, decision: Decision): One {
  const {
    status,
    decidedAt = new Date().toISOString(),
    decidedBy,
    reason = proposal.reason,
    commit,
    command,
  } = decision;
  return { ...proposal, status, decidedAt, decidedBy, reason, commit, command };
}

/** The subject of every commit that makes a proposed fix. */
export const FIX_COMMIT_SUBJECT = 'chore(claude-md): drift fix [healing event]';
