import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Capture, MAX_ATTEMPTS, waitingCaptures } from './captures.ts';

/** Starts src/hook/worker.ts, which outlives this process and holds none of its streams. */
function startWorker(args: string[], input: number | 'ignore' = 'ignore'): void {
  const worker = fileURLToPath(new URL('worker.js', import.meta.url));
  spawn(process.execPath, [worker, ...args], {
    // Not the project, where a relative path in NODE_OPTIONS would name its code.
    cwd: dirname(worker),
    detached: true,
    stdio: [input, 'ignore', 'ignore'],
    windowsHide: true,
  })
    // The captures stay for the next start.
    .on('error', () => {})
    .unref();
}

/** Has the waiting edits diagnosed in the background. `insist` also tries those that used up their attempts. */
export function startDiagnosis(root: string, { insist = false } = {}): void {
  if (waitingCaptures(root).some(({ count }) => insist || count < MAX_ATTEMPTS))
    startWorker([root, insist ? 'insist' : 'drain']);
}

/** Hands over an edit to a file that may be no instruction document, with nothing written in the project. */
export function offerCapture(root: string, capture: Capture): void {
  // A nameless file, because a full pipe would make the hook wait for the worker to start.
  const file = join(tmpdir(), `driftmend-${capture.id}-${process.pid}`);
  const input = fs.openSync(file, 'wx+', 0o600);
  fs.unlinkSync(file);
  fs.writeSync(input, JSON.stringify(capture), 0);
  startWorker([root, 'offer'], input);
  fs.closeSync(input);
}
