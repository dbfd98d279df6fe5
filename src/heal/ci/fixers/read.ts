// Reads the patch that a CI job left. Any code in that job could have written it, so nothing in it is believed.
import { isUtf8 } from 'node:buffer';
import { formatPatch, parsePatch, type StructuredPatch, type StructuredPatchHunk } from 'diff';
import { unzipSync } from 'fflate';
import { MAX_ARTIFACT_BYTES, MAX_ARTIFACT_FILES } from '../../../limits.ts';
import { blobIdOf } from '../../../repo/blob-id.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { isWithin } from '../../../repo/tree.ts';
import { hasControls } from '../../../text/markdown.ts';
import { PATCH_FILE } from '../../fixers/artifact.ts';

/** Its message completes "The fixers' patch was not used: …". */
export class Unusable extends Error {}

export const TOO_LARGE = 'it is over 1 MiB';
const MALFORMED = 'it is not a patch of `mode: fix`, which only edits, adds and deletes text files';
const NO_BLOB = '0'.repeat(40);
/** Leaves no room for a rename, a link, a submodule, a binary file or another mode. */
const HEADER =
  /^diff --git [^\n]+\n(?:new file mode 100644\n|deleted file mode 100(?:644|755)\n)?index ([0-9a-f]{40})\.\.([0-9a-f]{40})(?: 100(?:644|755))?\n--- /;

export interface PatchedFile {
  path: string;
  /** Absent where there is no file. */
  before?: string;
  after?: string;
  hunks: StructuredPatchHunk[];
  diff: string;
}

interface Section {
  path: string;
  oldId: string;
  newId: string;
  parsed: StructuredPatch;
}

/** What a library cannot read is no patch of ours. */
function parsing<Value>(parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw error instanceof Unusable ? error : new Unusable(MALFORMED);
  }
}

function unzipped(zip: Uint8Array): string {
  let entries = 0;
  // The library unpacks no more than the size that an entry states.
  const bytes = unzipSync(zip, {
    filter({ name, originalSize }) {
      if (++entries > 1 || name !== PATCH_FILE) throw new Unusable(`its artifact must hold ${PATCH_FILE} alone`);
      if (originalSize > MAX_ARTIFACT_BYTES) throw new Unusable(TOO_LARGE);
      return true;
    },
  })[PATCH_FILE];
  if (!bytes || !isUtf8(bytes) || bytes.includes(0)) throw new Unusable(MALFORMED);
  return Buffer.from(bytes).toString();
}

const isInTree = (path: string): boolean =>
  !hasControls(path) && !path.includes('\\') && path.split('/').every((name) => !/^(?:\.{0,2}|\.git)$/i.test(name));

function sectionOf(text: string): Section {
  const [, oldId, newId] = HEADER.exec(text) ?? [];
  const [parsed, ...others] = oldId ? parsePatch(text) : [];
  if (!oldId || !newId || oldId === newId || !parsed || others.length > 0) throw new Unusable(MALFORMED);
  const { oldFileName, newFileName, hunks } = parsed;
  const path = (newId === NO_BLOB ? oldFileName : newFileName)?.slice(2) ?? '';
  const nameOf = (side: string, id: string): string => (id === NO_BLOB ? '/dev/null' : `${side}/${path}`);
  if (oldFileName !== nameOf('a', oldId) || newFileName !== nameOf('b', newId)) throw new Unusable(MALFORMED);
  if (!isInTree(path)) throw new Unusable('it names a path outside the tree');
  return {
    path,
    oldId,
    newId,
    parsed: { oldFileName, newFileName, hunks, oldHeader: undefined, newHeader: undefined },
  };
}

/** A hunk's lines as they stand in the file that lacks those marked with `sign`. */
const sideOf = ({ lines }: StructuredPatchHunk, sign: '+' | '-'): string[] =>
  lines.flatMap((line, at) => {
    if (line.startsWith(sign) || line.startsWith('\\')) return [];
    return lines[at + 1]?.startsWith('\\') ? line.slice(1) : `${line.slice(1)}\n`;
  });

/** Each hunk must fit where it says. A library would search for a place, which a forged patch can make take hours. */
function applied(text: string, hunks: StructuredPatchHunk[]): string {
  const lines = text.split(/(?<=\n)/);
  let result = '';
  let next = 0;
  for (const hunk of hunks) {
    const start = hunk.oldStart - 1;
    const old = sideOf(hunk, '+');
    if (!(start >= next) || old.some((line, at) => line !== lines[start + at])) throw new Unusable(MALFORMED);
    result += lines.slice(next, start).join('') + sideOf(hunk, '-').join('');
    next = start + old.length;
  }
  return result + lines.slice(next).join('');
}

const idOf = (text: string | undefined): string => (text === undefined ? NO_BLOB : blobIdOf(Buffer.from(text)));

/** What the zipped patch does to `head`. Throws `Unusable` unless it was made from exactly those files. */
export async function readPatch(zip: Uint8Array, head: Snapshot): Promise<PatchedFile[]> {
  const texts = parsing(() => unzipped(zip)).split(/(?<=\n)(?=diff --git )/);
  if (texts.length > MAX_ARTIFACT_FILES) throw new Unusable(`it changes more than ${MAX_ARTIFACT_FILES} files`);
  const sections = parsing(() => texts.map(sectionOf));
  const paths = sections.map(({ path }) => path);
  if (new Set(paths).size < paths.length) throw new Unusable(MALFORMED);
  const contents = await head.read(paths);
  const taken = [...head.entries.keys(), ...paths];
  return sections.map(({ path, oldId, newId, parsed }) => {
    const kind = head.entries.get(path);
    const clashes = (other: string): boolean => other !== path && (isWithin(path, other) || isWithin(other, path));
    if (kind ? kind !== 'file' : taken.some(clashes)) throw new Unusable(`${path} is not a plain file`);
    const before = contents.get(path)?.text;
    if (kind && before === undefined) throw new Unusable(`${path} is over 1 MiB`);
    if (idOf(before) !== oldId) {
      throw new Unusable(`it was made from another version of ${path}. If the base branch changed that, merge it in`);
    }
    const text = applied(before ?? '', parsed.hunks);
    const after = newId === NO_BLOB && text === '' ? undefined : text;
    if (idOf(after) !== newId) throw new Unusable(MALFORMED);
    const diff = formatPatch({ ...parsed, isGit: true, isCreate: before === undefined, isDelete: after === undefined });
    return { path, before, after, hunks: parsed.hunks, diff };
  });
}
