import type { Config } from '../config/config.ts';
import type { Coverage, Rejection } from '../drift/diagnosis.ts';
import type { Model, Usage } from '../model/model.ts';
import type { Finding } from '../proposals/finding.ts';
import type { Proposal } from '../proposals/proposal.ts';
import type { History } from '../repo/history.ts';
import type { Patch } from '../repo/patch.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import type { Breach, Measurement, Metric, Metrics, Thresholds } from './metrics.ts';
import type { Described } from './topics.ts';
import type { Start } from './weight/starts.ts';

/** A tree that agents load from, and that repairs may change. */
export interface Place {
  /** In the home folder, paths start with `.claude/`. */
  name: 'project' | 'home';
  snapshot: Snapshot;
  history: History;
}

/** One change, made on top of those before it in the same place. */
export interface Repair {
  place: Place['name'];
  /** The file or folder that it is about. */
  target: string;
  /** What it does, in a few words. */
  summary: string;
  reason: string;
  /** In words that hold on any machine. */
  revert: string;
  /** What it must lower. `drift` counts the standing findings. */
  measure: Metric | 'drift';
  /** As the harness measured them. A transcript metric has no `after`: it is judged next week. */
  before: number;
  after?: number;
  patch: Patch;
  /** Of a drift repair: the fingerprints of the findings that it fixes. */
  fixes?: string[];
  /** Of a move: a digest for each heading that it takes, since the model may word the rest otherwise each time. */
  sections?: string[];
}

export interface RepairPlan {
  repairs: Repair[];
  /** Each is shown after `Needs human: `. */
  needsHuman: string[];
  /** The lines of `needsHuman` that only say that a person rejected the repair. */
  decided?: string[];
  /** How many findings with no fix of their own the repairs end. */
  endedDrift?: number;
  /** Repairs that claimed an effect and had none. They are not offered. */
  alarms: string[];
  /** The model gave no answer to at least one question. */
  modelFailed?: boolean;
}

/** Transcript text. It is gathered only on a person's machine, and only if they ask. */
export interface Habits {
  /** What they typed to correct the agent. */
  corrections: string[];
  /** Samples of each named Stop hook's feedback. */
  feedback: Map<string, string[]>;
}

export interface AuditRequest {
  /** ISO 8601. */
  at: string;
  places: [project: Place, ...home: Place[]];
  /** What no place holds: transcripts, auto memory, the counts that machines published. */
  elsewhere: Measurement[];
  /** Under `.claude/`, or the ledger, or both. */
  records: Snapshot[];
  /** Earlier audits, oldest first. */
  past: HistoryEntry[];
  config: Config;
  thresholds: Thresholds;
  rejected: readonly Rejection[];
  /** Whether a person rejected this repair. The later repairs are then planned without it. */
  isRejected?(place: Place['name'], repair: Described & { patch?: Patch }): boolean;
  model: Model | { unavailable: string };
  /** Checks statements against the code, if not `model` itself. The two share one spending cap. */
  checker?: Model | { unavailable: string };
  habits?: Habits;
  /** Measure, and repair nothing. */
  collectOnly?: boolean;
}

/** One line of `history.jsonl`. */
export interface HistoryEntry {
  version: 1;
  at: string;
  before: Metrics;
  /** With the repairs made. Whether a person took them shows in the next entry. */
  after?: Metrics;
  repairs: Omit<Repair, 'patch'>[];
  alarms: string[];
}

export interface Audit extends Measurement, RepairPlan {
  at: string;
  metrics: Metrics;
  /** Measured again on the repaired trees, if there are repairs. */
  after?: Metrics;
  thresholds: Thresholds;
  breaches: Breach[];
  /** What each agent loads at every start. */
  starts: Start[];
  /** Over its threshold again after a repair had brought it under. */
  relapses: { metric: Metric; repairedAt: string }[];
  /** Metrics whose repairs may be missing, because the model gave no answer or transcripts were not read. */
  unplanned: Metric[];
  /** Standing hard and soft findings. */
  drift: Finding[];
  /** How far the statements were checked against the code. */
  claims: Coverage;
  /** Says how many documents were skipped, if any were. */
  unread?: string;
  pending: Proposal[];
  /** In the last seven days; absent where no records are kept. */
  heals?: Record<'flaky' | 'healed' | 'escalated', number>;
  past: HistoryEntry[];
  usage?: Usage;
}
