export type FailureClass = 'transient' | 'test' | 'lint' | 'build' | 'dependency' | 'environment' | 'unknown';

/** What a failing log says, read with no model. Its text is plain, and has secrets masked. */
export interface Triage {
  class: FailureClass;
  retry: boolean;
  /** The same for the same failure in another run, folder, runner or matrix job. */
  fingerprint: string;
  /** The cause in one line. */
  headline: string;
  /** The names of the tests that failed, where the runner's format is known; as stable as the fingerprint. */
  failedTests: string[];
  /** At most 8,000 characters that hold the cause. */
  excerpt: string;
}

/** Opens a log, as often as needed. It may be far too large to hold. */
export type Log = () => AsyncIterable<Uint8Array>;
