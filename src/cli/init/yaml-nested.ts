import { isDeepStrictEqual } from 'node:util';
import { type Document, isMap, isNode, isScalar, parseDocument, stringify } from 'yaml';
import { splitLines, withoutBom } from '../../repo/edit.ts';
import { appendLines, endingOf } from './lines.ts';

const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset) + 1;

/** The offset after the line that holds the character before `end`. */
const lineEnd = (text: string, end: number): number => text.indexOf('\n', end - 1) + 1 || text.length;

/** The edit of the lines if it means what `document` does. Else the library's text, with comments but its own spacing. */
function checked(text: string, edited: string, document: Document): string {
  const result = parseDocument(edited);
  const isRight = result.errors.length === 0 && isDeepStrictEqual(result.toJS() ?? {}, document.toJS());
  const body = isRight ? edited : document.toString({ lineWidth: 0 }).replace(/\r?\n/g, endingOf(text));
  return text.slice(0, text.length - withoutBom(text).length) + body;
}

/** Sets a key below the top level of a valid file, making the maps above it where they are missing. */
export function setNested(text: string, path: readonly string[], value: boolean): string {
  const body = withoutBom(text);
  const document = parseDocument(body);
  const depth = Math.max(
    0,
    path.findLastIndex((_, index) => isMap(document.getIn(path.slice(0, index), true))),
  );
  const parent = document.getIn(path.slice(0, depth), true);
  const old = document.getIn(path, true);
  const added = path.slice(depth + 1).reduceRight<unknown>((inner, key) => ({ [key]: inner }), value);
  const lines = splitLines(stringify({ [String(path[depth])]: added }));
  let edited = appendLines(body, lines);
  if (isScalar(old) && old.range) edited = body.slice(0, old.range[0]) + value + body.slice(old.range[1]);
  else if (depth > 0 && isMap(parent) && parent.range) {
    const indent = ' '.repeat(parent.range[0] - lineStart(body, parent.range[0]));
    const end = lineEnd(body, parent.range[1]);
    const indented = lines.map((line) => indent + line);
    edited = appendLines(body.slice(0, end), indented) + body.slice(end);
  }
  if (!isMap(document.contents)) document.contents = null;
  document.setIn(path.slice(0, depth + 1), document.createNode(added));
  return checked(text, edited, document);
}

/** Undoes `setNested`, with the maps that hold nothing else. Undefined when nothing is left. */
export function removeNested(text: string, path: readonly string[]): string | undefined {
  const body = withoutBom(text);
  const document = parseDocument(body);
  const maps = path.map((_, index) => document.getIn(path.slice(0, index), true));
  const depth = Math.max(
    0,
    maps.findLastIndex((map) => isMap(map) && map.items.length > 1),
  );
  const parent = maps[depth];
  const key = isMap(parent) && parent.items.find(({ key }) => isScalar(key) && key.value === path[depth])?.key;
  const value = document.getIn(path, true);
  let edited = body;
  if (isNode(key) && key.range && isNode(value) && value.range) {
    edited = body.slice(0, lineStart(body, key.range[0])) + body.slice(lineEnd(body, value.range[1]));
    if (!body.endsWith('\n')) edited = edited.replace(/\r?\n$/, '');
  }
  document.deleteIn(path.slice(0, depth + 1));
  return checked(text, edited, document) || undefined;
}
