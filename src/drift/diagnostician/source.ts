import type { Document } from '../../instructions/document.ts';
import { sectionAt } from '../../instructions/markdown.ts';
import { memoized } from '../../memoized.ts';
import { digest } from '../../text/digest.ts';
import { redact } from '../../text/redact.ts';

/** A file that the model may read: an instruction document, or a text that one points to. */
export type Source = Pick<Document, 'path' | 'markdown'>;

/** Whole lines of a source. Both ends are included and count from 1. */
export interface Span {
  source: Source;
  line: number;
  endLine: number;
}

/** A section, or a part of a long one. */
export interface Chunk extends Span {
  chars: number;
}

const CHUNK_CHARS = 2000;

/** The lines as the model sees them, and so as it quotes them. */
export const maskedLines = memoized(async ({ markdown: { lines } }: Source) =>
  lines.length === 0 ? [] : (await redact(lines.join('\n'))).split('\n'),
);

export const chunksOf = memoized((source: Source): Chunk[] => {
  const { lines, sections } = source.markdown;
  const headings = new Set(sections.map(({ line }) => line));
  const chunks: Chunk[] = [];
  for (const [index, text] of lines.entries()) {
    const last = chunks.at(-1);
    const chars = text.length + 1;
    if (last && !headings.has(index + 1) && last.chars + chars <= CHUNK_CHARS) {
      last.endLine++;
      last.chars += chars;
    } else chunks.push({ source, line: index + 1, endLine: index + 1, chars });
  }
  return chunks;
});

export const sizeOf = (chunks: readonly Chunk[]): number => chunks.reduce((sum, { chars }) => sum + chars, 0);

export const textOf = ({ source, line, endLine }: Span): string =>
  source.markdown.lines.slice(line - 1, endLine).join('\n');

export const overlap = (a: Span, b: Span): boolean =>
  a.source.path === b.source.path && a.line <= b.endLine && b.line <= a.endLine;

/** Changes when the sections that hold these passages do, and not when they only move. */
export function surroundingsOf(passages: readonly Span[]): string {
  const sections = passages.map(({ source, line, endLine }) =>
    textOf({
      source,
      line: sectionAt(source.markdown, line)?.line ?? line,
      endLine: sectionAt(source.markdown, endLine)?.endLine ?? endLine,
    }).replace(/\s+/g, ''),
  );
  return digest(JSON.stringify(sections));
}
