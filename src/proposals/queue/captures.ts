import fs from 'node:fs';
import { join } from 'node:path';
import { driftFolder, linkOnTheWay } from '../disk/drift-folder.ts';

// The hook loads this file on an agent's every edit to a document, so it uses no library.

export const CAPTURES_FOLDER = '.claude/drift/captures';

/** How often an edit's diagnosis is started before only a person can start it again. */
export const MAX_ATTEMPTS = 5;

/** A tool's proposed edit: a whole new text, or replacements to make in order. */
export type ToolEdit = { content: string } | { replacements: { old: string; new: string; all: boolean }[] };

/** An edit to a document, as the hook saw it before it was made. */
export interface Capture {
  version: 1;
  /** The same for the same edit to the same section. */
  id: string;
  /** The real file, from the project's root. */
  path: string;
  /** Absent if there was no such file. */
  before?: string;
  edit: ToolEdit;
  /** A hash of the sections that the edit touches, before it. */
  section: string;
  /** Whose agent made the edit, and is told of its findings. */
  session?: string;
}

export interface Attempts {
  count: number;
  /** When the last one began or failed, in milliseconds since 1970. */
  at: number;
  failure?: string;
}

const fileOf = (root: string, name: string): string => join(root, CAPTURES_FOLDER, name);

function writeWhole(root: string, name: string, value: Capture | Attempts): void {
  const file = join(driftFolder(root, 'captures'), name);
  const draft = `${file}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(draft, JSON.stringify(value), { flag: 'wx', mode: 0o600 });
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export function storeCapture(root: string, capture: Capture): void {
  if (!fs.existsSync(fileOf(root, `${capture.id}.json`))) writeWhole(root, `${capture.id}.json`, capture);
}

export const captureText = (root: string, id: string): string => fs.readFileSync(fileOf(root, `${id}.json`), 'utf8');

export function removeCapture(root: string, id: string): void {
  for (const ending of ['json', 'attempts']) fs.rmSync(fileOf(root, `${id}.${ending}`), { force: true });
}

export const noteAttempts = (root: string, id: string, attempts: Attempts): void =>
  writeWhole(root, `${id}.attempts`, attempts);

function attemptsAt(root: string, id: string): Attempts {
  try {
    const { count, at, failure } = JSON.parse(fs.readFileSync(fileOf(root, `${id}.attempts`), 'utf8'));
    if (Number.isInteger(count) && Number.isFinite(at)) return { count, at, failure: failure && String(failure) };
  } catch {
    // None was made, or the note is damaged and the next attempt replaces it.
  }
  return { count: 0, at: 0 };
}

/** The captures that await diagnosis, oldest first. */
export function waitingCaptures(root: string): (Attempts & { id: string })[] {
  const folder = join(root, CAPTURES_FOLDER);
  if (!fs.existsSync(folder) || linkOnTheWay(root, 'drift/captures')) return [];
  return fs
    .readdirSync(folder)
    .flatMap((name) => {
      const id = /^([\da-f]{16})\.json$/.exec(name)?.[1];
      const stats = fs.lstatSync(join(folder, name), { throwIfNoEntry: false });
      return id && stats?.isFile() ? [{ id, stored: stats.mtimeMs }] : [];
    })
    .sort((a, b) => a.stored - b.stored)
    .map(({ id }) => ({ id, ...attemptsAt(root, id) }));
}

export interface Backlog {
  /** How many edits await diagnosis. */
  waiting: number;
  /** Why the latest failed attempt at one of them failed. */
  failure?: string;
}

export function captureBacklog(root: string): Backlog {
  const captures = waitingCaptures(root).sort((a, b) => b.at - a.at);
  return { waiting: captures.length, failure: captures.find(({ failure }) => failure)?.failure };
}
