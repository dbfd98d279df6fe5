import { sectionAt } from '../../instructions/markdown.ts';
import { memoized } from '../../memoized.ts';
import { type Chunk, textOf } from './source.ts';

const UNSPACED =
  /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
const STEM_LENGTH = 6;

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

const distinctTerms = memoized((chunk: Chunk): string[] => {
  const section = sectionAt(chunk.source.markdown, chunk.line);
  return [...new Set(termsOf([chunk.source.path, section?.parent?.title, section?.title, textOf(chunk)].join('\n')))];
});

/**
 * The chunks, those most related to `query` first, by BM25 with each term counted once.
 * Those that share no term with it keep their order, at the end.
 */
export function byRelevance(chunks: readonly Chunk[], query: string): Chunk[] {
  const wanted = new Set(termsOf(query));
  const matches = chunks.map((chunk) => {
    const terms = distinctTerms(chunk);
    return { chunk, length: terms.length, shared: terms.filter((term) => wanted.has(term)) };
  });
  const counts = new Map<string, number>();
  for (const { shared } of matches) for (const term of shared) counts.set(term, (counts.get(term) ?? 0) + 1);
  const rarity = (term: string): number => Math.log((chunks.length + 1) / ((counts.get(term) ?? 0) + 0.5));
  const meanLength = matches.reduce((sum, { length }) => sum + length, 1) / matches.length;
  return matches
    .map(({ chunk, length, shared }) => ({
      chunk,
      score: shared.reduce((sum, term) => sum + rarity(term), 0) / (1.3 + (0.9 * length) / meanLength),
    }))
    .sort((a, b) => b.score - a.score)
    .map(({ chunk }) => chunk);
}
