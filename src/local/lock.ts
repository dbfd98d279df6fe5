import { lock } from 'proper-lockfile';
import { UserError } from '../errors.ts';
import { driftFolder } from './drift-folder.ts';

/** The lock of a process that was killed is taken over after this long. The library allows no less. */
const STALE_MS = 2000;

/** Runs `work` while no other process changes this project's queue. Keep it brief: no model call and no prompt. */
export async function withQueueLock<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
  const retries = { retries: 600, factor: 1, minTimeout: 50, maxTimeout: 100, randomize: true };
  // Losing the lock to a stall is no reason to stop halfway: every write is atomic.
  const release = await lock(driftFolder(root, 'lock'), { stale: STALE_MS, retries, onCompromised: () => {} }).catch(
    (cause: unknown) => {
      throw new UserError('Another Driftmend process is holding the queue. Try again when it has finished.', { cause });
    },
  );
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
