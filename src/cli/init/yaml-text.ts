import { isMap, isScalar, parseDocument, stringify } from 'yaml';
import { endingOf, withoutBom } from '../../repo/edit.ts';
import { appendLines } from './lines.ts';

export const valueOfKey = (text: string, key: string): unknown => parseDocument(withoutBom(text)).get(key) ?? undefined;

/** Sets a top-level key of a valid file, leaving every other line as it is. A new line gets the `comment`. */
export function setKey(text: string, key: string, value: string | boolean, comment = ''): string {
  if (valueOfKey(text, key) === value) return text;
  const body = withoutBom(text);
  const bom = text.slice(0, text.length - body.length);
  const document = parseDocument(body);
  const written = stringify(value).trim();
  const node = isMap(document.contents) ? document.get(key, true) : undefined;
  const edited =
    isScalar(node) && node.range
      ? bom + body.slice(0, node.range[0]) + written + body.slice(node.range[1])
      : appendLines(text, [`${key}: ${written}${comment}`]);
  const result = parseDocument(withoutBom(edited));
  if (result.errors.length === 0 && result.get(key) === value) return edited;
  // A map in braces, say. The library keeps its comments, though not its spacing.
  if (!isMap(document.contents)) document.contents = null;
  document.set(key, value);
  return bom + document.toString({ lineWidth: 0 }).replace(/\r?\n/g, endingOf(text));
}
