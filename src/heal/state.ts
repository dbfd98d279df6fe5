import type { Violation } from './guard/violation.ts';
import type { Log, TestsSeen, Triage } from './triage/result.ts';

// Plain JSON throughout, so that a driver can store the state between any two steps.

export const MAX_ATTEMPTS = 3;

/** The debugger's conclusion. Code has checked that `path` and `line` exist in the failing commit. */
export interface Hypothesis {
  path: string;
  line: number;
  cause: string;
  /** The one minimal fix, in words. */
  remedy: string;
  /** The failing check does not capture the bug, so a new test must be seen to fail first. */
  needsTest: boolean;
  /** Other files that the implementer must see. */
  files?: string[];
  /** The author's commit whose deliberate change has outdated a test. The fix then changes what the test expects. */
  outdatedBy?: string;
  /** What the debugger is not sure of. */
  doubt?: string;
}

/** The new text of each file; `null` deletes it. */
export type Files = [path: string, text: string | null][];

/** The implementer's change to the failing commit. */
export interface Fix {
  scope: string;
  summary: string;
  /** The whole change, its test included. */
  files: Files;
  diff: string;
  /** The new test alone, and the name that its runner prints. */
  test?: { name: string; files: Files };
}

/**
 * `test`: the suite with only the new test added. `targeted`: the check that failed, with the fix.
 * `suite`: the broader suite with the fix. `baseline`: that suite on the failing commit.
 */
export type Check = 'test' | 'targeted' | 'suite' | 'baseline';

/** What a verifier saw. Skipped, cancelled, never started or absent is `not-run`; a hang is `red`. */
export type Run = { commit?: string; url?: string } & (
  | {
      status: 'green';
      /** Read only for the check that failed. */
      tests?: TestsSeen;
      /** The failure to count tests against, where it was run again in the same way as the fix. */
      unfixed?: Pick<Triage, 'totals' | 'failedTests'>;
    }
  | {
      status: 'red';
      failure: Triage /** Where a suite has parts, such as jobs: those that failed. */;
      failedParts?: string[];
    }
  | { status: 'not-run'; reason: string }
);

/** A run, with its whole output. Never stored. */
export interface Ran {
  run: Run;
  log: Log;
}

/** Why a patch that passes is only proposed, for a person to judge. */
export interface Reservation {
  /** Completes "A person must judge the patch, because …". */
  reason: string;
  /** The author's commit that it concerns. */
  commit?: string;
}

/** What stands against a fix before it is run. */
export interface Review {
  violations: Violation[];
  /** Why the sceptic found that it does not remove the cause. */
  objection?: string;
  reservation?: Reservation;
}

export interface Attempt {
  /** The project's own command that made the fix, in place of a model. */
  fixer?: string;
  hypothesis?: Hypothesis;
  fix?: Fix;
  violations?: Violation[];
  reservation?: Reservation;
  runs: Partial<Record<Exclude<Check, 'baseline'>, Run>>;
  /** Why it failed, and the verifier's output that shows so. */
  setback?: { why: string; output?: string };
}

export type Confidence = 'high' | 'medium';

export interface Escalation {
  kind: 'attempts' | 'no-model' | 'not-code' | 'guard' | 'unverified' | 'proposal';
  reason: string;
  /** The debugger's advice, when it found that no code change can help. */
  advice?: string;
  /** For a proposal: what its passing runs could not show. */
  confidenceReason?: string;
}

export type Outcome =
  | { kind: 'flaky' }
  | { kind: 'healed'; confidence: Confidence /** Why it is not high. */; confidenceReason?: string }
  | { kind: 'escalated'; escalation: Escalation }
  | { kind: 'abandoned'; reason: string };

export interface HealState {
  version: 1;
  /** What is being healed: the first failure, or what the re-run showed instead. */
  failure: Triage;
  /** This fingerprint has passed on a re-run before. */
  knownFlake: boolean;
  retry: 'unwanted' | 'due' | Run;
  attempts: Attempt[];
  baseline?: Run;
  /** Why the last attempt's fix may not be verified yet. */
  hold?: string;
  outcome?: Outcome;
  /** The outcome has been recorded, delivered or reported. */
  concluded: boolean;
}

/** Whether the last attempt's patch has passed, and a person must still judge it. */
export const isProposal = (outcome: Outcome | undefined): boolean =>
  outcome?.kind === 'escalated' && outcome.escalation.kind === 'proposal';

/** What the driver does next. Attempts count from 1. */
export type Step =
  | { kind: 'retry' }
  | { kind: 'diagnose'; attempt: number }
  | { kind: 'implement'; attempt: number; hypothesis: Hypothesis }
  | { kind: 'verify'; attempt: number; check: Check; fix: Fix }
  | { kind: 'wait'; reason: string }
  | { kind: 'conclude'; outcome: Outcome }
  | { kind: 'done'; outcome: Outcome };

/** What came of a step. One that does not answer the current step, such as a repeat, changes nothing. */
export type HealEvent =
  | { kind: 'retried'; run: Run }
  | { kind: 'diagnosed'; attempt: number; hypothesis: Hypothesis }
  | ({ kind: 'implemented'; attempt: number; fix: Fix } & Review)
  /** The debugger or the implementer answered, with nothing that passed the checks in code. */
  | { kind: 'stumbled'; attempt: number; why: string }
  /** There is no model to ask, or no change to the code can help. */
  | { kind: 'gave-up'; attempt: number; escalation: Escalation & { kind: 'no-model' | 'not-code' } }
  | { kind: 'verified'; attempt: number; check: Check; run: Run }
  /** There is no consent, or no way, to run the fix. That uses no attempt. */
  | { kind: 'held'; attempt: number; reason: string }
  | { kind: 'released'; attempt: number }
  | { kind: 'abandoned'; reason: string }
  | { kind: 'concluded' };
