import { type Check, type HealState, MAX_ATTEMPTS, type Step } from '../state.ts';

const CHECKS: Record<Check, string> = {
  test: 'Running the new test without the fix; it must fail',
  targeted: 'Running the check with the fix',
  suite: 'Checking the broader suite',
  baseline: 'Running the suite without the fix, to compare',
};

export function announcement(step: Step): string | undefined {
  if (step.kind === 'retry') return 'That may be transient. Running it once more';
  if (step.kind === 'diagnose') return `Attempt ${step.attempt} of ${MAX_ATTEMPTS}: diagnosing`;
  if (step.kind === 'verify') return `  ${CHECKS[step.check]}`;
  if (step.kind !== 'implement') return undefined;
  const { path, line, cause, doubt } = step.hypothesis;
  return `  ${path}:${line}: ${cause}\n${doubt ? `  Doubt: ${doubt}\n` : ''}  Writing the fix`;
}

/** Why an attempt has just failed, if one has. */
export function newSetback(before: HealState, after: HealState): string | undefined {
  const last = after.attempts.length - 1;
  const why = after.attempts[last]?.setback?.why;
  return why && !before.attempts[last]?.setback ? `  Failed: ${why}` : undefined;
}
