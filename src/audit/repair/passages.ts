import { posix } from 'node:path';
import type { Document } from '../../instructions/document.ts';
import { inlinesOf } from '../../instructions/inline.ts';
import { type Block, type Markdown, type Section, sectionAt } from '../../instructions/markdown.ts';
import { endingOf, withoutBom } from '../../repo/edit.ts';
import { folderOf } from '../../repo/tree.ts';

const NOT_RELATIVE = /^(?:[a-z][\w+.-]*:|[/~$<{])/i;
const TAG = /<(\/?)([a-z][\w-]*)(?:\s[^<>]{0,500})?>/gi;

/** A block's lines, with its relative links written as they must be in a file of `folder`. */
function linesFrom(folder: string, { path, markdown }: Document, block: Block): string[] {
  const lines = markdown.lines.slice(block.line - 1, block.endLine);
  if (block.kind === 'code' || !lines.some((line) => line.includes(']'))) return lines;
  const links = inlinesOf(markdown, block).filter(({ kind, text }) => kind === 'link' && !NOT_RELATIVE.test(text));
  for (const { text, line, column } of links.reverse()) {
    const written = lines[line - block.line] ?? '';
    const up = posix.relative(`/${folder}`, '/');
    const moved = text.startsWith('#') ? posix.join(up, path) + text : posix.join(up, folderOf(path), text);
    lines[line - block.line] = written.slice(0, column) + moved + written.slice(column + text.length);
  }
  return lines;
}

/** All the lines of a document, as they must be in a file of `folder`. */
export function relocated(folder: string, document: Document): string[] {
  const lines = [...document.markdown.lines];
  for (const block of document.markdown.blocks) {
    for (const [index, line] of linesFrom(folder, document, block).entries()) lines[block.line - 1 + index] = line;
  }
  return lines;
}

/** A block in a form that is the same wherever it has been moved. */
export const passageOf = (document: Document, block: Block): string =>
  linesFrom('', document, block)
    .map((line) => line.trimEnd())
    .join('\n');

/** An import works only where it stands. Its file may lie outside the tree, or be one that git ignores. */
export const importsAny = ({ imports }: Document, from: number, to: number): boolean =>
  imports.some(({ line, text, target }) => line >= from && line <= to && (target || /^[~./]|\.md$/i.test(text)));

/** A section and those that it lies in, outermost first. */
export const lineageOf = (section: Section | undefined): Section[] =>
  section?.level ? [...lineageOf(section.parent), section] : [];

export const sectionsAbove = (markdown: Markdown, line: number): Section[] => lineageOf(sectionAt(markdown, line));

/** The heading that names the whole document. Where there are several of level 1, each is an ordinary section's. */
export function titleOf({ sections }: Markdown): Section | undefined {
  const [only, second] = sections.filter(({ level }) => level === 1);
  return second ? undefined : only;
}

export type Span = [from: number, to: number];

/** The lines of each element such as `<example>`. Its tags give its text a meaning, so it is never taken apart. */
export function elementsIn({ lines, blocks }: Markdown): Span[] {
  const code = new Set(blocks.flatMap(({ kind, line, endLine }) => (kind === 'code' ? range(line, endLine) : [])));
  const opened = new Map<string, number[]>();
  const spans: Span[] = [];
  for (const [index, text] of lines.entries()) {
    if (code.has(index + 1) || !text.trimStart().startsWith('<')) continue;
    for (const [, closes, name = ''] of text.matchAll(TAG)) {
      const starts = opened.get(name) ?? [];
      opened.set(name, starts);
      if (!closes) starts.push(index + 1);
      else if (starts.length > 0) spans.push([starts.pop() ?? 0, index + 1]);
    }
  }
  return spans;
}

export const cutsInto = (spans: readonly Span[], line: number, endLine: number): boolean =>
  spans.some(([from, to]) => from <= endLine && to >= line && (from < line || to > endLine));

/** The last line of a section together with its subsections. */
export const endOf = ({ sections }: Markdown, section: Section): number =>
  (sections.find(({ line, level }) => line > section.line && level <= section.level)?.line ??
    (sections.at(-1)?.endLine ?? 0) + 1) - 1;

/** The text with some lines, counted from 1, replaced by others. It keeps its BOM and line endings. */
export function withLines(text: string, replacements: ReadonlyMap<number, readonly string[]>): string {
  const body = withoutBom(text);
  const ending = endingOf(body);
  const lines = body
    .split(/(?<=\n)/)
    .flatMap((line, index) => replacements.get(index + 1)?.map((one) => one + ending) ?? line);
  return text.slice(0, text.length - body.length) + lines.join('');
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
