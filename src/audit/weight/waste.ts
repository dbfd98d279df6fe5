// What an agent loads for nothing, or at nobody's wish: a tool's text, sections gone stale, and copies.
import { groupedBy } from '../../grouped.ts';
import type { Document } from '../../instructions/document.ts';
import { toolBlocks } from '../../instructions/generated.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { Finding } from '../../proposals/finding.ts';

/** A section is stale with this many faulty lines, if they are this share of its lines. */
const STALE = { lines: 3, share: 0.2 };
/** A section is a copy with this many bytes, if this share of them stood in earlier lines. */
const COPY = { bytes: 200, share: 0.8 };

export interface Stretch {
  path: string;
  line: number;
  endLine: number;
  /** A section's heading or a block's name. Empty for a whole document, and for the text above every heading. */
  title: string;
  bytes: number;
}

export interface Waste extends Stretch {
  kind: 'generated' | 'stale' | 'copy';
  /** Of a copy: the document that has its text first. */
  original?: string;
}

/** Each document's lines that have a finding, by their text: a repair shifts their numbers. A finding about a whole file has none. */
export type FaultyLines = ReadonlyMap<string, ReadonlySet<string | undefined>>;

export const faultyLines = ({ documents }: Setup, drift: readonly Finding[]): FaultyLines =>
  new Map(
    [
      ...groupedBy(
        drift.filter(({ text }) => text !== ''),
        ({ path }) => path,
      ),
    ].map(([path, findings]) => [
      path,
      new Set(findings.map(({ line }) => documents.get(path)?.markdown.lines[line - 1])),
    ]),
  );

const bytesOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);

/** Some lines of a document. A mark that stands alone is not counted, since Claude Code strips it. */
function stretchOf({ path, markdown }: Document, title: string, line: number, endLine: number): Stretch {
  const lines = markdown.lines.slice(line - 1, endLine).filter((text) => !/^<!--[^>]*-->\s*$/.test(text));
  return { path, line, endLine, title, bytes: bytesOf(lines) };
}

export function generatedIn(document: Document): Waste[] {
  const whole = { name: '', line: 1, endLine: document.markdown.lines.length };
  return (document.generated ? [whole] : toolBlocks(document.markdown)).map(({ name, line, endLine }) => ({
    kind: 'generated',
    ...stretchOf(document, name, line, endLine),
  }));
}

/** A document's sections, without the lines that a tool writes. Each has one level: a heading and its own text. */
export function ownSections(document: Document): Stretch[] {
  const generated = generatedIn(document);
  return document.markdown.sections.flatMap(({ title, line, endLine }) => {
    const pieces: Stretch[] = [];
    let from = line;
    for (const block of generated.filter((one) => one.line <= endLine && one.endLine >= line)) {
      if (block.line > from) pieces.push(stretchOf(document, title, from, block.line - 1));
      from = block.endLine + 1;
    }
    return from <= endLine ? [...pieces, stretchOf(document, title, from, endLine)] : pieces;
  });
}

export const faultySections = (document: Document, faulty: FaultyLines): Stretch[] =>
  ownSections(document).filter(({ line, endLine }) =>
    document.markdown.lines.slice(line - 1, endLine).some((text) => faulty.get(document.path)?.has(text)),
  );

/** The waste in documents that one agent loads together, largest first. No line counts twice. */
export function wasteIn(documents: readonly Document[], faulty: FaultyLines): Waste[] {
  const waste: Waste[] = [];
  const firstIn = new Map<string, string>();
  for (const document of documents) {
    const { path, markdown } = document;
    waste.push(...generatedIn(document));
    let previous: Waste | undefined;
    for (const section of ownSections(document)) {
      const lines = markdown.lines.slice(section.line - 1, section.endLine).filter((line) => line.trim() !== '');
      const stale = lines.filter((line) => faulty.get(path)?.has(line)).length;
      const repeated = lines.filter((line) => firstIn.has(line));
      const isCopy = bytesOf(repeated) >= bytesOf(lines) * COPY.share;
      const original = isCopy ? firstIn.get(repeated.toSorted((a, b) => b.length - a.length)[0] ?? '') : undefined;
      for (const line of lines) if (!firstIn.has(line)) firstIn.set(line, path);

      if (original && previous?.original === original && previous.endLine + 1 === section.line) {
        previous.endLine = section.endLine;
        previous.bytes += section.bytes;
        continue;
      }
      const isStale = stale >= STALE.lines && stale >= lines.length * STALE.share;
      previous = original
        ? { kind: 'copy', ...section, original }
        : isStale
          ? { kind: 'stale', ...section }
          : undefined;
      if (previous) waste.push(previous);
    }
  }
  return waste.filter(({ kind, bytes }) => kind !== 'copy' || bytes >= COPY.bytes).sort((a, b) => b.bytes - a.bytes);
}
