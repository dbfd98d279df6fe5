import { fenced } from '../../text/markdown.ts';
import { METRICS, type Metric } from '../metrics.ts';
import type { Audit, HistoryEntry } from '../result.ts';
import { pointsOf } from '../trend.ts';
import { figure } from '../wording.ts';

type Point = [label: string, value: number];

const UNITS: Record<Metric, string> = {
  injectBytes: 'Bytes',
  agentsLoaded: 'Agents',
  stopSpam: 'Times',
  frustration: 'Messages',
  toolErrors: 'Calls',
};

/** Of the metrics that have a trend, the one furthest over its threshold, or nearest to it. `history` ends with this audit. */
export function trendChart(
  { metrics, after, thresholds }: Audit,
  history: readonly HistoryEntry[],
): string | undefined {
  const load = (metric: Metric): number => (metrics[metric] ?? -1) / Math.max(1, thresholds[metric]);
  const pointsFor = (metric: Metric): Point[] => {
    const repaired = after?.[metric] ?? metrics[metric];
    const last: Point[] = repaired === null || repaired === metrics[metric] ? [] : [['repaired', repaired]];
    // Mermaid draws equal labels on one spot, and twelve labels with their years would overlap.
    return [...new Map(pointsOf(history, metric).map(({ date, value }): Point => [date.slice(5), value])), ...last];
  };
  const metric = METRICS.toSorted((a, b) => load(b) - load(a)).find((one) => pointsFor(one).length > 1);
  if (!metric) return undefined;
  const points = pointsFor(metric);
  const values = points.map(([, value]) => value);
  const dates = pointsOf(history, metric).map(({ date }) => date);
  return fenced('mermaid', [
    '%%{init: {"xyChart": {"height": 260}}}%%',
    'xychart-beta',
    `  title "${metric} (bars) and its threshold of ${figure(thresholds[metric])} (line)"`,
    `  x-axis "${[...new Set([dates[0], dates.at(-1)])].join(' to ')}" [${points.map(([label]) => `"${label}"`).join(', ')}]`,
    `  y-axis "${UNITS[metric]}" 0 --> ${Math.ceil(Math.max(1, thresholds[metric], ...values) * 1.1)}`,
    `  bar [${values.join(', ')}]`,
    `  line [${values.map(() => thresholds[metric]).join(', ')}]`,
  ]);
}
