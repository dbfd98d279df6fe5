import type { HealEvent, Step } from '../state.ts';
import type { HealContext } from './context.ts';
import { type Incident, saveIncident } from './incident.ts';
import { DAY_MS } from './time.ts';
import { deliveryOf } from './verify/deliver.ts';
import { findPull } from './verify/pulls.ts';

/** GitHub re-runs nothing older. An incident that waits for a person costs requests every hour. */
const MAX_AGE_DAYS = 30;
const NEW_PUSH = 'a new push replaced the failing commit';

async function whyStale({ forge }: HealContext, incident: Incident): Promise<string | undefined> {
  const { pull, branch, sha } = incident;
  // The branch is asked first, because a pull request learns of a push some seconds late.
  if (!pull?.fork) {
    const head = await forge.code.head(branch);
    // A turn can end between committing the fixers' patch and storing that.
    if (head !== undefined && head === incident.fixers?.offer?.commit) return undefined;
    if (head !== sha) return head === undefined ? 'the branch was deleted' : NEW_PUSH;
  }
  if (!pull) return undefined;
  const data = await forge.pulls.get(pull.number);
  if (!data.isOpen) return `the pull request was ${data.isMerged ? 'merged' : 'closed'}`;
  pull.base = data.base;
  return pull.fork && data.sha !== sha ? NEW_PUSH : undefined;
}

async function hasOpenedPull(context: HealContext, incident: Incident): Promise<boolean> {
  const delivery = await deliveryOf(context, incident);
  return delivery !== undefined && (await findPull(context, delivery)) !== undefined;
}

/** Whether the step only reports what has already happened, so that a new push is no reason to stop it. */
async function onlyReports(context: HealContext, incident: Incident, step: Step): Promise<boolean> {
  if (step.kind === 'diagnose') return hasOpenedPull(context, incident);
  if (step.kind !== 'conclude') return false;
  const { kind } = step.outcome;
  if (kind === 'flaky' || kind === 'abandoned' || incident.fixPull || incident.issue) return true;
  if (kind === 'escalated') return Boolean(incident.concluding);
  return hasOpenedPull(context, incident);
}

/** Asked before every step: abandons work on a commit that nobody is waiting for any more. */
export async function supersession(
  context: HealContext,
  incident: Incident,
  step: Step,
): Promise<HealEvent | undefined> {
  if (await onlyReports(context, incident, step)) return undefined;
  if (Date.parse(incident.openedAt) < Date.now() - MAX_AGE_DAYS * DAY_MS) {
    return { kind: 'abandoned', reason: `the failure is more than ${MAX_AGE_DAYS} days old` };
  }
  const reason = await whyStale(context, incident);
  if (reason !== undefined) {
    incident.superseded = true;
    return { kind: 'abandoned', reason };
  }
  if (step.kind === 'conclude' && step.outcome.kind === 'escalated') {
    incident.concluding = true;
    await saveIncident(context, incident);
  }
  return undefined;
}
