import { fields, git, gitBytes } from './git.ts';
import { cachedSnapshot, contentOf, type EntryKind, type FileContent, kindOfMode, type Snapshot } from './snapshot.ts';

export async function readBlobs(
  root: string,
  ids: ReadonlyMap<string, string>,
  paths: string[],
): Promise<Map<string, FileContent>> {
  const output = await gitBytes(root, ['cat-file', '--batch'], {
    input: paths.map((path) => `${ids.get(path)}\n`).join(''),
  });
  const contents = new Map<string, FileContent>();
  let offset = 0;
  for (const path of paths) {
    const start = output.indexOf('\n', offset) + 1;
    const [, , size] = output.toString('utf8', offset, start).split(' ');
    offset = start;
    if (size === undefined) continue;
    const end = start + Number(size);
    contents.set(
      path,
      contentOf(end - start, () => output.subarray(start, end)),
    );
    offset = end + 1;
  }
  return contents;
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
