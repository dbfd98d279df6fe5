import type { Document } from '../../instructions/document.ts';
import type { Block } from '../../instructions/markdown.ts';
import { memoized } from '../../memoized.ts';

/** What a block is read in the light of. */
export interface Surroundings {
  /** The item that it is nested in, or the paragraph before its list, table or code. */
  lead?: Block;
  /** The heading above it; for a heading, that of the enclosing section. */
  heading?: Block;
}

/** The surroundings of each line that lies in a block. */
export const outlineOf = memoized(({ markdown }: Document): Map<number, Surroundings> => {
  const outline = new Map<number, Surroundings>();
  const sections = new Map(markdown.sections.map((section) => [section.line, section]));
  const headings = new Map<number | undefined, Block>();
  let heading: Block | undefined;
  let open: Block[] = [];
  for (const block of markdown.blocks) {
    if (block.kind === 'heading') {
      outline.set(block.line, { heading: headings.get(sections.get(block.line)?.parent?.line) });
      headings.set(block.line, block);
      [heading, open] = [block, []];
      continue;
    }
    const introduces = block.kind === 'paragraph';
    const lead = open.findLast(({ depth }) => depth < block.depth || (!introduces && depth === block.depth));
    for (let line = block.line; line <= block.endLine; line++) outline.set(line, { lead, heading });
    if (introduces) open = [...open.filter(({ depth }) => depth < block.depth), block];
  }
  return outline;
});
