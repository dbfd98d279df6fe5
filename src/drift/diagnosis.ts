import type { Config } from '../config/config.ts';
import type { Model, Usage } from '../model/model.ts';
import type { DiagnosedFinding, Finding, Rejection, Verdict } from '../proposals/finding.ts';
import type { Change } from '../repo/change.ts';
import type { History } from '../repo/history.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import type { Entry } from './baseline/file.ts';
import type { PassedOver } from './rule.ts';

export type { DiagnosedFinding, Rejection };

/** A file outside the tree that the person named, under a name that is fit to show: `../family-cfo/CLAUDE.md`. */
export type OutsideReference = { path: string } & ({ text: string } | { fault: string });

export interface DiagnosisRequest {
  snapshot: Snapshot;
  /** With a change, only what it introduced is reported. */
  change?: Change;
  /** What came before the change. Its own renames and deletions are added to this. */
  history: History;
  config: Config;
  /** The diagnostician's model, or the reason why there is none. */
  model: Model | { unavailable: string };
  /** What a model found earlier for this change. They stay, under the same fingerprint, while they hold. */
  known?: readonly Finding[];
  /** Newest first. None is raised again while its passages are unchanged. */
  rejected?: readonly Rejection[];
  /** Read by the diagnostician like the configured references. One with a fault fails the semantic check. */
  outside?: readonly OutsideReference[];
  /** The model is asked only about the code. */
  skipContradictions?: boolean;
  /** Limits the diagnosis to the documents at or under this path. */
  within?: string;
  /** Takes the references that do not resolve and are not reported. */
  passedOver?: PassedOver[];
}

/** Whether a model looked. `failed` also covers a check that was cut short. */
export interface Semantic {
  status: 'ran' | 'skipped' | 'failed';
  reason?: string;
}

/** How far statements were checked against the code. The counts are there when the model could read it. */
export interface Coverage extends Semantic {
  /** Those that some code bears on. */
  statements?: number;
  checked?: number;
  /** Files of code that a limit kept unread, and changed ones of which the model saw less than bears on a statement. */
  leftOut?: string[];
}

/** What a check of the whole tree made of its baseline. */
export interface Baseline {
  /** The findings that are not reported. */
  accepted: DiagnosedFinding[];
  /** The entries whose fault stands, or was not checked. */
  kept: Entry[];
  /** Those whose fault is gone. */
  spent: Entry[];
  /** Those whose text stands, and in which the rules find no fault. */
  unfound: Entry[];
  /** How many entries the file still lists under a document's old name. */
  moved: number;
}

export interface Diagnosis {
  verdict: Verdict;
  semantic: Semantic;
  claims: Coverage;
  /** Ordered by document and line. Fixes of rules on one line are merged: each finding there has the same fix. */
  findings: DiagnosedFinding[];
  /** Present where the tree has one and there is no change. */
  baseline?: Baseline;
  /** How many instruction documents were checked. */
  documents: number;
  /** Present when a model was available. */
  usage?: Usage;
}
