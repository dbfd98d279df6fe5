// `/driftmend apply`. A digest names the patch that a person has read, so that no later one is committed in its place.
import { inlineCode, paragraphs } from '../../../text/markdown.ts';
import type { HealContext } from '../context.ts';
import { checkOf, type Incident, incidentsUnder, saveIncident } from '../incident.ts';
import type { Order } from '../posts.ts';
import { shownSince } from '../status.ts';
import { named } from '../words.ts';
import { waitingOffer } from './offer.ts';
import type { Offer } from './patch.ts';
import { applyCommand } from './text.ts';

const BY_HAND = 'Driftmend does not commit this patch. Apply it yourself.';

interface Waiting {
  incident: Incident;
  offer: Offer;
}

/** An earlier commit's incident may have a patch too, and not have ended yet. */
async function isCurrent({ forge }: HealContext, { branch, sha, pull }: Incident): Promise<boolean> {
  return pull?.fork || (await forge.code.head(branch)) === sha;
}

async function waitingIn(context: HealContext, incidents: Incident[]): Promise<Waiting[]> {
  const waiting: Waiting[] = [];
  for (const incident of incidents) {
    const offer = waitingOffer(incident);
    if (offer && (await isCurrent(context, incident))) waiting.push({ incident, offer });
  }
  return waiting;
}

/** The incident's next step makes the commit. */
async function approve(context: HealContext, { incident, offer }: Waiting): Promise<string> {
  if (!offer.files) return BY_HAND;
  offer.isApproved = true;
  await saveIncident(context, incident);
  return offer.branch ? "Opening a pull request with the fixers' patch." : "Committing the fixers' patch.";
}

/** Why a command with no digest may not mean this patch, if it may not. */
async function doubtAbout(
  context: HealContext,
  { incident, offer }: Waiting,
  here: Incident[],
  { createdAt, findings }: Order,
): Promise<string | undefined> {
  const isRival = (one: Incident): boolean =>
    one.sha === incident.sha &&
    ((waitingOffer(one) ?? offer).digest !== offer.digest || (!one.heal.outcome && one.heal.hold !== undefined));
  if (findings.length > 0 || here.some(isRival)) return 'More than one change is waiting here';
  const shownAt = await shownSince(context, incident, offer.digest);
  const wasShown = shownAt !== undefined && shownAt < Date.parse(createdAt);
  return wasShown ? undefined : 'This comment is not newer than the patch';
}

async function approveTheOnlyOne(context: HealContext, here: Incident[], order: Order): Promise<string> {
  const waiting = await waitingIn(context, here);
  const ofFindings = order.findings.map((id) => inlineCode(`/driftmend apply ${id}`)).join(', ');
  const forReview = ofFindings && `For a finding of the review, write: ${ofFindings}.`;
  const committable = waiting.filter(({ offer }) => offer.files);
  const [first] = committable;
  if (!first) return paragraphs(waiting.length > 0 ? BY_HAND : 'No patch of the fixers is waiting here.', forReview);
  const doubt = await doubtAbout(context, first, here, order);
  if (!doubt) return approve(context, first);
  const choices = committable.map(async ({ incident, offer }) =>
    paragraphs(`Read the fixers' patch for ${await named(checkOf(incident))}, and then write:`, applyCommand(offer)),
  );
  return paragraphs(`${doubt}, so nothing was committed.`, ...(await Promise.all(choices)), forReview);
}

export async function approveFixersPatch(context: HealContext, order: Order): Promise<string> {
  const reached = await incidentsUnder(context, order.number, order.argument !== '');
  if (!order.argument) return approveTheOnlyOne(context, reached, order);
  const isNamed = (one: Incident): boolean => `patch-${waitingOffer(one)?.digest}` === order.argument.toLowerCase();
  const [found] = await waitingIn(context, reached.filter(isNamed));
  if (found) return approve(context, found);
  return 'No such patch is waiting here. After a push, wait for the new one, and copy the line from under it.';
}
