import type { History, Removal } from '../../repo/history.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { isWithin } from '../../repo/tree.ts';
import { explained, type Repository } from '../api.ts';

const MAX_COMMITS = 100;
/** Each costs up to two requests, and a workflow's token has 1,000 an hour. */
const MAX_PATHS = 100;
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';

const isPowerOfTwo = (number: number): boolean => number > 0 && (number & (number - 1)) === 0;

/** Where files went lately, without a checkout: the evidence for mending a reference. Read only when asked. */
export function recentRemovals(
  { api, name }: Repository,
  head: string,
  openCommit: (commit: string) => Promise<Snapshot>,
): History {
  async function listRemoved(): Promise<string[]> {
    const { data } = await api.rest.repos.listCommits({ ...name, sha: head, per_page: MAX_COMMITS });
    const samples = data.filter((_, age) => isPowerOfTwo(age) || age === data.length - 1);
    const [now, ...earlier] = await Promise.all([openCommit(head), ...samples.map(({ sha }) => openCommit(sha))]);
    return [...new Set(earlier.flatMap(({ entries }) => [...entries.keys()].filter((path) => !now.entries.has(path))))];
  }

  /** The last commit to touch a path that is gone is the one that removed it. */
  async function trace(path: string): Promise<Removal[]> {
    const [last] = (await api.rest.repos.listCommits({ ...name, sha: head, path, per_page: 1 })).data;
    const { files = [] } = last ? (await api.rest.repos.getCommit({ ...name, ref: last.sha })).data : {};
    return files
      .flatMap(({ status, filename, previous_filename: from, sha }): Removal[] => {
        // Git pairs any two empty files.
        if (status === 'renamed' && from) return [{ path: from, renamedTo: sha === EMPTY_BLOB ? undefined : filename }];
        return status === 'removed' ? [{ path: filename }] : [];
      })
      .filter((removal) => isWithin(removal.path, path));
  }

  let removed: Promise<string[]> | undefined;
  const traced = new Map<string, Removal[]>();
  return {
    removedFiles() {
      removed ??= explained('list commits', 'contents: read', listRemoved());
      return removed;
    },
    async removals(paths) {
      for (const path of paths) {
        if (traced.has(path) || traced.size >= MAX_PATHS) continue;
        traced.set(path, await explained('list commits', 'contents: read', trace(path)));
      }
      const all = paths.flatMap((path) => traced.get(path) ?? []);
      return [...new Map(all.map((removal) => [removal.path, removal])).values()];
    },
  };
}
