import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { UserError } from '../../errors.ts';
import { driftFolder } from './drift-folder.ts';

/** The lock of a process that was killed is taken over after this long. The library allows no less. */
const STALE_MS = 2000;

const MAX_TRIES = 600;

/** The library's own retries would also wait out a full or read-only disk, which is no other process's doing. */
async function acquire(folder: string): Promise<() => Promise<void>> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    try {
      // Losing the lock to a stall is no reason to stop halfway: every write is atomic.
      return await lock(folder, { stale: STALE_MS, onCompromised: () => {} });
    } catch (error) {
      // ENOENT: another process took a stale lock away at the same moment.
      if (!['ELOCKED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
    await sleep(50 + Math.random() * 50);
  }
  throw new UserError('Another Driftmend process is holding the queue. Try again when it has finished.');
}

/** Runs `work` while no other process changes this project's queue. Keep it brief: no model call and no prompt. */
export async function withQueueLock<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
  const release = await acquire(driftFolder(root, 'lock'));
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
