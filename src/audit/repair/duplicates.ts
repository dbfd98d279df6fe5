import type { Document } from '../../instructions/document.ts';
import { isGeneratedAt } from '../../instructions/generated.ts';
import type { Section } from '../../instructions/markdown.ts';
import { plural } from '../../text/plural.ts';
import { linkedHeadings } from './anchors.ts';
import { standsInFor } from './lost.ts';
import { cutsInto, endOf, importsAny, lineageOf, range, relocated, titleOf, withLines } from './passages.ts';
import { isForPeople } from './scope.ts';
import { isBlank, wholesIn } from './shape.ts';
import { type Repairer, shownPath } from './workbench.ts';

interface Copy {
  line: number;
  endLine: number;
  /** The same words mean something else under another heading, so the headings count, all but the document's title. */
  key: string;
}

function sectionsOf(document: Document): Copy[] {
  const { markdown } = document;
  const [lines, title, wholes] = [relocated('', document), titleOf(markdown), wholesIn(markdown)];
  return markdown.sections.flatMap((section) => {
    const endLine = section.level === 0 ? section.endLine : endOf(markdown, section);
    const blocks = markdown.blocks.filter(({ line }) => line >= section.line && line <= endLine);
    if (blocks.every(({ kind }) => kind === 'heading' || kind === 'html')) return [];
    if (cutsInto(wholes, section.line, endLine)) return [];
    const above = lineageOf(section.parent).flatMap((parent) => (parent === title ? [] : parent.title));
    const line = Math.max(section.line, (markdown.frontmatter?.endLine ?? 0) + 1);
    const text = lines.slice(line - 1, endLine).flatMap((one) => one.trimEnd() || []);
    return [{ line, endLine, key: JSON.stringify([above, text]) }];
  });
}

/** The title of a `CLAUDE.md` names the project. Any other may narrow what stands under it, as "Python" does. */
const covers = (keeper: Document, document: Document): boolean =>
  keeper.kind === 'memory' || titleOf(keeper.markdown)?.title === titleOf(document.markdown)?.title;

/** Removes sections that an agent reads twice at every start. */
export const removeDuplicateSections: Repairer = async (bench) => {
  if (bench.excess('injectBytes') <= 0) return;
  for (const path of bench.starting) {
    const { setup } = bench;
    const document = setup.documents.get(path);
    if (!document || isForPeople(document)) continue;
    const keepers = new Map<string, string>();
    for (const other of bench.starting.flatMap((one) => setup.documents.get(one) ?? [])) {
      if (other === document || !covers(other, document) || !standsInFor(setup, other.path, path)) continue;
      for (const { key } of sectionsOf(other)) keepers.set(key, other.path);
    }
    const removed = new Map<number, string[]>();
    const found: string[] = [];
    let isLinked: ((section: Section) => boolean) | undefined;
    for (const { line: first, endLine, key } of sectionsOf(document)) {
      if (removed.has(first)) continue;
      const lines = range(first, endLine);
      const keeper = keepers.get(key);
      const isFixed = isGeneratedAt(document, first, endLine) || importsAny(document, first, endLine);
      if (keeper === undefined) keepers.set(key, path);
      if (keeper === undefined || isFixed) continue;
      isLinked ??= await linkedHeadings(setup, document);
      if (document.markdown.sections.filter(({ line }) => line >= first && line <= endLine).some(isLinked)) continue;
      for (const line of lines) removed.set(line, []);
      found.push(keeper);
    }
    if (found.length === 0) continue;
    // A heading goes with the last of its subsections.
    const { markdown } = document;
    for (const section of markdown.sections.toReversed()) {
      const lines = range(section.line, endOf(markdown, section));
      if (section.level === 0 || section === titleOf(markdown) || !lines.some((line) => removed.has(line))) continue;
      const left = lines.slice(1).flatMap((line) => (removed.has(line) ? [] : (markdown.lines[line - 1] ?? '')));
      if (isBlank(left) && !isLinked?.(section)) for (const line of lines) removed.set(line, []);
    }
    const text = withLines(document.text, removed);
    const isSpent = text.trim() === '' && document.kind === 'rule';
    const [shown, kept] = [[path], [...new Set(found)]].map((paths) =>
      paths.map((one) => `\`${shownPath(bench, one)}\``).join(', '),
    );
    await bench.offer({
      target: shownPath(bench, path),
      summary: `Remove ${plural(found.length, 'duplicate section')} from ${shown}`,
      reason: `The same text stays loaded in ${kept}.`,
      revert: `Copy it back from ${kept}.`,
      measure: 'injectBytes',
      patch: new Map([[path, isSpent ? null : text]]),
    });
  }
};
