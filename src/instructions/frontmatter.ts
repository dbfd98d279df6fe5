import type { Markdown } from './markdown.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** One top-level key of the frontmatter. */
export interface Entry {
  key: string;
  line: number;
  /** What follows the colon, and the lines up to the next key. */
  lines: string[];
}

export function entriesOf({ frontmatter }: Markdown): Entry[] {
  const entries: Entry[] = [];
  for (const [index, text] of frontmatter?.text.split('\n').entries() ?? []) {
    const key = /^([\w-]+):/.exec(text)?.[1];
    if (key === undefined) entries.at(-1)?.lines.push(text);
    else entries.push({ key, line: index + 2, lines: [text.slice(key.length + 1)] });
  }
  return entries;
}

/** A list of globs, or one string with commas between them. */
export const globsOf = (value: unknown): string[] => [value].flat(2).flatMap(globsIn);

function globsIn(value: unknown): string[] {
  if (typeof value !== 'string') return [];
  const list = (value.split(' #')[0] ?? '').trim().replace(/^\[(.*)\]$/, '$1');
  return (list.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [])
    .map((glob) => glob.trim().replace(/^["']|["']$/g, ''))
    .filter(Boolean);
}
