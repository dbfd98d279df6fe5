import MiniSearch from 'minisearch';
import { sectionAt } from '../../instructions/markdown.ts';
import { type Chunk, textOf } from './source.ts';

const UNSPACED =
  /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
const STEM_LENGTH = 6;
const MAX_QUERY_TERMS = 1000;

/** Words cut to a stem, which suits any language roughly, and pairs of characters where words are not spaced. */
function termsOf(text: string): string[] {
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.flatMap((word) =>
    word.split(UNSPACED).flatMap((run, index) => {
      if (index % 2 === 0)
        return run === '' ? [] : [run.replace(/(?<=...)(?:ing|e[ds]|[es])$/, '').slice(0, STEM_LENGTH)];
      return Array.from({ length: Math.max(1, run.length - 1) }, (_, at) => run.slice(at, at + 2));
    }),
  );
}

const chunkTerms = new WeakMap<Chunk, string>();

function indexed(chunk: Chunk): string {
  const section = sectionAt(chunk.source.markdown, chunk.line);
  const terms =
    chunkTerms.get(chunk) ??
    termsOf([chunk.source.path, section?.parent?.title, section?.title, textOf(chunk)].join('\n')).join(' ');
  chunkTerms.set(chunk, terms);
  return terms;
}

/** The chunks, those most related to `query` first. Those that share no term with it keep their order, at the end. */
export function byRelevance(chunks: readonly Chunk[], query: string): Chunk[] {
  const wanted = new Set([...new Set(termsOf(query))].slice(0, MAX_QUERY_TERMS));
  const index = new MiniSearch({
    fields: ['text'],
    tokenize: (terms) => terms.split(' '),
    // The index serves one query, so it needs no other terms.
    processTerm: (term) => wanted.has(term) && term,
  });
  index.addAll(chunks.map((chunk, id) => ({ id, text: indexed(chunk) })));
  // MiniSearch multiplies by the number of matching terms, which lets common words outweigh one rare one.
  const scores = new Map(
    index.search([...wanted].join(' ')).map(({ id, score, queryTerms }) => [chunks[id], score / queryTerms.length]),
  );
  return chunks.toSorted((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
}
