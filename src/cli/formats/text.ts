import { coverageText, unreadCodeText } from '../../drift/coverage.ts';
import type { Diagnosis } from '../../drift/diagnosis.ts';
import type { WrittenFix } from '../../drift/local/mend.ts';
import type { PassedOver } from '../../drift/rule.ts';
import { semanticGap } from '../../drift/semantic-gap.ts';
import { unreadGap } from '../../drift/unread.ts';
import { groupedBy } from '../../grouped.ts';
import { spendingOf } from '../../model/spending.ts';
import { deletionNote } from '../../proposals/deletion.ts';
import type { Finding, Related } from '../../proposals/finding.ts';
import { isByModel } from '../../proposals/finding.ts';
import type { Edit } from '../../repo/edit.ts';
import { oneLine } from '../../text/markdown.ts';
import { plural } from '../../text/plural.ts';
import { colors, printable } from '../../text/terminal.ts';
import type { ShownDiagnosis, ShownFinding } from './sources.ts';

export const READ_CODE_REMEDY = 'pass `--read-code` or set `readCode: true`';

const PAINTS = { hard: colors.red, soft: colors.yellow, info: colors.blue };

/** Leaves room for a line number. */
const MARGIN = ' '.repeat(7);

const indented = (text: string, prefix: string, paint: (text: string) => string = String): string[] =>
  printable(text)
    .split('\n')
    .map((line) => `${MARGIN}${paint(prefix + line)}`);

const side = (label: string, { path, line, text, gone }: Related): string[] => [
  ...indented(gone ? `${path} (${text ? 'a removed line' : 'gone'})` : `${path}:${line}`, `${label} `, colors.dim),
  ...(text ? indented(text, '│ ') : []),
];

const changedLines = ({ before, after }: Edit): string[] => [
  ...before.flatMap((text) => indented(text, '- ', colors.red)),
  ...after.flatMap((text) => indented(text, '+ ', colors.green)),
];

const row = (line: number, ...cells: string[]): string =>
  [String(line).padStart(MARGIN.length - 2), ...cells].join('  ');

/** Each document's name, with its rows under it. */
const byDocument = <Item>(items: readonly Item[], pathOf: (item: Item) => string, rows: (item: Item) => string[]) =>
  [...groupedBy(items, pathOf)].map(([path, theirs]) =>
    [colors.bold(printable(path)), ...theirs.flatMap(rows)].join('\n'),
  );

/** `isLastOnLine`: findings on one line share its text and their fix, which are shown once, under the last. */
function findingRows(finding: ShownFinding, isLastOnLine: boolean): string[] {
  const { rule, severity, path, line, text, message, related, fix, brokenBy } = finding;
  // Where a rule's text is on no line, such as the name of a file, its message says all.
  const source = finding.source ?? (isByModel(finding) || text.includes('\n') ? text : '');
  const note = deletionNote(finding, (place) => `${place.path}:${place.line}`);
  const isFixedInPlace = fix?.path === path && fix.line === line;
  const isInFix = isFixedInPlace && fix.before.join('\n') === source;
  const isNews = (place: Related): boolean =>
    !place.gone || isByModel({ rule }) || !(brokenBy || message.includes(`\`${place.path}\``));
  return [
    row(line, PAINTS[severity](severity), colors.dim(rule), printable(message).replaceAll('\n', `\n${MARGIN}`)),
    ...(source && isLastOnLine && !isInFix ? indented(source, '│ ') : []),
    ...(brokenBy ? indented(brokenBy.slice(0, 12), 'broken by ', colors.dim) : []),
    ...related.filter(isNews).flatMap((place) => side(isByModel({ rule }) ? 'against' : 'see', place)),
    ...(fix && isLastOnLine
      ? [...indented(isFixedInPlace ? 'fix' : `fix ${fix.path}:${fix.line}`, '', colors.dim), ...changedLines(fix)]
      : []),
    ...(note ? indented(note, '') : []),
  ];
}

function findingsText(findings: readonly ShownFinding[]): string[] {
  const shared = ({ path, line, text, source = text, fix }: ShownFinding) => JSON.stringify([path, line, source, fix]);
  const lasts = new Set(new Map(findings.map((finding) => [shared(finding), finding])).values());
  return byDocument(
    findings,
    ({ path }) => path,
    (finding) => findingRows(finding, lasts.has(finding)),
  );
}

const inDocuments = (places: readonly { path: string }[]): string =>
  `in ${plural(new Set(places.map(({ path }) => path)).size, 'document')}`;

function headline({ verdict, findings, documents, semantic, baseline }: Diagnosis): string {
  const checked = plural(documents, 'instruction document');
  if (verdict !== 'none') {
    const drift = findings.filter(({ severity }) => severity !== 'info');
    const soft = drift.filter(({ severity }) => severity === 'soft').length;
    const mix = verdict === 'hard' && soft > 0 ? ` (${drift.length - soft} hard, ${soft} soft)` : '';
    const title = PAINTS[verdict](colors.bold(`${verdict === 'hard' ? 'Hard' : 'Soft'} drift`));
    return `${title}: ${plural(drift.length, 'finding')}${mix} ${inDocuments(drift)}. Checked ${checked}.`;
  }
  if (documents === 0 && findings.length === 0) return 'No instruction documents here.';
  if (documents === 0) return colors.yellow('No instruction document could be checked.');
  if (unreadGap(findings)) return `Nothing found in ${checked}.`;
  const drift = baseline?.accepted.length ? 'new drift' : 'drift';
  return `${colors.green(semantic.status === 'ran' ? `No ${drift}` : `The rules found no ${drift}`)} in ${checked}.`;
}

const isNote = ({ severity, rule }: Finding): boolean => severity === 'info' && rule !== 'unread-document';

/** Of each rule. More would bury the findings that fail the check, and no baseline takes them away. */
const NOTES_SHOWN = 3;

const surplusNotes = (findings: readonly Finding[]): Finding[] =>
  [...groupedBy(findings.filter(isNote), ({ rule }) => rule).values()].flatMap((notes) => notes.slice(NOTES_SHOWN));

function notesLine(findings: readonly Finding[], leftOut: number): string | undefined {
  const { length } = findings.filter(isNote);
  if (length === 0) return undefined;
  const rest = leftOut > 0 ? ` --explain shows the ${leftOut} left out here.` : '';
  return `${plural(length, 'note')} marked info: advice or a doubt, which never fails a check.${rest}`;
}

/** What `--fix` wrote, line by line. */
export function writtenText(written: readonly WrittenFix[]): string[] {
  const rows = ({ fix, findings }: WrittenFix): string[] => [
    ...findings.map(({ rule, message }) =>
      row(fix.line, colors.green('fixed'), colors.dim(rule), printable(oneLine(message))),
    ),
    ...changedLines(fix),
    ...findings.flatMap((finding) => {
      const note = deletionNote(finding, (place) => `${place.path}:${place.line}`);
      return note ? indented(note, '') : [];
    }),
  ];
  return byDocument(written, ({ fix }) => fix.path, rows);
}

export function writtenLine(written: readonly WrittenFix[]): string {
  if (written.length === 0) return 'No fix was written.';
  const count = plural(written.flatMap(({ findings }) => findings).length, 'finding');
  return `${colors.green('Fixed')} ${count} ${inDocuments(written.map(({ fix }) => fix))}. Nothing was committed.`;
}

export function passedOverText(passedOver: readonly PassedOver[]): string {
  const rows = passedOver.map(({ path, line, text, excuse, reason }) =>
    printable(`${path}:${line}  ${text}  ${excuse}: ${reason}`),
  );
  return [colors.bold(`Passed over ${plural(rows.length, 'reference')}.`), ...rows, ''].join('\n');
}

/** Lines about the run, which stand around the headline. */
export interface Remarks {
  /** What it wrote. */
  done: readonly string[];
  baseline: readonly string[];
  caveat?: string;
}

export function diagnosisText(diagnosis: ShownDiagnosis, { done, baseline, caveat }: Remarks, explain = false): string {
  const { findings, semantic, claims, documents, usage } = diagnosis;
  const footer = [...done, headline(diagnosis), ...baseline];
  const leftOut = new Set(explain ? [] : surplusNotes(findings));
  const notes = notesLine(findings, leftOut.size);
  if (notes) footer.push(colors.dim(notes));
  for (const line of [unreadGap(findings), caveat]) if (line) footer.push(colors.yellow(line));
  const gap = semanticGap(semantic);
  if (gap) footer.push((semantic.status === 'failed' ? colors.yellow : colors.dim)(printable(gap)));
  const coverage = coverageText(claims) ?? (documents > 0 && unreadCodeText(diagnosis, READ_CODE_REMEDY));
  if (coverage) footer.push((claims.leftOut?.length ? colors.yellow : colors.dim)(printable(coverage)));
  if (usage?.calls) footer.push(colors.dim(printable(`${usage.model}: ${spendingOf(usage)}`)));
  return [...findingsText(findings.filter((finding) => !leftOut.has(finding))), footer.join('\n')].join('\n\n');
}
