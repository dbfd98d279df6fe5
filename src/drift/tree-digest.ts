import type { PathTest } from '../repo/history.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { digest } from '../text/digest.ts';

/** Reading more files than this, only to tell whether they have changed, can cost more than a cache saves. */
const MAX_UNSTAGED = 500;

/** Stands in a cache's key for all paths of a tree, and for the content of those that are read. Undefined if that is not cheap. */
export async function treeDigest(snapshot: Snapshot, isRead?: PathTest): Promise<string | undefined> {
  const index = isRead ? undefined : snapshot.index;
  const idOf = index ? undefined : snapshot.idOf;
  const unstaged: string[] = [];
  let listing = index?.digest ?? '';
  for (const path of index?.except ?? snapshot.entries.keys()) {
    const kind = snapshot.entries.get(path);
    const id = kind && (isRead?.(path) ?? true) ? idOf?.(path) : '';
    if (id === undefined) unstaged.push(path);
    listing += `${path}\0${kind}${id}\0`;
  }
  if (unstaged.length > MAX_UNSTAGED) return undefined;
  // A file that may not be read is a fault only if a rule needs it.
  const contents = await Promise.all(unstaged.map((path) => snapshot.read([path]))).catch(() => undefined);
  return contents && digest(listing + JSON.stringify(contents.map((file) => [...file])), 64);
}
