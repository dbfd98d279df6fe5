import { UserError } from '../errors.ts';
import { memoizedByArguments } from '../memoized.ts';
import { cachedSnapshot, type EntryKind, kindOfMode, type Snapshot } from '../repo/snapshot.ts';
import { explained, type Repository } from './api.ts';
import type { Blob } from './blobs.ts';
import { textReader } from './texts.ts';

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
  const textsOf = textReader(repository);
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

  return async (commit) => {
    const files = new Map(await explained('list files', 'contents: read', list(commit)));
    const entries = new Map([...files].map(([path, { kind }]) => [path, kind]));
    return { ...cachedSnapshot(entries, textsOf(commit, files)), files };
  };
}
