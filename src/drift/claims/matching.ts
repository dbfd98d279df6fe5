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

/** The least of the `count` highest scores. */
function leastOfBest(scores: Float64Array, count: number): number {
  const best = new Array<number>(count).fill(0);
  for (const score of scores) {
    if (score <= (best[0] ?? 0)) continue;
    best[0] = score;
    best.sort((a, b) => a - b);
  }
  return best[0] ?? 0;
}

/**
 * Gives the pieces of code that share rare terms with a statement, the closest first: the best `count`, and any other
 * that scores `enough`. A large project has millions of weaker matches.
 */
export function matcher<Statement extends Span>(
  statements: readonly Statement[],
  pieces: readonly Piece[],
  count: number,
  enough = Number.POSITIVE_INFINITY,
): (statement: Statement) => Match<Statement>[] {
  const said = new Map<string, number>();
  for (const statement of statements) {
    for (const term of weightsOf(statement).keys()) said.set(term, (said.get(term) ?? 0) + 1);
  }
  const holders = new Map<string, { places: number[]; weights: number[] }>();
  for (const [place, piece] of pieces.entries()) {
    const weights = pieceWeights(piece);
    const length = Math.sqrt(1 + weights.size / LONG.piece);
    for (const [term, weight] of weights) {
      if (!said.has(term)) continue;
      const found = holders.get(term) ?? { places: [], weights: [] };
      holders.set(term, found);
      found.places.push(place);
      found.weights.push(weight / length);
    }
  }
  const scores = new Float64Array(pieces.length);
  return (statement) => {
    scores.fill(0);
    const scored: number[] = [];
    const weights = weightsOf(statement);
    const length = Math.sqrt(1 + weights.size / LONG.statement);
    for (const [term, weight] of weights) {
      const found = holders.get(term);
      if (!found) continue;
      const rare = rarity(said.get(term) ?? 1, DOUBLINGS.statements) * rarity(found.places.length, DOUBLINGS.pieces);
      const worth = (weight / length) * (isPair(term) ? PAIR_WEIGHT : 1) * rare;
      found.places.forEach((place, at) => {
        if (scores[place] === 0) scored.push(place);
        scores[place] = (scores[place] ?? 0) + worth * (found.weights[at] ?? 0);
      });
    }
    const least = Math.min(enough, leastOfBest(scores, count));
    return scored
      .filter((place) => (scores[place] ?? 0) >= least)
      .flatMap((place) => (pieces[place] ? [{ statement, piece: pieces[place], score: scores[place] ?? 0 }] : []))
      .sort((a, b) => b.score - a.score);
  };
}
