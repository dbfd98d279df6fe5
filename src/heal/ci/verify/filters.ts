// GitHub's filter patterns are not globs: `?` and `+` repeat the character before them. They are matched without
// backtracking, since a pull request can write any pattern.

interface Token {
  accepts(character: string): boolean;
  optional?: boolean;
  repeats?: boolean;
  /** Any folders or none: `**` with its slash. */
  folders?: boolean;
}

const TOKEN = /\*\*\/|\*\*|\*|(\\.|\[[^[\]]+\]|.)([?+]?)/gsu;

function characterTest(atom: string): Token['accepts'] {
  if (atom.length < 3 || !atom.startsWith('[')) return (character) => character === atom.replace(/^\\(?=.)/su, '');
  const ranges = [...atom.slice(1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return (character) => ranges.some(([, from = '', to = from]) => from <= character && character <= to);
}

const tokensOf = (pattern: string): Token[] =>
  [...pattern.matchAll(TOKEN)].map(([text, atom, suffix]): Token => {
    if (atom) return { accepts: characterTest(atom), optional: suffix === '?', repeats: suffix === '+' };
    const accepts = (character: string): boolean => text !== '*' || character !== '/';
    return { accepts, optional: true, repeats: true, folders: text === '**/' };
  });

function matches(pattern: string, name: string): boolean {
  const characters = [...name];
  // Whether the tokens so far can match the first so many characters.
  let reached = [true, ...characters.map(() => false)];
  for (const { accepts, optional = false, repeats = false, folders } of tokensOf(pattern)) {
    const before = reached;
    let isInside = false;
    reached = before.map((wasReached, count) => {
      const last = characters[count - 1];
      isInside = last !== undefined && accepts(last) && (before[count - 1] === true || (repeats && isInside));
      return (optional && wasReached) || (isInside && (!folders || last === '/'));
    });
  }
  return reached.at(-1) === true;
}

/** The last pattern that matches decides, and one that starts with `!` excludes. */
function isListed(patterns: readonly string[], name: string): boolean {
  const decisive = patterns.findLast((pattern) => matches(pattern.replace(/^!/, ''), name));
  return decisive !== undefined && !decisive.startsWith('!');
}

/** Whether a branch or path passes a pair of filters such as `paths` and `paths-ignore`. */
export const passes = (name: string, only?: readonly string[], ignored?: readonly string[]): boolean =>
  (!only || isListed(only, name)) && !(ignored && isListed(ignored, name));
