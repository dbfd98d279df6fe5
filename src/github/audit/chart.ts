import { METRICS, type Metric } from '../../audit/metrics.ts';
import type { Audit, HistoryEntry } from '../../audit/result.ts';
import { fenced } from '../../text/markdown.ts';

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

/** The trend of the metric that is furthest over its threshold, or nearest to it. `history` ends with this audit. */
export function trendChart(
  { metrics, after, thresholds }: Audit,
  history: readonly HistoryEntry[],
): string | undefined {
  const load = (metric: Metric): number => (metrics[metric] ?? -1) / Math.max(1, thresholds[metric]);
  const metric = METRICS.reduce((worst, next) => (load(next) > load(worst) ? next : worst));
  const points = pointsOf(history, metric);
  const repaired = after?.[metric];
  if (typeof repaired === 'number') points.push(['repaired', repaired]);
  if (points.length < 2) return undefined;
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
