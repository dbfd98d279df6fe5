import { judge } from './judge.ts';
import {
  type Attempt,
  type Escalation,
  type HealEvent,
  type HealState,
  MAX_ATTEMPTS,
  type Run,
  type Step,
} from './state.ts';
import type { Triage } from './triage/result.ts';

// The four tiers as pure functions. A driver asks for `nextStep`, does it, and gives the result to `advance`.

export interface Circumstances {
  knownFlake: boolean;
  /** False once this commit and check have had their re-run, or where a re-run is not safe. */
  mayRetry: boolean;
  /** The failed tests are far from the author's change. */
  isFar?: boolean;
}

export function startHeal(failure: Triage, { knownFlake, mayRetry, isFar }: Circumstances): HealState {
  const retry = mayRetry && (failure.retry || knownFlake || isFar) ? 'due' : 'unwanted';
  return { version: 1, failure, knownFlake, retry, attempts: [], concluded: false };
}

export function nextStep(state: HealState): Step {
  const { outcome, retry, hold, attempts } = state;
  if (outcome) return { kind: state.concluded ? 'done' : 'conclude', outcome };
  if (retry === 'due') return { kind: 'retry' };
  if (hold !== undefined) return { kind: 'wait', reason: hold };
  const attempt = attempts.length;
  const current = attempts.at(-1);
  const diagnose: Step = { kind: 'diagnose', attempt: attempt + 1 };
  if (!current || current.setback) return diagnose;
  if (!current.fix)
    return current.hypothesis ? { kind: 'implement', attempt, hypothesis: current.hypothesis } : diagnose;
  const judgement = judge(state, current, current.fix);
  if (judgement.kind !== 'needs') throw new Error(`Attempt ${attempt} was judged ${judgement.kind} and left open.`);
  return { kind: 'verify', attempt, check: judgement.check, fix: current.fix };
}

const escalated = (state: HealState, escalation: Escalation): HealState => ({
  ...state,
  outcome: { kind: 'escalated', escalation },
});

function withAttempt(state: HealState, number: number, changes: Partial<Attempt>): HealState {
  const attempt = { runs: {}, ...state.attempts[number - 1], ...changes };
  return { ...state, attempts: [...state.attempts.slice(0, number - 1), attempt] };
}

/** Opens an attempt with what the project's own fixers made. It needs no diagnosis, and is verified like any other. */
export const withFixersPatch = (state: HealState, made: Pick<Attempt, 'fixer' | 'fix' | 'reservation'>): HealState =>
  withAttempt(state, state.attempts.length + 1, made);

function setBack(state: HealState, number: number, setback: Attempt['setback']): HealState {
  const next = withAttempt(state, number, { setback });
  return number < MAX_ATTEMPTS
    ? next
    : escalated(next, { kind: 'attempts', reason: `${MAX_ATTEMPTS} attempts failed` });
}

/** Draws the consequence of the last attempt's runs. */
function judged(state: HealState): HealState {
  const current = state.attempts.at(-1);
  if (!current?.fix) return state;
  const judgement = judge(state, current, current.fix);
  switch (judgement.kind) {
    case 'needs':
      return state;
    case 'proven':
      if (current.reservation) {
        const reason = `a patch passes the check, and a person must judge it, because ${current.reservation.reason}`;
        return escalated(state, { kind: 'proposal', reason, confidenceReason: judgement.confidenceReason });
      }
      return { ...state, outcome: { ...judgement, kind: 'healed' } };
    case 'failed':
      return setBack(state, state.attempts.length, { why: judgement.why, output: judgement.output });
    // Another attempt would go unverified in the same way.
    case 'unverified':
      return escalated(state, { kind: 'unverified', reason: `the fix could not be verified: ${judgement.reason}` });
  }
}

function retried(state: HealState, run: Run): HealState {
  if (run.status === 'green') return { ...state, retry: run, outcome: { kind: 'flaky' } };
  if (run.status === 'not-run') return { ...state, retry: run };
  // A network fault can hide a real failure, which is then the one to heal.
  const knownFlake = state.knownFlake && run.failure.fingerprint === state.failure.fingerprint;
  return { ...state, retry: run, failure: run.failure, knownFlake };
}

function answers(event: HealEvent, step: Step, state: HealState): boolean {
  const isCurrent = 'attempt' in event && event.attempt === ('attempt' in step ? step.attempt : state.attempts.length);
  switch (event.kind) {
    case 'retried':
      return step.kind === 'retry';
    case 'diagnosed':
      return isCurrent && step.kind === 'diagnose';
    case 'implemented':
      return isCurrent && step.kind === 'implement';
    case 'stumbled':
    case 'gave-up':
      return isCurrent && (step.kind === 'diagnose' || step.kind === 'implement');
    case 'verified':
      return isCurrent && step.kind === 'verify' && step.check === event.check;
    case 'held':
      return isCurrent && step.kind === 'verify';
    case 'released':
      return isCurrent && step.kind === 'wait';
    case 'abandoned':
      return step.kind !== 'done';
    case 'concluded':
      return step.kind === 'conclude';
  }
}

export function advance(state: HealState, event: HealEvent): HealState {
  if (!answers(event, nextStep(state), state)) return state;
  switch (event.kind) {
    case 'retried':
      return retried(state, event.run);
    case 'diagnosed':
      return withAttempt(state, event.attempt, { hypothesis: event.hypothesis });
    case 'implemented': {
      const { fix, violations, objection, reservation } = event;
      if (objection !== undefined) {
        const why = `a second reading found that the patch does not remove the cause: ${objection}`;
        return setBack(withAttempt(state, event.attempt, { fix }), event.attempt, { why });
      }
      if (!violations[0])
        return judged(withAttempt(state, event.attempt, { fix, ...(reservation && { reservation }) }));
      const why = `the guard refused the fix: ${violations[0].message}`;
      return escalated(withAttempt(state, event.attempt, { fix, violations, setback: { why } }), {
        kind: 'guard',
        reason: why,
      });
    }
    case 'stumbled':
      return setBack(state, event.attempt, { why: event.why });
    case 'gave-up':
      return escalated(state, event.escalation);
    case 'verified': {
      if (event.check === 'baseline') return judged({ ...state, baseline: event.run });
      return judged(
        withAttempt(state, event.attempt, { runs: { ...state.attempts.at(-1)?.runs, [event.check]: event.run } }),
      );
    }
    case 'held':
      return { ...state, hold: event.reason };
    case 'released':
      return { ...state, hold: undefined };
    case 'abandoned':
      return { ...state, hold: undefined, outcome: { kind: 'abandoned', reason: event.reason } };
    case 'concluded':
      return { ...state, concluded: true };
  }
}
