import { memoizedByArguments } from '../../memoized.ts';
import type { Decision } from '../../proposals/proposal.ts';
import type { Repository } from '../api.ts';
import { readText } from '../contents.ts';
import type { Pull } from '../pull.ts';

/** Each commit that is looked into costs a request. */
const MAX_COMMITS = 20;

/** The commit that mended a fault, with its author and time. */
export type Credit = { commit: string } & Pick<Decision, 'decidedAt' | 'decidedBy'>;

/** A pull request's earlier commits. Nothing is fetched twice. */
export interface Past {
  textAt(commit: string, path: string): Promise<string | undefined>;
  /** The commit since which a file's text has passed `test`. */
  firstPassing(path: string, test: (text: string | undefined) => boolean): Promise<Credit | undefined>;
  /** The recent commit to a file whose message passes `test`. */
  commitSaying(path: string, test: (message: string) => boolean): Promise<string | undefined>;
  /** The only commit after `since`, or else the only one of them that touched one of `paths`. */
  onlyAfter(since: string, paths: readonly string[]): Promise<Credit | undefined>;
}

export function readPast(repository: Repository, pull: Pull): Past {
  const { api, name } = repository;
  const textAt = memoizedByArguments(async (ref: string, path: string) => {
    if (ref === pull.head) return (await pull.snapshot.read([path])).get(path)?.text;
    return readText(repository, path, ref);
  });

  const own = memoizedByArguments(async (): Promise<Credit[]> => {
    const commits = await api.paginate(api.rest.pulls.listCommits, {
      ...name,
      pull_number: pull.number,
      per_page: 100,
    });
    return commits.map(({ sha, author, commit }) => ({
      commit: sha,
      decidedBy: author?.login ?? commit.author?.name,
      decidedAt: commit.committer?.date,
    }));
  });

  /** Newest first. */
  const touching = memoizedByArguments(async (path: string) => {
    const { data } = await api.rest.repos.listCommits({ ...name, sha: pull.head, path, per_page: MAX_COMMITS });
    return data.map(({ sha, commit }) => ({ sha, message: commit.message }));
  });

  return {
    textAt,
    commitSaying: async (path, test) => (await touching(path)).find(({ message }) => test(message))?.sha,
    async firstPassing(path, test) {
      const [commits, changes] = await Promise.all([own(), touching(path)]);
      let first: Credit | undefined;
      for (const { sha } of changes) {
        const credit = commits.find(({ commit }) => commit === sha);
        if (!credit || !test(await textAt(sha, path))) return first;
        first = credit;
      }
      return changes.length < MAX_COMMITS ? first : undefined;
    },
    async onlyAfter(since, paths) {
      const commits = await own();
      // GitHub lists the first 250.
      if (commits.at(-1)?.commit !== pull.head) return undefined;
      const index = commits.findIndex(({ commit }) => commit === since);
      const later = index < 0 ? [] : commits.slice(index + 1);
      if (later.length <= 1) return later[0];
      const shas = (await Promise.all(paths.map((path) => touching(path)))).flat().map(({ sha }) => sha);
      const suspects = later.filter(({ commit }) => shas.includes(commit));
      return suspects.length === 1 ? suspects[0] : undefined;
    },
  };
}
