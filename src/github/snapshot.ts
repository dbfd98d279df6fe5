import { UserError } from '../errors.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { memoizedByArguments } from '../memoized.ts';
import { cachedSnapshot, type EntryKind, type FileContent, kindOfMode, type Snapshot } from '../repo/snapshot.ts';
import { explained, type Repository } from './api.ts';
import { type Blob, blobReader } from './blobs.ts';

export interface TreeFile extends Blob {
  kind: EntryKind;
  executable: boolean;
}

export interface CommitSnapshot extends Snapshot {
  readonly files: ReadonlyMap<string, TreeFile>;
}

type Listing = [path: string, file: TreeFile][];

/** Opens commits without a checkout. What two commits have in common is fetched once. */
export function commitReader(repository: Repository): (commit: string) => Promise<CommitSnapshot> {
  const { api, name } = repository;
  const readBlob = blobReader(repository);
  const list = memoizedByArguments(fetchListing);

  async function fetchListing(tree_sha: string): Promise<Listing> {
    const whole = (await api.rest.git.getTree({ ...name, tree_sha, recursive: 'true' })).data;
    const { tree, truncated } = whole.truncated ? (await api.rest.git.getTree({ ...name, tree_sha })).data : whole;
    if (truncated)
      throw new UserError('A folder has more files than GitHub lists. Run `driftmend check` in a checkout.');
    const parts = tree.map(async ({ path, type, mode, sha, size = 0 }): Promise<Listing> => {
      if (type !== 'tree')
        return [[path, { id: sha, bytes: size, kind: kindOfMode(mode), executable: mode === '100755' }]];
      return whole.truncated ? (await list(sha)).map(([inner, file]) => [`${path}/${inner}`, file]) : [];
    });
    return (await Promise.all(parts)).flat();
  }

  const fetchContent = async (file: TreeFile): Promise<FileContent> =>
    file.bytes > MAX_FILE_BYTES ? { bytes: file.bytes } : { bytes: file.bytes, text: await readBlob(file) };

  return async (commit) => {
    const files = new Map(await explained('list files', 'contents: read', list(commit)));
    const entries = new Map([...files].map(([path, { kind }]) => [path, kind]));
    const snapshot = cachedSnapshot(entries, async (paths) => {
      const contents = paths.map(async (path) => [path, await fetchContent(files.get(path) as TreeFile)] as const);
      return new Map(await Promise.all(contents));
    });
    return { ...snapshot, files };
  };
}
