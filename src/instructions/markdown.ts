import MarkdownIt from 'markdown-it';
import { splitLines } from '../repo/edit.ts';

export interface Block {
  /** `row` is a table row; `html` includes block comments. */
  kind: 'heading' | 'paragraph' | 'row' | 'code' | 'html';
  /** Both ends are included and count from 1. A code block's fences are left out, so it can be empty. */
  line: number;
  endLine: number;
  /** How many list items it lies in. */
  depth: number;
  /** Of a fenced code block, in lower case; `''` if it names none. */
  language?: string;
}

/** A heading and the lines up to the next one. Text before the first heading is a section of level 0. */
export interface Section {
  title: string;
  level: number;
  line: number;
  endLine: number;
  parent?: Section;
}

export interface Markdown {
  /** Without line endings or a BOM. */
  lines: string[];
  /** The lines between the opening `---` on line 1 and the closing one on `endLine`. */
  frontmatter?: { text: string; endLine: number };
  blocks: Block[];
  sections: Section[];
}

// Inline parsing costs most of the time and gives no positions: see inline.ts.
const parser = new MarkdownIt({ html: true }).disable(['inline', 'reference']);

const FENCE = /^\s*(?:[-*+] |\d+\. )?(`{3,}|~{3,})(?!~)([^`]*)$/;

const BLOCK_KINDS: Record<string, Block['kind']> = {
  heading_open: 'heading',
  paragraph_open: 'paragraph',
  tr_open: 'row',
  code_block: 'code',
  html_block: 'html',
};

function findFrontmatter(lines: readonly string[]): Markdown['frontmatter'] {
  if (lines[0]?.trimEnd() !== '---') return undefined;
  const end = lines.findIndex((line, index) => index > 0 && line.trimEnd() === '---');
  return end < 0 ? undefined : { text: lines.slice(1, end).join('\n'), endLine: end + 1 };
}

/**
 * The fences that stand inside another block, by index. Writers nest them, as in a sample prompt, where CommonMark
 * would end the outer block at the first. That reading is taken only if it closes every block.
 */
function nestedFences(lines: readonly string[]): Set<number> {
  const nested = new Set<number>();
  const open: string[] = [];
  for (const [index, line] of lines.entries()) {
    const [, mark, info] = FENCE.exec(line) ?? [];
    if (mark === undefined || (open.length > 0 && mark !== open[0])) continue;
    const closes = open.length > 0 && !info?.trim();
    if (closes) open.pop();
    if (open.length > 0) nested.add(index);
    if (!closes) open.push(mark);
  }
  return open.length === 0 ? nested : new Set();
}

/**
 * The text for the parser, line for line. Agents read what stands between `<example>` tags as Markdown,
 * where CommonMark would see one HTML block, so a lone tag becomes a blank line.
 */
function parseable(lines: readonly string[], firstLine: number): string {
  const body = lines.map((line, index) => (index < firstLine || /^\s*<\/?[a-z][\w-]*>\s*$/i.test(line) ? '' : line));
  for (const index of nestedFences(body)) body[index] = '';
  return body.join('\n').replaceAll('\r', ' ');
}

export function parseMarkdown(text: string): Markdown {
  const lines = splitLines(text);
  const frontmatter = findFrontmatter(lines);
  const tokens = parser.parse(`${parseable(lines, frontmatter?.endLine ?? 0)}\n`, {});
  const blocks: Block[] = [];
  let section: Section = { title: '', level: 0, line: 1, endLine: lines.length };
  const sections = [section];
  let depth = 0;

  for (const [index, token] of tokens.entries()) {
    if (token.type.startsWith('list_item')) depth += token.nesting;
    if (!token.map) continue;
    const [start, endLine] = token.map;
    if (token.type === 'fence') {
      const language = token.info.trim().split(/\s/)[0]?.toLowerCase();
      blocks.push({
        kind: 'code',
        line: start + 2,
        endLine: start + token.content.split('\n').length,
        depth,
        language,
      });
    }
    const kind = BLOCK_KINDS[token.type];
    if (kind) blocks.push({ kind, line: start + 1, endLine, depth });
    if (kind !== 'heading') continue;

    section.endLine = start;
    const level = Number(token.tag.slice(1));
    let parent: Section | undefined = section;
    while (parent && (parent.level >= level || parent.level === 0)) parent = parent.parent;
    section = { title: tokens[index + 1]?.content ?? '', level, line: start + 1, endLine: lines.length, parent };
    sections.push(section);
  }
  return { lines, frontmatter, blocks, sections: sections.filter(({ line, endLine }) => line <= endLine) };
}

export function sectionAt({ sections }: Markdown, line: number): Section | undefined {
  let [low, high] = [0, sections.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sections[middle]?.line ?? 0) <= line) low = middle + 1;
    else high = middle;
  }
  return sections[low - 1];
}
