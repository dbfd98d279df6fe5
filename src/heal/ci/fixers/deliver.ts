import { type HealContext, PERSON_SECONDS, type StepResult } from '../context.ts';
import { type Incident, openIncidents, saveIncident } from '../incident.ts';
import type { Order } from '../posts.ts';
import { findFixersPatch, type Offer } from './offer.ts';
import { TRAILER } from './trailer.ts';

/** The patch that waits for a person. `/driftmend heal` passes over it, to the debugger. */
export const waitingOffer = ({ fixers, askedBy, heal }: Incident): Offer | undefined =>
  askedBy === undefined && !heal.outcome ? fixers?.offer : undefined;

async function commit(context: HealContext, incident: Incident, offer: Offer): Promise<StepResult> {
  const { code } = context.forge;
  const message = `Run the project's fixers\n\n${TRAILER}: ${incident.run.url}`;
  offer.commit ??= await code.commit(incident.sha, new Map(offer.files), message);
  await saveIncident(context, incident);
  offer.isCommitted = await code.advanceBranch(incident.branch, offer.commit, incident.sha);
  return { kind: 'abandoned', reason: offer.isCommitted ? "the fixers' patch was committed" : 'the branch has moved' };
}

/** Commits, suggests or shows the patch that `mode: fix` left. Gives nothing if the debugger is to go on. */
export async function deliverFixersPatch(context: HealContext, incident: Incident): Promise<StepResult | undefined> {
  const { forge, defaultBranch } = context;
  const { pull, branch, sha, askedBy } = incident;
  // Nothing is committed to the default branch, whose failure needs a pull request or an issue more than a comment.
  if (askedBy !== undefined || (branch === defaultBranch && !pull?.fork)) return undefined;
  incident.fixers ??= await findFixersPatch(context, incident);
  const { offer } = incident.fixers;
  if (!offer) return undefined;
  if (offer.isApproved) {
    try {
      return await commit(context, incident, offer);
    } catch (error) {
      offer.refused = forge.refusalIn(error);
      offer.isApproved = false;
    }
  }
  if (pull && offer.edits.length > 0) {
    const marker = `<!-- driftmend:fixers ${sha} ${offer.digest} -->`;
    offer.isSuggested = await forge.posts.suggest(pull.number, sha, marker, offer.edits);
    offer.edits = [];
  }
  return { kind: 'later', seconds: PERSON_SECONDS };
}

/** `/driftmend apply patch-DIGEST`. The incident's next step makes the commit. */
export async function approveFixersPatch(context: HealContext, { number, argument }: Order): Promise<string> {
  for (const incident of await openIncidents(context)) {
    const offer = waitingOffer(incident);
    if (incident.pull?.number !== number || !offer || `patch-${offer.digest}` !== argument.toLowerCase()) continue;
    if (!offer.files) return 'Driftmend does not commit this patch. Apply it yourself.';
    if ((await context.forge.code.head(incident.branch)) !== incident.sha) break;
    offer.isApproved = true;
    await saveIncident(context, incident);
    return "Committing the fixers' patch.";
  }
  return 'No such patch is waiting here. After a push, wait for the new one, and copy the line from under it.';
}
