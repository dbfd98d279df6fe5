// Git compares every file that a commit removed with every one that it added, which is slow for a mass move.

import { fitsCommandLine } from './git.ts';

/** Up to this many comparisons, git is left to make them all. */
const MAX_PAIRS = 10_000;
const SHORTLIST = 20;
/** A file can have any number of copies. */
const MAX_PATHS = 1000;

interface Version {
  path: string;
  blob: string;
}

const wordsOf = (path: string): string[] => path.toLowerCase().split(/[/._-]/);

/** The paths that share the most words with `path`, counting a word for less the more paths have it. */
function likeliest(paths: readonly string[]): (path: string) => string[] {
  const candidates = paths.map((path) => ({ path, words: new Set(wordsOf(path)) }));
  const counts = new Map<string, number>();
  for (const { words } of candidates) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return (path) => {
    const wanted = wordsOf(path);
    const scoreOf = (words: Set<string>): number =>
      wanted.reduce(
        (sum, word) => sum + (words.has(word) ? Math.log(1 + paths.length / (counts.get(word) ?? 1)) : 0),
        -words.size / 100,
      );
    return candidates
      .map((candidate) => ({ path: candidate.path, score: scoreOf(candidate.words) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, SHORTLIST)
      .map((candidate) => candidate.path);
  };
}

/**
 * The paths among which to look for the new names of `wanted`: the added ones that are named most alike, the removed
 * ones that compete for those, and every copy of any of them. Undefined where the commit is small enough to compare whole.
 */
export function renameShortlist(
  wanted: readonly string[],
  removed: readonly Version[],
  added: readonly Version[],
): string[] | undefined {
  if (removed.length * added.length <= MAX_PAIRS || wanted.length > SHORTLIST) return undefined;
  const alike = [added, removed].flatMap((side) => wanted.flatMap(likeliest(side.map(({ path }) => path))));
  const named = new Set([...wanted, ...alike]);
  const all = [...removed, ...added];
  const blobs = new Set(all.filter(({ path }) => named.has(path)).map(({ blob }) => blob));
  const shortlist = all.filter(({ blob }) => blobs.has(blob)).map(({ path }) => path);
  return shortlist.length > MAX_PATHS || !fitsCommandLine(shortlist) ? undefined : shortlist;
}
