import { diffArrays } from 'diff';
import { splitLines } from '../repo/edit.ts';
import { readText, type Snapshot } from '../repo/snapshot.ts';
import type { Files, Reservation } from './state.ts';
import type { AuthorsChange } from './workspace.ts';

/** Comparing takes quadratic time. */
const MAX_EDIT_LINES = 3000;

const COMMENT = /(?:^|[ \t])(?:\/\/|# |\/\*).*/gm;

/** The lines that say something, without the layout that a formatter may change. */
const linesOf = (text: string | null | undefined): string[] =>
  splitLines(text ?? '')
    .map((line) => line.replace(/\s+/g, '').replace(/[,;]$/, '').replaceAll('"', "'"))
    .filter((line) => /[\p{L}\p{N}]/u.test(line));

interface Hunk {
  removed: string[];
  added: string[];
}

function hunksOf(before: string[], after: string[]): Hunk[] {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDIT_LINES });
  if (!parts) return [{ removed: before, added: after }];
  const hunks: Hunk[] = [];
  for (const [index, { added, removed, value }] of parts.entries()) {
    const last = hunks.at(-1);
    if (removed) hunks.push({ removed: value, added: [] });
    else if (added && last && parts[index - 1]?.removed) last.added = value;
    else if (added) hunks.push({ removed: [], added: value });
  }
  return hunks;
}

function undoes([original = [], failing = [], patched = []]: string[][], mayDrop: boolean): boolean {
  const authors = hunksOf(original, failing);
  const taken = new Set(authors.flatMap(({ removed }) => removed));
  const written = new Set(authors.flatMap(({ added }) => added));
  const hunks = hunksOf(failing, patched);
  const moved = new Set(hunks.flatMap(({ added }) => added));
  return hunks.some(({ removed, added }) =>
    added.length > 0
      ? added.some((line) => taken.has(line) && !written.has(line))
      : !mayDrop && removed.every((line) => written.has(line) && !moved.has(line)),
  );
}

/**
 * The first file in which a patch undoes part of the author's change: it puts back a line that they took out, or takes
 * out lines that they wrote and puts nothing in their place. Correcting one of their lines is no revert. Nor is dropping
 * what a linter calls unused, so `mayDrop` allows that.
 */
async function revertedFile(
  snapshot: Snapshot,
  change: AuthorsChange,
  files: Files,
  mayDrop: boolean,
): Promise<string | undefined> {
  for (const [path, patched] of files) {
    const changed = change.files.find((file) => file.path === path);
    if (!changed) continue;
    const original = await readText(change.before, changed.from ?? path);
    // This also finds a change of order or of indentation that is taken back.
    if (!mayDrop && patched === original) return path;
    const texts = [original, await readText(snapshot, path), patched];
    // A comment can disguise a revert. What looks like one may be code, as Python's `//` is, so both are read.
    const readings = [texts, texts.map((text) => text?.replace(COMMENT, ''))];
    if (readings.some((reading) => undoes(reading.map(linesOf), mayDrop))) return path;
  }
  return undefined;
}

/** Why a person must judge a patch that undoes part of the author's change, if it does. */
export async function reservationAboutRevert(
  snapshot: Snapshot,
  change: AuthorsChange | undefined,
  files: Files,
  mayDrop: boolean,
): Promise<Reservation | undefined> {
  const path = change && (await revertedFile(snapshot, change, files, mayDrop));
  if (!path) return undefined;
  const commit = change.commits.find(({ paths }) => paths?.includes(path))?.sha;
  return { reason: `it undoes part of the author's own change to ${path}`, commit };
}
