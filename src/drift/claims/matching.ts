import type { Span } from '../diagnostician/source.ts';
import { type Piece, weightsOf as pieceWeights } from './pieces.ts';
import { weightsOf } from './statements.ts';
import { isPair } from './terms.ts';

export interface Match<Statement> {
  statement: Statement;
  piece: Piece;
  score: number;
}

const PAIR_WEIGHT = 1.8;
/** A text with this many terms is long. It shares some with everything, so each counts less. */
const LONG = { statement: 30, piece: 150 };
/** How often a term's count doubles before it counts half. */
const DOUBLINGS = { statements: 1.5, pieces: 4 };

/**
 * From 1 for a term that stands once, towards 0 for one that is everywhere. It moves in steps, so that a commit
 * elsewhere seldom changes what is chosen, and with it a question whose answer is stored.
 */
const rarity = (count: number, doublings: number): number => 1 / (1 + Math.floor(Math.log2(count)) / doublings);

/** Gives the pieces of code that share rare terms with a statement, the closest first. */
export function matcher<Statement extends Span>(
  statements: readonly Statement[],
  pieces: readonly Piece[],
): (statement: Statement) => Match<Statement>[] {
  const said = new Map<string, number>();
  for (const statement of statements) {
    for (const term of weightsOf(statement).keys()) said.set(term, (said.get(term) ?? 0) + 1);
  }
  const holders = new Map<string, { piece: Piece; weight: number }[]>();
  for (const piece of pieces) {
    const weights = pieceWeights(piece);
    const length = Math.sqrt(1 + weights.size / LONG.piece);
    for (const [term, weight] of weights) {
      const holder = { piece, weight: weight / length };
      if (said.has(term) && !holders.get(term)?.push(holder)) holders.set(term, [holder]);
    }
  }
  return (statement) => {
    const scores = new Map<Piece, number>();
    const weights = weightsOf(statement);
    const length = Math.sqrt(1 + weights.size / LONG.statement);
    for (const [term, weight] of weights) {
      const found = holders.get(term) ?? [];
      const rare = rarity(said.get(term) ?? 1, DOUBLINGS.statements) * rarity(found.length, DOUBLINGS.pieces);
      const worth = (weight / length) * (isPair(term) ? PAIR_WEIGHT : 1) * rare;
      for (const holder of found) scores.set(holder.piece, (scores.get(holder.piece) ?? 0) + worth * holder.weight);
    }
    return [...scores].map(([piece, score]) => ({ statement, piece, score })).sort((a, b) => b.score - a.score);
  };
}
