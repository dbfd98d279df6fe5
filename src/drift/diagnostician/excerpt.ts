import { sectionAt } from '../../instructions/markdown.ts';
import { digest } from '../../text/digest.ts';
import type { Marks } from './marks.ts';
import { maskedLines, type Source, type Span } from './source.ts';

/** Why the model is shown a file. */
export type Role = 'under review' | 'loaded with it' | 'named by it' | 'reference' | 'related';

/** What the model is shown of one file. */
export interface Excerpt {
  source: Source;
  role: Role;
  /** Who reads it, and when. */
  audience?: string;
  spans: readonly Span[];
  marks?: Marks;
}

/** The frontmatter and the headings above a passage say what it applies to, so they come with it. */
export function shownLines({ markdown }: Source, spans: readonly Span[]): number[] {
  const shown = new Set<number>();
  const show = (from: number, to: number): void => {
    for (let line = from; line <= to; line++) shown.add(line);
  };
  if (markdown.frontmatter && markdown.frontmatter.text.length <= 500) show(1, markdown.frontmatter.endLine);
  for (const { line, endLine } of spans) {
    show(line, endLine);
    for (let section = sectionAt(markdown, line); section?.level; section = section.parent) shown.add(section.line);
  }
  return [...shown].sort((a, b) => a - b);
}

async function render(excerpt: Excerpt): Promise<string> {
  const { source, role, audience, marks } = excerpt;
  const lines = await maskedLines(source);
  const removedAt = (line: number): string[] => marks?.removed.get(line)?.map((text) => `-| ${text}`) ?? [];
  const rows: string[][] = [];
  let next = 1;
  const skipTo = (line: number): void => {
    if (next < line) rows.push(removedAt(next), [`(lines ${next} to ${line - 1} are not shown)`]);
    rows.push(removedAt(line));
  };
  for (const line of shownLines(source, excerpt.spans)) {
    skipTo(line);
    rows.push([`${marks?.added.has(line) ? '+' : ''}${line}| ${lines[line - 1]}`]);
    next = line + 1;
  }
  skipTo(lines.length + 1);
  const body = rows.flat().join('\n');
  // No text can hold its own hash, so none can close its tag.
  const tag = `document-${digest(body)}`;
  const read = audience ? ` read=${JSON.stringify(audience)}` : '';
  return `<${tag} path=${JSON.stringify(source.path)} role="${role}"${read}>\n${body}\n</${tag}>`;
}

export const renderAll = async (excerpts: readonly Excerpt[]): Promise<string> =>
  (await Promise.all(excerpts.map(render))).join('\n\n');
