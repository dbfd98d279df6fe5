import { fenced } from '../../text/markdown.ts';
import { METRICS, type Metric } from '../metrics.ts';
import type { Audit, HistoryEntry } from '../result.ts';

const MAX_POINTS = 12;

type Point = [label: string, value: number];

/** Mermaid draws equal labels on one spot, so a day has one point: its last. */
function pointsOf(history: readonly HistoryEntry[], metric: Metric): Point[] {
  const points = history.flatMap(({ at, before }): Point[] => {
    const value = before[metric];
    return value === null ? [] : [[at.slice(0, 10), value]];
  });
  const days = [...new Map(points)].slice(-MAX_POINTS);
  return [...new Map(days.map(([day, value]): Point => [day.slice(5), value]))];
}

/** Of the metrics that have a trend, the one furthest over its threshold, or nearest to it. `history` ends with this audit. */
export function trendChart(
  { metrics, after, thresholds }: Audit,
  history: readonly HistoryEntry[],
): string | undefined {
  const load = (metric: Metric): number => (metrics[metric] ?? -1) / Math.max(1, thresholds[metric]);
  const pointsFor = (metric: Metric): Point[] => {
    const repaired = after?.[metric] ?? metrics[metric];
    const last: Point[] = repaired === null || repaired === metrics[metric] ? [] : [['repaired', repaired]];
    return [...pointsOf(history, metric), ...last];
  };
  const metric = METRICS.toSorted((a, b) => load(b) - load(a)).find((one) => pointsFor(one).length > 1);
  if (!metric) return undefined;
  const points = pointsFor(metric);
  const values = points.map(([, value]) => value);
  return fenced('mermaid', [
    '%%{init: {"xyChart": {"height": 260}}}%%',
    'xychart-beta',
    `  title "${metric} and its threshold"`,
    `  x-axis [${points.map(([label]) => `"${label}"`).join(', ')}]`,
    `  y-axis 0 --> ${Math.ceil(Math.max(1, thresholds[metric], ...values) * 1.1)}`,
    `  bar [${values.join(', ')}]`,
    `  line [${values.map(() => thresholds[metric]).join(', ')}]`,
  ]);
}
