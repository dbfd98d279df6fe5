import type { HealContext } from './context.ts';
import { type Incident, openIncidents, saveIncident } from './incident.ts';
import type { Order } from './posts.ts';
import { offerOf } from './status.ts';
import { patchDigest } from './verify/consent.ts';

const COPY = 'Copy the `/driftmend verify` line from under the patch into a new comment.';

function heldDigest({ heal }: Incident): string | undefined {
  const fix = heal.attempts.at(-1)?.fix;
  return heal.hold !== undefined && fix ? patchDigest(fix) : undefined;
}

/** Approves the held patch that a status comment shows, and gives the answer. Without a digest, it is the only one here. */
export async function approve(context: HealContext, { number, createdAt, argument }: Order): Promise<string> {
  const digest = argument.toLowerCase();
  const open = await openIncidents(context);
  const here = open.filter(({ pull }) => pull?.number === number);
  // A failure without a pull request has no conversation of its own.
  const reachable = digest ? [...here, ...open.filter(({ pull }) => !pull)] : here;
  if (here.some(({ pull }) => pull?.fork)) {
    return "A fork's code is never pushed to this repository, so its patch cannot be verified here. Apply it in the fork.";
  }
  const held = reachable.filter((one) => (digest ? heldDigest(one) === digest : heldDigest(one) !== undefined));
  if (held.length === 0) return digest ? `No waiting patch has that digest. ${COPY}` : 'No patch is waiting here.';
  if (!digest && held.length > 1) return `Several patches are waiting. ${COPY}`;

  const wanted = digest || (heldDigest(held[0] as Incident) as string);
  const unapproved = held.filter(({ approved }) => !approved.includes(wanted));
  for (const incident of unapproved) {
    const offer = await offerOf(context, incident);
    if (offer?.digest !== wanted) return 'That patch has not been shown whole, so it cannot be approved.';
    if (!digest && Date.parse(createdAt) <= Date.parse(offer.at))
      return `This comment is not newer than the patch. ${COPY}`;
  }
  for (const incident of unapproved) {
    await saveIncident(context, { ...incident, approved: [...incident.approved, wanted] });
  }
  return `Approved patch \`${wanted}\`.`;
}
