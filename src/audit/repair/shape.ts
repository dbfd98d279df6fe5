// What a maintainer would not merge, although no word is lost: a list in pieces, or a heading over nothing.
import type { Document } from '../../instructions/document.ts';
import type { Block, Markdown, Section } from '../../instructions/markdown.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import type { Patch } from '../../repo/patch.ts';
import { opening } from '../wording.ts';
import { elementsIn, endOf, passageOf, type Span, titleOf } from './passages.ts';

const FENCE = /^[\s>]*(?:```|~~~)/;
const RULE = /^\s*(?:[-*_]\s*){3,}$/;
const ANNOUNCES = /[:：]\W{0,3}$|^\*\*[^*]+\*\*$/;
const LATER_ITEM = /^ {0,3}(?![01][.)])\d{1,9}[.)]\s/;
const NUMBERED = /^\W{0,8}(?:(?:step|phase|stage) \d+\b|\d+[.):] )/i;

const startOf = ({ line, language }: Block): number => (language === undefined ? line : line - 1);
const lastOf = ({ lines }: Markdown, { endLine, language }: Block): number =>
  language !== undefined && FENCE.test(lines[endLine] ?? '') ? endLine + 1 : endLine;

/** The blocks of each list. Lists that only blank lines part are one. */
function listsIn({ blocks }: Markdown): Block[][] {
  const lists: Block[][] = [];
  for (const [index, block] of blocks.entries()) {
    if (block.depth === 0) continue;
    if (blocks[index - 1]?.depth) lists.at(-1)?.push(block);
    else lists.push([block]);
  }
  return lists;
}

export const isNumbered = ({ title }: Section): boolean => NUMBERED.test(title);

/** The numbered subsections of each section: a list in the form of headings. Numbered chapters are not one. */
function stepsIn(markdown: Markdown): Span[] {
  const title = titleOf(markdown);
  const runs = new Map<Section, [Section, Section]>();
  for (const section of markdown.sections.filter(isNumbered)) {
    const { parent } = section;
    if (parent && parent !== title) runs.set(parent, [runs.get(parent)?.[0] ?? section, section]);
  }
  return [...runs.values()].flatMap(([first, last]): Span[] =>
    first === last ? [] : [[first.line, endOf(markdown, last)]],
  );
}

/**
 * The lines that make sense only together, in order: a list, a table or a code block with the words that announce it,
 * numbered steps with all that stands between them, and an element such as `<example>`.
 */
export const wholesIn = memoized((markdown: Markdown): Span[] => {
  const { lines, blocks } = markdown;
  const spans = [...elementsIn(markdown), ...stepsIn(markdown)];
  let lastItem: number | undefined;
  for (const [index, block] of blocks.entries()) {
    const before = blocks[index - 1];
    if (block.kind === 'heading' && block.depth === 0) continue;
    const isAnnounced = before?.kind === 'paragraph' && ANNOUNCES.test(lines[before.endLine - 1] ?? '');
    const goesOn = (block.depth > 0 && Boolean(before?.depth)) || (block.kind === 'row' && before?.kind === 'row');
    const isLed = isAnnounced && (block.depth > 0 || before.depth === 0);
    let from = startOf(before && (goesOn || isLed) ? before : block);
    if (block.depth > 0 && LATER_ITEM.test(lines[startOf(block) - 1] ?? '')) from = Math.min(from, lastItem ?? from);
    if (block.depth > 0 && /^ {0,3}\d+[.)]\s/.test(lines[startOf(block) - 1] ?? '')) lastItem = startOf(block);
    spans.push([from, lastOf(markdown, block)]);
  }
  const wholes: Span[] = [];
  for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
    const last = wholes.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else wholes.push([from, to]);
  }
  return wholes;
});

/** Whether these lines say nothing: they hold only blanks, rules and comments. */
export const isBlank = (lines: readonly string[]): boolean =>
  lines.every((line) => line.trim() === '' || RULE.test(line) || /^\s*(?:<!--[^>]*-->|=+)\s*$/.test(line));

/** The headings with no text and no subsection under them. */
const shellsIn = ({ sections, lines }: Markdown): Section[] =>
  sections.filter(
    (section, index) =>
      section.level > 0 &&
      sections[index + 1]?.parent !== section &&
      isBlank(lines.slice(section.line, section.endLine)),
  );

const itemsOf = (document: Document): string[][] =>
  listsIn(document.markdown).map((list) => list.map((block) => passageOf(document, block)));

/** The first item from which a list does not go on as any of the old ones did. */
function breakIn(items: readonly string[], oldLists: readonly string[][]): string | undefined {
  for (let at = 0; at < items.length; ) {
    const fitting = oldLists.filter((old) => old.every((item, index) => item === items[at + index]));
    if (fitting.length === 0) return items[at];
    at += Math.max(...fitting.map(({ length }) => length));
  }
  return undefined;
}

/** How a patch that moves or removes text would mangle a document. It looks only at the two trees. */
export function shapeFault(before: Setup, after: Setup, patch: Patch): string | undefined {
  const documentsIn = ({ documents }: Setup): Document[] =>
    [...patch.keys()].flatMap((path) => documents.get(path) ?? []);
  const oldLists = documentsIn(before).flatMap(itemsOf);
  const oldShells = new Set(
    documentsIn(before).flatMap(({ markdown }) => shellsIn(markdown).map(({ title }) => title)),
  );
  for (const document of documentsIn(after)) {
    const shell = shellsIn(document.markdown).find(({ title }) => !oldShells.has(title));
    if (shell) return `it would leave the heading "${opening(shell.title, 80)}" of \`${document.path}\` empty`;
    for (const items of itemsOf(document)) {
      const item = breakIn(items, oldLists);
      if (item !== undefined) return `it would split the list at "${opening(item.split('\n')[0] ?? '', 80)}"`;
    }
  }
  return undefined;
}
