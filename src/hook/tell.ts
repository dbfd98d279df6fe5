// Finds the drift that the agent caused. The agent waits for this, so no model is asked.
import { resolve } from 'node:path';
import { diagnoseLocally } from '../drift/local/diagnose.ts';
import { readFindings } from '../drift/local/queue.ts';
import { openProject, type Project } from '../local/project.ts';
import { hasGit } from '../local/root.ts';
import type { Origin } from '../proposals/proposal.ts';
import { enqueue } from '../proposals/queue/enqueue.ts';
import { textHash } from '../proposals/site.ts';
import { gitOrUndefined } from '../repo/git.ts';
import type { Moment } from '../repo/moment.ts';
import { beforeOwnWork } from '../repo/own-work.ts';
import { changeBetween } from '../repo/working-change.ts';
import { withEdit } from './diagnose-edit.ts';
import { type Fields, fieldsOf, sessionFolder, textOf } from './event.ts';
import { notify } from './notify.ts';
import { pathInProject, sessionRoot, textOnDisk } from './place.ts';
import { readTurn } from './turn-file.ts';

export { unchecked } from './notice-text.ts';
export { isTelling, takeNotices } from './notify.ts';

/** Queues what the project's change introduced, for the person too, and leaves the agent a notice of it. Gives the ids. */
async function noteDrift(project: Project, session: string, origin: Origin): Promise<string[]> {
  const { root, snapshot } = project;
  const { findings } = await diagnoseLocally(project, { model: 'off' });
  await enqueue(root, snapshot, findings, origin);
  await notify(root, session, findings);
  // Reading the queue settles what the agent has mended, and notes the branch on which the new faults stand.
  await readFindings(root);
  return findings.map(({ id }) => id);
}

/** Notes what the work done here between two moments made wrong. */
export async function noteOwnDrift(root: string, session: string, then: Moment, now: Moment): Promise<string[]> {
  const [project, before] = await Promise.all([openProject(root), beforeOwnWork(root, then, now)]);
  const change = await changeBetween({ ...project.snapshot, root }, before.tree, now.tree);
  if (change.files.length === 0) return [];
  return noteDrift({ ...project, change }, session, { kind: 'check', base: before.commit });
}

/** Claude Code gives the text from before the edit. Where it does not, the one from the turn's start serves. */
async function textBefore(event: Fields, root: string, path: string, session: string): Promise<string | undefined> {
  const { originalFile, type } = fieldsOf(event.tool_response);
  if (typeof originalFile === 'string' || type === 'create' || !hasGit(root)) return textOf(originalFile);
  const turn = readTurn(root, session);
  const start = turn?.root === root ? turn.start : undefined;
  return gitOrUndefined(root, ['cat-file', 'blob', `${start?.tree ?? 'HEAD'}:${path}`]);
}

/** Notes what the edit of a PostToolUse event introduced, if its file is a document. */
export async function noteEdit(event: Fields, file: string, session: string): Promise<string[]> {
  const root = await sessionRoot(event);
  const path = pathInProject(root, resolve(textOf(event.cwd) || sessionFolder(event), file));
  const content = path === undefined ? undefined : textOnDisk(root, path);
  if (path === undefined || typeof content !== 'string') return [];
  const [project, before] = await Promise.all([openProject(root), textBefore(event, root, path, session)]);
  const edited = await withEdit(project, { path, before, edit: { content } });
  return edited ? noteDrift(edited, session, { kind: 'hook', path, before: textHash(before) }) : [];
}
