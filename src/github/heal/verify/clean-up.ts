import { branchHead } from '../../commit.ts';
import { NO_RETRY } from '../../write.ts';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import { refusalIn } from '../permissions.ts';
import { deliveryOf } from './deliver.ts';
import { findPull, type Pushed } from './pulls.ts';
import { dropVerification, readVerification } from './record.ts';

/** A ref outside `heads/` starts no workflow and is in nobody's list of branches. */
async function keepReachable({ repository: { api, name } }: HealContext, { id }: Incident, sha: string): Promise<void> {
  try {
    await api.rest.git.createRef({ ...name, ref: `refs/driftmend/heal/${id}/${sha.slice(0, 12)}`, sha, ...NO_RETRY });
  } catch (error) {
    if (!/already exists/i.test((error as Error).message)) throw error;
  }
}

async function clear(
  context: HealContext,
  incident: Incident,
  { branch, commit }: Pushed,
  draft?: number,
): Promise<void> {
  const { repository } = context;
  const { api, name } = repository;
  try {
    const head = await branchHead(repository, branch);
    const isOurs = head === undefined || head === commit;
    if (isOurs && draft) await api.rest.pulls.update({ ...name, pull_number: draft, state: 'closed', ...NO_RETRY });
    await keepReachable(context, incident, commit);
    if (head === commit) await api.rest.git.deleteRef({ ...name, ref: `heads/${branch}`, ...NO_RETRY });
  } catch (error) {
    // A ruleset that forbids deleting must not keep the incident open.
    context.log('A branch was left in place.', { branch, refusal: refusalIn(error) });
  }
}

/** Closes the drafts and deletes the attempts' branches. One that a person has pushed to is theirs, with its draft. */
export async function cleanUp(context: HealContext, incident: Incident): Promise<void> {
  for (const trial of (await readVerification(context, incident)).trials) {
    const mayHaveDraft = trial.route.event === 'pull_request';
    await clear(
      context,
      incident,
      trial,
      trial.draft ?? (mayHaveDraft ? (await findPull(context, trial))?.number : undefined),
    );
  }
  const undelivered = incident.fixPull ? undefined : await deliveryOf(context, incident);
  if (undelivered && !(await findPull(context, undelivered))) await clear(context, incident, undelivered);
  await dropVerification(context, incident);
}
