import type { HealContext } from '../context.ts';
import { type Incident, incidentsUnder, saveIncident } from '../incident.ts';
import type { Order } from '../posts.ts';
import { shownSince } from '../status.ts';
import { patchDigest } from './consent.ts';

const COPY = 'Copy the `/driftmend verify` line from under the patch into a new comment.';

function heldIn(incident: Incident): { incident: Incident; digest: string }[] {
  const { hold, attempts } = incident.heal;
  const fix = attempts.at(-1)?.fix;
  return hold !== undefined && fix ? [{ incident, digest: patchDigest(fix) }] : [];
}

/** Approves the held patch that a status comment shows, and gives the answer. Without a digest, it is the only one here. */
export async function approveModelsPatch(
  context: HealContext,
  { number, createdAt, argument }: Order,
): Promise<string> {
  const named = argument.toLowerCase();
  const reached = await incidentsUnder(context, number, named !== '');
  if (reached.some(({ pull }) => pull?.fork)) {
    return "A fork's code is never pushed to this repository, so its patch cannot be verified here. Apply it in the fork.";
  }
  const held = reached.flatMap(heldIn).filter(({ digest }) => !named || digest === named);
  if (!held[0]) return named ? `No waiting patch has that digest. ${COPY}` : 'No patch is waiting here.';
  if (!named && held.length > 1) return `Several patches are waiting. ${COPY}`;

  const { digest } = held[0];
  const unapproved = held.map(({ incident }) => incident).filter(({ approved }) => !approved.includes(digest));
  for (const incident of unapproved) {
    const shownAt = await shownSince(context, incident, digest);
    if (shownAt === undefined) return 'That patch has not been shown whole, so it cannot be approved.';
    if (!named && Date.parse(createdAt) <= shownAt) return `This comment is not newer than the patch. ${COPY}`;
  }
  for (const incident of unapproved) {
    await saveIncident(context, { ...incident, approved: [...incident.approved, digest] });
  }
  return `Approved patch \`${digest}\`.`;
}
