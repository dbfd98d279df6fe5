import type { Usage } from '../../model/model.ts';
import { spendingOf } from '../../model/spending.ts';
import type { DiagnosedFinding } from '../../proposals/finding.ts';
import { isOpen, type Proposal } from '../../proposals/proposal.ts';
import { inlineCode, paragraphs, prose } from '../../text/markdown.ts';
import { plural } from '../../text/plural.ts';
import { semanticGap } from '../semantic-gap.ts';
import { unreadGap } from '../unread.ts';
import { type Links, place, reason, renderDecision, renderFindings } from './comment.ts';
import { groupByFix, type ShownDiagnosis } from './shown.ts';

/** With the marker's share, this stays under GitHub's 65,536 characters. */
const MAX_COMMENT_CHARS = 34_000;
/** A job summary holds 1 MiB, and a character takes up to three bytes. */
const MAX_REPORT_CHARS = 300_000;
const MAX_NOTES = 20;
const MAX_SETTLED_CHARS = 2500;

const COMMANDS =
  '<sub>Comment `/driftmend apply ID` to commit a fix, or `/driftmend reject ID REASON` for a false alarm.</sub>';

function applyAllHint(findings: readonly DiagnosedFinding[]): string | undefined {
  const { length } = groupByFix(findings.filter(({ fix }) => fix));
  return length > 1 ? `Comment \`/driftmend apply all\` to make the ${length} fixes in one commit.` : undefined;
}

function headline({ findings, semantic, documents }: ShownDiagnosis, closing?: string): string {
  const hard = findings.filter((finding) => finding.severity === 'hard').length;
  const counts = [hard && `${hard} hard`, findings.length - hard && `${findings.length - hard} soft`].filter(Boolean);
  if (findings.length > 0) return `${plural(findings.length, 'finding')} (${counts.join(', ')})`;
  if (closing) return closing;
  return `${semantic.status === 'ran' ? 'no drift' : 'the rules found no drift'} in ${plural(documents, 'document')}`;
}

function spending(usage: Usage | undefined): string | undefined {
  return usage?.calls ? `<sub>${inlineCode(usage.model)}: ${spendingOf(usage)}</sub>` : undefined;
}

const listItem = (finding: DiagnosedFinding, links: Links, url?: string): string =>
  `- **${finding.severity}** ${place(finding, links)}: ${reason(finding)}${url ? ` ([comment](${url}))` : ''}`;

/** In full while there is room, then one line each, then a count. */
function body(findings: readonly DiagnosedFinding[], links: Links, comments: Comments, limit: number): string {
  const details: string[] = [];
  const listed = findings.filter(({ id }) => comments.has(id));
  let room = limit;
  for (const group of groupByFix(findings.filter(({ id }) => !comments.has(id)))) {
    const text = `---\n\n${renderFindings(group, links)}`;
    if (room - text.length < limit / 3) listed.push(...group);
    else {
      details.push(text);
      room -= text.length + 2;
    }
  }
  const items: string[] = [];
  for (const finding of listed) {
    const id = comments.has(finding.id) ? '' : ` ${inlineCode(finding.id)}`;
    const item = listItem(finding, links, comments.get(finding.id)) + id;
    room -= item.length + 1;
    if (room < 0) break;
    items.push(item);
  }
  const left = listed.length - items.length;
  if (left > 0) items.push(`- And ${plural(left, 'more finding')}: \`driftmend check\` lists them all.`);
  return paragraphs(items.join('\n'), ...details);
}

/** The findings that have a review comment, by id, with its address where it has one. */
export type Comments = ReadonlyMap<string, string | undefined>;

const unreadIn = ({ notes }: ShownDiagnosis): DiagnosedFinding[] =>
  notes.filter(({ rule }) => rule === 'unread-document');

function opening(diagnosis: ShownDiagnosis, closing?: string): string {
  const gap = semanticGap(diagnosis.semantic);
  const unread = unreadGap(diagnosis.notes);
  const title = `### Driftmend: ${headline(diagnosis, unread ? undefined : closing)}`;
  return paragraphs(title, gap && prose(gap), diagnosis.coverage && prose(diagnosis.coverage), unread);
}

/** What a pull request has seen before. */
export interface Earlier {
  /** The headline when no finding is left. */
  closing?: string;
  /** The proposals that the summary keeps, oldest first. */
  kept: readonly Proposal[];
  /** Whether a command can commit to its branch. */
  canCommit?: boolean;
}

function settledList(kept: readonly Proposal[]): string {
  const items = kept
    .filter((one) => !isOpen(one))
    .map((one) => `- ${inlineCode(one.id)} in ${inlineCode(one.finding.path)}. ${renderDecision(one)}`);
  let room = MAX_SETTLED_CHARS;
  const shown = items.toReversed().filter((item) => {
    room -= item.length + 1;
    return room >= 0;
  });
  if (shown.length < items.length) shown.push(`- And ${items.length - shown.length} more.`);
  return paragraphs(items.length > 0 && '#### Settled', shown.join('\n'));
}

export const renderSummary = (
  diagnosis: ShownDiagnosis,
  links: Links,
  comments: Comments,
  { closing, kept, canCommit }: Earlier = { kept: [] },
): string =>
  paragraphs(
    opening(diagnosis, closing),
    body(diagnosis.findings, links, comments, MAX_COMMENT_CHARS),
    canCommit && applyAllHint(diagnosis.findings),
    diagnosis.findings.some(({ id }) => !comments.has(id)) && COMMANDS,
    settledList(kept),
    spending(diagnosis.usage),
  );

/** A report that stands alone, such as a job summary: every finding in full, and what was skipped. */
export function renderReport(diagnosis: ShownDiagnosis, links: Links): string {
  const skipped = unreadIn(diagnosis)
    .slice(0, MAX_NOTES)
    .map((note) => `- ${place(note, links)}: ${reason(note)}`);
  return paragraphs(
    opening(diagnosis),
    skipped.join('\n'),
    body(diagnosis.findings, links, new Map(), MAX_REPORT_CHARS),
    spending(diagnosis.usage),
  );
}
