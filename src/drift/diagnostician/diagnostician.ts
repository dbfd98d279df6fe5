import type { Config } from '../../config/config.ts';
import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { Model } from '../../model/model.ts';
import type { Edit } from '../../repo/edit.ts';
import type { Semantic } from '../diagnosis.ts';
import type { Finding } from '../finding.ts';

export interface ContradictionRequest {
  setup: Setup;
  before?: Setup;
  documents: Document[];
  /** The old path of each renamed file, by its new one. */
  renames: ReadonlyMap<string, string>;
  config: Config;
  model: Model | { unavailable: string };
  known: readonly Finding[];
  silenced(finding: Finding): boolean;
  /** The set-up with an edit made, unless the rules find something new there or a tool would overwrite it. */
  verify(edit: Edit): Promise<{ setup: Setup } | undefined>;
}

export async function findContradictions(
  _: ContradictionRequest,
): Promise<{ findings: Finding[]; semantic: Semantic }> {
  return { findings: [], semantic: { status: 'skipped', reason: 'there is no diagnostician' } };
}
