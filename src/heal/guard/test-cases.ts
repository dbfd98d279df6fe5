import { memoized } from '../../memoized.ts';
import { surroundingsOf } from './surroundings.ts';
import { anyOf, lineAround, REACH, statementEnd, without } from './text.ts';
import { tokensOf } from './tokens.ts';
import type { Code, Versions } from './versions.ts';

/** An assertion, a named expectation or a row in a table of cases. */
export interface Assertion {
  path: string;
  line: number;
  offset: number;
  end: number;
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

export const assertionsIn = memoized((file: Code): Assertion[] => {
  const { code, language, path } = file;
  const spans: [start: number, end: number][] = [];
  for (const { index, groups } of code.matchAll(anyOf(...language.assertions))) {
    // One inside another is a part of it.
    if (index < (spans.at(-1)?.[1] ?? 0)) continue;
    spans.push([index, groups?.only ? index + 'if '.length + groups.only.length : statementEnd(file, index)]);
  }
  const rows: typeof spans = [];
  for (const { 0: opening, index } of code.matchAll(anyOf(...language.tables))) {
    if (index >= (rows.at(-1)?.[1] ?? 0)) for (const row of rowsOf(file, index + opening.length - 1)) rows.push(row);
  }
  return [...spans, ...rows]
    .filter(([offset]) => file.isTest(offset))
    .map(([offset, end]) => ({ path, line: file.lineAt(offset), offset, end, tokens: tokensOf(file, offset, end) }))
    .filter(({ tokens }) => tokens.length > 0);
});

export interface Test {
  name: string;
  line: number;
  lastLine: number;
  assertions: number;
  /** Ways around its last assertion. */
  detours: number;
  /** What a runner goes by: its heading, and those of the blocks around it. */
  surroundings: string;
}

const DETOUR = anyOf(
  /\b(?:if|unless|while)\b|\b(?:return(?: Ok\(\(\)\)| None| nil| true| undefined)?|next|continue)[ \t]{0,9}(?:$|[;}])/,
  /\b(?:false|0) &&|\btrue \|\||\[\]\.(?:forEach|each|map)\b|\b(?:in|of) (?:\[\]|\(\)|range\(0\)|0\.\.0)/,
);

/** A test ends where its block closes or the next definition begins, no deeper than it stands itself. */
function testEnd({ code }: Code, start: number, limit: number): number {
  const indent = Math.max(0, lineAround(code, start).search(/\S/));
  const end = code
    .slice(start, limit)
    .search(new RegExp(`\\n[ \\t]{0,${indent}}(?:\\}|(?:end|def|class|describe)\\b)`));
  return end < 0 ? limit : start + end + 1;
}

function titleOf({ code, raw, closerOf }: Code, start: number, heading: string): string {
  const end = start + heading.length;
  // `it.each(rows)` has its title after the rows.
  const next = closerOf(end - 1) + 1;
  const [title] = (heading.endsWith('(') && /^\(\s*" *"/.exec(code.slice(next, next + REACH))) || [];
  if (title) return raw.slice(next + title.indexOf('"'), next + title.length);
  return raw.slice(start + (heading.endsWith('"') ? heading.indexOf('"') : heading.lastIndexOf(' ')) + 1, end);
}

export const testsIn = memoized((file: Code): Test[] => {
  const starts = [...file.code.matchAll(anyOf(file.language.test))].filter(({ index }) => file.isTest(index));
  const offsets = assertionsIn(file)
    .map(({ offset }) => offset)
    .sort((a, b) => b - a);
  return starts.map(({ 0: heading, index }, at) => {
    const end = testEnd(file, index, starts[at + 1]?.index ?? file.code.length);
    const own: number[] = [];
    while ((offsets.at(-1) ?? end) < end) own.push(offsets.pop() ?? 0);
    const inside = own.filter((offset) => offset >= index);
    return {
      name: titleOf(file, index, heading).replace(/["'`]/g, ''),
      line: file.lineAt(index),
      lastLine: file.lineAt(end - 1),
      assertions: inside.length,
      detours: file.code.slice(index, inside.at(-1) ?? index).match(DETOUR)?.length ?? 0,
      surroundings: surroundingsOf(file, index, index + heading.length),
    };
  });
});

/** What became of each test: the one of its name, or else the next that has a new name. */
export function heirsOf(old: Test[], now: Test[]): Map<Test, Test | undefined> {
  const named = new Map(now.map(({ name }): [string, Test[]] => [name, []]));
  for (const test of now) named.get(test.name)?.push(test);
  const renamed = without(now, old, ({ name }) => name);
  return new Map(old.map((test) => [test, named.get(test.name)?.shift() ?? renamed.shift()]));
}

/** Tells whether a line of `after` is in a test that `before` does not have, under any name. */
export function inNewTest({ before, after }: Versions<Code>): (line: number) => boolean {
  const tests = testsIn(after);
  const kept = new Set(heirsOf(testsIn(before), tests).values());
  const added = tests.filter((test) => !kept.has(test));
  return (line) => testAt(added, line) !== undefined;
}

export const testAt = (tests: Test[], at: number): Test | undefined =>
  tests.findLast(({ line, lastLine }) => line <= at && at <= lastLine);
