import { diffArrays } from 'diff';
import { type Markdown, parseMarkdown, sectionAt } from '../../instructions/markdown.ts';
import { type Edit, withEditsMade, withoutBom } from '../../repo/edit.ts';

/** Lines of a document as it is now. Both ends are included and count from 1. */
export interface Span {
  line: number;
  endLine: number;
}

/** The lines `[from, to)` of the base that became `[start, end)`, counted from 0. */
interface Hunk {
  from: number;
  to: number;
  start: number;
  end: number;
}

function hunksBetween(base: string[], current: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let [from, start] = [0, 0];
  for (const { added, removed, count } of diffArrays(base, current)) {
    const [to, end] = [added ? from : from + count, removed ? start : start + count];
    const last = hunks.at(-1);
    if (added || removed) {
      if (last?.to === from && last.end === start) Object.assign(last, { to, end });
      else hunks.push({ from, to, start, end });
    }
    [from, start] = [to, end];
  }
  return hunks;
}

/** The part of a hunk that lies in the sections of the spans it touches: new sections beside them are other work. */
function partAt(hunk: Hunk, spans: readonly Span[], current: Markdown): Hunk | undefined {
  const touched = spans.filter(({ line, endLine }) => hunk.start < endLine && hunk.end >= line);
  if (touched.length === 0) return undefined;
  const first = Math.min(...touched.map(({ line }) => line));
  const last = Math.max(...touched.map(({ endLine }) => endLine));
  let start = Math.max(hunk.start, (sectionAt(current, first)?.line ?? 1) - 1);
  let end = Math.min(hunk.end, sectionAt(current, last)?.endLine ?? hunk.end);
  // Blank lines go with the heading below them.
  while (start > hunk.start && current.lines[start - 1] === '') start--;
  while (end < hunk.end && end > last && current.lines[end - 1] === '') end--;
  return { ...hunk, start, end };
}

export interface Separated {
  text: string;
  /** The lines of the base that were replaced. */
  replaced: string[];
}

/**
 * `base` with the changes of `current` that touch `spans`, and then `fixes`, which lie in spans. It keeps the BOM and
 * line endings of `base`. Undefined where those changes cannot be told from others.
 */
export function separate(
  base: string,
  current: string,
  spans: readonly Span[],
  fixes: readonly Edit[] = [],
): Separated | undefined {
  const [old, now] = [parseMarkdown(base), parseMarkdown(current)];
  const ending = /\r?\n/.exec(base)?.[0] ?? '\n';
  const body = withoutBom(base);
  const rows = (body.endsWith('\n') ? body : body + ending).split(/(?<=\n)/).slice(0, old.lines.length);
  const replaced: string[] = [];
  let endsInNewline = body.endsWith('\n');
  const moved = fixes.map((fix) => ({ fix, line: fix.line }));
  const shift = (after: number, by: number): void => {
    for (const one of moved) if (after < one.fix.line) one.line += by;
  };

  for (const hunk of hunksBetween(old.lines, now.lines).reverse()) {
    const { from, to } = hunk;
    const part = partAt(hunk, spans, now);
    if (!part) {
      shift(hunk.end, to - from - (hunk.end - hunk.start));
      continue;
    }
    const isCut = part.end - part.start < hunk.end - hunk.start;
    if (isCut && old.sections.some((section) => section.line > from && section.line <= to)) return undefined;
    shift(hunk.start, hunk.start - part.start);
    shift(hunk.end, part.end - hunk.end);
    if (to === old.lines.length) endsInNewline = part.end < now.lines.length || current.endsWith('\n');
    replaced.push(...old.lines.slice(from, to));
    rows.splice(from, to - from, ...now.lines.slice(part.start, part.end).map((text) => text + ending));
  }
  const joined = base.slice(0, base.length - body.length) + rows.join('');
  const edited = endsInNewline ? joined : joined.replace(/\r?\n$/, '');
  const text = withEditsMade(
    edited,
    moved.map(({ fix, line }) => ({ ...fix, line })),
  );
  return text === undefined ? undefined : { text, replaced };
}
