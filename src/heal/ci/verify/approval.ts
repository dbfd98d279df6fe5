import type { Run } from '../../state.ts';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import { DAY_MS } from '../time.ts';
import { HOLD_DAYS } from './hold.ts';
import { checksOf } from './parts.ts';
import type { Trial } from './record.ts';

const WHY = "GitHub runs CI on a pull request that a workflow's own token opened only once a person approves it";

/**
 * Whether a draft's runs still wait for a person, whom the status comment then asks, or the result if nobody came.
 * `save` stores the trial.
 */
export async function approvalOf(
  { forge, startsCi }: HealContext,
  incident: Incident,
  trial: Trial,
  save: () => Promise<void>,
): Promise<'given' | 'awaited' | Run> {
  if (startsCi || trial.draft === undefined) return 'given';
  const runs = await checksOf(forge, incident, trial.branch, trial.commit);
  const isAwaited = runs.some(({ conclusion }) => conclusion === 'action_required');
  if (isAwaited !== (trial.unapprovedSince !== undefined)) {
    trial.unapprovedSince = isAwaited ? Date.now() : undefined;
    // CI's deadline counts from the approval.
    trial.startedAt = Date.now();
    await save();
  }
  if (trial.unapprovedSince === undefined) return 'given';
  if (Date.now() - trial.unapprovedSince > HOLD_DAYS * DAY_MS) {
    return { status: 'not-run', reason: `${WHY}, and nobody did in ${HOLD_DAYS} days` };
  }
  incident.waiting = `${WHY}. Press "Approve workflows to run" on the draft pull request ${trial.draft}. With a GitHub App's token as \`github-token\`, no approval is needed.`;
  return 'awaited';
}
