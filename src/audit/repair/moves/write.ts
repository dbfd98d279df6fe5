import { posix } from 'node:path';
import type { Document } from '../../../instructions/document.ts';
import { isGeneratedAt } from '../../../instructions/generated.ts';
import type { Load } from '../../../instructions/loading.ts';
import type { Block, Markdown, Section } from '../../../instructions/markdown.ts';
import { endingOf } from '../../../repo/edit.ts';
import { folderOf } from '../../../repo/tree.ts';
import {
  cutsInto,
  endOf,
  lineageOf,
  passageOf,
  range,
  relocated,
  sectionsAbove,
  titleOf,
  withLines,
} from '../passages.ts';
import { reachNeeded, suffices } from '../reach.ts';
import { isBlank, isNumbered, wholesIn } from '../shape.ts';
import type { ProposedMove } from './ask.ts';
import type { Part } from './parts.ts';

/** What stays loaded stands in both files. Past this share of a section, that is a second copy. */
const MAX_STAYING_SHARE = 0.25;
/** Such a title is true only of the file that it names. */
const NAMES_FILE = /\.md\b/i;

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
  const titles = move.parts
    .flatMap(({ section }) => lineageOf(section.parent))
    .filter((one) => !wanted.has(one.line) && !(one === titleOf(source.markdown) && NAMES_FILE.test(one.title)));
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

export const leavesCopy = (source: Document, move: Move): boolean =>
  move.parts.some((part) => stayingLines(source, part, move).length > 0);

/** A move without the sections of which much must stay loaded. The text that introduces such a section stays too. */
export function withoutAnchored(source: Document, move: Move): Move {
  const { markdown } = source;
  const bytesAt = (lines: readonly number[]): number =>
    Buffer.byteLength(lines.map((line) => markdown.lines[line - 1]).join('\n'));
  const parts = move.parts.flatMap((part) => {
    const staying = new Set(stayingLines(source, part, move));
    const sections = markdown.sections.filter(({ line }) => line >= part.section.line && line <= part.endLine);
    const anchored = sections.filter(({ line, endLine }) => {
      const own = range(line, endLine);
      return bytesAt(own.filter((one) => staying.has(one))) > bytesAt(own) * MAX_STAYING_SHARE;
    });
    if (anchored.length === 0) return part;
    const held = new Set(anchored.flatMap(lineageOf));
    return sections.flatMap((section) => {
      const [{ line, parent }, endLine] = [section, endOf(markdown, section)];
      if (held.has(section) || !parent || !held.has(parent) || cutsInto(wholesIn(markdown), line, endLine)) return [];
      const text = markdown.lines.slice(line - 1, endLine).join('\n');
      return { ...part, section, endLine, text, bytes: Buffer.byteLength(text) };
    });
  });
  return { ...move, parts };
}

/** The heading under which a move's link stands: the highest that it takes, or of which it takes most subsections. */
function signpostOf(source: Document, { parts }: Move): Section | undefined {
  const { markdown } = source;
  function widened({ section }: Part): Section {
    const { parent } = section;
    if (!parent?.level || parent === titleOf(markdown)) return section;
    const taken = parts.filter((part) => part.section.parent === parent).length;
    const isMost = taken > Math.max(1, markdown.sections.filter((one) => one.parent === parent).length / 2);
    const { line, endLine } = parent;
    return isMost && !isGeneratedAt(source, line, endLine) && !cutsInto(wholesIn(markdown), line, endLine)
      ? parent
      : section;
  }
  return parts.map(widened).sort((a, b) => a.level - b.level)[0];
}

/**
 * The source without the moved parts, and with a line for each move that says when to read it. That line also stands
 * under each heading that stays for a link or for its number, and under each that would be left empty.
 */
export function sourceText(source: Document, moves: readonly Move[], isLinked: (section: Section) => boolean): string {
  const { markdown, text } = source;
  const replacements = new Map<number, string[]>();
  const pointers = new Map<Section, string>();
  const signposts = new Set<Section>();
  for (const move of moves) {
    const link = `[${move.shown}](${posix.relative(`/${folderOf(source.path)}`, `/${move.path}`)})`;
    const pointer = `Read ${link} ${move.when}.`;
    const signpost = signpostOf(source, move);
    if (signpost && !move.parts.some(({ section }) => section === signpost)) {
      signposts.add(signpost);
      pointers.set(signpost, pointer);
    }
    for (const part of move.parts) {
      const { section, endLine } = part;
      const staying = new Set(stayingLines(source, part, move));
      const isSignpost = (one: Section): boolean =>
        one === section && (one === signpost || staying.size > 0 || isNumbered(one));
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
    if (signposts.has(section) || isBlank(under) || /[:：]$/.test(under.join('').trimEnd())) {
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
