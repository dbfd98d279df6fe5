import { splitLines } from '../../repo/edit.ts';

/** What is not code in a language. Each pattern is bounded or may end without its closer, so one pass is linear. */
export interface Syntax {
  comments: RegExp[];
  strings: RegExp[];
}

/** One version of a file in views of equal length, so that an offset means the same in each. */
export interface Text {
  path: string;
  raw: string;
  /** With comments blanked. */
  plain: string;
  /** With comments blanked, and each string blanked between two `"`. */
  code: string;
  /** With all but comments blanked. */
  comments: string;
  lineAt(offset: number): number;
  /** The offset of the bracket that closes the one at `offset`. */
  closerOf(offset: number): number;
  /** The offset of the innermost `{` that is open at `offset`, or -1. */
  blockOf(offset: number): number;
}

const blank = (text: string): string => text.replace(/[^\n]+/g, (run) => ' '.repeat(run.length));

function pairBrackets(code: string): Map<number, number> {
  const pairs = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of code.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) open.push(index);
    else pairs.set(open.pop() ?? -1, index);
  }
  return pairs;
}

function blockFinder(code: string): (offset: number) => number {
  const blocks = new Int32Array(code.length);
  const open: number[] = [];
  for (let offset = 0; offset < code.length; offset++) {
    blocks[offset] = open.at(-1) ?? -1;
    if (code[offset] === '{') open.push(offset);
    else if (code[offset] === '}') open.pop();
  }
  return (offset) => blocks[offset] ?? -1;
}

function lineFinder(text: string): (offset: number) => number {
  const lines = new Uint32Array(text.length + 1);
  for (let offset = 0, line = 1; offset <= text.length; offset++) {
    lines[offset] = line;
    if (text[offset] === '\n') line++;
  }
  return (offset) => lines[offset] ?? 1;
}

/** One pattern that matches where any of several does, with `^` and `$` at each line. */
export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => `(?:${source})`).join('|') || '(?!)', 'gm');

export function readAs(path: string, stored: string, syntax: Syntax): Text {
  const raw = `${splitLines(stored).join('\n')}\n`;
  const token = new RegExp(`(?<comment>${anyOf(...syntax.comments).source})|${anyOf(...syntax.strings).source}`, 'gm');
  let [plain, code, comments] = ['', '', ''];
  for (const { 0: found, index, groups } of raw.matchAll(token)) {
    const gap = raw.slice(code.length, index);
    const isComment = groups?.comment !== undefined;
    plain += gap + (isComment ? blank(found) : found);
    code += gap + (isComment || found.length < 2 ? blank(found) : `"${' '.repeat(found.length - 2)}"`);
    comments += blank(gap) + (isComment ? found : blank(found));
  }
  const rest = raw.slice(code.length);
  const pairs = pairBrackets(code + rest);
  return {
    path,
    raw,
    plain: plain + rest,
    code: code + rest,
    comments: comments + blank(rest),
    lineAt: lineFinder(raw),
    closerOf: (offset) => pairs.get(offset) ?? offset,
    blockOf: blockFinder(code + rest),
  };
}

/** How far a rule looks around a match. Without a bound, a file of one long line would take quadratic time. */
export const REACH = 2000;

export function lineAround(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - REACH), offset);
  return before.slice(before.lastIndexOf('\n') + 1) + text.slice(offset, offset + REACH).split('\n', 1)[0];
}

/** Where the statement that goes on at `start` ends: past its brackets and the lines that continue it. */
export function statementEnd({ code, closerOf }: Text, start: number): number {
  let at = start;
  for (let steps = 0; at < code.length && steps < REACH; at++, steps++) {
    const char = code[at] ?? '';
    if ('([{'.includes(char)) at = closerOf(at);
    else if (char === '"') at = Math.max(at, code.indexOf('"', at + 1));
    else if (')]};'.includes(char)) break;
    else if (char === '\n' && !/^\s*\.\w/.test(code.slice(at, at + 80)) && !/[\\=+&,]/.test(code[at - 1] ?? '')) break;
  }
  return at;
}

/** The items of `items` that are left when each of `others` has taken away one with its key. */
export function without<T extends U, U>(items: readonly T[], others: readonly U[], keyOf: (item: U) => string): T[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}
