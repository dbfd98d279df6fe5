import { digest } from '../../../text/digest.ts';
import { type HealContext, PERSON_SECONDS, type StepResult } from '../context.ts';
import { type Incident, saveIncident } from '../incident.ts';
import { findFixersPatch } from './offer.ts';
import type { Offer } from './patch.ts';
import { openFixersPull } from './pull.ts';
import { TRAILER } from './trailer.ts';

async function commit(context: HealContext, incident: Incident, offer: Offer): Promise<StepResult> {
  const { code } = context.forge;
  const message = `Run the project's fixers\n\n${TRAILER}: ${incident.run.url}`;
  offer.commit ??= await code.commit(incident.sha, new Map(offer.files), message);
  await saveIncident(context, incident);
  if (offer.branch) return openFixersPull(context, incident, offer, { branch: offer.branch, commit: offer.commit });
  offer.isCommitted = await code.advanceBranch(incident.branch, offer.commit, incident.sha);
  return { kind: 'abandoned', reason: offer.isCommitted ? "the fixers' patch was committed" : 'the branch has moved' };
}

/** Commits, suggests or shows the patch that `mode: fix` left. Gives nothing if the debugger is to go on. */
export async function deliverFixersPatch(context: HealContext, incident: Incident): Promise<StepResult | undefined> {
  const { forge } = context;
  const { pull, sha, skipsFixers } = incident;
  if (skipsFixers) return undefined;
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
    // A push that leaves these lines alone leaves their suggestions standing too.
    const marker = `<!-- driftmend:fixers ${digest(JSON.stringify(offer.edits))} -->`;
    offer.isSuggested = await forge.posts.suggest(pull.number, sha, marker, offer.edits);
    offer.edits = [];
  }
  return { kind: 'later', seconds: PERSON_SECONDS };
}
