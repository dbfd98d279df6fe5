import { groupedBy } from '../../grouped.ts';
import { tagged } from '../../model/tagged.ts';
import { paragraphs } from '../../text/markdown.ts';
import { shownLines } from '../diagnostician/excerpt.ts';
import { maskedLines, type Span } from '../diagnostician/source.ts';
import { MAX_ROW_CHARS, type Piece, type Row } from './pieces.ts';

// Nothing here has a line number, so that a question stays the same, and its answer stored, when lines only move.

const GAP = '…';

const byPath = (a: { path: string }, b: { path: string }): number => Number(a.path > b.path) - Number(a.path < b.path);

/** Passages of documents, under their headings. */
export async function showPassages(all: readonly Span[]): Promise<string> {
  const documents = [...groupedBy(all, ({ source }) => source)]
    .sort(([a], [b]) => byPath(a, b))
    .map(async ([source, spans]) => {
      const lines = await maskedLines(source);
      const numbers = shownLines(source, spans);
      const rows = numbers.flatMap((line, at) => {
        const skipped = lines.slice(numbers[at - 1] ?? 0, line - 1);
        const isGap = skipped.some((text) => /[^\s`|:-]/.test(text));
        return [...(isGap ? [GAP] : skipped), lines[line - 1]];
      });
      return tagged('document', rows.join('\n'), source.path);
    });
  return paragraphs(...(await Promise.all(documents)));
}

async function showRows(rows: readonly Row[], isChange: boolean): Promise<string[]> {
  const shown: string[] = [];
  const last = new Map<Row['source'], number>();
  for (const { sign, source, line } of rows) {
    const previous = last.get(source) ?? 0;
    if (line <= previous) continue;
    if (sign !== '-' && line > previous + 1) shown.push(GAP);
    last.set(source, line);
    shown.push((isChange ? sign : '') + ((await maskedLines(source))[line - 1] ?? '').slice(0, MAX_ROW_CHARS));
  }
  return shown;
}

/** Pieces of code or of a change, file by file, with their secrets masked. */
export async function showPieces(all: readonly Piece[]): Promise<string> {
  const files = [...groupedBy(all.toSorted(byPath), ({ path }) => path)].map(async ([path, pieces]) => {
    const rows = pieces.toSorted((a, b) => a.order - b.order).flatMap((piece) => piece.rows);
    const isChange = rows.some(({ sign }) => sign !== ' ');
    const [{ note }] = pieces;
    const body = [...(note ? [`(the file was ${note})`] : []), ...(await showRows(rows, isChange))];
    return tagged(isChange ? 'change' : 'code', body.join('\n'), path);
  });
  return paragraphs(...(await Promise.all(files)));
}
