import { groupedBy } from '../../grouped.ts';
import type { Setup } from '../../instructions/setup.ts';
import { compact } from '../../text/markdown.ts';
import { mostLoadedFirst } from '../diagnostician/neighbours.ts';
import { overlap, type Span, textOf } from '../diagnostician/source.ts';
import { changeDossiers, type Dossier, standingDossiers } from './dossiers.ts';
import { changedPieces, type Piece, type Reading, standingPieces } from './pieces.ts';
import type { ClaimsRequest } from './request.ts';
import { copyKey, type Statement, statementsOf } from './statements.ts';

/** What a run will ask, in order. */
export interface Plan {
  dossiers: Dossier[];
  /** All that the change did to the code. */
  change: Piece[];
  /** The files that could not be read, and the changed ones that bear on a statement and got no place in a question. */
  leftOut: string[];
  /** A statement is asked about once, and stands for its copies. This gives a passage of it in each, itself too. */
  copiesOf(passage: Span): Span[];
}

const NOTHING: Reading = { pieces: [], unread: [] };

/** The statements that stood in no document before. One that was moved or wrapped anew is not new. */
function written(statements: readonly Statement[], before: Setup, setup: Setup): Statement[] {
  const edited = [...before.documents.values()].filter(({ path, text }) => setup.documents.get(path)?.text !== text);
  const old = compact(edited.map(({ text }) => text).join('\n'));
  return statements.filter((statement) => {
    const { path, text } = statement.source;
    return before.documents.get(path)?.text !== text && !old.includes(compact(textOf(statement)));
  });
}

export async function planFor({ setup, before, change, documents }: ClaimsRequest): Promise<Plan> {
  const all = mostLoadedFirst(setup, documents).flatMap(statementsOf);
  const copies = groupedBy(all, copyKey);
  function copiesOf(passage: Span): Span[] {
    const original = all.find((statement) => overlap(statement, passage));
    return ((original && copies.get(copyKey(original))) ?? []).map(({ source, line }) => {
      const shift = line - (original?.line ?? line);
      return { source, line: passage.line + shift, endLine: passage.endLine + shift };
    });
  }
  const statements = [...copies.values()].map(([first]) => first);
  const toCheck = change && before ? written(statements, before, setup) : statements;
  const changed = change && before && statements.length > 0 ? await changedPieces(setup, change) : NOTHING;
  const standing = toCheck.length > 0 ? await standingPieces(setup) : NOTHING;
  const { dossiers, leftOut } = changeDossiers(statements, changed.pieces);
  return {
    dossiers: [...dossiers, ...standingDossiers(toCheck, standing.pieces)],
    change: changed.pieces,
    leftOut: [...new Set([...leftOut.map(({ path }) => path), ...changed.unread, ...standing.unread])],
    copiesOf,
  };
}
