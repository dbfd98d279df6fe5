import { MAX_FILE_BYTES } from '../limits.ts';
import { fields, type GitOptions, git, gitBytes } from './git.ts';
import { cachedSnapshot, contentOf, type EntryKind, type FileContent, kindOfMode, type Snapshot } from './snapshot.ts';

/** The blobs that `ids` names for `paths`. Sizes are asked first, so that a huge one is never held. */
export async function readBlobs(
  root: string,
  ids: ReadonlyMap<string, string>,
  paths: string[],
  env?: NodeJS.ProcessEnv,
): Promise<Map<string, FileContent>> {
  const asking = (wanted: string[]): GitOptions => ({
    env,
    input: wanted.map((path) => `${ids.get(path)}\n`).join(''),
  });
  const rows = (await git(root, ['cat-file', '--batch-check=%(objectsize)'], asking(paths))).split('\n');
  const found = paths.map((path, at) => ({ path, bytes: Number(rows[at]) })).filter(({ bytes }) => bytes >= 0);
  const small = found.filter(({ bytes }) => bytes <= MAX_FILE_BYTES).map(({ path }) => path);
  const output = await gitBytes(root, ['cat-file', '--batch'], asking(small));
  let offset = 0;
  const next = (bytes: number): Buffer => {
    const start = output.indexOf('\n', offset) + 1;
    offset = start + bytes + 1;
    return output.subarray(start, start + bytes);
  };
  return new Map(found.map(({ path, bytes }) => [path, contentOf(bytes, () => next(bytes))]));
}

/** The tree of a commit in a local repository. */
export async function commitSnapshot(root: string, commit: string): Promise<Snapshot> {
  const entries = new Map<string, EntryKind>();
  const ids = new Map<string, string>();
  for (const row of fields(await git(root, ['ls-tree', '-r', '-z', '--full-tree', commit]))) {
    const tab = row.indexOf('\t');
    const path = row.slice(tab + 1);
    entries.set(path, kindOfMode(row));
    ids.set(path, row.slice(row.lastIndexOf(' ', tab) + 1, tab));
  }
  return cachedSnapshot(entries, (paths) => readBlobs(root, ids, paths));
}
