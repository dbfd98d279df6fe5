import { inlineCode, paragraphs } from '../../text/markdown.ts';
import type { Diagnosis } from '../diagnosis.ts';
import { type Links, renderComment } from './comment.ts';
import { type Commentable, MAX_COMMENTS, planComments } from './plan.ts';
import { showDiagnosis } from './shown.ts';
import { renderReport, renderSummary } from './summary.ts';

const RELATIVE: Links = { head: '', base: '' };

const EVERY_LINE: Commentable = { covers: () => true, removal: () => undefined, nearest: () => undefined };

/** The summary and the review as they would be posted if every line were in the diff, with relative links. */
export async function renderPreview(diagnosis: Diagnosis): Promise<string> {
  const shown = await showDiagnosis(diagnosis);
  if (shown.findings.length === 0) return `${paragraphs(renderReport(shown, RELATIVE), 'Nothing would be posted.')}\n`;
  const options = { diff: EVERY_LINE, room: MAX_COMMENTS, suggested: [], files: new Map() };
  const planned = await planComments(shown.findings, options);
  const commented = new Map(planned.flatMap(({ findings }) => findings.map(({ id }) => [id, undefined] as const)));
  const comments = planned.map(({ findings, anchor, suggestion }) =>
    paragraphs(
      `#### Comment on ${inlineCode(`${anchor.path}:${anchor.start}`)}`,
      renderComment(findings, RELATIVE, suggestion),
    ),
  );
  return `${paragraphs(renderSummary(shown, RELATIVE, commented), ...comments)}\n`;
}
