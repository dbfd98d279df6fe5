import { createHash } from 'node:crypto';
import { paragraphs } from '../../text/markdown.ts';
import { explained, isDenied, type Repository, statusOf } from '../api.ts';
import { type Pull, readPullState } from '../pull.ts';
import { createOnce, NO_RETRY } from '../write.ts';
import { type Links, renderFindings, renderReviewBody } from './comment.ts';
import { commentableLines } from './hunks.ts';
import { writeMarker } from './marker.ts';
import { type Answers, addUsage, summaryMarker } from './memory.ts';
import { MAX_COMMENTS, type PlannedComment, planComments } from './plan.ts';
import {
  type Conversation,
  hasReview,
  type Posted,
  type PostedComment,
  readComments,
  readPosted,
  readSummary,
} from './posted.ts';
import type { ShownDiagnosis, ShownFinding } from './shown.ts';
import { renderSummary } from './summary.ts';

const MAX_BODY_CHARS = 65_536;

/** `posted`: the pull request shows the diagnosis. `quiet`: there is nothing to say. The others say why it does not. */
export type Delivery = 'posted' | 'quiet' | 'read-only' | 'superseded' | 'closed';

export interface Posting {
  conversation: Conversation;
  pull: Pull;
  diagnosis: ShownDiagnosis;
  answers: Answers;
  /** There was wording for a model to check, and none did. A change to code alone has none. */
  unchecked: boolean;
}

export const permalinks = ({ webUrl }: Repository, pull: Pull): Links => ({
  head: `${webUrl}/blob/${pull.head}/`,
  base: `${webUrl}/blob/${pull.mergeBase}/`,
});

const idsOf = (findings: readonly ShownFinding[]): string[] => findings.map(({ id }) => id);

async function planNew({ pull, diagnosis }: Posting, { comments, summary }: Posted): Promise<PlannedComment[]> {
  // What went into the summary stays there until a push gives it another diff to be placed in.
  const summarised = summary?.record?.head === pull.head ? summary.record.findings : [];
  const reported = new Set(idsOf([...comments.flatMap(({ findings }) => findings), ...summarised]));
  const fresh = diagnosis.findings.filter(({ id }) => !reported.has(id));
  const current = new Set(idsOf(diagnosis.findings));
  const open = comments.filter(({ findings }) => findings.some(({ id }) => current.has(id)));
  return planComments(fresh, {
    diff: commentableLines(pull.listed),
    room: MAX_COMMENTS - open.length,
    suggested: comments.flatMap(({ suggested, anchor }) => (suggested && anchor ? [anchor] : [])),
    files: await pull.snapshot.read(fresh.flatMap(({ fix }) => fix?.path ?? [])),
  });
}

async function submitReview({ conversation, pull }: Posting, planned: readonly PlannedComment[]): Promise<void> {
  const { api, name } = conversation.repository;
  const links = permalinks(conversation.repository, pull);
  const sendable = planned
    .map(({ findings, anchor: { path, side, start, end }, suggestion }) => {
      const marker = writeMarker('comment', { head: pull.head, findings, suggested: suggestion !== undefined });
      const body = paragraphs(marker, renderFindings(findings, links, suggestion));
      const range = start < end ? { start_line: start, start_side: side } : {};
      return { findings, comment: { path, body, side, line: end, ...range } };
    })
    .filter(({ comment }) => comment.body.length <= MAX_BODY_CHARS);
  if (sendable.length === 0) return;

  const ids = idsOf(sendable.flatMap(({ findings }) => findings));
  const batch = createHash('sha256').update(ids.join()).digest('hex').slice(0, 12);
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

const changeOf = ({ fix }: ShownFinding): string => JSON.stringify(fix && [fix.path, fix.before, fix.after]);

/** Whether a comment gives a finding's present fix. A suggestion on an outdated comment cannot be accepted. */
const shows = ({ findings, suggested, anchor }: PostedComment, finding: ShownFinding): boolean =>
  (!suggested || anchor !== undefined) &&
  findings.some((posted) => posted.id === finding.id && changeOf(posted) === changeOf(finding));

async function writeSummary(posting: Posting, { comments, summary }: Posted): Promise<void> {
  const { conversation, pull, diagnosis, answers, unchecked } = posting;
  const { api, name } = conversation.repository;
  const urls = new Map(
    comments.flatMap((comment) =>
      diagnosis.findings.filter((finding) => shows(comment, finding)).map(({ id }) => [id, comment.url] as const),
    ),
  );
  const findings = diagnosis.findings.filter(({ id }) => !urls.has(id));
  const usage = addUsage(summary?.record?.usage, diagnosis.usage);
  const body = paragraphs(
    summaryMarker({ head: pull.head, findings, answers, usage }),
    renderSummary({ ...diagnosis, usage }, permalinks(conversation.repository, pull), urls, unchecked),
  );
  if (!summary) {
    await createOnce(
      () => api.rest.issues.createComment({ ...name, ...NO_RETRY, issue_number: pull.number, body }),
      async () => (await readSummary(conversation)) !== undefined,
    );
  } else if (summary.body !== body) await api.rest.issues.updateComment({ ...name, comment_id: summary.id, body });
}

async function deliver(posting: Posting): Promise<Delivery> {
  const { conversation, pull, diagnosis } = posting;
  // A diagnosis takes time, in which a push or another run may have come.
  const [now, posted] = await Promise.all([
    readPullState(conversation.repository, pull.number),
    readPosted(conversation),
  ]);
  if (diagnosis.findings.length === 0 && posted.comments.length === 0 && !posted.summary) return 'quiet';
  if (now.head !== pull.head) return 'superseded';
  if (!now.open) return 'closed';
  try {
    const planned = await planNew(posting, posted);
    if (planned.length > 0) {
      await submitReview(posting, planned);
      posted.comments = await readComments(conversation);
    }
    await writeSummary(posting, posted);
    return 'posted';
  } catch (error) {
    if (isDenied(error)) return 'read-only';
    throw error;
  }
}

/** Brings the pull request up to date with a diagnosis: one review for what is new, and the summary. Safe to repeat. */
export const postReview = (posting: Posting): Promise<Delivery> =>
  explained('post the review', 'pull-requests: write', deliver(posting));
