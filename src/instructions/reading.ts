import { CONFIG_PATH } from '../config/config.ts';
import { UserError } from '../errors.ts';
import { MAX_ALL_DOCUMENTS, MAX_DOCUMENTS, MAX_MENTIONS } from '../limits.ts';
import type { FileContent, Snapshot } from '../repo/snapshot.ts';
import { thousands } from '../text/plural.ts';
import { type Size, sizeOf } from './size.ts';

type NoText = 'not-on-disk' | 'too-large' | 'not-text' | 'lfs-pointer';

export interface Unread {
  path: string;
  bytes: number;
  reason: NoText | 'too-dense' | 'cr-only' | 'too-deep';
}

/** Sizes are known only after a read, so this bounds how far one can pass the limit. */
const BATCH = 200;

/** Git, GitHub and a reader would number its lines in different ways, and a fix could then replace the wrong ones. */
const isCrOnly = (text: string): boolean =>
  /\r[^\r\n]/.test(text) && text.split(/\r(?![\r\n])/).length > text.split('\n').length;

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid /;

/** A file's text, or why there is none. */
export function textOf(content: FileContent | undefined): string | { reason: NoText } {
  if (!content) return { reason: 'not-on-disk' };
  const { text } = content;
  if (text === undefined) return { reason: 'too-large' };
  if (text.includes('\0')) return { reason: 'not-text' };
  return LFS_POINTER.test(text) ? { reason: 'lfs-pointer' } : text;
}

/** A document's text, or why it cannot be checked. */
export function usableText(content: FileContent | undefined): string | Pick<Unread, 'reason'> {
  const text = textOf(content);
  if (!content || typeof text !== 'string') return text;
  if (sizeOf(content).mentions > MAX_MENTIONS) return { reason: 'too-dense' };
  return isCrOnly(text) ? { reason: 'cr-only' } : text;
}

const UNITS = { bytes: 'bytes of', lines: 'lines of', mentions: 'paths, links, headings and commands in' };

const refusal = (excess: string): UserError =>
  new UserError(
    `Nothing was checked: there are more than ${excess}. List the folders that no agent works in under documents.exclude in ${CONFIG_PATH}.`,
  );

/** Reads a tree's documents, and gives all that it has read so far. Throws a UserError once they pass a limit. */
export function documentReader(snapshot: Snapshot): Snapshot['read'] {
  const contents = new Map<string, FileContent>();
  const total: Size = { bytes: 0, lines: 0, mentions: 0 };
  return async (paths) => {
    const fresh = [...new Set(paths)].filter((path) => snapshot.entries.has(path) && !contents.has(path));
    if (contents.size + fresh.length > MAX_DOCUMENTS)
      throw refusal(`${thousands(MAX_DOCUMENTS)} instruction documents`);
    for (let start = 0; start < fresh.length; start += BATCH) {
      for (const [path, content] of await snapshot.read(fresh.slice(start, start + BATCH))) {
        contents.set(path, content);
        if (content.text === undefined) continue;
        for (const measure of ['bytes', 'lines', 'mentions'] as const) {
          total[measure] += sizeOf(content)[measure];
          if (total[measure] > MAX_ALL_DOCUMENTS[measure])
            throw refusal(`${thousands(MAX_ALL_DOCUMENTS[measure])} ${UNITS[measure]} instruction documents`);
        }
      }
    }
    return contents;
  };
}
