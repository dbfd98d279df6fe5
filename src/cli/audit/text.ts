import type { LocalResult } from '../../audit/local/audit.ts';
import { METRICS, type Metric } from '../../audit/metrics.ts';
import type { Audit } from '../../audit/result.ts';
import { trendLines, trendsOf } from '../../audit/trend.ts';
import { wasteLines, weightRows } from '../../audit/weight/wording.ts';
import { figure, headlineOf, isGreen, remarksOf, tokenEstimate } from '../../audit/wording.ts';
import { unreadCodeText } from '../../drift/coverage.ts';
import type { RepairProposal } from '../../proposals/repair.ts';
import { paragraphs } from '../../text/markdown.ts';
import { colors } from '../../text/terminal.ts';
import { READ_CODE_REMEDY } from '../formats/text.ts';
import { madeLines } from '../queue/changes.ts';
import { inline, repairLine } from '../queue/show.ts';

const MAX_ROWS = 5;

function row(audit: Audit, metric: Metric): string[] {
  const value = audit.metrics[metric];
  const isOver = audit.breaches.some((breach) => breach.metric === metric);
  const paint = isOver ? colors.red : value === null ? colors.dim : String;
  const cells = `${metric.padEnd(13)}${paint(figure(value).padStart(13))}${figure(audit.thresholds[metric]).padStart(11)}`;
  const tokens = metric === 'injectBytes' && value ? colors.dim(`about ${figure(tokenEstimate(value))} tokens`) : '';
  const shares = isOver && metric !== 'injectBytes' ? (audit.shares[metric] ?? []).slice(0, MAX_ROWS) : [];
  return [
    `${cells}  ${tokens}`.trimEnd(),
    ...shares.map((share) => colors.dim(`${figure(share.value).padStart(26)}  ${inline(share.name)}`)),
  ];
}

function weightText(audit: Audit): string | false {
  const rows = weightRows(audit);
  const hasAfter = audit.after && rows.some(({ bytes, after }) => after !== bytes);
  // The figures come first, since a heading in Japanese or with an emoji has no width that we can tell.
  const cells = (bytes: string, share: string, after: string, label: string): string =>
    `${bytes.padStart(9)}${share.padStart(7)}${hasAfter ? after.padStart(9) : ''}  ${label}`;
  const lines = rows.map(({ depth, label, bytes, share, after }) =>
    cells(figure(bytes), share, figure(after), '  '.repeat(depth) + inline(label)),
  );
  const header = colors.bold(cells('Bytes', 'Share', 'After', 'Loaded at every start'));
  return rows.length > 0 && [header, ...lines].join('\n');
}

function trendsText({ past, at, metrics, thresholds }: Audit): string | false {
  const lines = trendLines(trendsOf([...past, { at, before: metrics }], thresholds));
  return lines.length > 0 && [colors.bold('Trend'), ...lines].join('\n');
}

function entryText(entry: RepairProposal): string {
  const waiting = `Queued as ${colors.bold(entry.id)}. Review it with \`driftmend queue\`.`;
  const [head, ...foot] = entry.status === 'applied' ? madeLines(entry) : [waiting];
  return [head, ...entry.repairs.map(repairLine), ...foot].join('\n  ');
}

const verdict = (audit: Audit, lead = ''): string =>
  (isGreen(audit) ? colors.green : colors.red)(lead + headlineOf(audit));

export function auditText({ audit, entries, repaired }: LocalResult, collectOnly?: boolean): string {
  const { needsHuman, alarms } = audit;
  // Planning repairs lists the rest as needing a human.
  const drift = audit.drift.filter(({ fix }) => collectOnly || fix);
  const header = `${'Metric'.padEnd(13)}${'Now'.padStart(13)}${'Threshold'.padStart(11)}`;
  const details = [
    ...drift.slice(0, MAX_ROWS).map(({ path, line, message }) => inline(`Drift: \`${path}:${line}\`: ${message}`)),
    ...(drift.length > MAX_ROWS ? [`And ${drift.length - MAX_ROWS} more: \`driftmend check\` lists them.`] : []),
    ...alarms.map((alarm) => colors.red(inline(`Alarm: ${alarm}`))),
    ...needsHuman.map((reason) => colors.yellow(inline(`Needs human: ${reason}`))),
    ...remarksOf(audit).map(inline),
  ];
  return paragraphs(
    [colors.bold(header), ...METRICS.flatMap((metric) => row(audit, metric))].join('\n'),
    trendsText(audit),
    weightText(audit),
    wasteLines(audit).map(inline).join('\n'),
    details.join('\n'),
    unreadCodeText(audit, READ_CODE_REMEDY),
    ...entries.map(entryText),
    repaired ? `${verdict(audit, 'Before: ')}\n${verdict(repaired, 'Now:    ')}` : verdict(audit),
  );
}
