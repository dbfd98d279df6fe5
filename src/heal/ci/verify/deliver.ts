import { UserError } from '../../../errors.ts';
import { redact } from '../../../text/redact.ts';
import { commitMessage } from '../../message.ts';
import type { Attempt, Confidence } from '../../state.ts';
import type { HealContext } from '../context.ts';
import { BRANCH_PREFIX, type Incident } from '../incident.ts';
import { describeFix } from './description.ts';
import { findPull, type Pushed } from './pulls.ts';

const KIND = 'delivery';
const KEEP_DAYS = 90;

const verifiedCommit = ({ heal }: Incident): string | undefined => heal.attempts.at(-1)?.runs.targeted?.commit;

/** The commit and branch that were made, or were about to be, to deliver an incident's fix. */
export async function deliveryOf({ store }: HealContext, incident: Incident): Promise<Pushed | undefined> {
  const { branch, commit } = incident.fixers?.offer ?? {};
  if (branch && commit) return { branch, commit };
  const verified = verifiedCommit(incident);
  return verified === undefined ? undefined : store.get<Pushed>(KIND, verified);
}

/** The attempt's own commit cannot serve, since its message has no confidence yet. Its tree does. */
async function commitAgain(
  { forge, store }: HealContext,
  { id, sha }: Incident,
  verified: string,
  message: string,
): Promise<Pushed> {
  const commit = await forge.code.copyCommit(verified, sha, message);
  const delivery = { branch: `${BRANCH_PREFIX}${id}/fix-${verified.slice(0, 7)}`, commit };
  await store.put(KIND, verified, delivery, KEEP_DAYS);
  return delivery;
}

/** Puts the last attempt's verified files on a branch of their own. */
async function pushFix(context: HealContext, incident: Incident, message: string): Promise<string> {
  const verified = verifiedCommit(incident);
  if (!verified) throw new Error(`Incident ${incident.id} has no verified commit to deliver.`);
  const { branch, commit } =
    (await deliveryOf(context, incident)) ?? (await commitAgain(context, incident, verified, message));
  if (await context.forge.code.createBranch(branch, commit)) return branch;
  throw new UserError(`the branch \`${branch}\` holds someone else's work`);
}

const lastAttempt = ({ heal }: Incident): Attempt => ({ runs: {}, ...heal.attempts.at(-1) });

/** Opens the pull request with the proven fix and sets `fixPull`. */
export async function deliver(context: HealContext, incident: Incident, confidence: Confidence): Promise<void> {
  if (incident.fixPull) return;
  const earlier = await deliveryOf(context, incident);
  incident.fixPull = earlier && (await findPull(context, earlier));
  if (incident.fixPull) return;

  const message = await redact(commitMessage(lastAttempt(incident), confidence));
  const [title = ''] = message.split('\n');
  const head = await pushFix(context, incident, message);
  const body = await describeFix(incident, lastAttempt(incident), confidence);
  incident.fixPull = await context.forge.pulls.open({ head, base: incident.branch, title, body });
}

/** Leaves a patch that a person must judge on a branch, and sets `proposalBranch`. */
export async function propose(context: HealContext, incident: Incident): Promise<void> {
  incident.proposalBranch ??= await pushFix(context, incident, await redact(commitMessage(lastAttempt(incident))));
}
