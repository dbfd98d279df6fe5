// Globs come from any repository's files. picomatch says what one means, but its patterns backtrack: `*a*a*a*a*a*b`
// would take seconds on one name.
import picomatch from 'picomatch';
import { MAX_GLOB_LENGTH } from '../limits.ts';
import { boundedTest } from './bounded-pattern.ts';

/** `(shop)` is the name of a folder in many web frameworks. `(a|b)` and `+(a)` are patterns. */
const BRACKETED_NAME = /(?<![\\@+?*!])\(([^()|\\]*)\)/g;
/** So is `[...id]`. picomatch itself lets `[id]` be either a set or a name. */
const REST_NAME = /(?<!\\)\[(\.\.\.\w+)\]/g;

/** The pattern for `{1..12}`, `{01..12}` or `{a..c}`. */
function rangeOf(...given: unknown[]): string {
  const ends = given.filter((end) => typeof end === 'string');
  if (ends.length !== 2 || !ends.every((end) => /^\d{1,9}$/.test(end))) return `[${ends.sort().join('-')}]`;
  const [low = 0, high = 0] = ends.map(Number).sort((a, b) => a - b);
  const width = ends.some((end) => /^0\d/.test(end)) ? Math.max(...ends.map(({ length }) => length)) : 0;
  const blocks: string[] = [];
  for (let from = low; from <= high; ) {
    let free = 0;
    while (from > 0 && from % 10 ** (free + 1) === 0 && from + 10 ** (free + 1) - 1 <= high) free++;
    const digits = String(from).padStart(width, '0');
    blocks.push(digits.slice(0, digits.length - free) + '\\d'.repeat(free));
    from += 10 ** free;
  }
  return `(?:${blocks.join('|')})`;
}

const OPTIONS = { dot: true, windows: false, expandRange: rangeOf, maxExtglobRecursion: false } as const;

function matcherOf(glob: string): (path: string) => boolean {
  const escaped = glob.replace(BRACKETED_NAME, '\\($1\\)');
  const readings = new Set([escaped, escaped.replace(REST_NAME, '\\[$1\\]')]);
  const tests = [...readings].map((reading) => boundedTest(picomatch.makeRe(reading, OPTIONS)));
  return (path) => path === glob || tests.some((test) => test(path));
}

/** Tests paths against globs. Dot-folders match, since most instruction documents lie in one. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const matchers = globs.filter((glob) => glob !== '' && glob.length <= MAX_GLOB_LENGTH).map(matcherOf);
  return (path) => path !== '' && matchers.some((matches) => matches(path));
}
