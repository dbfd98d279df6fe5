import type { Run, Step } from '../../state.ts';
import { type HealContext, PERSON_SECONDS, type StepResult } from '../context.ts';
import type { Incident } from '../incident.ts';
import { DAY_MS, secondsSince } from '../time.ts';
import { approvalOf } from './approval.ts';
import { hasConsent } from './consent.ts';
import { clearance, HOLD_DAYS, NO_CONSENT } from './hold.ts';
import { observe } from './observe.ts';
import { readVerification, saveVerification } from './record.ts';
import { candidateOf, commitCandidate, startTrial } from './trial.ts';

/** Has the repository's own CI run one check of an attempt. */
export async function verify(
  context: HealContext,
  incident: Incident,
  step: Extract<Step, { kind: 'verify' }>,
): Promise<StepResult> {
  const { attempt, check, fix } = step;
  const verified = (run: Run): StepResult => ({ kind: 'verified', attempt, check, run });
  const later = (patience: number): StepResult => ({
    kind: 'later',
    seconds: Math.min(context.limits.pollSeconds, Math.ceil(patience)),
  });
  const verification = await readVerification(context, incident);
  const save = (): Promise<void> => saveVerification(context, incident, verification);
  const candidate = candidateOf(incident, fix, check === 'test');
  const earlier = verification.trials.find(({ branch }) => branch === candidate.branch);

  if (earlier?.startedAt !== undefined) {
    const approval = await approvalOf(context, incident, earlier, save);
    if (approval === 'awaited') return { kind: 'later', seconds: PERSON_SECONDS };
    if (approval !== 'given') return verified(approval);
    const sighting = await observe(context, incident, earlier, earlier.startedAt, step);
    return 'patience' in sighting ? later(sighting.patience) : verified(sighting);
  }

  const route = await clearance(context, incident, verification, fix, candidate);
  if ('hold' in route) {
    verification.heldAt = Date.now();
    await save();
    return { kind: 'held', attempt, reason: route.hold };
  }
  try {
    const trial = earlier ?? {
      branch: candidate.branch,
      commit: await commitCandidate(context, incident, candidate),
      route,
    };
    if (!earlier) {
      verification.trials.push(trial);
      await save();
    }
    const start = await startTrial(context, incident, trial, earlier !== undefined, save);
    // A run that waits for approval is there at once, and the sooner a person is asked the better.
    if (start === 'started' && (await approvalOf(context, incident, trial, save)) === 'awaited') {
      return { kind: 'later', seconds: PERSON_SECONDS };
    }
    if (start !== 'taken') return later(context.limits.startSeconds);
    return verified({ status: 'not-run', reason: `the branch \`${trial.branch}\` holds someone else's work` });
  } catch (error) {
    return verified({
      status: 'not-run',
      reason: `GitHub refused to start the attempt: ${context.forge.refusalIn(error)}`,
    });
  }
}

/** Ends a hold once its reason no longer stands, or when nobody has answered it for days. */
export async function release(context: HealContext, incident: Incident): Promise<StepResult> {
  const { attempts, hold } = incident.heal;
  const { fix, runs } = attempts.at(-1) ?? {};
  const released: StepResult = { kind: 'released', attempt: attempts.length };
  const verification = await readVerification(context, incident);
  if (!fix || verification.heldAt === undefined) return released;

  if (hold !== NO_CONSENT || (await hasConsent(context, incident, fix))) {
    const now = await clearance(context, incident, verification, fix, candidateOf(incident, fix, !runs?.test));
    if (!('hold' in now) || now.hold !== hold) return released;
  }
  const left = (HOLD_DAYS * DAY_MS) / 1000 - secondsSince(verification.heldAt);
  if (left <= 0) return { kind: 'abandoned', reason: `the patch waited ${HOLD_DAYS} days and was never verified` };
  return { kind: 'later', seconds: Math.min(PERSON_SECONDS, Math.ceil(left)) };
}
