import type { Document } from '../../../instructions/document.ts';
import { isGeneratedAt } from '../../../instructions/generated.ts';
import type { Section } from '../../../instructions/markdown.ts';
import { digest } from '../../../text/digest.ts';
import type { Stretch } from '../../weight/waste.ts';
import { cutsInto, endOf, importsAny, lineageOf, titleOf } from '../passages.ts';
import { isStanding } from '../reach.ts';
import { isNumbered, wholesIn } from '../shape.ts';

/** A larger section is offered by its subsections, and so is one that is most of its document. */
const MAX_PART_BYTES = 6000;
const DEFINITION = /^ {0,3}(\[[^\]]{1,200}\]):/;

/** A piece of a document that can move as a whole: a section with its subsections, or only the text above them. */
export interface Part {
  /** From 1, as the model is shown it. */
  number: number;
  section: Section;
  endLine: number;
  text: string;
  bytes: number;
}

/** Names each section in the parts by its headings, which outlast an edit, a new title and a renumbering. */
export function sectionsIn({ path, markdown }: Document, parts: readonly Part[]): string[] {
  const nameOf = (section: Section): string[] =>
    lineageOf(section).flatMap((one) => (one === titleOf(markdown) ? [] : one.title.replace(/^[\d.)]+ /, '')));
  return markdown.sections
    .filter(({ line }) => parts.some(({ section, endLine }) => line >= section.line && line <= endLine))
    .map((section) => digest(JSON.stringify([path, nameOf(section)]), 8));
}

/** `stale` are sections to leave: in a new file they would be as false, and the rules would lack the history that shows it. */
export function partsOf(document: Document, stale: readonly Stretch[]): Part[] {
  const { markdown } = document;
  const textOf = (line: number, endLine: number): string => markdown.lines.slice(line - 1, endLine).join('\n');
  const labels = markdown.lines.flatMap((line) => DEFINITION.exec(line)?.[1]?.toLowerCase() ?? []);
  const wholes = wholesIn(markdown);
  // Imports and reference-style links work only where they stand, and generated text would come back.
  const isAnchored = (line: number, endLine: number): boolean =>
    cutsInto(wholes, line, endLine) ||
    importsAny(document, line, endLine) ||
    labels.some((label) => textOf(line, endLine).toLowerCase().includes(label)) ||
    isGeneratedAt(document, line, endLine) ||
    stale.some((one) => one.line <= endLine && one.endLine >= line);

  const parts: Part[] = [];
  for (const section of markdown.sections) {
    const { line, level } = section;
    if (level === 0 || line <= (parts.at(-1)?.endLine ?? 0) || isStanding(markdown, section)) continue;
    const whole = endOf(markdown, section);
    // Steps move together or not at all.
    const hasSteps = markdown.sections.some((inner) => inner.parent === section && isNumbered(inner));
    const isWhole =
      Buffer.byteLength(textOf(line, whole)) <= Math.min(hasSteps ? Infinity : MAX_PART_BYTES, document.bytes / 2) &&
      !isAnchored(line, whole) &&
      !markdown.sections.some((inner) => inner.line > line && inner.line <= whole && isStanding(markdown, inner));
    const endLine = isWhole ? whole : section.endLine;
    if (textOf(line + 1, endLine).trim() === '' || isAnchored(line, endLine)) continue;
    const text = textOf(line, endLine);
    parts.push({ number: parts.length + 1, section, endLine, text, bytes: Buffer.byteLength(text) });
  }
  return parts;
}
