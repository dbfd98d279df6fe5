import { stillStanding } from './known.ts';
import type { ContradictionRequest, Contradictions } from './request.ts';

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
