import type { Config } from '../../config/config.ts';
import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { Model } from '../../model/model.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Change } from '../../repo/change.ts';
import type { Edit } from '../../repo/edit.ts';
import type { OutsideReference, Rejection, Semantic } from '../diagnosis.ts';

export interface ContradictionRequest {
  setup: Setup;
  before?: Setup;
  /** With `before`, those that the change altered or added; without it, all that are to be checked. */
  documents: Document[];
  /** The old path of each renamed file, by its new one. */
  renames: ReadonlyMap<string, string>;
  intent?: Change['intent'];
  config: Config;
  model: Model | { unavailable: string };
  /** Findings that were posted on an earlier push. */
  known: readonly Finding[];
  /** Newest first. */
  rejected: readonly Rejection[];
  outside: readonly OutsideReference[];
  silenced(finding: Finding): boolean;
  /** The set-up with an edit made, unless the rules find something new there or a tool would overwrite it. */
  verify(edit: Edit): Promise<{ setup: Setup } | undefined>;
}

export interface Contradictions {
  findings: Finding[];
  semantic: Semantic;
}
