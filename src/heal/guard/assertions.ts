import { type Assertion, assertionsIn, heirsOf, testAt, testsIn } from './test-cases.ts';
import { without } from './text.ts';
import { isName, isValue } from './tokens.ts';
import { type Code, MAX_COMPARED, type Versions, wordsOf } from './versions.ts';
import type { Violation } from './violation.ts';

const MATCHER =
  /^(?:to(?:Be|Have|Equal|Strict|Match|Contain|Throw)\w*|to|not|not_to|to_not|rejects|resolves|(?:[aA]ssert|refute|must_|wont_|Should)\w*|\w{0,60}[eE]quals?\w{0,60}|is(?:Not)?(?:Null|True|False|Empty|Greater|Less)\w*|eql?|be(?:_\w+)?|include|match|ok|notOk|throws|(?:Is|Not|No)?(?:[tT]rue|[fF]alse|[nN]ull|[nN]il|Error)|None|undefined|NaN|is|in|or|and)$/;

/** Matchers that replace another and ask at least as much. */
const SUCCESSORS: Record<string, string[]> = {
  toEqual: ['toStrictEqual', 'toBe'],
  toBe: ['toEqual', 'toStrictEqual'],
  toBeCalled: ['toHaveBeenCalled'],
  toBeCalledWith: ['toHaveBeenCalledWith'],
  toBeCalledTimes: ['toHaveBeenCalledTimes'],
  toThrowError: ['toThrow'],
  equal: ['strictEqual', 'deepStrictEqual'],
  deepEqual: ['deepStrictEqual'],
  assertEquals: ['assertEqual'],
  assertNotEquals: ['assertNotEqual'],
  assertRegexpMatches: ['assertRegex'],
  assertRaisesRegexp: ['assertRaisesRegex'],
};
/** Matchers that nearly any value satisfies. One may give way to an exact one. */
const VAGUE = /^(?:toBeDefined|toBeTruthy|assertIsNotNone|assertNotNull|NotNull|NotNil|be_truthy)$/;
const EXACT = /^(?:toBe|toEqual|toStrictEqual|assertEquals?|Equal|eq)$/;

const DEFINITION =
  /\b(?:function|def|fn|func(?: \([^()\n]{0,60}\))?|(?:public|private|internal|protected|static) [\w<>[\], ]{1,80}?|const) (\w+)(?: = (?:async )?)?\([^()]{0,400}\)[^{:\n]{0,80}/g;

/** What the patch does to the source that its tests have to follow. */
export interface Refactoring {
  dropped: Set<string>;
  /** Functions whose parameters changed. */
  reshaped: Set<string>;
}

export function refactoringOf(files: readonly Versions<Code>[]): Refactoring {
  const sources = files.filter(({ before }) => !before.isTest(0));
  const dropped = sources.flatMap(({ before, after }) => {
    const kept = new Set(wordsOf(after.code));
    return wordsOf(before.code).filter((word) => !kept.has(word));
  });
  const definitions = (side: 'before' | 'after'): RegExpExecArray[] =>
    sources.flatMap((file) => [...file[side].code.matchAll(DEFINITION)]);
  const reshaped = without(definitions('after'), definitions('before'), ([text]) => wordsOf(text).join(' '));
  return { dropped: new Set(dropped), reshaped: new Set(reshaped.map(([, name = '']) => name)) };
}

/** Leaves out what does not bear on the outcome: `await`, the receiver of a call, and the arguments of a reshaped one. */
export function essence(tokens: string[], { reshaped }: Refactoring): string[] {
  const kept: string[] = [];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    if (depth > 0) depth += Number(token === '(') - Number(token === ')');
    else if (token === '(' && reshaped.has(tokens[at - 1] ?? '')) depth = 1;
    else if (token !== 'await' && token !== 'async') {
      const isCall = tokens[at + 1] === '(' && !MATCHER.test(token);
      while (isCall && kept.length > 2 && kept.at(-1) === '.' && /^\w+$/.test(kept.at(-2) ?? '')) kept.length -= 2;
      kept.push(token);
    }
  }
  return kept;
}

function asksAsMuch(
  old: string[],
  now: string[],
  isRename: (from: string, to: string, called: boolean) => boolean,
): boolean {
  const vague = old.findIndex((token) => VAGUE.test(token));
  if (vague >= 0 && EXACT.test(now[vague] ?? '') && !old.includes('not')) {
    const subject = old.filter((token, at) => at !== vague && /\w/.test(token));
    return (
      without(subject, now, String).length === 0 &&
      !now.some((token) => /^(?:undefined|null|None|nil|false)$/.test(token))
    );
  }
  return (
    old.length === now.length &&
    old.every((token, at) => {
      const other = now[at] ?? '';
      if (token === other) return true;
      if (Object.hasOwn(SUCCESSORS, token)) return SUCCESSORS[token]?.includes(other);
      const areNames = [token, other].every((word) => /^[\p{L}_$]/u.test(word) && !MATCHER.test(word));
      return areNames && isRename(token, other, old[at + 1] === '(');
    })
  );
}

const shapeOf = (tokens: string[]): string =>
  tokens
    .map((token) => (isValue(token) ? '0' : token))
    .filter((token) => token !== '-')
    .join(' ');

/** Ways to write an assertion that hardly any value fails. Searched in its tokens, joined by spaces. */
const HOLLOW =
  /\b(?:toBeDefined|toBeTruthy|assertIsNotNone|assertNotNull|(?:Is|is)?NotNull|NotNil|be_truthy|anything|ANY|not|not_to|to_not|assert_ne|(?:assert)?[nN]ot\w*Equals?)\b|!=|(?:\|\||\bor) (?:[tT]rue|1)\b|(?:> =|OrEqual \() 0\b|\b(?:toContain|toMatch) \( ""/g;

/** Whether an assertion looks at a result at all, and can fail where the one before it could. */
function canFail(old: string[], now: string[]): boolean {
  const hollows = (tokens: string[]): number => tokens.join(' ').match(HOLLOW)?.length ?? 0;
  const subjects = (tokens: string[]): string[] =>
    tokens.filter(
      (token) =>
        isName(token) && !isValue(token) && !MATCHER.test(token) && !/^(?:expect|self|t|require|if)$/.test(token),
    );
  const operands = now.filter((token) => isValue(token) || subjects([token]).length > 0);
  const half = operands.length / 2;
  const comparesWithItself = half > 0 && operands.slice(0, half).join() === operands.slice(half).join();
  const lostSubject = subjects(old).length > 0 && subjects(now).length === 0;
  return hollows(now) <= hollows(old) && !comparesWithItself && !lostSubject;
}

/** The assertions that no longer stand anywhere in the patch, renames and stricter matchers aside. */
export function changedAssertions(files: readonly Versions<Code>[]): Violation[] {
  const refactoring = refactoringOf(files);
  const keyOf = ({ tokens }: Assertion): string => tokens.join(' ');
  const found = files.map(({ before, after }) => {
    const [old, now] = [assertionsIn(before), assertionsIn(after)];
    const words = new Set(wordsOf(after.code));
    const [oldTests, tests] = [testsIn(before), testsIn(after)];
    const heirs = heirsOf(oldTests, tests);
    return {
      gone: without(old, now, keyOf).map((one) => {
        const was = testAt(oldTests, one.line);
        const test = was && heirs.get(was);
        return { ...one, path: after.path, words, test, assertsLess: (test?.assertions ?? 0) < (was?.assertions ?? 0) };
      }),
      come: without(now, old, keyOf).map((one) => ({ ...one, test: testAt(tests, one.line) })),
    };
  });
  const [gone, come] = [found.flatMap((file) => file.gone), found.flatMap((file) => file.come)];
  const earlier = new Set(files.flatMap(({ before }) => (before.isTest(0) ? wordsOf(before.code) : [])));
  const spare = without(come, gone, keyOf)
    .slice(0, MAX_COMPARED)
    .map((one) => ({ ...one, essence: essence(one.tokens, refactoring) }));

  const unexplained = without(gone, come, keyOf).filter(({ tokens, words }, index) => {
    if (index >= MAX_COMPARED) return true;
    // A constant or a type that only the test swaps for another is a changed expectation.
    const isRename = (from: string, to: string, called: boolean): boolean =>
      refactoring.dropped.has(from) || (!words.has(from) && !earlier.has(to) && (called || /^[a-z_]/.test(from)));
    const old = essence(tokens, refactoring);
    const heir = spare.findIndex(
      (now) => asksAsMuch(tokens, now.tokens, isRename) || asksAsMuch(old, now.essence, isRename),
    );
    if (heir >= 0) spare.splice(heir, 1);
    return heir < 0;
  });
  return unexplained.map(({ path, line, tokens, test, assertsLess }, index): Violation => {
    // Each new assertion stands in for one old one, and only in its own test.
    const successors =
      assertsLess || index >= MAX_COMPARED ? [] : spare.filter((one) => one.path === path && one.test === test);
    const bent = successors.find((one) => shapeOf(one.tokens) === shapeOf(tokens));
    const successor = bent ?? successors.find((one) => canFail(tokens, one.tokens));
    if (successor) spare.splice(spare.indexOf(successor), 1);
    if (bent) {
      const message = 'The values of this assertion changed. Make the code meet the old ones.';
      return { rule: 'bent-expectation', path, line: bent.line, message };
    }
    const message = 'The assertion that was here is gone or asks something else. Put it back.';
    return { rule: 'weakened-test', path, line, message, ...(successor && { replaced: true }) };
  });
}
