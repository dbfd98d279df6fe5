import { METRICS, TRANSCRIPT_METRICS, TREE_METRICS } from '../config/metric-ids.ts';

export { METRICS, TRANSCRIPT_METRICS, TREE_METRICS };

export const WEEK_MS = 7 * 86_400_000;

export type Metric = (typeof METRICS)[number];
export type TreeMetric = (typeof TREE_METRICS)[number];

/** `null` is not measured, which is never 0. */
export type Metrics = Record<Metric | 'humanMessages', number | null>;

export type Thresholds = Record<Metric, number>;

export interface Breach {
  metric: Metric;
  value: number;
  threshold: number;
}

/** What one file, folder, hook or tool adds to a metric. */
export interface Share {
  name: string;
  value: number;
}

/** Some metrics from one source: a tree, a home folder, transcripts, or the machines that published theirs. */
export interface Measurement {
  metrics: Partial<Metrics>;
  /** Largest first. */
  shares: Partial<Record<Metric, Share[]>>;
  /** What a reader must know to trust the figures. */
  notes: string[];
}

export const NOT_MEASURED: Metrics = {
  injectBytes: null,
  agentsLoaded: null,
  stopSpam: null,
  frustration: null,
  toolErrors: null,
  humanMessages: null,
};

/** The sum of several sources. A metric that none of them has stays unmeasured. */
export function sumOf(parts: readonly Measurement[]): Measurement & { metrics: Metrics } {
  const metrics = { ...NOT_MEASURED };
  for (const name of [...METRICS, 'humanMessages'] as const) {
    const values = parts.flatMap((part) => part.metrics[name] ?? []);
    if (values.length > 0) metrics[name] = values.reduce((sum, value) => sum + value);
  }
  const sharesOf = (metric: Metric): Share[] =>
    parts.flatMap(({ shares }) => shares[metric] ?? []).sort((a, b) => b.value - a.value);
  return {
    metrics,
    shares: Object.fromEntries(METRICS.map((metric) => [metric, sharesOf(metric)])),
    notes: parts.flatMap(({ notes }) => notes),
  };
}

export const breachesOf = (metrics: Metrics, thresholds: Thresholds): Breach[] =>
  METRICS.flatMap((metric) => {
    const [value, threshold] = [metrics[metric], thresholds[metric]];
    return value !== null && value > threshold ? [{ metric, value, threshold }] : [];
  });
