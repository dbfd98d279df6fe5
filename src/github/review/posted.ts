import type { Anchor } from '../../drift/review/plan.ts';
import { STATUS_OPENING } from '../../heal/ci/posts.ts';
import { explained, type Repository } from '../api.ts';
import { hasMarker, readMarker } from './marker.ts';
import { type CommentRecord, decode, type SummaryRecord } from './stored.ts';

/** One pull request, and whose comments on it are ours. */
export interface Conversation {
  repository: Repository;
  number: number;
  /** Logins, the token's own first. Anyone can type a marker, so only theirs are believed. */
  authors: readonly string[];
}

/** Anyone's comment. */
export interface Remark {
  id: number;
  nodeId: string;
  url: string;
  body: string;
  createdAt: string;
  user: { login: string; id: number; type: string };
  /** Of a review comment: the id of the first one in its thread. */
  thread?: number;
  /** Where a review comment is now; absent once its lines have changed. */
  anchor?: Anchor;
  /** Whether healing had posted a status comment on the pull request before it. */
  followsStatus?: boolean;
}

export interface PostedComment extends CommentRecord, Pick<Remark, 'id' | 'nodeId' | 'url' | 'anchor'> {}

export interface PostedSummary extends Pick<Remark, 'id' | 'nodeId' | 'body'> {
  record?: SummaryRecord;
}

export interface Posted {
  comments: PostedComment[];
  summary?: PostedSummary;
  /** Oldest first. */
  remarks: Remark[];
}

interface Listed {
  id: number | bigint;
  node_id: string;
  html_url: string;
  body?: string;
  created_at: string;
  user: { login: string; id: number | bigint; type: string } | null;
}

export function remarkOf(
  { id, node_id, html_url, body = '', created_at, user }: Listed,
  more: Partial<Remark> = {},
): Remark[] {
  if (!user) return [];
  const author = { login: user.login, id: Number(user.id), type: user.type };
  return [{ id: Number(id), nodeId: node_id, url: html_url, body, createdAt: created_at, user: author, ...more }];
}

const reading = <T>(listing: Promise<T>): Promise<T> =>
  explained("read the pull request's comments", 'pull-requests: write', listing);

export const ours = ({ authors }: Conversation, remarks: readonly Remark[]): Remark[] =>
  remarks.filter(({ user }) => authors.includes(user.login));

export async function readReviewRemarks({ repository: { api, name }, number }: Conversation): Promise<Remark[]> {
  const page = { ...name, pull_number: number, per_page: 100 };
  return (await reading(api.paginate(api.rest.pulls.listReviewComments, page))).flatMap((comment) => {
    const { id, in_reply_to_id, path, line, start_line, side = 'RIGHT' } = comment;
    const anchor = line ? { path, side, start: start_line ?? line, end: line } : undefined;
    return remarkOf(comment, { thread: Number(in_reply_to_id ?? id), anchor });
  });
}

async function readIssueRemarks({ repository: { api, name }, number }: Conversation): Promise<Remark[]> {
  const page = { ...name, issue_number: number, per_page: 100 };
  return (await reading(api.paginate(api.rest.issues.listComments, page))).flatMap((comment) => remarkOf(comment));
}

export const commentsIn = (conversation: Conversation, remarks: readonly Remark[]): PostedComment[] =>
  ours(conversation, remarks).flatMap(({ id, nodeId, url, anchor, body }) => {
    const record = readMarker('comment', body);
    return record ? [{ ...decode(record, conversation.number), id, nodeId, url, anchor }] : [];
  });

function summaryIn(conversation: Conversation, remarks: readonly Remark[]): PostedSummary | undefined {
  const summary = ours(conversation, remarks).find(({ body }) => hasMarker('summary', body));
  const record = summary && readMarker('summary', summary.body);
  return summary && { ...summary, record: record && decode(record, conversation.number) };
}

export async function hasReview({ repository, number, authors }: Conversation, marker: string): Promise<boolean> {
  const { api, name } = repository;
  const page = { ...name, pull_number: number, per_page: 100 };
  const reviews = await reading(api.paginate(api.rest.pulls.listReviews, page));
  return reviews.some(({ user, body }) => authors.includes(user?.login ?? '') && body.startsWith(marker));
}

/** The Action and the App do not know each other's login, so any bot may be the other. */
export const mayBeOurs = ({ authors }: Conversation, { user }: Remark): boolean =>
  user.type === 'Bot' || authors.includes(user.login);

/** Everyone's comments, oldest first. */
export async function readRemarks(conversation: Conversation): Promise<Remark[]> {
  const [inThreads, others] = await Promise.all([readReviewRemarks(conversation), readIssueRemarks(conversation)]);
  const remarks = [...inThreads, ...others].sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
  const first = remarks.findIndex((one) => mayBeOurs(conversation, one) && one.body.startsWith(STATUS_OPENING));
  return remarks.map((remark, at) => ({ ...remark, followsStatus: first >= 0 && at > first }));
}

export function postedIn(conversation: Conversation, remarks: Remark[]): Posted {
  const [inThreads, others] = [remarks.filter(({ thread }) => thread), remarks.filter(({ thread }) => !thread)];
  return { comments: commentsIn(conversation, inThreads), summary: summaryIn(conversation, others), remarks };
}

export const readPosted = async (conversation: Conversation): Promise<Posted> =>
  postedIn(conversation, await readRemarks(conversation));

export const hasPosted = ({ comments, summary }: Posted): boolean => comments.length > 0 || summary !== undefined;

/** Whether another bot's review came first. */
export function isAnothers(conversation: Conversation, { remarks }: Posted): boolean {
  const first = remarks.find(
    (one) => mayBeOurs(conversation, one) && (hasMarker('summary', one.body) || hasMarker('comment', one.body)),
  );
  return first !== undefined && !conversation.authors.includes(first.user.login);
}
