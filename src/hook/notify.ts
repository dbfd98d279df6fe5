// Leaves notices for a session's agent, and hands each over once.
import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { loadUserConfig } from '../config/user.ts';
import { readFindings } from '../drift/local/queue.ts';
import { forgetOldSessions } from '../local/old-sessions.ts';
import { driftFolder } from '../proposals/disk/drift-folder.ts';
import { readRecord, writeRecords } from '../proposals/disk/records.ts';
import { type DiagnosedFinding, faultOf } from '../proposals/finding.ts';
import { jsonIn } from '../proposals/json-record.ts';
import { isOpen } from '../proposals/proposal.ts';
import { MAX_MESSAGE, messageOf, noticeOf } from './notice-text.ts';
import { dueIn, noticesFolder, wasTold } from './notices.ts';

const noticeSchema = z.object({ version: z.literal(1), path: z.string(), line: z.number(), text: z.string() });

const recordOf = (session: string, id: string): string => `drift/notices/${session}/${id}.json`;

export const isTelling = async (env: NodeJS.ProcessEnv): Promise<boolean> =>
  (await loadUserConfig(env)).tellAgent !== false;

/** Leaves a notice of each hard or soft finding that the agent has not been told of. They must be in the queue. */
export async function notify(root: string, session: string, findings: readonly DiagnosedFinding[]): Promise<void> {
  const news = findings.filter(({ id, severity }) => severity !== 'info' && !wasTold(root, session, id));
  if (news.length === 0) return;
  forgetOldSessions(driftFolder(root, 'notices'));
  const records = news.map(async (finding): Promise<[string, string]> => {
    const { id, path, line } = finding;
    return [recordOf(session, id), JSON.stringify({ version: 1, path, line, text: await noticeOf(finding) })];
  });
  writeRecords(root, new Map(await Promise.all(records)));
}

/** The plugin's hook and the one in the settings get the same event, and only one of them may tell. */
function claim(root: string, session: string, id: string): boolean {
  try {
    fs.writeFileSync(join(noticesFolder(root, session), `${id}.told`), '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Those of `ids` whose fault is on disk. Of one that was not `found` just now, the queue knows. */
async function standing(root: string, ids: readonly string[], found: readonly string[]): Promise<string[]> {
  const queued = ids.every((id) => found.includes(id)) ? [] : (await readFindings(root)).records;
  const open = new Set(queued.filter(isOpen).map(faultOf));
  return ids.filter((id) => found.includes(id) || open.has(faultOf({ id })));
}

/** The message of the notices whose fault still stands. Those that do not fit wait for the next event. */
export async function takeNotices(
  root: string,
  session: string,
  found: readonly string[],
): Promise<string | undefined> {
  const ids = dueIn(root, session);
  const due = (await standing(root, ids, found))
    .flatMap((id) => {
      const notice = noticeSchema.safeParse(jsonIn(readRecord(root, recordOf(session, id)))).data;
      return notice ? [{ id, ...notice }] : [];
    })
    .sort((a, b) => a.path.localeCompare(b.path, 'en') || a.line - b.line);
  const told: string[] = [];
  const left = new Set(due.map(({ id }) => id));
  for (const { id, text } of due) {
    if (told.length > 0 && messageOf(root, [...told, text], left.size).length > MAX_MESSAGE) break;
    left.delete(id);
    if (claim(root, session, id)) told.push(text);
  }
  writeRecords(root, new Map(ids.filter((id) => !left.has(id)).map((id) => [recordOf(session, id), null])));
  return told.length > 0 ? messageOf(root, told, left.size) : undefined;
}
