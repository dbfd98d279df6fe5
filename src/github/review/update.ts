import { type Links, renderComment, renderDecision, renderPast } from '../../drift/review/comment.ts';
import type { Group } from '../../drift/review/shown.ts';
import type { DiagnosedFinding } from '../../proposals/finding.ts';
import { isOpen } from '../../proposals/proposal.ts';
import { paragraphs } from '../../text/markdown.ts';
import { isDenied, type Repository } from '../api.ts';
import { writeMarker } from './marker.ts';
import { summaryMarker } from './memory.ts';
import type { Conversation, Posted, PostedComment } from './posted.ts';
import { type CommentRecord, encode, type PullProposal } from './stored.ts';
import { changeOf, keyOf, withDecision } from './tracked.ts';

const THREADS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
    nodes { id isResolved comments(first: 1) { nodes { id } } }
    pageInfo { hasNextPage endCursor }
  } } }
}`;

const RESOLVE = 'mutation($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { id } } }';

interface Threads {
  nodes: { id: string; isResolved: boolean; comments: { nodes: { id: string }[] } }[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

type ThreadsReply = { repository: { pullRequest: { reviewThreads: Threads } } };

export const permalinks = (
  { webUrl }: Repository,
  { head, mergeBase }: { head: string; mergeBase: string },
): Links => ({
  head: `${webUrl}/blob/${head}/`,
  base: `${webUrl}/blob/${mergeBase}/`,
});

/** A review comment is made from its record alone. */
export function commentBody(repository: Repository, record: CommentRecord): string {
  const { head, mergeBase, proposals, suggestion, superseded } = record;
  const marker = writeMarker('comment', { head, mergeBase, findings: proposals.map(encode), suggestion, superseded });
  const links = permalinks(repository, record);
  const group = proposals.map(({ finding }) => finding) as Group;
  const decisions = proposals
    .filter((one) => !isOpen(one))
    .map((one) => (proposals.length > 1 ? `\`${one.id}\`: ` : '') + renderDecision(one));
  if (!superseded && decisions.length === 0) return paragraphs(marker, renderComment(group, links, suggestion));
  const rest = proposals.some(isOpen) && '**This fix is out of date.** The summary comment has what is open.';
  return paragraphs(marker, ...decisions, rest, renderPast(group, links));
}

/** Does nothing where the token may not. */
async function resolveThreads({ repository, number }: Conversation, comments: readonly PostedComment[]): Promise<void> {
  const { api, name } = repository;
  const wanted = new Set(comments.map(({ nodeId }) => nodeId));
  try {
    for (let after: string | undefined; wanted.size > 0; ) {
      const reply = await api.graphql<ThreadsReply>(THREADS, { ...name, number, after });
      const { nodes, pageInfo } = reply.repository.pullRequest.reviewThreads;
      for (const { id, isResolved, comments: first } of nodes) {
        if (wanted.delete(first.nodes[0]?.id ?? '') && !isResolved) await api.graphql(RESOLVE, { id });
      }
      if (!pageInfo.hasNextPage) return;
      after = pageInfo.endCursor;
    }
  } catch (error) {
    if (!isDenied(error)) throw error;
  }
}

export function withDecisions(proposals: readonly PullProposal[], decided: readonly PullProposal[]): PullProposal[] {
  const copies = new Map(decided.map((one) => [keyOf(one), one]));
  return proposals.map((one) => withDecision(one, copies.get(keyOf(one))));
}

/** Writes decisions into the review comments, and withdraws the fixes that differ from those in `current`. */
export async function updateComments(
  conversation: Conversation,
  comments: readonly PostedComment[],
  decided: readonly PullProposal[],
  current: readonly DiagnosedFinding[] = [],
): Promise<PostedComment[]> {
  const { repository } = conversation;
  const changes = new Map(current.map((finding) => [finding.id, changeOf(finding)]));
  const next = comments.map((comment): PostedComment => {
    const proposals = withDecisions(comment.proposals, decided);
    const standing = proposals.filter((one) => isOpen(one) && changes.has(one.id));
    const isStale = ({ id, finding }: PullProposal): boolean =>
      finding.fix !== undefined && changes.get(id) !== changeOf(finding);
    const superseded = standing.length > 0 ? standing.some(isStale) : Boolean(comment.superseded);
    const isSame = proposals.every((one, index) => one === comment.proposals[index]);
    return isSame && superseded === Boolean(comment.superseded) ? comment : { ...comment, proposals, superseded };
  });
  const changed = next.filter((comment, index) => comment !== comments[index]);
  // Resolve threads first: after a crash, the next run skips the comments that are already updated.
  await resolveThreads(
    conversation,
    changed.filter(({ proposals }) => !proposals.some(isOpen)),
  );
  for (const comment of changed) {
    const body = commentBody(repository, comment);
    await repository.api.rest.pulls.updateReviewComment({ ...repository.name, comment_id: comment.id, body });
  }
  return next;
}

/** Stores decisions wherever their findings are kept. The summary's text follows with the next diagnosis. */
export async function storeDecisions(
  conversation: Conversation,
  posted: Posted,
  decided: readonly PullProposal[],
): Promise<Posted> {
  const { api, name } = conversation.repository;
  const comments = await updateComments(conversation, posted.comments, decided);
  const { summary } = posted;
  const keys = new Set(decided.map(keyOf));
  if (!summary?.record?.proposals.some((one) => keys.has(keyOf(one)))) return { ...posted, comments };
  const record = { ...summary.record, proposals: withDecisions(summary.record.proposals, decided) };
  const body = summaryMarker(record) + summary.body.slice(summary.body.indexOf('-->') + '-->'.length);
  await api.rest.issues.updateComment({ ...name, comment_id: summary.id, body });
  return { ...posted, comments, summary: { ...summary, body, record } };
}
