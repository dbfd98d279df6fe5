import { METRICS, type Metric } from '../../audit/metrics.ts';
import type { Audit } from '../../audit/result.ts';
import { figure, headlineOf, isGreen, remarksOf, tokenEstimate, trendOf } from '../../audit/wording.ts';
import { oneLine } from '../../text/markdown.ts';
import { colors, printable } from '../output.ts';

const BARS = '▁▂▃▄▅▆▇█';
const TREND_LENGTH = 12;
const MAX_ROWS = 5;

const plain = (text: string): string => printable(oneLine(text));

function sparkline(values: readonly number[]): string {
  const top = Math.max(1, ...values);
  return values.length < 2 ? '' : values.map((value) => BARS[Math.round((value / top) * (BARS.length - 1))]).join('');
}

function row(audit: Audit, metric: Metric): string[] {
  const value = audit.metrics[metric];
  const isOver = audit.breaches.some((breach) => breach.metric === metric);
  const paint = isOver ? colors.red : value === null ? colors.dim : String;
  const cells = `${metric.padEnd(13)}${paint(figure(value).padStart(13))}${figure(audit.thresholds[metric]).padStart(11)}`;
  const tokens = metric === 'injectBytes' && value ? colors.dim(`about ${figure(tokenEstimate(value))} tokens`) : '';
  const shares = isOver ? (audit.shares[metric] ?? []).slice(0, MAX_ROWS) : [];
  return [
    `${cells}  ${sparkline(trendOf(audit, metric, TREND_LENGTH)).padEnd(TREND_LENGTH)}  ${tokens}`.trimEnd(),
    ...shares.map((share) => colors.dim(`${figure(share.value).padStart(26)}  ${plain(share.name)}`)),
  ];
}

export function auditText(audit: Audit): string {
  const { drift, needsHuman, alarms } = audit;
  const header = `${'Metric'.padEnd(13)}${'Now'.padStart(13)}${'Threshold'.padStart(11)}  Trend`;
  const details = [
    ...drift.slice(0, MAX_ROWS).map(({ path, line, message }) => plain(`${path}:${line}: ${message}`)),
    ...(drift.length > MAX_ROWS ? [`And ${drift.length - MAX_ROWS} more: \`driftmend check\` lists them.`] : []),
    ...alarms.map((alarm) => colors.red(plain(`Alarm: ${alarm}`))),
    ...needsHuman.map((reason) => colors.yellow(plain(`Needs human: ${reason}`))),
    ...remarksOf(audit).map(plain),
  ];
  return [
    [colors.bold(header), ...METRICS.flatMap((metric) => row(audit, metric))].join('\n'),
    details.join('\n'),
    (isGreen(audit) ? colors.green : colors.red)(headlineOf(audit)),
  ]
    .filter(Boolean)
    .join('\n\n');
}
