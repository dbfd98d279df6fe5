import { documentAt } from '../../instructions/setup.ts';
import type { Model } from '../../model/model.ts';
import type { Edit } from '../../repo/edit.ts';
import { editReplacing } from '../diagnostician/fix.ts';
import { type Claim, type FreshClaim, neighbourhoodOf } from './claim.ts';
import { closestPieces } from './dossiers.ts';
import { type Piece, pieceOf, rowsOf } from './pieces.ts';
import { CORRECTION_TASK, SCEPTIC_TASK } from './prompts.ts';
import { askForRulings, type Hearing } from './questions.ts';
import type { ClaimsRequest } from './request.ts';

/** Around the cited line of code. */
const NEAR_LINES = 20;

/** What the sceptic is shown: each cited line in its place, and what else of `pieces` is closest to the statements. */
export function evidenceFor(claims: readonly Claim[], pieces: readonly Piece[]): Piece[] {
  const cited = claims.map(({ code: { source, line, endLine }, isRemoved }) => {
    const holdsCode = ({ rows }: Piece): boolean => rows.some((row) => row.source === source && row.line === line);
    const around = rowsOf(source, isRemoved ? '-' : ' ').slice(
      Math.max(0, line - 1 - NEAR_LINES),
      endLine + NEAR_LINES,
    );
    return pieces.find(holdsCode) ?? pieceOf(source.path, around);
  });
  const statements = claims.map(({ statement }) => statement);
  return [...new Set([...cited, ...closestPieces(statements, pieces)])];
}

/** The sceptic's ruling on each claim, in one question. */
export function upheldAmong(
  { setup }: ClaimsRequest,
  model: Model,
  claims: readonly Claim[],
  pieces: readonly Piece[],
): Promise<Map<Claim, boolean>> {
  const hearings = claims.map((claim) => ({ claim, passage: neighbourhoodOf(claim.statement) }));
  return askForRulings(model, setup, { hearings, pieces, task: SCEPTIC_TASK });
}

/** The edit that each claim's replacement makes, if the rules find nothing new in it and the sceptic finds it true. */
export async function provenFixes(
  request: ClaimsRequest,
  model: Model,
  claims: readonly FreshClaim[],
  pieces: readonly Piece[],
): Promise<Map<Claim, Edit>> {
  const hearings: (Hearing & { edit: Edit })[] = [];
  for (const claim of claims) {
    const edit = claim.replacement === null ? undefined : await editReplacing(claim.statement, claim.replacement);
    const patched = edit && (await request.verify(edit));
    const source = edit && patched && documentAt(patched.setup, edit.path);
    if (!edit || !source) continue;
    const { line, endLine } = neighbourhoodOf(claim.statement);
    const passage = { source, line, endLine: endLine + edit.after.length - edit.before.length };
    hearings.push({ claim, passage, edit, corrected: claim.replacement ?? '' });
  }
  const stillFalse = await askForRulings(model, request.setup, { hearings, pieces, task: CORRECTION_TASK });
  return new Map(hearings.flatMap(({ claim, edit }) => (stillFalse.get(claim) === false ? [[claim, edit]] : [])));
}
