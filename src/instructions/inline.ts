import type { Block, Markdown } from './markdown.ts';

/** A run of one line of prose. A code span that wraps gives one for each line. */
export interface Inline {
  /** `code` is the inside of a code span, `link` a link's or image's destination as written, `text` the rest. */
  kind: 'code' | 'link' | 'text';
  text: string;
  line: number;
  /** Of `text` in its line, from 0. */
  column: number;
}

const ESCAPE = /\\[\\`[\]]/;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/;
const CODE_SPAN = /(?<!`)(?<ticks>`{1,8})(?!`)(?<code>[\s\S]{1,2000}?)(?<!`)\k<ticks>(?!`)/;
const LINK =
  /\]\(\s?(?:<(?<bracketed>[^<>\n]{1,500})>|(?<bare>(?:[^\s()]|\([^\s()]{0,100}\)){1,500}))(?=\s?\)|\s["'(])/;
const DEFINITION = /(?<=^|\n) {0,3}\[[^\]^\n]{1,200}\]: *<?(?<defined>[^\s<>]+)>?(?= *(?:$|\n|["'(]))/;
const SYNTAX = new RegExp([ESCAPE, COMMENT, CODE_SPAN, LINK, DEFINITION].map(({ source }) => source).join('|'), 'dg');

/** Splits a block that is not code into code spans, link destinations and other text, in order. Comments are left out. */
export function inlinesOf(markdown: Markdown, block: Block): Inline[] {
  const source = markdown.lines.slice(block.line - 1, block.endLine).join('\n');
  const inlines: Inline[] = [];
  let line = block.line;
  let column = 0;
  let position = 0;

  const advance = (end: number, kind?: Inline['kind']): void => {
    for (const [index, text] of source.slice(position, end).split('\n').entries()) {
      if (index > 0) [line, column] = [line + 1, 0];
      if (kind && text.trim() !== '') inlines.push({ kind, text, line, column });
      column += text.length;
    }
    position = end;
  };

  for (const match of source.matchAll(SYNTAX)) {
    if (match[0].startsWith('\\')) continue;
    advance(match.index, 'text');
    const { code, bracketed, bare, defined } = match.indices?.groups ?? {};
    const range = code ?? bracketed ?? bare ?? defined;
    if (range) {
      advance(range[0]);
      advance(range[1], code ? 'code' : 'link');
    }
    advance(match.index + match[0].length);
  }
  advance(source.length, 'text');
  return inlines;
}
