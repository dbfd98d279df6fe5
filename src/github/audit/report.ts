import { METRICS, type Metric } from '../../audit/metrics.ts';
import type { Audit, HistoryEntry, Repair } from '../../audit/result.ts';
import { figure, remarksOf, tokenEstimate } from '../../audit/wording.ts';
import { clip, inlineCode, paragraphs, prose } from '../../text/markdown.ts';
import { plural } from '../../text/plural.ts';
import { trendChart } from './chart.ts';

// With the marker, these keep a body under GitHub's 65,536 characters.
const MAX_LOG_CHARS = 12_000;
const MAX_NEEDS_CHARS = 8000;
const MAX_REMARKS_CHARS = 2000;
const MAX_TEXT = 500;
const ROWS_IN_VIEW = 5;
const SHARES_SHOWN = 3;

const sentence = (text: string): string => prose(clip(text, MAX_TEXT));
const code = (text: string): string => inlineCode(clip(text, MAX_TEXT));

/** A bar ends a cell even inside a code span, and a backslash of the text's own would undo its escape. */
const cell = (markdown: string): string =>
  markdown.replace(/(\\*)\|/g, (_, slashes: string) => `${slashes}${slashes.length % 2 === 0 ? '\\' : ''}|`);
const row = (cells: readonly string[]): string => `| ${cells.map(cell).join(' | ')} |`;

/** As many lines as fit, and the count of the rest. */
function fitting(lines: readonly string[], limit: number): string {
  let length = 0;
  const shown = lines.filter((line) => {
    length += line.length + 1;
    return length <= limit;
  });
  return paragraphs(
    shown.join('\n'),
    shown.length < lines.length && `And ${figure(lines.length - shown.length)} more.`,
  );
}

const bullets = (lines: readonly string[], limit: number): string =>
  fitting(
    lines.map((line) => `- ${line}`),
    limit,
  );

export function metricsTable({ metrics, after, thresholds }: Audit): string {
  const judged = (metric: Metric, value: number | null): string =>
    value !== null && value > thresholds[metric] ? `**${figure(value)}** 🔴` : figure(value);
  const rows = METRICS.filter((metric) => metrics[metric] !== null).map((metric) => {
    const repaired = after && (after[metric] === null ? 'judged next week' : judged(metric, after[metric]));
    return [code(metric), judged(metric, metrics[metric]), ...(repaired ? [repaired] : []), figure(thresholds[metric])];
  });
  const header = ['Metric', ...(after ? ['Before', 'After'] : ['Now']), 'Threshold'];
  const unmeasured = METRICS.filter((metric) => metrics[metric] === null).map(code);
  return paragraphs(
    [header, header.map((_, index) => (index === 0 ? '---' : '--:')), ...rows].map(row).join('\n'),
    unmeasured.length > 0 &&
      `Not measured: ${unmeasured.join(', ')}. To send a machine's counts, run \`driftmend audit --collect-only --publish\` on it.`,
  );
}

/** Where each breach comes from. */
export function largestShares({ breaches, shares }: Audit): string {
  const lines = breaches.flatMap(({ metric }) => {
    const largest = (shares[metric] ?? []).slice(0, SHARES_SHOWN).map(({ name, value }) => {
      const tokens = metric === 'injectBytes' ? `, about ${figure(tokenEstimate(value))} tokens` : '';
      return `${code(name)} (${figure(value)}${tokens})`;
    });
    return largest.length > 0 ? [`Most of ${code(metric)}: ${largest.join(', ')}.`] : [];
  });
  return bullets(lines, MAX_REMARKS_CHARS);
}

export const remarks = (audit: Audit): string => bullets(remarksOf(audit).map(sentence), MAX_REMARKS_CHARS);

function changeLog(repairs: readonly Repair[], at: string): string {
  const rows = repairs.map(({ target, summary, reason, revert }) =>
    row([code(target), sentence(summary), sentence(reason), sentence(revert)]),
  );
  const table = fitting(
    ['| Target | Change | Reason | To revert |', '| --- | --- | --- | --- |', ...rows],
    MAX_LOG_CHARS,
  );
  const title = `Change log, ${at.slice(0, 10)}`;
  if (rows.length <= ROWS_IN_VIEW) return paragraphs(`### ${title}`, table);
  return paragraphs(`<details><summary>${title}: ${plural(rows.length, 'repair')}</summary>`, table, '</details>');
}

/** The figures, the change log and the trend. `proposedAt` is absent where no repair is on offer. */
export const report = (audit: Audit, history: readonly HistoryEntry[], proposedAt?: string): string =>
  paragraphs(
    metricsTable(audit),
    remarks(audit),
    proposedAt && changeLog(audit.repairs, proposedAt),
    trendChart(audit, history),
  );

/** What no repair covers, as Markdown. */
export const needsOf = ({ alarms, needsHuman }: Audit): string[] => [
  ...alarms.map((alarm) => `**Alarm:** ${sentence(alarm)}`),
  ...needsHuman.map((need) => `Needs human: ${sentence(need)}`),
];

export const needsList = (needs: readonly string[]): string => bullets(needs, MAX_NEEDS_CHARS);

/** Only our own words and figures: a title is not Markdown, and becomes a commit's subject. */
export function titleOf({ repairs }: Audit): string {
  const lowered = METRICS.filter((metric) => repairs.some(({ measure }) => measure === metric));
  const mended = repairs.filter(({ measure }) => measure === 'drift').length;
  const parts = [lowered.length > 0 && `lower ${lowered.join(', ')}`, mended > 0 && 'mend drift in the instructions'];
  return `Weekly audit: ${parts.filter(Boolean).join('; ')}`;
}

/** No file name or model text: in a commit message, either could close an issue or mention someone. */
export function commitMessage(audit: Audit): string {
  const moved = METRICS.flatMap((metric) => {
    const [before, after] = [audit.metrics[metric], audit.after?.[metric] ?? null];
    return after === null || after === before ? [] : [`${metric}: ${figure(before)} -> ${figure(after)}`];
  });
  return paragraphs(titleOf(audit), moved.join('\n'));
}
