import { documentAt } from '../../instructions/setup.ts';
import type { Model } from '../../model/model.ts';
import type { Edit } from '../../repo/edit.ts';
import { editReplacing } from '../diagnostician/fix.ts';
import type { Passage } from '../diagnostician/quote.ts';
import { type Claim, neighbourhoodOf } from './claim.ts';
import { closestPieces } from './dossiers.ts';
import { type Piece, pieceOf, rowsOf } from './pieces.ts';
import { correctionTask, scepticTask } from './prompts.ts';
import { claimText, isFalse } from './questions.ts';
import type { ClaimsRequest } from './request.ts';

/** Around the cited line of code. */
const NEAR_LINES = 20;

/** What the sceptic is shown: the cited code in its place, and what else of `pieces` is closest to the statement. */
export function evidenceFor({ statement, code, isRemoved }: Claim, pieces: readonly Piece[]): Piece[] {
  const { source, line, endLine } = code;
  const holdsCode = ({ rows }: Piece): boolean =>
    rows.some((row) => row.source.path === source.path && row.line === line && (row.sign === '-') === isRemoved);
  const around = rowsOf(source, isRemoved ? '-' : ' ').slice(Math.max(0, line - 1 - NEAR_LINES), endLine + NEAR_LINES);
  const cited = pieces.find(holdsCode);
  if (cited) return [...new Set([cited, ...closestPieces(statement, pieces)])];
  return [pieceOf(source.path, around), ...closestPieces(statement, pieces).filter(({ path }) => path !== source.path)];
}

export async function isUpheld(
  { setup }: ClaimsRequest,
  model: Model,
  claim: Claim,
  pieces: readonly Piece[],
): Promise<boolean> {
  const task = scepticTask(await claimText([claim.statement, claim.code], claim.reason));
  return (await isFalse(model, setup, { passage: neighbourhoodOf(claim.statement), pieces, task })) === true;
}

/** The edit that a replacement makes, if the rules find nothing new in it and the sceptic finds the new words true. */
export async function provenFix(
  request: ClaimsRequest,
  model: Model,
  claim: Claim & { statement: Passage },
  replacement: string,
  pieces: readonly Piece[],
): Promise<Edit | undefined> {
  const { statement, code, reason } = claim;
  const edit = await editReplacing(statement, replacement);
  const patched = edit && (await request.verify(edit));
  const source = edit && patched && documentAt(patched.setup, edit.path);
  if (!edit || !source) return undefined;
  const { line, endLine } = neighbourhoodOf(statement);
  const passage = { source, line, endLine: endLine + edit.after.length - edit.before.length };
  const task = correctionTask(await claimText([statement, code], reason));
  return (await isFalse(model, request.setup, { passage, pieces, task })) === false ? edit : undefined;
}
