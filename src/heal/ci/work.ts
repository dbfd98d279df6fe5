import { needsPerson } from '../../errors.ts';
import { advance, nextStep } from '../machine.ts';
import type { Step } from '../state.ts';
import { conclude } from './conclude.ts';
import { type HealContext, PERSON_SECONDS, type StepResult } from './context.ts';
import { deliverFixersPatch } from './fixers/deliver.ts';
import { endIncident, type Incident, saveIncident } from './incident.ts';
import { defer } from './intake/deferred.ts';
import { reason } from './reason.ts';
import { retry } from './retry.ts';
import { showStatus } from './status.ts';
import { supersession } from './supersede.ts';
import { release, verify } from './verify/verify.ts';

async function perform(
  context: HealContext,
  incident: Incident,
  step: Exclude<Step, { kind: 'done' }>,
): Promise<StepResult> {
  switch (step.kind) {
    case 'retry':
      return retry(context, incident);
    case 'diagnose':
      return (step.attempt === 1 && (await deliverFixersPatch(context, incident))) || reason(context, incident, step);
    case 'implement':
      return reason(context, incident, step);
    case 'verify':
      return verify(context, incident, step);
    case 'wait':
      return release(context, incident);
    case 'conclude':
      return conclude(context, incident, step.outcome);
  }
}

/** Only a person can mend what is wrong with the repository, such as its configuration, so the status comment says it. */
function waitForRemedy(incident: Incident, error: unknown): StepResult {
  if (!needsPerson(error)) throw error;
  incident.waiting = error.message;
  return { kind: 'later', seconds: PERSON_SECONDS };
}

/**
 * Takes one step on an incident and stores it. Gives the seconds until the next is due, or nothing once it has ended.
 * A step may set fields of the incident, and has to be safe to repeat: the process can die before the state is stored.
 */
export async function workOn(context: HealContext, incident: Incident): Promise<number | undefined> {
  const step = nextStep(incident.heal);
  if (step.kind === 'done') {
    await showStatus(context, incident);
    // The base branch is green after all, so the runs that failed with it need a retry of their own.
    if (step.outcome.kind === 'flaky') for (const id of incident.alsoFailingRuns ?? []) await defer(context, id);
    await endIncident(context, incident);
    return undefined;
  }
  incident.waiting = undefined;
  const result =
    (await supersession(context, incident, step)) ??
    (await perform(context, incident, step).catch((error: unknown) => waitForRemedy(incident, error)));
  if (result.kind !== 'later') incident.heal = advance(incident.heal, result);
  await saveIncident(context, incident);
  if (result.kind !== 'later') return 0;
  await showStatus(context, incident);
  return result.seconds;
}
