import type { Document } from '../../instructions/document.ts';
import { isGeneratedAt } from '../../instructions/generated.ts';
import type { Section } from '../../instructions/markdown.ts';
import { plural } from '../../text/plural.ts';
import { standsInFor } from './lost.ts';
import { endOf, lineageOf, passageOf, range, withLines } from './passages.ts';
import { type Repairer, shownPath } from './workbench.ts';

interface Copy {
  section: Section;
  endLine: number;
  /** The same words mean something else under another heading, so the headings count, all but the document's title. */
  key: string;
}

function sectionsOf(document: Document): Copy[] {
  const { markdown } = document;
  return markdown.sections.flatMap((section) => {
    const endLine = section.level === 0 ? section.endLine : endOf(markdown, section);
    const blocks = markdown.blocks.filter(({ line }) => line >= section.line && line <= endLine);
    if (blocks.every(({ kind }) => kind === 'heading' || kind === 'html')) return [];
    const above = lineageOf(section.parent).flatMap(({ level, title }) => (level > 1 ? [title] : []));
    return [{ section, endLine, key: JSON.stringify([above, blocks.map((block) => passageOf(document, block))]) }];
  });
}

/** Removes sections that an agent reads twice at every start. */
export const removeDuplicateSections: Repairer = async (bench) => {
  if (bench.excess('injectBytes') <= 0) return;
  for (const path of bench.starting) {
    const { setup } = bench;
    const document = setup.documents.get(path);
    if (!document) continue;
    const keepers = new Map<string, string>();
    for (const other of setup.documents.values()) {
      if (other === document || !standsInFor(setup, other.path, path)) continue;
      for (const { key } of sectionsOf(other)) keepers.set(key, other.path);
    }
    const removed = new Map<number, string[]>();
    const found: string[] = [];
    for (const { section, endLine, key } of sectionsOf(document)) {
      if (removed.has(section.line)) continue;
      const lines = range(Math.max(section.line, (document.markdown.frontmatter?.endLine ?? 0) + 1), endLine);
      const keeper = keepers.get(key);
      const isFixed =
        [section.line, endLine].some((line) => isGeneratedAt(document, line)) ||
        document.imports.some(({ line, target }) => target && lines.includes(line));
      if (keeper === undefined) keepers.set(key, path);
      if (keeper === undefined || isFixed) continue;
      for (const line of lines) removed.set(line, []);
      found.push(keeper);
    }
    if (found.length === 0) continue;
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
