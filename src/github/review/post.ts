import { renderReviewBody } from '../../drift/review/comment.ts';
import { MAX_COMMENTS, type PlannedComment, planComments } from '../../drift/review/plan.ts';
import { renderSummary } from '../../drift/review/summary.ts';
import { type DiagnosedFinding, isByModel } from '../../proposals/finding.ts';
import type { Answers } from '../../proposals/kept-answers.ts';
import { isHealed, isOpen } from '../../proposals/proposal.ts';
import { digest } from '../../text/digest.ts';
import { paragraphs } from '../../text/markdown.ts';
import { explained, isDenied, statusOf } from '../api.ts';
import { conversationBoard } from '../boards.ts';
import { settleGone } from '../confirm/settle.ts';
import { postOnce } from '../post-once.ts';
import { readPullState } from '../pull.ts';
import { createOnce, NO_RETRY } from '../write.ts';
import type { Examination } from './examine.ts';
import { commentableLines } from './hunks.ts';
import { markerStart, writeMarker } from './marker.ts';
import { addUsage, summaryMarker } from './memory.ts';
import {
  type Conversation,
  commentsIn,
  hasPosted,
  hasReview,
  isAnothers,
  type Posted,
  type PostedComment,
  readPosted,
  readReviewRemarks,
} from './posted.ts';
import type { PullProposal } from './stored.ts';
import { changeOf, keyOf, trackedIn, tracker } from './tracked.ts';
import { commentBody, permalinks, updateComments, withDecisions } from './update.ts';

/** Under GitHub's limit of 65,536 characters, leaving room to say what became of the findings. */
const MAX_BODY_CHARS = 58_000;

/** `posted`: the pull request shows the diagnosis. `quiet`: there is nothing to say. The others say why it does not. */
export type Delivery = 'posted' | 'quiet' | 'read-only' | 'superseded' | 'closed' | 'taken';

export interface Posting extends Examination {
  conversation: Conversation;
  answers: Answers;
  /** Whether this run would have asked a model. If not, what an earlier one learnt about this head still holds. */
  asked: boolean;
}

export interface Delivered {
  delivery: Delivery;
  /** Every proposal of the pull request, oldest first; none if this run cannot tell. */
  tracked: PullProposal[];
}

const idsOf = (some: readonly { id: string }[]): string[] => some.map(({ id }) => id);

const offersFix = ({ proposals, superseded }: PostedComment): boolean => !superseded && proposals.every(isOpen);

async function planNew({ pull, diagnosis, asked }: Posting, { comments, summary }: Posted): Promise<PlannedComment[]> {
  // What went into the summary stays there until a push gives it another diff to be placed in.
  const last = summary?.record;
  const summarised = last?.head === pull.head && last.semantic.status !== 'failed' ? last.proposals : [];
  const reported = new Set(idsOf([...comments.flatMap(({ proposals }) => proposals), ...summarised].filter(isOpen)));
  // The run that finishes the model's check may have a fix to suggest.
  const waits = ({ rule, fix }: DiagnosedFinding): boolean =>
    isByModel({ rule }) && !fix && (asked ? diagnosis : (last ?? diagnosis)).semantic.status === 'failed';
  const fresh = diagnosis.findings.filter((finding) => !reported.has(finding.id) && !waits(finding));
  const current = new Set(idsOf(diagnosis.findings));
  const open = comments.filter(({ proposals }) => proposals.some((one) => isOpen(one) && current.has(one.id)));
  return planComments(fresh, {
    diff: commentableLines(pull.listed),
    room: MAX_COMMENTS - open.length,
    suggested: comments.filter(offersFix).flatMap(({ suggestion, anchor }) => (suggestion && anchor ? [anchor] : [])),
    files: await pull.snapshot.read(fresh.flatMap(({ fix }) => fix?.path ?? [])),
  });
}

async function submitReview(
  { conversation, pull }: Posting,
  planned: readonly PlannedComment[],
  track: (finding: DiagnosedFinding) => PullProposal,
): Promise<void> {
  const { api, name } = conversation.repository;
  const { head, mergeBase } = pull;
  const sendable = planned
    .map(({ findings, anchor: { path, side, start, end }, suggestion }) => {
      const body = commentBody(conversation.repository, {
        head,
        mergeBase,
        proposals: findings.map(track),
        suggestion,
      });
      const range = start < end ? { start_line: start, start_side: side } : {};
      return { findings, comment: { path, body, side, line: end, ...range } };
    })
    .filter(({ comment }) => comment.body.length <= MAX_BODY_CHARS);
  if (sendable.length === 0) return;

  const ids = idsOf(sendable.flatMap(({ findings }) => findings));
  const batch = digest(ids.join());
  const marker = writeMarker('review', { head: pull.head, batch });
  const create = (): Promise<unknown> =>
    api.rest.pulls.createReview({
      ...name,
      ...NO_RETRY,
      pull_number: pull.number,
      commit_id: pull.head,
      event: 'COMMENT',
      body: paragraphs(marker, renderReviewBody(ids.length)),
      comments: sendable.map(({ comment }) => comment),
    });
  try {
    await createOnce(create, () => hasReview(conversation, marker));
  } catch (error) {
    // GitHub refuses a whole review for one comment, without naming it. The summary takes what did not arrive.
    if (statusOf(error) !== 422 && (statusOf(error) ?? 0) < 500) throw error;
  }
}

/** Whether a comment gives a finding's present fix. A suggestion on an outdated comment cannot be accepted. */
const shows = (comment: PostedComment, finding: DiagnosedFinding): boolean =>
  offersFix(comment) &&
  (!comment.suggestion || comment.anchor !== undefined) &&
  comment.proposals.some((posted) => posted.id === finding.id && changeOf(posted.finding) === changeOf(finding));

function closingFor(tracked: readonly PullProposal[]): string | undefined {
  if (tracked.length === 0 || tracked.some(isOpen)) return undefined;
  const latest = new Map(tracked.map((one) => [one.id, one]));
  return [...latest.values()].every(isHealed) ? 'everything reported earlier is mended' : 'no finding is open';
}

async function writeSummary(
  posting: Posting,
  { comments, summary }: Posted,
  tracked: readonly PullProposal[],
): Promise<void> {
  const { conversation, pull, diagnosis, answers, asked } = posting;
  const urls = new Map(
    comments.flatMap((comment) =>
      diagnosis.findings.filter((finding) => shows(comment, finding)).map(({ id }) => [id, comment.url] as const),
    ),
  );
  const old = summary?.record;
  const current = new Set(idsOf(diagnosis.findings));
  const isCurrent = (one: PullProposal): boolean => isOpen(one) && current.has(one.id);
  const byId = new Map(tracked.filter(isCurrent).map((one) => [one.id, one]));
  const kept = withDecisions(old?.proposals ?? [], tracked).filter((one) => !isCurrent(one));
  const proposals = [...diagnosis.findings.flatMap(({ id }) => (urls.has(id) ? [] : (byId.get(id) ?? []))), ...kept];
  const usage = addUsage(old?.usage, diagnosis.usage);
  const { semantic, unchecked, coverage } = !asked && old?.head === pull.head ? old : { ...diagnosis, ...posting };
  const earlier = { kept, closing: unchecked ? undefined : closingFor(tracked), canCommit: pull.open && !pull.fork };
  const body = paragraphs(
    summaryMarker({ head: pull.head, proposals, answers, usage, semantic, unchecked, coverage }),
    renderSummary(
      { ...diagnosis, usage, semantic, coverage },
      permalinks(conversation.repository, pull),
      urls,
      earlier,
    ),
  );
  if (summary?.body === body) return;
  const post = { marker: markerStart('summary'), authors: conversation.authors, body, id: summary?.id };
  await postOnce(conversationBoard(conversation.repository, pull.number), post);
}

async function deliver(posting: Posting): Promise<Delivered> {
  const { conversation, pull, diagnosis } = posting;
  const { repository } = conversation;
  // A diagnosis takes time, in which a push or another run may have come.
  const [now, posted] = await Promise.all([readPullState(repository, pull.number), readPosted(conversation)]);
  if (pull.outside && isAnothers(conversation, posted)) return { delivery: 'taken', tracked: [] };
  if (diagnosis.findings.length === 0 && !hasPosted(posted)) return { delivery: 'quiet', tracked: [] };
  if (![pull.head, ...pull.replaced].includes(now.head)) return { delivery: 'superseded', tracked: [] };

  const track = tracker(posted, pull);
  const before = trackedIn(posted);
  const all = [...before, ...(await settleGone(repository, posting, before)), ...diagnosis.findings.map(track)];
  const tracked = [...new Map(all.map((one) => [keyOf(one), one])).values()];
  try {
    posted.comments = await updateComments(conversation, posted.comments, tracked, diagnosis.findings);
    const planned = now.open ? await planNew(posting, posted) : [];
    if (planned.length > 0) {
      await submitReview(posting, planned, track);
      posted.comments = commentsIn(conversation, await readReviewRemarks(conversation));
    }
    if (now.open || posted.summary) await writeSummary(posting, posted, tracked);
    return { delivery: now.open ? 'posted' : 'closed', tracked };
  } catch (error) {
    if (isDenied(error)) return { delivery: 'read-only', tracked };
    throw error;
  }
}

/**
 * Brings the pull request up to date with a diagnosis: what became of earlier findings, one review for the new ones,
 * and the summary. Safe to repeat.
 */
export const postReview = (posting: Posting): Promise<Delivered> =>
  explained('post the review', 'pull-requests: write', deliver(posting));
