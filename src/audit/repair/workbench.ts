import type { Setup } from '../../instructions/setup.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Measurement, Metric, Metrics } from '../metrics.ts';
import type { AuditRequest, Place, Repair } from '../result.ts';
import type { Described } from '../topics.ts';
import type { FaultyLines } from '../weight/waste.ts';

/** A repair whose effect has not been measured yet. */
export type Candidate = Omit<Repair, 'place' | 'before' | 'after'>;

/** One place, with the repairs that have been accepted there. */
export interface Workbench {
  readonly place: Place;
  readonly setup: Setup;
  /** What Claude Code loads here at every start, by real path, largest first. */
  readonly starting: readonly string[];
  /** How far the metric is over its threshold by now, all places together; 0 or less when it is green. */
  excess(metric: Metric): number;
  readonly faulty: FaultyLines;
  /** The bytes of all places' waste, if that is the real bulk of `injectBytes`; else 0. */
  bulk(): number;
  /** Whether a person has rejected this repair. */
  isRejected(repair: Described): boolean;
  /** Checks and measures a candidate, and keeps it if it passes. Otherwise that is reported, and it gives false. */
  offer(candidate: Candidate): Promise<boolean>;
  needsHuman(reason: string): void;
}

/** What the audit was asked, and what it found before any repair. */
export interface Findings extends AuditRequest, Pick<Measurement, 'shares'> {
  metrics: Metrics;
  drift: readonly Finding[];
}

export type Repairer = (bench: Workbench, findings: Findings) => Promise<void>;

/** A path as its owner would write it. */
export const shownPath = ({ place }: Workbench, path: string): string => (place.name === 'home' ? `~/${path}` : path);
