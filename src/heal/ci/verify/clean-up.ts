import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import { deliveryOf } from './deliver.ts';
import { findPull, type Pushed } from './pulls.ts';
import { dropVerification, readVerification } from './record.ts';

/** Deletes a branch of the incident `id` and closes its pull request, unless a person has pushed to it. */
export async function clear(
  context: HealContext,
  id: string,
  { branch, commit }: Pushed,
  pull?: { number: number; body?: string },
): Promise<void> {
  const { forge } = context;
  try {
    const head = await forge.code.head(branch);
    const isOurs = head === undefined || head === commit;
    if (isOurs && pull) await forge.pulls.close(pull.number, pull.body);
    await forge.code.keep(`driftmend/heal/${id}/${commit.slice(0, 12)}`, commit);
    if (head === commit) await forge.code.deleteBranch(branch);
  } catch (error) {
    // A ruleset that forbids deleting must not keep the incident open.
    context.log('A branch was left in place.', { branch, refusal: forge.refusalIn(error) });
  }
}

/** Closes the drafts and deletes the attempts' branches. One that a person has pushed to is theirs, with its draft. */
export async function cleanUp(context: HealContext, incident: Incident): Promise<void> {
  for (const trial of (await readVerification(context, incident)).trials) {
    const mayHaveDraft = trial.route.event === 'pull_request';
    const draft = trial.draft ?? (mayHaveDraft ? (await findPull(context, trial))?.number : undefined);
    await clear(context, incident.id, trial, draft === undefined ? undefined : { number: draft });
  }
  const undelivered = incident.fixPull || incident.proposalBranch ? undefined : await deliveryOf(context, incident);
  if (undelivered && !(await findPull(context, undelivered))) await clear(context, incident.id, undelivered);
  await dropVerification(context, incident);
}
