import { sectionAt } from '../../instructions/markdown.ts';
import type { Span } from '../diagnostician/source.ts';
import { type Match, matcher } from './matching.ts';
import type { Piece } from './pieces.ts';
import type { Statement } from './statements.ts';

/** What one question is about: statements, and the code that bears on them. */
export interface Dossier {
  statements: Statement[];
  pieces: Piece[];
  /** The pieces are what a change did, not the code as it stands. */
  isChange: boolean;
}

// In characters. With these, a question about a change costs about three cents.
const CHANGE = { statements: 18_000, code: 14_000, both: 27_000 };
const STANDING = { statements: 6000, code: 26_000 };
const SCEPTIC_CODE = 8000;
/** For a statement's heading and its document's name. */
const OVERHEAD = 40;
const MAX_CHANGE_DOSSIERS = 6;
/** The pieces that one statement may bring into a question. */
const MAX_MATCHES = 8;
/** What a match must score to be shown at all, to start the first question, and to start another. */
const SCORE = { shown: 0.4, first: 1.3, further: 2 };

/** Takes items in order while they fit. */
function fitting<Item extends { chars: number }>(items: Iterable<Item>, room: number): Item[] {
  let left = room;
  return [...new Set(items)].filter(({ chars }) => {
    if (chars + OVERHEAD > left) return false;
    left -= chars + OVERHEAD;
    return true;
  });
}

const byScore = (a: Match<Span>, b: Match<Span>): number => b.score - a.score;

/**
 * The questions about a change, the likeliest first, and the pieces that deserved one and did not get it.
 * A change that touches nothing that the statements speak of gives none.
 */
export function changeDossiers(
  statements: readonly Statement[],
  pieces: readonly Piece[],
): { dossiers: Dossier[]; leftOut: Piece[] } {
  const matchesOf = matcher(statements, pieces, MAX_MATCHES, SCORE.further);
  const deserving = new Set<Piece>();
  let open = statements
    .flatMap((statement) => {
      const matches = matchesOf(statement);
      for (const { piece, score } of matches) if (score >= SCORE.further) deserving.add(piece);
      return matches.slice(0, MAX_MATCHES);
    })
    .filter(({ score }) => score >= SCORE.shown)
    .sort(byScore);
  const dossiers: Dossier[] = [];
  while ((open[0]?.score ?? 0) >= (dossiers.length === 0 ? SCORE.first : SCORE.further)) {
    if (dossiers.length === MAX_CHANGE_DOSSIERS) break;
    const code = new Set(
      fitting(
        open.map(({ piece }) => piece),
        CHANGE.code,
      ),
    );
    const room = CHANGE.both - [...code].reduce((sum, { chars }) => sum + chars, 0);
    const near = open.filter(({ piece }) => code.has(piece));
    const chosen = new Set(
      fitting(
        near.map(({ statement }) => statement),
        Math.min(room, CHANGE.statements),
      ),
    );
    dossiers.push({ statements: [...chosen], pieces: [...code], isChange: true });
    open = open.filter(({ statement }) => !chosen.has(statement));
  }
  const shown = new Set(dossiers.flatMap((dossier) => dossier.pieces));
  // A piece that was shown may still bear on statements for which no question was left.
  const unasked = new Set(open.filter(({ score }) => score >= SCORE.further).map(({ piece }) => piece));
  return { dossiers, leftOut: [...deserving].filter((piece) => !shown.has(piece) || unasked.has(piece)) };
}

/** Statements in groups that end with a section, so that an edit to one leaves most other groups as they were. */
function groupsOf(statements: readonly Statement[]): Statement[][] {
  const groups: Statement[][] = [];
  let chars = 0;
  for (const statement of statements) {
    const last = groups.at(-1)?.at(-1);
    const opensSection = sectionAt(statement.source.markdown, statement.line)?.line === statement.line;
    const limit = STANDING.statements * (opensSection ? 0.6 : 1);
    if (!last || chars > limit || (last.source !== statement.source && chars > limit / 3)) {
      groups.push([]);
      chars = 0;
    }
    groups.at(-1)?.push(statement);
    chars += statement.chars;
  }
  return groups;
}

/** Given each statement's matches, the pieces that fit. One statement's best goes before another's second. */
function bestPieces(matches: readonly Match<Span>[][], room: number): Piece[] {
  const near = matches
    .flatMap((own) => own.slice(0, MAX_MATCHES).map((match, rank) => ({ ...match, score: match.score / (1 + rank) })))
    .filter(({ score }) => score >= SCORE.shown)
    .sort(byScore);
  return fitting(
    near.map(({ piece }) => piece),
    room,
  );
}

/** The questions about statements as they stand, in their order. Those that no code bears on get none. */
export function standingDossiers(statements: readonly Statement[], pieces: readonly Piece[]): Dossier[] {
  const matchesOf = matcher(statements, pieces, MAX_MATCHES);
  return groupsOf(statements).flatMap((group) => {
    const code = bestPieces(group.map(matchesOf), STANDING.code);
    return code.length > 0 ? [{ statements: group, pieces: code, isChange: false }] : [];
  });
}

/** The pieces that bear most on a few passages. */
export const closestPieces = (passages: readonly Span[], pieces: readonly Piece[]): Piece[] =>
  passages.length === 0 ? [] : bestPieces(passages.map(matcher(passages, pieces, MAX_MATCHES)), SCEPTIC_CODE);
