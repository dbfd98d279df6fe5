import { lineAround } from './text.ts';
import type { Code } from './versions.ts';

const MAX_DEPTH = 10;
const MAX_HEADING = 400;

/** The part of a statement that stands before `offset`, with its annotations. */
function leadOf({ code, language }: Code, offset: number): string {
  const before = code.slice(Math.max(0, offset - MAX_HEADING), offset);
  if (!language.indented) return before.split(/[;{}]/).at(-1) ?? '';
  const lines = before.split('\n');
  return lines.slice(lines.slice(0, -1).findLastIndex((line) => !/^\s*@/.test(line)) + 1).join('\n');
}

/** Where the heading of the block around `offset` ends, or -1 at the top level. */
function blockAround(file: Code, offset: number): number {
  const { code, language } = file;
  if (!language.indented) return file.blockOf(offset);
  const indent = lineAround(code, offset).search(/\S/);
  for (let end = code.lastIndexOf('\n', offset - 1); indent > 0 && end > 0; end = code.lastIndexOf('\n', end - 1)) {
    const above = lineAround(code, end).search(/[^\s)\]]/);
    if (above >= 0 && above < indent) return end;
  }
  return -1;
}

/** The headings of the blocks around a test, outermost first and each ending in ` {`, and then its own. */
export function surroundingsOf(file: Code, start: number, end: number): string {
  const parts = [leadOf(file, start) + file.code.slice(start, end)];
  for (let at = blockAround(file, start); at >= 0 && parts.length < MAX_DEPTH; at = blockAround(file, at)) {
    parts.unshift(`${leadOf(file, at)} {`);
  }
  return parts.join(' ').replace(/\s+/g, ' ');
}
