import type { ClaimsRequest, FalseClaims } from './request.ts';

/** Finds statements that the code contradicts: those that a change made false or wrote, or without one all that stand. */
export async function findFalseClaims(request: ClaimsRequest): Promise<FalseClaims> {
  const { model, config, known } = request;
  const earlier = known.length > 0 ? await (await import('./earlier.ts')).stillStanding(request) : [];
  if (config.readCode && 'ask' in model) return (await import('./examine.ts')).examine(request, model, earlier);
  const reason =
    'unavailable' in model
      ? model.unavailable
      : 'the model may not read code; allow it with `--read-code`, `readCode: true` or the input `read-code`';
  return { findings: earlier.map(({ finding }) => finding), coverage: { status: 'skipped', reason } };
}
