import { groupedBy } from '../../grouped.ts';
import type { Setup } from '../../instructions/setup.ts';
import { mostLoadedFirst } from '../diagnostician/neighbours.ts';
import { overlap, type Span, textOf } from '../diagnostician/source.ts';
import { changeDossiers, type Dossier, standingDossiers } from './dossiers.ts';
import { changedPieces, type Piece, standingPieces } from './pieces.ts';
import type { ClaimsRequest } from './request.ts';
import { copyKey, type Statement, statementsOf } from './statements.ts';

/** What a run will ask, in order. */
export interface Plan {
  dossiers: Dossier[];
  /** All that the change did to the code. */
  change: Piece[];
  /** The changed files that bear on a statement and got no place in a question. */
  leftOut: string[];
  /** A statement is asked about once, and stands for its copies. This gives a passage of it in each, itself too. */
  copiesOf(passage: Span): Span[];
}

const compact = (text: string): string => text.replace(/\s+/g, '');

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
  const asTheyStand = async (some: readonly Statement[]): Promise<Dossier[]> =>
    some.length === 0 ? [] : standingDossiers(some, await standingPieces(setup));
  if (!change || !before) return { dossiers: await asTheyStand(statements), change: [], leftOut: [], copiesOf };

  const pieces = statements.length === 0 ? [] : await changedPieces(setup, change);
  const { dossiers, leftOut } = changeDossiers(statements, pieces);
  return {
    dossiers: [...dossiers, ...(await asTheyStand(written(statements, before, setup)))],
    change: pieces,
    leftOut: [...new Set(leftOut.map(({ path }) => path))],
    copiesOf,
  };
}
