import { type Edit, lastLine } from '../../repo/edit.ts';
import { fenced, paragraphs } from '../../text/markdown.ts';
import { isDenied, statusOf } from '../api.ts';
import { commentableLines } from '../review/hunks.ts';
import { type Conversation, hasReview } from '../review/posted.ts';
import { createOnce, NO_RETRY } from '../write.ts';

const BODY = "The project's fixers made these changes. Add them all to one batch, and commit that.";

function commentOf(edit: Edit) {
  const { path, line: start, after } = edit;
  const range = start < lastLine(edit) ? { start_line: start, start_side: 'RIGHT' } : {};
  return { path, body: fenced('suggestion', after), side: 'RIGHT', line: lastLine(edit), ...range };
}

/** Posts one review with every edit as a suggested change. Gives false if GitHub has no place for one of them. */
export async function suggest(
  conversation: Conversation,
  commit_id: string,
  marker: string,
  edits: Edit[],
): Promise<boolean> {
  const { api, name } = conversation.repository;
  const pull = { ...name, pull_number: conversation.number };
  if (await hasReview(conversation, marker)) return true;
  const diff = commentableLines(await api.paginate(api.rest.pulls.listFiles, { ...pull, per_page: 100 }));
  if (!edits.every((edit) => diff.covers(edit.path, edit.line, lastLine(edit)))) return false;
  const review = {
    commit_id,
    event: 'COMMENT' as const,
    body: paragraphs(marker, BODY),
    comments: edits.map(commentOf),
  };
  try {
    await createOnce<unknown>(
      () => api.rest.pulls.createReview({ ...pull, ...NO_RETRY, ...review }),
      () => hasReview(conversation, marker),
    );
    return true;
  } catch (error) {
    if (isDenied(error) || statusOf(error) === 422) return false;
    throw error;
  }
}
