import * as z from 'zod';
import { isSecretFile } from '../../model/material.ts';
import { withoutBom } from '../../repo/edit.ts';
import { overlay } from '../../repo/patch.ts';
import { readText, type Snapshot } from '../../repo/snapshot.ts';
import { ancestry, folderOf, isWithin } from '../../repo/tree.ts';
import { MASK } from '../../text/redact.ts';

export const replacementSchema = z.object({ path: z.string(), find: z.string(), replace: z.string() });

export type Replacement = z.infer<typeof replacementSchema>;

/** An empty `to` deletes the file. */
export const moveSchema = z.object({ path: z.string(), to: z.string() });

/** An answer that cannot be applied. The message tells the model what to correct. */
export class Misfit extends Error {}

/** Names that some file system reads as `.git`, and installed packages, which no snapshot lists. */
const OFF_LIMITS = /^(?:\.git|git~\d+|node_modules|\.venv)$/i;
const UNSAFE_NAME = /^$|[. ]$|[\\:\p{Cc}\p{Cf}]/u;

const folded = (path: string): string => path.normalize().toLowerCase();

function pathFault(path: string, snapshot: Snapshot, written: Iterable<string>): string | undefined {
  const isListed = snapshot.entries.get(path) === 'file';
  const names = path.split('/');
  if (!isListed && names.some((name) => UNSAFE_NAME.test(name) || Buffer.byteLength(name) > 255)) {
    return 'is not a plain path from the root of the repository';
  }
  if (names.some((name) => OFF_LIMITS.test(name)) || isSecretFile(path)) return 'may not be written';
  if (isListed) return undefined;
  if (snapshot.entries.has(path)) return 'is a link or a submodule';
  // Some file systems ignore case, so that a new name can lead through an old link.
  const wanted = folded(path);
  const above = new Set(ancestry(folderOf(wanted)));
  const clash = [...snapshot.entries.keys(), ...written].find(
    (other) => other !== path && (above.has(folded(other)) || isWithin(folded(other), wanted)),
  );
  return clash && `leads through, or clashes with, ${JSON.stringify(clash)}`;
}

const unix = (text: string): string => withoutBom(text).replaceAll('\r\n', '\n');

/** The offset in `text` of what is at `offset` once each CRLF is one character. */
function storedOffset(text: string, offset: number): number {
  let at = text.length - withoutBom(text).length;
  for (let seen = 0; seen < offset; seen++) at += text.startsWith('\r\n', at) ? 2 : 1;
  return at;
}

/** The text with the one match replaced. Every other byte stays, and new lines end as their neighbours do. */
function replaced(text: string | undefined, { path, find, replace }: Replacement): string {
  const misfit = (why: string): Misfit => new Misfit(`${JSON.stringify(path)} ${why}`);
  if (replace.includes(MASK) || find.includes(MASK)) throw misfit(`has an edit with ${MASK} in it; edit around that`);
  if (find === '') {
    if (text) throw misfit('exists, so `find` may not be empty');
    return replace;
  }
  if (text === undefined) throw misfit('does not exist; to create it, leave `find` empty');
  const [plain, wanted] = [unix(text), unix(find)];
  const at = plain.indexOf(wanted);
  if (at < 0) throw misfit(`does not hold ${JSON.stringify(find)}`);
  if (plain.includes(wanted, at + 1)) throw misfit(`holds more than one ${JSON.stringify(find)}`);
  const [start, end] = [storedOffset(text, at), storedOffset(text, at + wanted.length)];
  const ending = /\r?\n/.exec(text.slice(start))?.[0] ?? /\r?\n/.exec(text)?.[0] ?? '\n';
  return text.slice(0, start) + unix(replace).replaceAll('\n', ending) + text.slice(end);
}

/** A file's text, if it exists. Throws a Misfit if it may not be written, or could not be written back whole. */
async function writable(snapshot: Snapshot, path: string, written: Iterable<string>): Promise<string | undefined> {
  const fault = pathFault(path, snapshot, written);
  if (fault) throw new Misfit(`${JSON.stringify(path)} ${fault}`);
  const stored = await readText(snapshot, path);
  // Bytes that are not UTF-8 were read as U+FFFD, and would be lost in writing.
  if (snapshot.entries.has(path) && (stored === undefined || stored.includes('\0') || stored.includes('\uFFFD'))) {
    throw new Misfit(`${JSON.stringify(path)} is too large, or is not UTF-8 text`);
  }
  return stored;
}

const fromRoot = (path: string): string => path.replace(/^\.\//, '');

/** What renaming and deleting files does to the tree, and the old name of each new one. Throws a Misfit. */
export async function applyMoves(
  snapshot: Snapshot,
  moves: readonly z.infer<typeof moveSchema>[],
): Promise<{ patch: Map<string, string | null>; renames: Map<string, string> }> {
  const [patch, renames] = [new Map<string, string | null>(), new Map<string, string>()];
  for (const move of moves) {
    const [path, to] = [fromRoot(move.path), fromRoot(move.to)];
    const text = await writable(snapshot, path, []);
    if (text === undefined || patch.has(path)) throw new Misfit(`${JSON.stringify(path)} does not exist`);
    patch.set(path, null);
    if (to === '') continue;
    if (patch.has(to) || snapshot.entries.has(to)) throw new Misfit(`${JSON.stringify(to)} exists already`);
    await writable(overlay(snapshot, patch), to, []);
    patch.set(to, text);
    renames.set(to, path);
  }
  return { patch, renames };
}

/** The new text of each file that the edits change, made in order. Throws a Misfit. */
export async function applyEdits(snapshot: Snapshot, edits: readonly Replacement[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const edit of edits) {
    const path = fromRoot(edit.path);
    const stored = await writable(snapshot, path, texts.keys());
    const text = replaced(texts.get(path) ?? stored, edit);
    if (text === stored) texts.delete(path);
    else texts.set(path, text);
  }
  return texts;
}
