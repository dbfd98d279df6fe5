import type { Comparison } from '../heal/ci/forge.ts';
import type { Patch } from '../repo/patch.ts';
import { type Repository, unlessMissing } from './api.ts';
import type { CommitSnapshot } from './snapshot.ts';

interface Patched {
  patch: Patch;
  /** The parent's files, so that an executable one stays so. */
  files?: CommitSnapshot['files'];
}

export interface NewCommit {
  /** Absent for the first commit of an orphan branch. */
  parent?: string;
  /** The parent's files with a patch applied, or exactly those of another commit. */
  content: Patched | { sameAs: string };
  /** Or a function of the new tree's id. */
  message: string | ((tree: string) => string);
  /** The token's owner, unless given. */
  author?: { name: string; email: string };
}

/** The commit that a ref such as `heads/main` is at, or undefined if there is no such ref. */
export async function refHead({ api, name }: Repository, ref: string): Promise<string | undefined> {
  return (await unlessMissing(api.rest.git.getRef({ ...name, ref })))?.data.object.sha;
}

export const branchHead = (repository: Repository, branch: string): Promise<string | undefined> =>
  refHead(repository, `heads/${branch}`);

const treeOf = async ({ api, name }: Repository, commit_sha: string): Promise<string> =>
  (await api.rest.git.getCommit({ ...name, commit_sha })).data.tree.sha;

async function treeWith(
  repository: Repository,
  parent: string | undefined,
  { patch, files }: Patched,
): Promise<string> {
  const base_tree = parent && (await treeOf(repository, parent));
  const tree = [...patch].map(([path, content]) => ({
    path,
    type: 'blob' as const,
    mode: files?.get(path)?.executable ? ('100755' as const) : ('100644' as const),
    ...(content === null ? { sha: null } : { content }),
  }));
  return (await repository.api.rest.git.createTree({ ...repository.name, base_tree, tree })).data.sha;
}

/** Makes a commit that no branch has yet. */
export async function createCommit(repository: Repository, wanted: NewCommit): Promise<string> {
  const { api, name } = repository;
  const { parent, content, message, author } = wanted;
  const tree = await ('sameAs' in content ? treeOf(repository, content.sameAs) : treeWith(repository, parent, content));
  const commit = { tree, message: typeof message === 'string' ? message : message(tree), author };
  return (await api.rest.git.createCommit({ ...name, ...commit, parents: parent ? [parent] : [] })).data.sha;
}

export async function compare({ api, name }: Repository, base: string, head: string): Promise<Comparison> {
  const request = { ...name, basehead: `${base}...${head}`, per_page: 30 };
  const {
    status,
    merge_base_commit,
    files = [],
    commits,
  } = (await api.rest.repos.compareCommitsWithBasehead(request)).data;
  return {
    isAhead: status === 'ahead',
    mergeBase: merge_base_commit.sha,
    paths: files.map((file) => file.filename),
    commits: commits.map(({ sha, commit }) => ({ sha, message: commit.message })).reverse(),
  };
}

/** GitHub finds no comparison of commits that have no common ancestor. */
export const descendsFrom = async (repository: Repository, head: string, commit: string): Promise<boolean> =>
  (await unlessMissing(compare(repository, commit, head)))?.mergeBase === commit;

/**
 * Moves a ref from `parent` to `commit`, fast-forward only, or creates it. Gives `moved` when someone else got there
 * first. GitHub answers that and a ruleset's refusal alike, and a reply can be lost, so the ref itself is asked.
 */
export async function advanceRef(
  repository: Repository,
  ref: string,
  commit: string,
  parent?: string,
): Promise<'advanced' | 'moved'> {
  const { api, name } = repository;
  try {
    if (parent) await api.rest.git.updateRef({ ...name, ref, sha: commit, force: false });
    else await api.rest.git.createRef({ ...name, ref: `refs/${ref}`, sha: commit });
    return 'advanced';
  } catch (error) {
    const head = await refHead(repository, ref);
    if (head === parent) throw error;
    if (head === undefined) return 'moved';
    return head === commit || (await descendsFrom(repository, head, commit)) ? 'advanced' : 'moved';
  }
}

export const advanceBranch: typeof advanceRef = (repository, branch, commit, parent) =>
  advanceRef(repository, `heads/${branch}`, commit, parent);
