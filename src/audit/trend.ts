import { METRICS, type Metric, type Thresholds } from './metrics.ts';
import type { HistoryEntry } from './result.ts';
import { figure } from './wording.ts';

const MAX_POINTS = 12;
const BARS = '▁▂▃▄▅▆▇█';

type Measured = Pick<HistoryEntry, 'at' | 'before'>;

export interface Trend {
  metric: Metric;
  threshold: number;
  /** Oldest first. */
  points: { date: string; value: number }[];
}

/** A metric's latest values. A day has one: its last. */
export function pointsOf(history: readonly Measured[], metric: Metric): Trend['points'] {
  const days = new Map<string, number>();
  for (const { at, before } of history) if (before[metric] !== null) days.set(at.slice(0, 10), before[metric]);
  return [...days].slice(-MAX_POINTS).map(([date, value]) => ({ date, value }));
}

/** Of the metrics that were measured on two days or more. */
export const trendsOf = (history: readonly Measured[], thresholds: Thresholds): Trend[] =>
  METRICS.map((metric) => ({ metric, threshold: thresholds[metric], points: pointsOf(history, metric) })).filter(
    ({ points }) => points.length > 1,
  );

/** The scale starts at 0 and reaches at least twice the threshold, so a healthy metric stays in its lower half. */
export function trendText({ points, threshold }: Trend): string {
  const values = points.map(({ value }) => value);
  const [first, last] = [points[0], points.at(-1)];
  if (new Set(values).size === 1) return `steady at ${figure(first?.value)} from ${first?.date} to ${last?.date}`;
  const top = Math.max(threshold * 2, ...values);
  const bars = values.map((value) => BARS[Math.max(0, Math.ceil((value / top) * BARS.length) - 1)]).join('');
  return `${figure(first?.value)} on ${first?.date} ${bars} ${figure(last?.value)} on ${last?.date} (scale 0 to ${figure(top)})`;
}

/** For a terminal, in columns. */
export const trendLines = (trends: readonly Trend[]): string[] =>
  trends.map((trend) => `${trend.metric.padEnd(14)}${trendText(trend)}`);
