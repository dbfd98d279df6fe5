export type FailureClass = 'transient' | 'test' | 'lint' | 'build' | 'dependency' | 'environment' | 'unknown';

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

/** What one runner counted. */
export interface Totals extends Counts {
  runner: string;
  /** A run that passes may print no totals. */
  onlyOnFailure: boolean;
}

/** What the log of a run that passed shows of an earlier failure's tests. */
export interface TestsSeen {
  totals?: Totals;
  /** How many of the tests that had failed are named as passed. */
  passed: number;
  /** One of the others that is named as skipped, one that fails again, and one that a list of all passes lacks. */
  skipped?: string;
  failed?: string;
  absent?: string;
}

/** What a failing log says, read with no model. Its text is plain, and has secrets masked. */
export interface Triage {
  class: FailureClass;
  /** The cause passes by itself, or nothing shows a lasting one. */
  retry: boolean;
  /** The same for the same failure in another run, folder, runner or matrix job. */
  fingerprint: string;
  /** The cause in one line. */
  headline: string;
  /** The names of the tests that failed, where the runner's format is known; as stable as the fingerprint. */
  failedTests: string[];
  /** What the runner counted, and in a job's log the step that it ran in. */
  totals?: Totals & { step?: string };
  /** At most 8,000 characters that hold the cause. */
  excerpt: string;
}

/** Opens a log, as often as needed. It may be far too large to hold. */
export type Log = () => AsyncIterable<Uint8Array>;
