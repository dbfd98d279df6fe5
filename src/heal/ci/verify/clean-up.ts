import { branchHead } from '../../../github/commit.ts';
import { NO_RETRY } from '../../../github/write.ts';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import { refusalIn } from '../permissions.ts';
import { deliveryOf } from './deliver.ts';
import { findPull, type Pushed } from './pulls.ts';
import { dropVerification, readVerification } from './record.ts';

/** A ref outside `heads/` starts no workflow and is in nobody's list of branches. */
async function keepReachable({ repository: { api, name } }: HealContext, id: string, sha: string): Promise<void> {
  try {
    await api.rest.git.createRef({ ...name, ref: `refs/driftmend/heal/${id}/${sha.slice(0, 12)}`, sha, ...NO_RETRY });
  } catch (error) {
    if (!/already exists/i.test((error as Error).message)) throw error;
  }
}

/** Deletes a branch of the incident `id` and closes its pull request, unless a person has pushed to it. */
export async function clear(
  context: HealContext,
  id: string,
  { branch, commit }: Pushed,
  pull?: { pull_number: number; body?: string },
): Promise<void> {
  const { repository } = context;
  const { api, name } = repository;
  try {
    const head = await branchHead(repository, branch);
    const isOurs = head === undefined || head === commit;
    if (isOurs && pull) await api.rest.pulls.update({ ...name, ...pull, state: 'closed', ...NO_RETRY });
    await keepReachable(context, id, commit);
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
    const draft = trial.draft ?? (mayHaveDraft ? (await findPull(context, trial))?.number : undefined);
    await clear(context, incident.id, trial, draft === undefined ? undefined : { pull_number: draft });
  }
  const undelivered = incident.fixPull ? undefined : await deliveryOf(context, incident);
  if (undelivered && !(await findPull(context, undelivered))) await clear(context, incident.id, undelivered);
  await dropVerification(context, incident);
}
