import fs from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import * as z from 'zod';
import { forgetOldSessions } from '../../local/old-sessions.ts';
import { writeWhole } from '../../local/write-whole.ts';
import { driftFolder } from '../../proposals/disk/drift-folder.ts';
import { parseOwnRecord } from '../../proposals/json-record.ts';
import { digest } from '../../text/digest.ts';
import type { Triage } from '../triage/result.ts';
import { STOP_HOOK_SECONDS } from './limits.ts';

/** The plugin's hook and the one in the settings get the same event within this time. */
const TWIN_MS = 10_000;

const sessionSchema = z.object({
  version: z.literal(1),
  taskId: z.string().optional(),
  /** The failures that Claude has been handed since the last green run or escalation. */
  rounds: z.array(z.custom<Triage>((value) => typeof value === 'object' && value !== null)),
  /** The failures that the person has been told of since the last green run. */
  escalated: z.array(z.string()),
  last: z.object({ endedAt: z.number(), byPlugin: z.boolean() }).optional(),
});

export type Session = z.infer<typeof sessionSchema>;

/** The hook that has received a stop. */
interface Caller {
  sessionId: string;
  byPlugin: boolean;
  startedAt: number;
}

function readSession(file: string): Session {
  if (!fs.existsSync(file)) return { version: 1, rounds: [], escalated: [] };
  return parseOwnRecord(fs.readFileSync(file, 'utf8'), sessionSchema, file);
}

/** Whether the other hook has just answered this same stop. A new stop starts later, and reaches the same hook again. */
const isTwin = ({ last }: Session, { byPlugin, startedAt }: Caller): boolean =>
  last !== undefined &&
  Math.abs(Date.now() - last.endedAt) < TWIN_MS &&
  (startedAt < last.endedAt || last.byPlugin !== byPlugin);

/**
 * Lets one hook answer a stop, and stores what `answer` changed in the session. The answer is given only once that
 * has worked, so that no block goes uncounted. The other hook waits, and gets undefined.
 */
export async function oncePerStop<Answer>(
  root: string,
  caller: Caller,
  answer: (session: Session) => Promise<Answer>,
): Promise<Answer | undefined> {
  const folder = driftFolder(root, 'stops');
  forgetOldSessions(folder);
  const file = join(folder, `${digest(caller.sessionId, 32)}.json`);
  const retries = { retries: STOP_HOOK_SECONDS * 10, factor: 1, minTimeout: 100 };
  // The library retries after any error, and only a held lock is worth the wait.
  fs.accessSync(folder, fs.constants.W_OK);
  const release = await lock(file, { realpath: false, retries, onCompromised: () => {} });
  try {
    const session = readSession(file);
    if (isTwin(session, caller)) return undefined;
    const result = await answer(session);
    // The check may have cleaned the folder away.
    driftFolder(root, 'stops');
    writeWhole(file, JSON.stringify({ ...session, last: { endedAt: Date.now(), byPlugin: caller.byPlugin } }));
    return result;
  } finally {
    await release().catch(() => {});
  }
}
