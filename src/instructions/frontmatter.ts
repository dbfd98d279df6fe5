import { parseDocument } from 'yaml';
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

function strictFields(text: string): Fields | undefined {
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false });
  if (document.errors.length > 0) return undefined;
  try {
    const fields: unknown = document.toJS();
    return typeof fields === 'object' && fields !== null ? (fields as Fields) : undefined;
  } catch {
    // An unquoted `*.ts` parses as an alias, and fails only here.
    return undefined;
  }
}

function looseValue({ key, lines }: Entry): unknown {
  const strict = strictFields(`${key}:${lines.join('\n')}`)?.[key];
  if (strict !== undefined) return strict;
  const filled = lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
  if (filled.length > 0 && filled.every((line) => line.startsWith('- '))) return filled.map((line) => line.slice(2));
  return filled.join(' ');
}

/** Agents accept frontmatter that is not YAML, such as Cursor's unquoted globs, so that is read a key at a time. */
export function fieldsOf(markdown: Markdown): Fields {
  if (!markdown.frontmatter) return {};
  return (
    strictFields(markdown.frontmatter.text) ??
    Object.fromEntries(entriesOf(markdown).map((entry) => [entry.key, looseValue(entry)]))
  );
}

/** A list of globs, or one string with commas between them. */
export function globsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(globsOf);
  if (typeof value !== 'string') return [];
  const list = (value.split(' #')[0] ?? '').trim().replace(/^\[(.*)\]$/, '$1');
  return (list.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [])
    .map((glob) => glob.trim().replace(/^["']|["']$/g, ''))
    .filter(Boolean);
}
