import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { driftFolder } from '../proposals/disk/drift-folder.ts';
import {
  type Attempts,
  MAX_ATTEMPTS,
  noteAttempts,
  removeCapture,
  waitingCaptures,
} from '../proposals/queue/captures.ts';

/** The lock of a worker that was killed is taken over after this long. */
const STALE_MS = 4000;
/** A holder that outlasts this is alive, and looks for new captures before it ends. */
const PATIENCE_MS = STALE_MS + 2500;
const POLL_MS = 150;

async function attempt(root: string, id: string, earlier: Attempts): Promise<void> {
  const count = earlier.count + 1;
  // Counted first, so that an edit which kills the worker is not tried for ever.
  const failure = earlier.failure ?? (earlier.count > 0 ? 'the diagnosis was interrupted' : undefined);
  noteAttempts(root, id, { count, at: Date.now(), failure });
  try {
    await (await import('./diagnose-edit.ts')).diagnoseEdit(root, id);
    removeCapture(root, id);
  } catch (error) {
    noteAttempts(root, id, { count, at: Date.now(), failure: error instanceof Error ? error.message : String(error) });
  }
}

/** Diagnoses the waiting edits one after another, in one process at a time for each project. */
export async function drain(root: string, insist: boolean): Promise<void> {
  const tried = new Set<string>();
  // What failed since this process began is left for a later one, so that a burst of hooks is one attempt.
  const isFresh = (at: number): boolean => at > performance.timeOrigin && at <= Date.now();
  const next = (): (Attempts & { id: string }) | undefined =>
    waitingCaptures(root).find(
      ({ id, count, at }) => count === 0 || (!tried.has(id) && !isFresh(at) && (insist || count < MAX_ATTEMPTS)),
    );

  for (const deadline = Date.now() + PATIENCE_MS; next() && Date.now() < deadline; await sleep(POLL_MS)) {
    let isHeld = true;
    const onCompromised = (): void => {
      isHeld = false;
    };
    const release = await lock(driftFolder(root, 'captures'), { stale: STALE_MS, onCompromised }).catch(() => {});
    if (!release) continue;
    for (let capture = next(); capture && isHeld; capture = next()) {
      tried.add(capture.id);
      await attempt(root, capture.id, capture);
    }
    if (isHeld) await release();
    return;
  }
}
