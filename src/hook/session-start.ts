import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { homeFolder } from '../config/user.ts';
import { readQueue } from '../drift/local/queue.ts';
import type { Io } from '../io.ts';
import { driftFolder } from '../proposals/disk/drift-folder.ts';
import { isOpen } from '../proposals/proposal.ts';
import { MAX_ATTEMPTS, waitingCaptures } from '../proposals/queue/captures.ts';
import { startDiagnosis } from '../proposals/queue/captures-start.ts';
import { plural } from '../text/plural.ts';
import type { Fields } from './event.ts';
import { sessionRoot } from './place.ts';

/** The plugin's hook and the one in the settings get the same event within this time. */
const TWIN_MS = 10_000;

function isFirstToSpeak(root: string, { session_id, source }: Fields): boolean {
  if (typeof session_id !== 'string') return true;
  try {
    const folder = driftFolder(root, 'sessions');
    for (const name of fs.readdirSync(folder)) {
      if (Date.now() - fs.lstatSync(join(folder, name)).mtimeMs > TWIN_MS) fs.rmSync(join(folder, name));
    }
  } catch {
    // The twin removed the same mark, or the folder is read-only.
  }
  try {
    const mark = createHash('sha256').update(`${session_id} ${source}`).digest('hex');
    fs.writeFileSync(join(driftFolder(root, 'sessions'), mark), '', { flag: 'wx' });
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EEXIST';
  }
}

/** Picks up undiagnosed edits and mentions the queue. The line becomes the agent's context, so it quotes nothing. */
export async function startSession(event: Fields, io: Io): Promise<void> {
  const root = await sessionRoot(event);
  // A revoked key would otherwise go unnoticed for as long as the rules find nothing.
  const stuck = waitingCaptures(root).filter(({ count }) => count >= MAX_ATTEMPTS).length;
  startDiagnosis(root);
  const { records } = await readQueue(root, homeFolder(io.env));
  const count = records.filter(isOpen).length;
  const news = [
    count > 0 && `${plural(count, 'proposal')} pending. The user can review with \`driftmend queue\`.`,
    stuck > 0 && `${plural(stuck, 'edit')} could not be diagnosed. \`driftmend doctor\` tells the user why.`,
  ].filter(Boolean);
  if (news.length > 0 && isFirstToSpeak(root, event)) io.print(`Driftmend: ${news.join(' ')}`);
}
