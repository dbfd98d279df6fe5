import { isDeepStrictEqual } from 'node:util';
import { type Document, isMap, isNode, isScalar, parseDocument, type Range, stringify } from 'yaml';
import { endingOf, splitLines, withoutBom } from '../../repo/edit.ts';
import { appendLines } from './lines.ts';

const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset) + 1;

/** The offset after the line that holds the character before `end`. */
const lineEnd = (text: string, end: number): number => text.indexOf('\n', end - 1) + 1 || text.length;

function keyRange(map: unknown, name: string | undefined): Range | undefined {
  const key = isMap(map) && map.items.find(({ key }) => isScalar(key) && key.value === name)?.key;
  return (isNode(key) && key.range) || undefined;
}

/** The edit of the lines if it means what `document` does. Else the library's text, with comments but its own spacing. */
function checked(text: string, edited: string, document: Document): string {
  const result = parseDocument(edited);
  const isRight = result.errors.length === 0 && isDeepStrictEqual(result.toJS() ?? {}, document.toJS());
  const body = isRight ? edited : document.toString({ lineWidth: 0 }).replace(/\r?\n/g, endingOf(text));
  return text.slice(0, text.length - withoutBom(text).length) + body;
}

export const valueAt = (text: string, path: readonly string[]): unknown =>
  parseDocument(withoutBom(text)).getIn(path) ?? undefined;

/** Sets a key of a valid file, making the maps above it where they are missing. A new line gets the `comment`. */
export function setKey(text: string, path: readonly string[], value: string | boolean, comment = ''): string {
  if (valueAt(text, path) === value) return text;
  const body = withoutBom(text);
  const document = parseDocument(body);
  const depth = Math.max(
    0,
    path.findLastIndex((_, index) => isMap(document.getIn(path.slice(0, index), true))),
  );
  const parent = document.getIn(path.slice(0, depth), true);
  const old = document.getIn(path, true);
  const added = path.slice(depth + 1).reduceRight<unknown>((inner, key) => ({ [key]: inner }), value);
  const key = keyRange(parent, path[depth]);
  const column = (offset: number): number => offset - lineStart(body, offset);
  function insert(entries: unknown, after: number, indent: number): string {
    const end = lineEnd(body, after);
    const lines = splitLines(stringify(entries).trimEnd() + comment).map((line) => ' '.repeat(indent) + line);
    return appendLines(body.slice(0, end), lines) + body.slice(end);
  }
  const entry = { [String(path[depth])]: added };
  let edited: string;
  if (isScalar(old) && old.range)
    edited = body.slice(0, old.range[0]) + stringify(value).trim() + body.slice(old.range[1]);
  // A key whose entries are all commented out.
  else if (key) edited = insert(added, key[1], column(key[0]) + 2);
  else if (depth > 0 && isMap(parent) && parent.range) edited = insert(entry, parent.range[1], column(parent.range[0]));
  else edited = insert(entry, body.length, 0);
  if (!isMap(document.contents)) document.contents = null;
  document.setIn(path.slice(0, depth + 1), document.createNode(added));
  return checked(text, edited, document);
}

/** Undoes `setKey`, with the maps that hold nothing else, or sets `false` where a comment would go too. Undefined when nothing is left. */
export function removeKey(text: string, path: readonly string[]): string | undefined {
  const body = withoutBom(text);
  const document = parseDocument(body);
  const maps = path.map((_, index) => document.getIn(path.slice(0, index), true));
  const depth = Math.max(
    0,
    maps.findLastIndex((map) => isMap(map) && map.items.length > 1),
  );
  const key = keyRange(maps[depth], path[depth]);
  const value = document.getIn(path, true);
  let edited = body;
  if (key && isNode(value) && value.range) {
    const [start, end] = [lineStart(body, key[0]), lineEnd(body, value.range[1])];
    if (/(?:^|\s)#/.test(body.slice(start, end))) return setKey(text, path, false);
    edited = body.slice(0, start) + body.slice(end);
    if (!body.endsWith('\n')) edited = edited.replace(/\r?\n$/, '');
  }
  document.deleteIn(path.slice(0, depth + 1));
  return checked(text, edited, document) || undefined;
}
