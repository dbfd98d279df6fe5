import { type AST, RegExpParser } from '@eslint-community/regexpp';

/** Up to this many ways through a pattern, the built-in engine is safe, and far quicker. */
const MAX_WAYS = 2_000_000;
/** Choices are bounded apart, since any text may lead through all of them. */
const MAX_CHOICES = 500;

/** A state of an automaton that reads backwards, so that one pass answers a lookahead at every position. */
interface State {
  /** Absent in the state that accepts. */
  next?: State[];
  /** Sticky, and for one character. */
  takes?: RegExp;
  /** Sticky, such as `$`. */
  asserts?: RegExp;
  ahead?: { start: State; negate: boolean };
}

type Node = AST.Pattern | AST.Alternative | AST.Element;

const ACCEPT: State = {};

function stateOf(node: Node, next: State): State {
  const choice = ({ alternatives }: { alternatives: AST.Alternative[] }, then: State): State => ({
    next: alternatives.map((alternative) => stateOf(alternative, then)),
  });
  if (node.type === 'Alternative') return node.elements.reduce((then, element) => stateOf(element, then), next);
  if (node.type === 'Quantifier') {
    if (node.max === Number.POSITIVE_INFINITY) {
      const loop: State = {};
      const body = stateOf(node.element, loop);
      loop.next = [body, next];
      return node.min === 0 ? loop : body;
    }
    let rest = next;
    for (let count = node.max; count > 0; count--)
      rest = { next: [stateOf(node.element, rest), ...(count > node.min ? [next] : [])] };
    return rest;
  }
  if (node.type === 'Assertion' && node.kind === 'lookahead')
    return { ahead: { start: choice(node, ACCEPT), negate: node.negate }, next: [next] };
  if (node.type === 'Backreference' || (node.type === 'Assertion' && node.kind === 'lookbehind')) return { next: [] };
  if ('alternatives' in node) return choice(node, next);
  if (node.type === 'Assertion') return { asserts: new RegExp(node.raw, 'y'), next: [next] };
  const source = node.type === 'Character' ? `\\u${node.value.toString(16).padStart(4, '0')}` : node.raw;
  return { takes: new RegExp(source, 'y'), next: [next] };
}

/** For each position, whether a match begins there. No state is visited twice at one position. */
function beginnings(start: State, text: string, answers = new Map<State, boolean[]>()): boolean[] {
  const known = answers.get(start);
  if (known) return known;
  const begins = new Array<boolean>(text.length + 1).fill(false);
  const fits = (pattern: RegExp, at: number): boolean => {
    pattern.lastIndex = at;
    return at >= 0 && pattern.test(text);
  };
  for (let at = text.length, states = new Set([start]); at >= 0; at--) {
    const earlier = new Set([start]);
    for (const { next, takes, asserts, ahead } of states) {
      if (ahead && beginnings(ahead.start, text, answers)[at] === ahead.negate) continue;
      if ((asserts && !fits(asserts, at)) || (takes && !fits(takes, at - 1))) continue;
      if (!next) begins[at] = true;
      else for (const state of next) (takes ? earlier : states).add(state);
    }
    states = earlier;
  }
  answers.set(start, begins);
  return begins;
}

/** Lists of plain stretches. A match holds one of each list, so looking for them spares most texts the pattern. */
function cluesOf(alternatives: AST.Alternative[]): string[][] {
  const each = alternatives.map(({ elements }) => {
    const plain = elements.map((element) => (element.type === 'Character' ? String.fromCharCode(element.value) : '/'));
    const stretches = plain.join('').split('/').filter(Boolean);
    const groups = elements.filter((element) => element.type === 'Group' || element.type === 'CapturingGroup');
    return [...groups.flatMap((group) => cluesOf(group.alternatives)), ...stretches.reverse().map((text) => [text])];
  });
  if (each.length === 1) return each.flat();
  return each.every(({ length }) => length > 0) ? [each.flatMap(([first = []]) => first)] : [];
}

/** A bound on the ways in which backtracking can try a node on a text of this length. */
function waysOf(node: Node, length: number): number {
  if (node.type === 'Alternative') return node.elements.reduce((ways, element) => ways * waysOf(element, length), 1);
  if (node.type === 'Quantifier') {
    const [ways, most] = [waysOf(node.element, length), Math.min(node.max, length)];
    return ways ** most * (Math.max(0, most - node.min) + 1);
  }
  if (!('alternatives' in node)) return 1;
  const ways = node.alternatives.reduce((sum, alternative) => sum + waysOf(alternative, length), 0);
  // A lookaround is never tried again, so one that only peeks at a few characters multiplies nothing.
  return node.type === 'Assertion' && ways <= 8 ? 1 : ways;
}

/**
 * The `test` of a pattern that has no flags and is anchored at its start, in time linear in the text.
 * Backreferences and lookbehinds are not supported.
 */
export function boundedTest(pattern: RegExp): (text: string) => boolean {
  const tree = new RegExpParser().parsePattern(pattern.source);
  const clues = cluesOf(tree.alternatives);
  const hasFewChoices = waysOf(tree, 1) <= MAX_CHOICES;
  const isSafe: boolean[] = [];
  let start: State | undefined;
  return (text) => {
    if (!clues.every((list) => list.some((clue) => text.includes(clue)))) return false;
    isSafe[text.length] ??= hasFewChoices && waysOf(tree, text.length) <= MAX_WAYS;
    if (isSafe[text.length]) return pattern.test(text);
    start ??= stateOf(tree, ACCEPT);
    return beginnings(start, text).includes(true);
  };
}
