import { createHash } from 'node:crypto';
import { type Markdown, parseMarkdown, sectionAt } from '../instructions/markdown.ts';
import { type Edit, lastLine, splitLines } from '../repo/edit.ts';
import type { FixSite } from './proposal.ts';

const CONTEXT_LINES = 3;

/** Stands for a text, however it is saved. A file that does not exist has the hash `''`. */
export const textHash = (text: string | undefined): string =>
  text === undefined ? '' : createHash('sha256').update(splitLines(text).join('\n')).digest('hex').slice(0, 16);

/** Changes when the sections that hold these lines do; not when they only move, or are saved another way. */
export function sectionHash(markdown: Markdown, line: number, endLine: number): string {
  const lines = markdown.lines.slice((sectionAt(markdown, line)?.line ?? 1) - 1, sectionAt(markdown, endLine)?.endLine);
  return textHash(lines.join('\n').trimEnd());
}

/** What stands around a fix in the document's text. */
export function siteOf(text: string, fix: Edit): FixSite {
  const markdown = parseMarkdown(text);
  return {
    section: sectionHash(markdown, fix.line, lastLine(fix)),
    above: markdown.lines.slice(Math.max(0, fix.line - 1 - CONTEXT_LINES), fix.line - 1),
    below: markdown.lines.slice(lastLine(fix), lastLine(fix) + CONTEXT_LINES),
  };
}
