import type { Repository } from './api.ts';
import { NO_RETRY } from './write.ts';

const LABEL = 'driftmend';

/** A comment or an issue. */
export interface Post {
  /** Of an issue, its number. */
  id: number;
  url: string;
  body: string;
  updatedAt: string;
  user: { login: string; type: string } | null;
  isClosed: boolean;
}

/** A place for posts: a conversation, a review thread, a commit, or the repository's issues. */
export interface Board {
  find(isIt: (post: Post) => boolean): Promise<Post | undefined>;
  create(body: string): Promise<Post>;
  /** Also reopens an issue. */
  update(id: number, body: string): Promise<Post>;
}

interface Listed extends Pick<Post, 'user'> {
  id: number | bigint;
  number?: number;
  html_url: string;
  body?: string | null;
  updated_at: string;
  state?: string;
}

function postOf({ id, number, html_url, body, updated_at, user, state }: Listed): Post {
  const isClosed = state === 'closed';
  return { id: number ?? Number(id), url: html_url, body: body ?? '', updatedAt: updated_at, user, isClosed };
}

function boardOf(requests: {
  list(): Promise<Listed[]>;
  create(body: string): Promise<{ data: Listed }>;
  update(id: number, body: string): Promise<{ data: Listed }>;
}): Board {
  return {
    find: async (isIt) => (await requests.list()).map(postOf).find(isIt),
    create: async (body) => postOf((await requests.create(body)).data),
    update: async (id, body) => postOf((await requests.update(id, body)).data),
  };
}

/** The comments under an issue or a pull request. */
export const conversationBoard = ({ api, name }: Repository, issue_number: number): Board =>
  boardOf({
    list: () => api.paginate(api.rest.issues.listComments, { ...name, issue_number, per_page: 100 }),
    create: (body) => api.rest.issues.createComment({ ...name, ...NO_RETRY, issue_number, body }),
    update: (comment_id, body) => api.rest.issues.updateComment({ ...name, comment_id, body }),
  });

/** A pull request's review comments. A new one is a reply to the comment `thread`. */
export const threadBoard = ({ api, name }: Repository, pull_number: number, thread: number): Board =>
  boardOf({
    list: () => api.paginate(api.rest.pulls.listReviewComments, { ...name, pull_number, per_page: 100 }),
    create: (body) =>
      api.rest.pulls.createReplyForReviewComment({ ...name, ...NO_RETRY, pull_number, comment_id: thread, body }),
    update: (comment_id, body) => api.rest.pulls.updateReviewComment({ ...name, comment_id, body }),
  });

export const commitBoard = ({ api, name }: Repository, commit_sha: string): Board =>
  boardOf({
    list: () => api.paginate(api.rest.repos.listCommentsForCommit, { ...name, commit_sha, per_page: 100 }),
    create: (body) => api.rest.repos.createCommitComment({ ...name, ...NO_RETRY, commit_sha, body }),
    update: (comment_id, body) => api.rest.repos.updateCommitComment({ ...name, comment_id, body }),
  });

/** The newest issue, open or closed, that one of `authors` opened and `isIt` accepts. The first author's come first. */
export async function findIssue(
  { api, name }: Repository,
  authors: readonly string[],
  isIt: (post: Post) => boolean,
): Promise<Post | undefined> {
  for (const creator of new Set(authors)) {
    const query = { ...name, creator, state: 'all' as const, per_page: 100 };
    for await (const { data } of api.paginate.iterator(api.rest.issues.listForRepo, query)) {
      const issues = data.filter(({ user, pull_request }) => !pull_request && user?.login === creator);
      const found = issues.map(postOf).find(isIt);
      if (found) return found;
    }
  }
  return undefined;
}

/** The issues that `authors` opened. A new one gets `title`. */
export function issueBoard(repository: Repository, authors: readonly string[], title: string): Board {
  const { api, name } = repository;
  return {
    find: (isIt) => findIssue(repository, authors, isIt),
    create: async (body) =>
      postOf((await api.rest.issues.create({ ...name, ...NO_RETRY, title, body, labels: [LABEL] })).data),
    update: async (issue_number, body) =>
      postOf((await api.rest.issues.update({ ...name, issue_number, body, state: 'open' })).data),
  };
}
