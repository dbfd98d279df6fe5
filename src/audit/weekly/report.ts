import { clip, inlineCode, paragraphs, prose } from '../../text/markdown.ts';
import { plural } from '../../text/plural.ts';
import { METRICS, type Metric } from '../metrics.ts';
import type { Audit, HistoryEntry, Repair } from '../result.ts';
import { type WeightRow, wasteLines, weightRows } from '../weight/wording.ts';
import { figure, remarksOf } from '../wording.ts';
import { trendChart } from './chart.ts';

// With the marker, these keep a body under GitHub's 65,536 characters.
const MAX_LOG_CHARS = 10_000;
const MAX_NEEDS_CHARS = 7000;
const MAX_REMARKS_CHARS = 2000;
const MAX_WASTE_CHARS = 1500;
const MAX_TEXT = 500;
const LINES_IN_VIEW = 4;
const SHARES_SHOWN = 3;

/** Whoever is asked to review the pull request has not read the manual. */
const MEANINGS: Record<Metric, string> = {
  injectBytes: 'bytes loaded at every start',
  agentsLoaded: 'agents loaded',
  stopSpam: 'times sent back by a Stop hook',
  frustration: 'frustrated messages',
  toolErrors: 'failed tool calls',
};

const sentence = (text: string): string => prose(clip(text, MAX_TEXT));
const code = (text: string): string => inlineCode(clip(text, MAX_TEXT));

/** A bar ends a cell even inside a code span, and a backslash of the text's own would undo its escape. */
const cell = (markdown: string): string =>
  markdown.replace(/(?<!\\)(\\*)\|/g, (_, slashes: string) => `${slashes}${slashes.length % 2 === 0 ? '\\' : ''}|`);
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

const judged = (value: number | null, threshold: number): string =>
  value !== null && value > threshold ? `**${figure(value)}** 🔴` : figure(value);

function metricsTable({ metrics, after, thresholds, drift, repairs, endedDrift = 0 }: Audit): string {
  const line = (name: string, before: number | null, repaired: number | null, limit: number): string[] => [
    name,
    judged(before, limit),
    ...(after ? [repaired === null ? 'judged next week' : judged(repaired, limit)] : []),
    figure(limit),
  ];
  const rows = METRICS.filter((metric) => metrics[metric] !== null).map((metric) =>
    line(`${code(metric)}: ${MEANINGS[metric]}`, metrics[metric], after?.[metric] ?? null, thresholds[metric]),
  );
  const left = repairs
    .filter(({ measure }) => measure === 'drift')
    .reduce((count, repair) => count - repair.before + (repair.after ?? repair.before), drift.length - endedDrift);
  if (drift.length > 0) rows.push(line('Standing drift: faults in the documents', drift.length, left, 0));
  const header = ['Metric', ...(after ? ['Before', 'After'] : ['Now']), 'Threshold'];
  return [header, header.map((_, index) => (index === 0 ? '---' : '--:')), ...rows].map(row).join('\n');
}

/** `heals` is absent exactly when there is no ledger to read. */
function unmeasured({ metrics, heals }: Audit): string | undefined {
  const names = METRICS.filter((metric) => metrics[metric] === null).map(code);
  if (!heals) names.push('pending proposals', 'heal outcomes');
  const cause = heals ? 'until a machine runs `driftmend audit --collect-only --publish`' : 'without `ledger: true`';
  return names.length > 0 ? `<sub>Not measured ${cause}: ${names.join(', ')}.</sub>` : undefined;
}

export const standingDrift = ({ drift }: Audit): string =>
  bullets(
    drift.map(({ path, line, message }) => `${code(`${path}:${line}`)}: ${sentence(message)}`),
    MAX_NEEDS_CHARS,
  );

/** Each agent's bytes in view, and a click away its files and their parts. */
function weightTable(audit: Audit): string | undefined {
  const rows = weightRows(audit);
  const isRepaired = audit.after !== undefined;
  const sizes = ({ bytes, after }: WeightRow): string[] => [figure(bytes), ...(isRepaired ? [figure(after)] : [])];
  const agents = rows
    .filter(({ depth }) => depth === 0)
    .map((one) => `${one.label} ${[...new Set(sizes(one))].join(' → ')}`);
  const brief = `Bytes at every start: ${agents.join('; ')}`;
  if (rows.length === agents.length) return rows.length > 0 ? `${brief}.` : undefined;
  const name = ({ depth, label }: WeightRow): string =>
    depth === 0 ? `**${label}**` : '&emsp;'.repeat(depth) + sentence(label);
  const header = ['Loaded at every start', 'Share', ...(isRepaired ? ['Before', 'After'] : ['Now'])];
  const table = [
    header,
    header.map((_, index) => (index === 0 ? '---' : '--:')),
    ...rows.map((one) => [name(one), sentence(one.share), ...sizes(one)]),
  ];
  return paragraphs(`<details><summary>${brief}</summary>`, fitting(table.map(row), MAX_REMARKS_CHARS), '</details>');
}

/** Where each breach comes from. `injectBytes` has its own table. */
export function largestShares({ breaches, shares }: Audit): string {
  const lines = breaches.flatMap(({ metric }) => {
    if (metric === 'injectBytes') return [];
    const largest = (shares[metric] ?? [])
      .slice(0, SHARES_SHOWN)
      .map(({ name, value }) => `${code(name)} (${figure(value)})`);
    return largest.length > 0 ? [`Most of ${code(metric)}: ${largest.join(', ')}.`] : [];
  });
  return bullets(lines, MAX_REMARKS_CHARS);
}

/** One line for each target: all that most readers need of the change log. */
function changesInBrief(repairs: readonly Repair[]): string {
  const lines = [...new Set(repairs.map(({ target }) => target))].map((target) => {
    const group = repairs.filter((repair) => repair.target === target);
    if (group.length === 1) return `${sentence(group[0]?.summary ?? '')}.`;
    const others = group.flatMap(({ patch }) => [...patch].filter(([path, text]) => text !== null && path !== target));
    const folders = new Set(
      others.map(([path]) => code(path.replace(/^(\.claude\/skills\/).*|(?<![^/])[^/]+$/, '$1') || path)),
    );
    const into =
      folders.size > 0 ? `, moving text word for word to ${[...folders].slice(0, SHARES_SHOWN).join(', ')}` : '';
    return `Make ${plural(group.length, 'change')} to ${code(target)}${into}${folders.size > SHARES_SHOWN ? ' and elsewhere' : ''}.`;
  });
  const rest = lines.length - LINES_IN_VIEW;
  return bullets(
    [...lines.slice(0, LINES_IN_VIEW), ...(rest > 0 ? [`And ${figure(rest)} more.`] : [])],
    MAX_REMARKS_CHARS,
  );
}

function changeLog(repairs: readonly Repair[], at: string): string {
  const rows = repairs.map(({ target, summary, reason, revert }) =>
    row([code(target), sentence(summary), sentence(reason), sentence(revert)]),
  );
  return paragraphs(
    changesInBrief(repairs),
    `<details><summary>Change log, ${at.slice(0, 10)}: each reason, and how to revert</summary>`,
    fitting(['| Target | Change | Reason | To revert |', '| --- | --- | --- | --- |', ...rows], MAX_LOG_CHARS),
    '</details>',
  );
}

/** The figures, the change log and the trend. `proposedAt` is absent where no repair is on offer. */
export const report = (audit: Audit, history: readonly HistoryEntry[], proposedAt?: string): string =>
  paragraphs(
    metricsTable(audit),
    bullets(wasteLines(audit).map(sentence), MAX_WASTE_CHARS),
    weightTable(audit),
    proposedAt && changeLog(audit.repairs, proposedAt),
    trendChart(audit, history),
    bullets(remarksOf(audit).map(sentence), MAX_REMARKS_CHARS),
    unmeasured(audit),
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
