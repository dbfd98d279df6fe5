import { groupedBy } from '../grouped.ts';
import type { Document } from '../instructions/document.ts';
import { textOf } from '../instructions/reading.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import type { Finding } from '../proposals/finding.ts';
import { withoutBom } from '../repo/edit.ts';
import type { FileContent, Snapshot } from '../repo/snapshot.ts';
import { loadTree, nameOf } from '../repo/tree.ts';
import { thousands } from '../text/plural.ts';
import { LFS_POINTER, NOT_ON_DISK } from './unread.ts';

const FAULTS = {
  'not-on-disk': NOT_ON_DISK,
  'too-large': `has more than ${thousands(MAX_FILE_BYTES)} bytes. Shorten it.`,
  'not-text': 'is not text. Save it as UTF-8.',
  'lfs-pointer': LFS_POINTER,
  'not-json': 'is not valid JSON. Correct it.',
  malformed: 'cannot be parsed. Correct it.',
  'bad-link': 'is a link that leads to no file of this repository. Link it to one.',
};

/** A manifest that cannot be read, and why. */
export interface UnreadManifest {
  path: string;
  reason: keyof typeof FAULTS;
}

function manifestText(path: string, content: FileContent | undefined): string | UnreadManifest {
  const text = textOf(content);
  if (typeof text !== 'string') return { path, ...text };
  try {
    if (nameOf(path) === 'package.json') JSON.parse(withoutBom(text));
    return text;
  } catch {
    return { path, reason: 'not-json' };
  }
}

/** The text of the manifests that the tree has among `paths`, read through links and in one batch. */
export async function readManifests(
  snapshot: Snapshot,
  paths: readonly string[],
): Promise<Map<string, string | UnreadManifest>> {
  const { entries } = snapshot;
  const present = [...new Set(paths)].filter((path) => entries.has(path) && entries.get(path) !== 'submodule');
  const tree = present.some((path) => entries.get(path) === 'symlink') ? await loadTree(snapshot) : undefined;
  const targetOf = (path: string): string => (tree ? (tree.real(path) ?? '') : path);
  const contents = await snapshot.read(present.map(targetOf));
  return new Map(
    present.map((path) => [
      path,
      entries.get(targetOf(path)) === 'file'
        ? manifestText(path, contents.get(targetOf(path)))
        : { path, reason: 'bad-link' },
    ]),
  );
}

/** A line that can be checked only against a manifest that cannot be read. */
export interface Unchecked {
  document: Document;
  line: number;
  manifest: UnreadManifest;
}

/** One finding for each document and manifest, on the first such line. `what` names those lines, as in "commands". */
export function uncheckedFindings(what: string, lines: readonly Unchecked[]): Finding[] {
  const groups = groupedBy(lines, ({ document, manifest }) => `${document.path}\0${manifest.path}`);
  return [...groups.values()].map(([{ document, line, manifest }]) => ({
    rule: 'unread-document',
    severity: 'info',
    path: document.path,
    line,
    text: '',
    message: `Its ${what} were not checked: \`${manifest.path}\` ${FAULTS[manifest.reason]}`,
    related: [{ path: manifest.path, line: 1 }],
  }));
}

/** The findings for the claims whose manifests, at `paths`, cannot all be read. */
export async function uncheckedClaims(
  what: string,
  snapshot: Snapshot,
  claims: readonly { document: Document; line: number; paths: readonly string[] }[],
): Promise<Finding[]> {
  const texts = await readManifests(
    snapshot,
    claims.flatMap(({ paths }) => paths),
  );
  const lines = claims.flatMap(({ document, line, paths }) =>
    paths.flatMap((path) => {
      const manifest = texts.get(path);
      return typeof manifest === 'object' ? [{ document, line, manifest }] : [];
    }),
  );
  return uncheckedFindings(what, lines);
}
