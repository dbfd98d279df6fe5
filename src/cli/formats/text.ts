import { coverageText, unreadCodeText } from '../../drift/coverage.ts';
import type { Diagnosis } from '../../drift/diagnosis.ts';
import type { PassedOver } from '../../drift/rule.ts';
import { semanticGap } from '../../drift/semantic-gap.ts';
import { unreadGap } from '../../drift/unread.ts';
import { spendingOf } from '../../model/spending.ts';
import { deletionNote } from '../../proposals/deletion.ts';
import type { Related } from '../../proposals/finding.ts';
import { isByModel } from '../../proposals/finding.ts';
import type { Edit } from '../../repo/edit.ts';
import { plural } from '../../text/plural.ts';
import { colors, printable } from '../../text/terminal.ts';
import type { ShownDiagnosis, ShownFinding } from './sources.ts';

export const READ_CODE_REMEDY = 'pass `--read-code` or set `readCode: true`';

const PAINTS = { hard: colors.red, soft: colors.yellow, info: colors.blue };

const indented = (text: string, prefix: string, paint: (text: string) => string = String): string[] =>
  printable(text)
    .split('\n')
    .map((line) => `    ${paint(prefix + line)}`);

const side = (label: string, { path, line, text, gone }: Related): string[] => [
  ...indented(gone ? `${path} (gone)` : `${path}:${line}`, `${label} `, colors.dim),
  ...(text ? indented(text, '│ ') : []),
];

const fixLines = ({ path, line, before, after }: Edit): string[] => [
  ...indented(`${path}:${line}`, 'fix ', colors.dim),
  ...before.flatMap((text) => indented(text, '- ', colors.red)),
  ...after.flatMap((text) => indented(text, '+ ', colors.green)),
];

function findingText(finding: ShownFinding): string {
  const { rule, severity, path, line, text, message, related, fix, source = text, brokenBy } = finding;
  const note = deletionNote(finding, (place) => `${place.path}:${place.line}`);
  return [
    `${colors.bold(printable(`${path}:${line}`))}  ${PAINTS[severity](severity)}  ${colors.dim(rule)}`,
    ...indented(message, ''),
    ...(source ? indented(source, '│ ') : []),
    ...(brokenBy ? indented(brokenBy.slice(0, 12), 'broken by ', colors.dim) : []),
    ...related.flatMap((place) => side(isByModel({ rule }) ? 'against' : 'see', place)),
    ...(fix ? fixLines(fix) : []),
    ...(note ? indented(note, '') : []),
  ].join('\n');
}

function headline({ verdict, findings, documents, semantic }: Diagnosis): string {
  const counts = (['hard', 'soft', 'info'] as const).flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? [`${length} ${severity}`] : [];
  });
  const tally = `${plural(documents, 'instruction document')}${counts.length > 0 ? ` (${counts.join(', ')})` : ''}.`;
  if (verdict !== 'none')
    return `${PAINTS[verdict](colors.bold(`${verdict === 'hard' ? 'Hard' : 'Soft'} drift`))} in ${tally}`;
  if (documents === 0 && findings.length === 0) return 'No instruction documents here.';
  if (documents === 0) return colors.yellow('No instruction document could be checked.');
  if (unreadGap(findings)) return `Nothing found in ${tally}`;
  return `${colors.green(semantic.status === 'ran' ? 'No drift' : 'The rules found no drift')} in ${tally}`;
}

export function passedOverText(passedOver: readonly PassedOver[]): string {
  const rows = passedOver.map(({ path, line, text, excuse, reason }) =>
    printable(`${path}:${line}  ${text}  ${excuse}: ${reason}`),
  );
  return [colors.bold(`Passed over ${plural(rows.length, 'reference')}.`), ...rows, ''].join('\n');
}

export function diagnosisText(diagnosis: ShownDiagnosis, caveat?: string): string {
  const { findings, semantic, claims, documents, usage } = diagnosis;
  const footer = [headline(diagnosis)];
  for (const line of [unreadGap(findings), caveat]) if (line) footer.push(colors.yellow(line));
  const gap = semanticGap(semantic);
  if (gap) footer.push((semantic.status === 'failed' ? colors.yellow : colors.dim)(printable(gap)));
  const coverage = coverageText(claims) ?? (documents > 0 && unreadCodeText(diagnosis, READ_CODE_REMEDY));
  if (coverage) footer.push((claims.leftOut?.length ? colors.yellow : colors.dim)(printable(coverage)));
  if (usage?.calls) footer.push(colors.dim(printable(`${usage.model}: ${spendingOf(usage)}`)));
  return [...findings.map(findingText), footer.join('\n')].join('\n\n');
}
