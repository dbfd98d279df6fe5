// Apart from frontmatter.ts, so that a check loads the YAML parser only if it has such a document to read.
import { parseDocument } from 'yaml';
import { MAX_FRONTMATTER_CHARS } from '../limits.ts';
import { isNestedTooDeeply } from '../repo/yaml-depth.ts';
import { type Entry, entriesOf, type Fields } from './frontmatter.ts';
import type { Markdown } from './markdown.ts';

function strictFields(text: string): Fields | undefined {
  if (isNestedTooDeeply(text)) return undefined;
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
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
  if (!markdown.frontmatter || markdown.frontmatter.text.length > MAX_FRONTMATTER_CHARS) return {};
  return (
    strictFields(markdown.frontmatter.text) ??
    Object.fromEntries(entriesOf(markdown).map((entry) => [entry.key, looseValue(entry)]))
  );
}
