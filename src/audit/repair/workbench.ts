import type { Setup } from '../../instructions/setup.ts';
import type { TreeMetric } from '../metrics.ts';
import type { AuditRequest, Place, Repair } from '../result.ts';

/** A repair that only claims its effect so far. */
export type Candidate = Omit<Repair, 'place' | 'before' | 'after'>;

/** One place, with the repairs that have been accepted there. */
export interface Workbench {
  readonly place: Place;
  readonly setup: Setup;
  /** What Claude Code loads here at every start, by real path, largest first. */
  readonly starting: readonly string[];
  /** How far the metric is over its threshold by now, all places together; 0 or less when it is green. */
  excess(metric: TreeMetric): number;
  /** Checks and measures a candidate, and keeps it if it passes. Otherwise that is reported, and it gives false. */
  offer(candidate: Candidate): Promise<boolean>;
  needsHuman(reason: string): void;
}

export type Repairer = (bench: Workbench, request: AuditRequest) => Promise<void>;
