// A turn is the agent's work from a prompt to its stop. Most change nothing, and then no more than this is loaded.
import fs from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../errors.ts';
import { MAX_UNCOMMITTED_FILES } from '../limits.ts';
import { hasGit } from '../local/root.ts';
import { momentOf, reflogOf, statusOf } from '../repo/moment.ts';
import { digest } from '../text/digest.ts';
import { type Fields, fieldsOf } from './event.ts';
import { sessionRoot } from './place.ts';
import { gitFolder, isAddedInTurn, readTurn, saveTurn, type Turn } from './turn-file.ts';

/** While one of these is in git's folder, the working tree holds others' changes that HEAD does not show. */
const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'rebase-merge', 'rebase-apply'];

/** A turn that starts now. It is `last` itself if nothing has changed since that began. */
async function turnFromNow(root: string, last: Turn | undefined): Promise<Turn> {
  const now = await statusOf(root, '.claude/drift');
  const status = digest(JSON.stringify(now), 32);
  return status === last?.status ? last : { version: 1, root, start: await momentOf(root, now), status, isOver: false };
}

/** Notes the working tree at a session's start or a prompt, so that what is there already is not put down to the agent. */
export async function beginTurn(event: Fields, session: string): Promise<void> {
  const root = await sessionRoot(event);
  if (!hasGit(root)) return;
  const noted = readTurn(root, session);
  const last = noted?.root === root ? noted : undefined;
  const isPrompt = event.hook_event_name === 'UserPromptSubmit';
  // A turn that was interrupted, or compacted on the way, has had no stop yet.
  if (last && !last.isOver && (isPrompt || event.source === 'compact')) return;
  saveTurn(root, session, { ...(await turnFromNow(root, last)), isOver: !isPrompt });
}

/** The turn that ends in `root`. In a worktree that it added, it began at that one's first commit. */
async function turnEndingIn(root: string, session: string): Promise<Turn | undefined> {
  const noted = readTurn(root, session);
  if (!noted || noted.root === root) return noted;
  const head = isAddedInTurn(root, session) ? (await reflogOf(root)).at(-1)?.commit : undefined;
  return head ? { ...noted, root, start: { head, tree: head, moves: 1 }, status: '' } : undefined;
}

/** A subagent that runs in the background goes on changing files. A shell or a monitor there mostly serves or watches. */
const hasSubagentAtWork = ({ background_tasks: tasks }: Fields): boolean =>
  Array.isArray(tasks) && tasks.some((task) => !['shell', 'monitor'].includes(String(fieldsOf(task).type)));

/** Has what the agent changed in this turn diagnosed, and gives the findings' ids. The next turn starts from here. */
export async function endTurn(event: Fields, session: string): Promise<string[]> {
  const root = await sessionRoot(event);
  const last = hasGit(root) ? await turnEndingIn(root, session) : undefined;
  if (!last || UNFINISHED.some((name) => fs.existsSync(join(gitFolder(root), name)))) return [];
  const next = await turnFromNow(root, last);
  try {
    if (next === last) return [];
    if (!last.start || !next.start)
      throw new UserError(
        `more than ${MAX_UNCOMMITTED_FILES} files were uncommitted. Commit them, or have git ignore them.`,
      );
    return await (await import('./tell.ts')).noteOwnDrift(root, session, last.start, next.start);
  } finally {
    saveTurn(root, session, { ...next, isOver: !hasSubagentAtWork(event) });
  }
}
