// Globs come from any repository's files. The usual libraries backtrack: `*a*a*a*a*a*b` takes picomatch seconds on one
// name. Here each stretch between two wildcards takes its first fit and is never tried again, as in Python's fnmatch.
import { MAX_GLOB_ALTERNATIVES, MAX_GLOB_LENGTH } from '../limits.ts';

/** `{a,b}`, or `(a|b)` with or without a sign before it. It never repeats, and a `(name)` is a name. */
const CHOICE = /(?<!\\)(?:\{(?<braced>[^{},]*,[^{}]*)\}|(?<sign>[@+?*]|(?=\([^()|]*\|))\((?<listed>[^()]*)\))/;
const EXCEPT = /(?<!\\)!\(([^()]*)\)/g;
const TOKEN = /\\.|\*+|\[[!^]?[^[\]]+\]|./gs;

const CLASSES: Record<string, string> = {
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  digit: '0-9',
  lower: 'a-z',
  upper: 'A-Z',
  word: 'a-zA-Z0-9_',
  xdigit: 'a-fA-F0-9',
};

/** `{1..3}` and `[[:digit:]]` as plain sets. */
const withSets = (glob: string): string =>
  glob.replace(/\{(\w)\.\.(\w)\}/g, '[$1-$2]').replace(/\[:([a-z]{4,6}):\]/g, (whole, name) => CLASSES[name] ?? whole);

/** The globs without choices that one stands for; undefined past the limits. */
export function alternativesOf(glob: string): string[] | undefined {
  if (glob.length > MAX_GLOB_LENGTH) return undefined;
  const plain: string[] = [];
  const all = new Set([withSets(glob)]);
  for (const one of all) {
    const choice = CHOICE.exec(one);
    if (!choice) plain.push(one);
    else {
      const { braced, sign, listed = '' } = choice.groups ?? {};
      for (const option of braced?.split(',') ?? [...listed.split('|'), ...(sign === '?' || sign === '*' ? [''] : [])])
        all.add(one.slice(0, choice.index) + option + one.slice(choice.index + choice[0].length));
    }
    if (all.size > MAX_GLOB_ALTERNATIVES) return undefined;
  }
  return plain;
}

const literal = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

function sourceOf(token: string): string {
  if (token === '?') return '[^/]';
  if (token.length === 1 || token.startsWith('\\')) return literal(token.slice(-1));
  const members = token.slice(1, -1).replace(/(.)-(.)/g, (range, from, to) => (from > to ? '' : range));
  const set = `(?!/)[${members.replace(/^!/, '^').replace(/\\$/, '').replaceAll('\\', '\\\\')}]`;
  // `[id]` is also the name of a folder in many web frameworks.
  return `(?:${literal(token)}|(?!${literal(token)})${set})`;
}

/** Matches a path with a `/` after it. */
function patternOf(glob: string): RegExp {
  let groups = 0;
  const around = (gap: string, parts: (string | undefined)[]): string => {
    const stretches = [''];
    for (const part of parts) stretches.push(part === undefined ? '' : stretches.pop() + part);
    const [first, ...rest] = stretches;
    const settled = rest.slice(0, -1).map((stretch) => `(?=(?<g${++groups}>${gap}?${stretch}))\\k<g${groups}>`);
    return first + settled.join('') + (rest.length > 0 ? gap + rest.at(-1) : '');
  };
  const nameOf = (name: string): string =>
    around(
      '[^/]*',
      (name.match(TOKEN) ?? []).map((token) => (token.startsWith('*') ? undefined : sourceOf(token))),
    );
  const names = glob
    .replace(/^\.\//, '')
    .replace(/^\*\*\./, '**/*.')
    .replace(/(?<!\*)\*\/\*\*$/, '*/**/*')
    .split('/');
  const source = around(
    '(?:[^/]*/)*',
    names.map((name) => (name === '**' ? undefined : `${nameOf(name)}/`)),
  );
  return new RegExp(`^${source}$`);
}

function matcherOf(glob: string): (path: string) => boolean {
  const patterns = (text: string): RegExp[] => alternativesOf(text)?.map(patternOf) ?? [];
  const wide = glob.replace(EXCEPT, '*');
  const [wanted, unwanted] = [patterns(wide), wide === glob ? [] : patterns(glob.replace(EXCEPT, '@($1)'))];
  return (path) => wanted.some((pattern) => pattern.test(path)) && !unwanted.some((pattern) => pattern.test(path));
}

/** Tests paths against globs. Dot-folders match, since most instruction documents lie in one. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const matchers = globs.filter(Boolean).map(matcherOf);
  if (matchers.length === 0) return () => false;
  return (path) => {
    const closed = `${path}/`;
    return path !== '' && matchers.some((matches) => matches(closed));
  };
}
