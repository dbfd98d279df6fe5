import { deletionNote } from '../../proposals/deletion.ts';
import type { DiagnosedFinding, Related } from '../../proposals/finding.ts';
import { isByModel } from '../../proposals/finding.ts';
import type { Decision } from '../../proposals/proposal.ts';
import { clip, fenced, inlineCode, oneLine, paragraphs, prose, quote, urlPath } from '../../text/markdown.ts';
import { plural } from '../../text/plural.ts';
import type { Group } from './shown.ts';

const MAX_FINDINGS = 5;
const MAX_SIDES = 3;
const MAX_QUOTED_LINES = 6;
const MAX_QUOTED_CHARS = 500;
const MAX_MESSAGE_CHARS = 1000;

/** What goes before a path to link to it: at the reviewed commit, and before the change. Empty for relative links. */
export interface Links {
  head: string;
  base: string;
}

const WITHHELD = {
  secret: 'The fix is not shown because its lines hold what looks like a secret.',
  'too-long': 'The fix is too long to show here.',
};

/** A link to a passage, or to its file where there is no text to point at. */
export function place({ path, line, text, gone }: Related, links: Links): string {
  const file = `${gone ? links.base : links.head}${urlPath(path)}`;
  const when = gone ? ' (before this change)' : '';
  if (text === undefined && line <= 1) return `[${inlineCode(path)}](${file})${when}`;
  const end = line + (text ?? '').split('\n').length - 1;
  // Without `plain`, GitHub renders Markdown and ignores the line.
  return `[${inlineCode(`${path}:${line}`)}](${file}?plain=1#L${line}${end > line ? `-L${end}` : ''})${when}`;
}

function passage(label: string, text: string): string {
  const lines = clip(text, MAX_QUOTED_CHARS).split('\n');
  const shown = lines.length > MAX_QUOTED_LINES ? [...lines.slice(0, MAX_QUOTED_LINES), '…'] : lines;
  return `${label}\n${quote(shown)}`.trimEnd();
}

export const reason = (finding: DiagnosedFinding): string => prose(clip(finding.message, MAX_MESSAGE_CHARS));

/** A passage that the reason names is not quoted again, and causes with nothing to quote share its line. */
function describe(finding: DiagnosedFinding, links: Links): string {
  const sides = finding.related.slice(0, MAX_SIDES);
  const causes = sides.filter(({ text }) => !text).map((side) => place(side, links));
  const where = `In ${place(finding, links)}${causes.length > 0 ? `, because of ${causes.join(', ')}` : ''}`;
  const isNamed = !isByModel(finding) && finding.message.includes(`\`${finding.text}\``);
  return paragraphs(
    `**${finding.severity === 'hard' ? 'Hard' : 'Soft'} drift:** ${reason(finding)}`,
    passage(where, isNamed ? '' : finding.text),
    ...sides.map(
      (side) =>
        side.text && passage(`${isByModel(finding) ? 'Against' : 'Because of'} ${place(side, links)}`, side.text),
    ),
  );
}

function fixAsDiff({ path, line, fix, withheld }: DiagnosedFinding, links: Links): string | undefined {
  if (!fix) return withheld && `${WITHHELD[withheld]} Run \`driftmend check\` to see it.`;
  const lines = [...fix.before.map((line) => `-${line}`), ...fix.after.map((line) => `+${line}`)];
  const isElsewhere = fix.path !== path || fix.line !== line;
  return paragraphs(
    isElsewhere && `Proposed fix at ${place({ ...fix, text: fix.before.join('\n') }, links)}`,
    fenced('diff', lines.map(oneLine)),
  );
}

/** Findings and their one fix: as a suggestion of the given lines, or else as a diff. */
export function renderFindings(group: Group, links: Links, suggestion?: readonly string[], hint?: string): string {
  const shown = group.slice(0, MAX_FINDINGS);
  const footer = [...shown.map(({ rule, id }) => `${rule} ${inlineCode(id)}`), ...(hint ? [hint] : [])];
  return paragraphs(
    ...shown.map((finding) => describe(finding, links)),
    group.length > shown.length && `The same fix mends ${plural(group.length - shown.length, 'more finding')}.`,
    deletionNote(group[0], (side) => place(side, links)),
    suggestion ? fenced('suggestion', suggestion) : fixAsDiff(group[0], links),
    `<sub>${footer.join(' · ')}</sub>`,
  );
}

export function renderComment(group: Group, links: Links, suggestion?: readonly string[]): string {
  const apply = group[0].fix && !suggestion ? '`/driftmend apply` to commit the fix, or ' : '';
  const hint = `Reply ${apply}\`/driftmend reject REASON\` if this is a false alarm.`;
  return renderFindings(group, links, suggestion, hint);
}

/** What a comment said, folded away and with nothing left to click. */
export const renderPast = (group: Group, links: Links): string =>
  paragraphs('<details><summary>What was reported</summary>', renderFindings(group, links), '</details>');

/** What became of a proposal that is not open. GitHub makes a link of a bare commit id. A name is code, so that it mentions nobody. */
export function renderDecision({ status, decidedBy: by, commit, reason = '' }: Decision): string {
  const credit = `${by ? ` by ${inlineCode(by)}` : ''}${commit ? ` in ${commit}` : ''}`;
  if (status === 'applied') return `**Healed:** accepted${credit}.`;
  if (status === 'fixed') return `**Healed:** fixed another way${credit}.`;
  if (status === 'rejected') return `**Rejected**${credit}: ${prose(reason)}`;
  return '**No longer reported.** It was silenced or overtaken, and is not known to be mended.';
}

export const renderReviewBody = (findings: number): string =>
  `Driftmend has ${plural(findings, 'new finding')} on the instructions that coding agents read.`;
