import { explained, type Repository } from '../api.ts';
import { hasMarker, type MarkerRecord, readMarker } from './marker.ts';
import type { Anchor } from './plan.ts';

/** One pull request, and whose comments on it are ours. */
export interface Conversation {
  repository: Repository;
  number: number;
  /** Logins. Anyone can type a marker, so only theirs are believed. */
  authors: readonly string[];
}

export interface PostedComment extends MarkerRecord<'comment'> {
  url: string;
  /** Where it is now; absent once its lines have changed. */
  anchor?: Anchor;
}

export interface PostedSummary {
  id: number;
  body: string;
  record?: MarkerRecord<'summary'>;
}

export interface Posted {
  comments: PostedComment[];
  summary?: PostedSummary;
}

async function ours<T extends { user: { login: string } | null }>(
  { authors }: Conversation,
  listing: Promise<T[]>,
): Promise<T[]> {
  const all = await explained("read the pull request's comments", 'pull-requests: write', listing);
  return all.filter(({ user }) => user !== null && authors.includes(user.login));
}

export async function readComments(conversation: Conversation): Promise<PostedComment[]> {
  const { api, name } = conversation.repository;
  const page = { ...name, pull_number: conversation.number, per_page: 100 };
  const comments = await ours(conversation, api.paginate(api.rest.pulls.listReviewComments, page));
  return comments.flatMap(({ body, html_url, path, line, start_line, side = 'RIGHT' }) => {
    const record = readMarker('comment', body);
    const anchor = line ? { path, side, start: start_line ?? line, end: line } : undefined;
    return record ? [{ ...record, url: html_url, anchor }] : [];
  });
}

export async function readSummary(conversation: Conversation): Promise<PostedSummary | undefined> {
  const { api, name } = conversation.repository;
  const page = { ...name, issue_number: conversation.number, per_page: 100 };
  const comments = await ours(conversation, api.paginate(api.rest.issues.listComments, page));
  const { id, body = '' } = comments.find((comment) => hasMarker('summary', comment.body ?? '')) ?? {};
  return id === undefined ? undefined : { id: Number(id), body, record: readMarker('summary', body) };
}

export async function hasReview(conversation: Conversation, marker: string): Promise<boolean> {
  const { api, name } = conversation.repository;
  const page = { ...name, pull_number: conversation.number, per_page: 100 };
  const reviews = await ours(conversation, api.paginate(api.rest.pulls.listReviews, page));
  return reviews.some(({ body }) => body.startsWith(marker));
}

export async function readPosted(conversation: Conversation): Promise<Posted> {
  const [comments, summary] = await Promise.all([readComments(conversation), readSummary(conversation)]);
  return { comments, summary };
}
