import { type Markdown, parseMarkdown, sectionAt } from '../instructions/markdown.ts';
import { type Edit, lastLine, splitLines } from '../repo/edit.ts';
import { digest } from '../text/digest.ts';
import { compact } from '../text/markdown.ts';
import type { FixSite, Proposal } from './proposal.ts';

const CONTEXT_LINES = 3;

/** Stands for a text, however it is saved. A file that does not exist has the hash `''`. */
export const textHash = (text: string | undefined): string =>
  text === undefined ? '' : digest(splitLines(text).join('\n'), 16);

/** Changes when the sections that hold these lines do; not when they only move, or are saved another way. */
function sectionHash(markdown: Markdown, line: number, endLine: number): string {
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

/** The fix at each place where the lines that it replaces stand. An editor may have trimmed those in the diff. */
export const placesOfFix = (lines: readonly string[], fix: Edit): Edit[] =>
  lines.flatMap((_, at) =>
    fix.before.every((text, n) => lines[at + n]?.trimEnd() === text.trimEnd())
      ? [{ ...fix, line: at + 1, before: lines.slice(at, at + fix.before.length) }]
      : [],
  );

/** A proposal's fix at the line where it belongs in `text`; undefined if its section has changed. */
export function locateFix(text: string, { finding: { fix }, site }: Proposal): Edit | undefined {
  if (!fix || !site) return undefined;
  const markdown = parseMarkdown(text);
  const { lines } = markdown;
  // A person who edits the diff may stretch it into the next section.
  const isUnchanged = (place: Edit): boolean =>
    sectionHash(markdown, place.line, lastLine(place)) === site.section ||
    [place.line, lastLine(place)].some((line) => sectionHash(markdown, line, line) === site.section);
  const fit = (place: Edit): number =>
    site.above.filter((row, n) => lines[place.line - 1 - site.above.length + n] === row).length +
    site.below.filter((row, n) => lines[lastLine(place) + n] === row).length;
  const distance = ({ line }: Edit): number => Math.abs(line - fix.line);
  return placesOfFix(lines, fix)
    .sort((a, b) => fit(b) - fit(a) || distance(a) - distance(b))
    .find(isUnchanged);
}

/** The same for proposals that share a fix, as the findings on one line do. */
export const fixKey = ({ finding: { fix }, site }: Proposal): string | undefined =>
  fix && textHash(JSON.stringify([fix, site?.section]));

/** The whole lines that hold a passage, however it has been wrapped since: those nearest to line `near`. */
export function findPassage(
  lines: readonly string[],
  passage: string,
  near: number,
): { line: number; endLine: number } | undefined {
  const wanted = compact(passage);
  const rows = lines.map(compact);
  const found = rows.flatMap((first, start) => {
    let [end, length] = [start, 0];
    while (first !== '' && end < rows.length && length < wanted.length && wanted.startsWith(rows[end] ?? '', length))
      length += rows[end++]?.length ?? 0;
    return length > 0 && length === wanted.length ? [{ line: start + 1, endLine: end }] : [];
  });
  return found.sort((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near))[0];
}
