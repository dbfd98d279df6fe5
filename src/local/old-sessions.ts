import fs from 'node:fs';
import { join } from 'node:path';

const KEPT_MS = 30 * 24 * 3600 * 1000;

/** Clears a folder that has one file or folder for each of an agent's sessions. */
export function forgetOldSessions(folder: string): void {
  for (const path of fs.readdirSync(folder).map((name) => join(folder, name))) {
    const stats = fs.lstatSync(path, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > KEPT_MS) fs.rmSync(path, { recursive: true, force: true });
  }
}
