import type { Escalation } from '../../state.ts';
import type { HealContext } from '../context.ts';
import { latestOn } from './open.ts';

/**
 * Our own commit opens no new incident, but merging a fix must not hide a failure that the branch had before. Gives how
 * that failure continues, if it does: its interrupted work resumes or, if its own fix did not work, it gets an issue.
 */
export async function sequelOf(
  context: HealContext,
  branch: string,
  cause: string,
): Promise<{ escalation?: Escalation } | undefined> {
  const earlier = await latestOn(context, branch, cause);
  if (!earlier) return undefined;
  const { superseded, heal, fixPull } = earlier;
  if (superseded || !heal.outcome || (heal.outcome.kind === 'healed' && !heal.concluded && !fixPull)) return {};
  if (!fixPull || !(await context.forge.pulls.get(fixPull.number)).isMerged) return undefined;
  return {
    escalation: {
      kind: 'unverified',
      reason: `the fix in pull request ${fixPull.number} was merged, and the check fails as before`,
      advice: 'The fix passed CI on its own. Look at what else reached the branch since, or for a flaky check.',
    },
  };
}
