import { posix } from 'node:path';
import type { Document } from '../../../instructions/document.ts';
import type { Load } from '../../../instructions/loading.ts';
import type { Block, Markdown, Section } from '../../../instructions/markdown.ts';
import { endingOf } from '../../../repo/edit.ts';
import { folderOf } from '../../../repo/tree.ts';
import { elementsIn, endOf, lineageOf, passageOf, range, relocated, sectionsAbove, withLines } from '../passages.ts';
import { reachNeeded, suffices } from '../reach.ts';
import type { ProposedMove } from './ask.ts';
import type { Part } from './parts.ts';

/** A proposed move with its parts found and its file chosen. */
export interface Move extends Omit<ProposedMove, 'parts'> {
  parts: Part[];
  path: string;
  /** `path` as its owner would write it. */
  shown: string;
  /** How surely the source's readers will meet it. */
  reach: Load['when'];
}

const blocksIn = ({ blocks }: Markdown, { section, endLine }: Part): Block[] =>
  blocks.filter(({ line }) => line >= section.line && line <= endLine);

function frontmatterOf({ to, name, when, paths }: Move): string[] {
  if (to === 'skill') return ['---', `name: ${name}`, `description: ${JSON.stringify(`Use ${when}.`)}`, '---', ''];
  return to === 'rule' && paths.length > 0
    ? ['---', 'paths:', ...paths.map((glob) => `  - ${JSON.stringify(glob)}`), '---', '']
    : [];
}

/** The new file: each part word for word, under the headings that it stood under. */
export function destinationText(source: Document, move: Move): string {
  const lines = relocated(folderOf(move.path), source);
  const wanted = new Set(move.parts.flatMap(({ section, endLine }) => range(section.line, endLine)));
  const titles = move.parts.flatMap(({ section }) => lineageOf(section.parent)).filter(({ line }) => !wanted.has(line));
  for (const { line, level, title } of titles) {
    wanted.add(line);
    lines[line - 1] = `${'#'.repeat(level)} ${title}\n`;
  }
  const body = lines.filter((_, index) => wanted.has(index + 1));
  return `${[...frontmatterOf(move), ...body].join('\n').trimEnd()}\n`.replaceAll('\n', endingOf(source.text));
}

/** The lines of a block with all that it needs to make sense: its whole list item, and what a colon announces. */
function itemAround({ lines, blocks }: Markdown, block: Block, part: Part): number[] {
  const inPart = blocks.filter(({ line }) => line >= part.section.line && line <= part.endLine);
  const startOf = ({ line, language }: Block): number => (language === undefined ? line : line - 1);
  const items = inPart.filter((one) => one.kind !== 'row' && /^\S/.test(lines[startOf(one) - 1] ?? ''));
  let first = items.findLastIndex((one) => startOf(one) <= block.line);
  const announces = (one?: Block): boolean =>
    one?.kind === 'paragraph' && one.depth === 0 && /[:：]\W{0,3}$/.test(lines[one.endLine - 1] ?? '');
  let next = first + 1;
  if (announces(items[first])) {
    if (items[next]?.kind === 'code') next++;
    else while (items[next]?.depth) next++;
  }
  const [start, following] = [items[first], items[next]];
  const own = range(
    start && start.kind !== 'heading' ? startOf(start) : (start?.endLine ?? block.line - 1) + 1,
    following ? startOf(following) - 1 : part.endLine,
  );
  while (items[first]?.depth) first--;
  const lead = items[first];
  return lead && lead !== start && announces(lead) ? [...range(lead.line, lead.endLine), ...own] : own;
}

/** The lines of a part that stay loaded as well. */
function stayingLines(source: Document, part: Part, { reach, staysLoaded }: Move): number[] {
  return blocksIn(source.markdown, part).flatMap((block) => {
    const passage = passageOf(source, block);
    const isNamed = staysLoaded.some((quote) => quote.trim().length >= 8 && passage.includes(quote.trim()));
    const isNeeded = !suffices(reach, reachNeeded(source, block));
    return isNamed || isNeeded ? itemAround(source.markdown, block, part) : [];
  });
}

/** The source without the moved parts, and with a line for each move that says when to read it. A heading that a link leads to stays, with that line. */
export function sourceText(source: Document, moves: readonly Move[], isLinked: (section: Section) => boolean): string {
  const { markdown, text } = source;
  const elements = elementsIn(markdown).map(([from, to]) => range(from, to));
  const replacements = new Map<number, string[]>();
  for (const move of moves) {
    const link = `[${move.shown}](${posix.relative(`/${folderOf(source.path)}`, `/${move.path}`)})`;
    for (const [index, part] of move.parts.entries()) {
      const { section, endLine } = part;
      const needed = new Set(stayingLines(source, part, move));
      const staying = new Set([
        ...needed,
        ...elements.filter((lines) => lines.some((line) => needed.has(line))).flat(),
      ]);
      const pointing = markdown.sections.filter(
        (one) => one.line >= section.line && one.line <= endLine && (isLinked(one) || (one === section && index === 0)),
      );
      const headings = new Set([
        ...[...staying].flatMap((line) => sectionsAbove(markdown, line)),
        ...pointing.flatMap(lineageOf),
      ]);
      if (endLine < endOf(markdown, section)) headings.add(section);

      for (const line of range(section.line, endLine)) {
        const written = markdown.lines[line - 1] ?? '';
        if (!staying.has(line)) replacements.set(line, []);
        else if (!staying.has(line + 1) && written.trim() !== '') replacements.set(line, [written, '']);
      }
      for (const heading of headings) {
        if (heading.line < section.line) continue;
        const title = `${'#'.repeat(heading.level)} ${heading.title}`;
        replacements.set(heading.line, [
          title,
          '',
          ...(pointing.includes(heading) ? [`Read ${link} ${move.when}.`, ''] : []),
        ]);
      }
    }
  }
  return withLines(text, replacements).replace(/(?<![\r\n])(\r?\n)(?:\r?\n)+$/, '$1');
}
