import type { Change, ChangedFile, Intent } from '../repo/change.ts';
import { explained, type Repository } from './api.ts';
import { compare } from './commit.ts';
import { type CommitSnapshot, commitReader } from './snapshot.ts';

export interface PullState {
  number: number;
  title: string;
  open: boolean;
  merged: boolean;
  head: string;
  /** Earlier heads that this run's own commits replaced. GitHub may still give one of them. */
  replaced: readonly string[];
  branch: string;
  author: string;
  fork: boolean;
  base: string;
  /** From a fork or from Dependabot: GitHub gives its workflows a read-only token, whatever they ask for. */
  outside: boolean;
}

/** A file as the pull request lists it. GitHub lists 3,000 at most, and leaves out large patches. */
export interface ListedFile {
  filename: string;
  status: string;
  previous_filename?: string;
  patch?: string;
}

export interface Pull extends PullState {
  mergeBase: string;
  snapshot: CommitSnapshot;
  change: Change;
  listed: readonly ListedFile[];
}

export async function readPullState({ api, name }: Repository, number: number): Promise<PullState> {
  const request = api.rest.pulls.get({ ...name, pull_number: number });
  const { data } = await explained('read the pull request', 'pull-requests: write', request);
  const fork = data.head.repo?.full_name !== data.base.repo.full_name;
  return {
    number,
    title: data.title,
    open: data.state === 'open',
    merged: data.merged,
    head: data.head.sha,
    replaced: [],
    branch: data.head.ref,
    author: data.user.login,
    fork,
    base: data.base.sha,
    outside: fork || data.user.login === 'dependabot[bot]',
  };
}

/** What changed comes from the trees, which no limit cuts short; the listing only says which changes are renames. */
export function changedFiles(
  before: CommitSnapshot,
  after: CommitSnapshot,
  listed: readonly ListedFile[],
): ChangedFile[] {
  const gone = new Set([...before.files.keys()].filter((path) => !after.files.has(path)));
  const renames = new Map(listed.filter((file) => file.status === 'renamed').map((file) => [file.filename, file]));
  const files: ChangedFile[] = [];
  for (const [path, { id, kind }] of after.files) {
    const old = before.files.get(path);
    const from = renames.get(path)?.previous_filename;
    if (old) {
      if (old.id !== id || old.kind !== kind) files.push({ path, status: 'modified' });
    } else if (from !== undefined && gone.delete(from)) files.push({ path, status: 'renamed', from });
    else files.push({ path, status: 'added' });
  }
  return [...files, ...[...gone].map((path): ChangedFile => ({ path, status: 'deleted' }))];
}

/** One request, so of a long series the first hundred commits. A review can do without them. */
async function readIntent({ api, name }: Repository, { number, title }: PullState): Promise<Intent> {
  const commits = await api.rest.pulls.listCommits({ ...name, pull_number: number, per_page: 100 }).then(
    ({ data }) => data,
    () => [],
  );
  const own = commits.filter(({ parents }) => parents.length < 2);
  return { title, messages: own.map(({ commit }) => commit.message).reverse() };
}

/** The pull request's head against the merge base. */
export async function readPull(repository: Repository, state: PullState): Promise<Pull> {
  const { api, name } = repository;
  const open = commitReader(repository);

  async function openMergeBase(): Promise<[string, CommitSnapshot]> {
    const comparing = compare(repository, state.base, state.head);
    const { mergeBase } = await explained('find the merge base', 'contents: read', comparing);
    return [mergeBase, await open(mergeBase)];
  }

  const listing = api.paginate(api.rest.pulls.listFiles, { ...name, pull_number: state.number, per_page: 100 });
  const [[mergeBase, before], snapshot, listed] = await Promise.all([
    openMergeBase(),
    open(state.head),
    explained("list the pull request's files", 'pull-requests: write', listing),
  ]);
  let intent: Promise<Intent> | undefined;
  return {
    ...state,
    mergeBase,
    snapshot,
    listed,
    change: {
      before,
      files: changedFiles(before, snapshot, listed),
      intent: () => (intent ??= readIntent(repository, state)),
    },
  };
}
