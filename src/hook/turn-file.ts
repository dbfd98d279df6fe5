// Where a session's turn began. It is kept in git's own folder, so a project without drift gets no file of ours.
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { forgetOldSessions } from '../local/old-sessions.ts';
import type { Moment } from '../repo/moment.ts';
import { fieldsOf } from './event.ts';

export interface Turn {
  version: 1;
  /** The working tree in which it began. */
  root: string;
  /** Absent if too much was uncommitted. */
  start?: Moment;
  /** A hash of git's status at `start`. */
  status: string;
  /** The agent has stopped, so what changes now is somebody else's work. */
  isOver: boolean;
}

/** In a worktree, `.git` is a file that names the folder. */
export function gitFolder(root: string): string {
  const git = join(root, '.git');
  if (fs.statSync(git).isDirectory()) return git;
  const pointer = fs.readFileSync(git, 'utf8');
  return resolve(root, pointer.replace(/^gitdir:/, '').trim());
}

/** Git writes this file when it adds a worktree. It names the folder that all worktrees share. */
const commonPointer = (root: string): string => join(gitFolder(root), 'commondir');

/** A session has one turn for all worktrees, so that it finds no old one on coming back to another. */
function fileOf(root: string, session: string): string {
  const pointer = commonPointer(root);
  const shared = fs.existsSync(pointer) ? fs.readFileSync(pointer, 'utf8').trim() : '';
  return resolve(gitFolder(root), shared, 'driftmend', 'turns', `${session}.json`);
}

/** Whether `root` is a worktree that was added during the session's turn. */
export const isAddedInTurn = (root: string, session: string): boolean =>
  (fs.statSync(commonPointer(root), { throwIfNoEntry: false })?.mtimeMs ?? 0) >=
  fs.statSync(fileOf(root, session)).mtimeMs;

const isId = (value: unknown): boolean => typeof value === 'string' && /^[\da-f]{40,64}$/.test(value);

/** Undefined also for one that is damaged or of another version: the next prompt replaces it. */
export function readTurn(root: string, session: string): Turn | undefined {
  try {
    const turn = JSON.parse(fs.readFileSync(fileOf(root, session), 'utf8'));
    const { tree, head = tree, moves } = fieldsOf(turn.start);
    const isWhole = !turn.start || (isId(tree) && isId(head) && Number.isInteger(moves));
    return turn.version === 1 && isWhole ? turn : undefined;
  } catch {
    return undefined;
  }
}

export function saveTurn(root: string, session: string, turn: Turn): void {
  const file = fileOf(root, session);
  if (fs.existsSync(dirname(file)) && !fs.existsSync(file)) forgetOldSessions(dirname(file));
  fs.mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  fs.writeFileSync(draft, JSON.stringify(turn));
  fs.renameSync(draft, file);
}
