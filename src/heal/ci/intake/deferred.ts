import type { HealContext } from '../context.ts';
import { secondsSince } from '../time.ts';

const KIND = 'deferred-run';

/** A run that cannot be judged yet: a red one waits for its base branch's run, a green one for an issue to be filed. */
export interface Deferred {
  runId: number;
  since: number;
}

export const deferredRuns = ({ store }: HealContext): Promise<Deferred[]> => store.list<Deferred>(KIND);

export const undefer = ({ store }: HealContext, runId: number): Promise<void> => store.delete(KIND, String(runId));

/** Makes the run open work, so that it is looked at again. Gives the seconds for which it has been put off so far. */
export async function defer({ store }: HealContext, runId: number): Promise<number> {
  const known = await store.get<Deferred>(KIND, String(runId));
  if (!known) await store.put(KIND, String(runId), { runId, since: Date.now() } satisfies Deferred);
  return known ? secondsSince(known.since) : 0;
}
