import { anyOf, isLiteral, statementEnd, tokensOf, without } from './text.ts';
import { type Code, type Versions, wordsOf } from './versions.ts';
import type { Violation } from './violation.ts';

/** An assertion, a named expectation or a row in a table of cases. */
export interface Assertion {
  path: string;
  line: number;
  offset: number;
  tokens: string[];
}

function rowsOf(file: Code, opener: number): [start: number, end: number][] {
  const rows: [number, number][] = [];
  const end = file.closerOf(opener);
  for (let start = opener + 1, at = start; at <= end; at++) {
    if (at === end || file.code[at] === ',') {
      rows.push([start + Math.max(0, file.code.slice(start, at).search(/\S/)), at]);
      start = at + 1;
    } else at = file.closerOf(at);
  }
  return rows;
}

export function assertionsIn(file: Code): Assertion[] {
  const { code, language, path } = file;
  const spans: [start: number, end: number][] = [];
  for (const { index, groups } of code.matchAll(anyOf(...language.assertions))) {
    // One inside another is a part of it.
    if (index < (spans.at(-1)?.[1] ?? 0)) continue;
    spans.push([index, groups?.only ? index + 'if '.length + groups.only.length : statementEnd(file, index)]);
  }
  const rows = [...code.matchAll(anyOf(...language.tables))].flatMap(({ 0: opening, index }) =>
    rowsOf(file, index + opening.length - 1),
  );
  return [...spans, ...rows]
    .filter(([offset]) => file.isTest(offset))
    .map(([offset, end]) => ({ path, line: file.lineAt(offset), offset, tokens: tokensOf(file, offset, end) }))
    .filter(({ tokens }) => tokens.length > 0);
}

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
interface Refactoring {
  dropped: Set<string>;
  /** Functions whose parameters changed. */
  reshaped: Set<string>;
}

function refactoringOf(files: readonly Versions<Code>[]): Refactoring {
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
function essence(tokens: string[], { reshaped }: Refactoring): string[] {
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
    .map((token) => (isLiteral(token) || /^(?:true|false|null|nil|none|undefined)$/i.test(token) ? '0' : token))
    .filter((token) => token !== '-')
    .join(' ');

/** More unexplained assertions than this are not compared with each other. */
const MAX_COMPARED = 500;

/** The assertions that no longer stand anywhere in the patch, renames and stricter matchers aside. */
export function changedAssertions(files: readonly Versions<Code>[]): Violation[] {
  const refactoring = refactoringOf(files);
  const keyOf = ({ tokens }: Assertion): string => tokens.join(' ');
  const found = files.map(({ before, after }) => {
    const [old, now] = [assertionsIn(before), assertionsIn(after)];
    const words = new Set(wordsOf(after.code));
    return {
      gone: without(old, now, keyOf).map((one) => ({ ...one, path: after.path, words })),
      come: without(now, old, keyOf),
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
  const shapes = new Map(spare.map((one) => [`${one.path} ${shapeOf(one.tokens)}`, one]));
  return unexplained.map(({ path, line, tokens }) => {
    const bent = shapes.get(`${path} ${shapeOf(tokens)}`);
    return bent
      ? {
          rule: 'bent-expectation',
          path,
          line: bent.line,
          message: 'The values of this assertion changed. Make the code meet the old ones.',
        }
      : {
          rule: 'weakened-test',
          path,
          line,
          message: 'The assertion that was here is gone or asks something else. Put it back.',
        };
  });
}
