import { posix } from 'node:path';
import type { Document } from '../../../instructions/document.ts';
import type { Load } from '../../../instructions/loading.ts';
import type { Block, Markdown, Section } from '../../../instructions/markdown.ts';
import { endingOf } from '../../../repo/edit.ts';
import { folderOf } from '../../../repo/tree.ts';
import { endOf, lineageOf, passageOf, range, relocated, sectionsAbove, withLines } from '../passages.ts';
import { reachNeeded, suffices } from '../reach.ts';
import { isBlank, isNumbered, wholesIn } from '../shape.ts';
import type { ProposedMove } from './ask.ts';
import type { Part } from './parts.ts';

const MAX_STAYING_SHARE = 0.4;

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

/** The lines of a part that stay loaded as well, each with all that it needs to make sense. */
function stayingLines(source: Document, part: Part, { reach, staysLoaded }: Move): number[] {
  const needed = blocksIn(source.markdown, part).filter((block) => {
    const passage = passageOf(source, block);
    const isNamed = staysLoaded.some((quote) => quote.trim().length >= 8 && passage.includes(quote.trim()));
    return isNamed || !suffices(reach, reachNeeded(source, block));
  });
  return wholesIn(source.markdown)
    .filter(([from, to]) => needed.some(({ line }) => line >= from && line <= to))
    .flatMap(([from, to]) => range(from, to));
}

/** A part as its single sections, as far as it can be taken apart. */
function piecesOf({ markdown }: Document, part: Part): Part[] {
  const heads = markdown.sections.filter(
    ({ line }) =>
      line >= part.section.line &&
      line <= part.endLine &&
      !wholesIn(markdown).some(([from, to]) => from < line && line <= to),
  );
  return heads.map((section, index) => {
    const endLine = (heads[index + 1]?.line ?? part.endLine + 1) - 1;
    const text = markdown.lines.slice(section.line - 1, endLine).join('\n');
    return { ...part, section, endLine, text, bytes: Buffer.byteLength(text) };
  });
}

/** A move without the sections of which most must stay loaded. Moving those would only make a second copy. */
export function withoutAnchored(source: Document, move: Move): Move {
  const { lines } = source.markdown;
  const isAnchored = (piece: Part): boolean =>
    Buffer.byteLength(
      stayingLines(source, piece, move)
        .map((line) => lines[line - 1])
        .join('\n'),
    ) >
    piece.bytes * MAX_STAYING_SHARE;
  const parts = move.parts.flatMap((part) => {
    const pieces = piecesOf(source, part);
    const free = pieces.filter((piece) => !isAnchored(piece));
    if (free.length === pieces.length) return part;
    // The text above subsections introduces them, so it stays with the one that stays.
    const introduces = ({ section }: Part): boolean =>
      pieces.some((piece) => !free.includes(piece) && lineageOf(piece.section).includes(section));
    return free.filter((piece) => !introduces(piece) && !isBlank(lines.slice(piece.section.line, piece.endLine)));
  });
  return { ...move, parts };
}

/**
 * The source without the moved parts, and with a line for each move that says when to read it. That line also stands
 * under each heading that stays for a link or for its number, and under each that would be left empty.
 */
export function sourceText(source: Document, moves: readonly Move[], isLinked: (section: Section) => boolean): string {
  const { markdown, text } = source;
  const replacements = new Map<number, string[]>();
  const pointers = new Map<Section, string>();
  for (const move of moves) {
    const link = `[${move.shown}](${posix.relative(`/${folderOf(source.path)}`, `/${move.path}`)})`;
    const pointer = `Read ${link} ${move.when}.`;
    for (const [index, part] of move.parts.entries()) {
      const { section, endLine } = part;
      const staying = new Set(stayingLines(source, part, move));
      const isSignpost = (one: Section): boolean =>
        one === section && (index === 0 || staying.size > 0 || isNumbered(one));
      const pointing = markdown.sections.filter(
        (one) => one.line >= section.line && one.line <= endLine && (isLinked(one) || isSignpost(one)),
      );
      const headings = new Set([
        ...[...staying].flatMap((line) => sectionsAbove(markdown, line)),
        ...pointing.flatMap(lineageOf),
      ]);
      if (endLine < endOf(markdown, section)) headings.add(section);
      for (const above of lineageOf(section)) if (!pointers.has(above)) pointers.set(above, pointer);

      for (const line of range(section.line, endLine)) {
        const written = markdown.lines[line - 1] ?? '';
        if (!staying.has(line)) replacements.set(line, []);
        else if (!staying.has(line + 1) && written.trim() !== '') replacements.set(line, [written, '']);
      }
      for (const heading of headings) {
        if (heading.line < section.line || staying.has(heading.line)) continue;
        const title = `${'#'.repeat(heading.level)} ${heading.title}`;
        replacements.set(heading.line, [title, '', ...(pointing.includes(heading) ? [pointer, ''] : [])]);
      }
    }
  }

  const left = (line: number): string[] => replacements.get(line) ?? [markdown.lines[line - 1] ?? ''];
  for (const [section, pointer] of [...pointers].sort(([a], [b]) => b.line - a.line)) {
    const [heading, ...under] = range(section.line, endOf(markdown, section)).flatMap(left);
    if (heading === undefined || left(section.line).length === 0) continue;
    // Words that announce the subsections would be left hanging too.
    if (isBlank(under) || /[:：]$/.test(under.join('').trimEnd())) {
      const last = range(section.line, section.endLine).findLast((line) => left(line).join('').trim() !== '') ?? 0;
      const kept = left(last);
      replacements.set(
        last,
        kept.at(-1) === '' ? [...kept, pointer, ''] : [...kept, '', pointer, ...(left(last + 1)[0] === '' ? [] : [''])],
      );
    }
  }
  return withLines(text, replacements).replace(/(?<![\r\n])(\r?\n)(?:\r?\n)+$/, '$1');
}
