import type { Config } from '../../config/config.ts';
import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { Model } from '../../model/model.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Edit } from '../../repo/edit.ts';
import type { OutsideReference, Rejection, Semantic } from '../diagnosis.ts';
import { stillStanding } from './known.ts';

export interface ContradictionRequest {
  setup: Setup;
  before?: Setup;
  /** With `before`, those that the change altered or added; without it, all that are to be checked. */
  documents: Document[];
  /** The old path of each renamed file, by its new one. */
  renames: ReadonlyMap<string, string>;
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

/** Finds passages that disagree: those that a change introduced, or without `before` all that stand. */
export async function findContradictions(request: ContradictionRequest): Promise<Contradictions> {
  const { model, before, documents } = request;
  // With no document changed any more, the edit at fault was undone.
  const standing = documents.length > 0 ? await stillStanding(request) : [];
  const skipped = (reason: string): Contradictions => ({
    findings: standing.map(({ finding }) => finding),
    semantic: { status: 'skipped', reason },
  });
  if (documents.length === 0) {
    return skipped(before ? 'no instruction document changed' : 'there are no instruction documents to read');
  }
  if ('unavailable' in model) return skipped(model.unavailable);
  const { examine } = await import('./examine.ts');
  return examine(request, model, standing);
}
