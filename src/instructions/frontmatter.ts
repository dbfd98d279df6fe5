import { parseDocument } from 'yaml';
import type { Markdown } from './markdown.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** Agents accept frontmatter that is not YAML, such as Cursor's unquoted globs, by reading it a line at a time. */
const looseFields = (text: string): Fields =>
  Object.fromEntries([...text.matchAll(/^([\w-]+):[ \t]*(.*)$/gm)].map(([, key, value]) => [key, value?.trim()]));

export function fieldsOf({ frontmatter }: Markdown): Fields {
  if (!frontmatter) return {};
  const document = parseDocument(frontmatter.text);
  if (document.errors.length > 0) return looseFields(frontmatter.text);
  try {
    const fields: unknown = document.toJS();
    return typeof fields === 'object' && fields !== null ? (fields as Fields) : {};
  } catch {
    // An unquoted `*.ts` parses as an alias, and fails only here.
    return looseFields(frontmatter.text);
  }
}

/** A list of globs, or one string with commas between them. */
export function globsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(globsOf);
  if (typeof value !== 'string') return [];
  return (value.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [])
    .map((glob) => glob.trim().replace(/^["']|["']$/g, ''))
    .filter(Boolean);
}
