// Edits JSON at the parser's offsets. The library's own `modify` reformats the neighbouring lines, and damages a
// one-line array when it removes the last item. Its main entry cannot be bundled.
import { findNodeAtLocation, type Node, type ParseError, parseTree } from 'jsonc-parser/lib/esm/main.js';
import { UserError } from '../errors.ts';
import { endingOf } from '../repo/edit.ts';

export type JsonPath = (string | number)[];

// A space for the BOM keeps the offsets true.
const parse = (text: string, errors: ParseError[] = []): Node | undefined =>
  parseTree(text.replace(/^\uFEFF/, ' '), errors, { disallowComments: true });

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

export function assertJson(text: string, file: string): void {
  const errors: ParseError[] = [];
  parse(text, errors);
  if (!errors[0]) return;
  throw new UserError(
    `${file}:${lineAt(text, errors[0].offset)}: not valid JSON, which allows no comment and no trailing comma. Mend it and run this again.`,
  );
}

export function nodeAt(text: string, path: JsonPath): Node | undefined {
  const root = parse(text);
  return root && findNodeAtLocation(root, path);
}

const endOf = (node: Node): number => node.offset + node.length;

const splice = (text: string, start: number, end: number, content: string): string =>
  text.slice(0, start) + content + text.slice(end);

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';

export function replaceAt(text: string, path: JsonPath, value: string): string {
  const node = nodeAt(text, path);
  return node ? splice(text, node.offset, endOf(node), JSON.stringify(value)) : text;
}

/** Adds a last item to the array at `path`, or with `key` a last property to the object, laid out like the rest. */
function append(text: string, path: JsonPath, value: unknown, key?: string): string {
  const parent = nodeAt(text, path);
  if (!parent) {
    const name = String(path.at(-1));
    return append(text, path.slice(0, -1), key === undefined ? [value] : { [key]: value }, name);
  }
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const last = parent.children?.at(-1);
  if (last && !text.slice(parent.offset, last.offset).includes('\n'))
    return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);

  const unit = /\n([ \t]+)/.exec(text)?.[1] ?? '  ';
  const outer = endingOf(text) + indentAt(text, parent.offset);
  const inner = last ? endingOf(text) + indentAt(text, last.offset) : outer + unit;
  const item = inner + label + JSON.stringify(value, undefined, unit).replaceAll('\n', inner);
  return last
    ? splice(text, endOf(last), endOf(last), `,${item}`)
    : splice(text, parent.offset + 1, endOf(parent) - 1, item + outer);
}

/** Adds a last item to the array at `path`, making the array and the objects above it where they are missing. */
export const appendItem = (text: string, path: JsonPath, value: unknown): string => append(text, path, value);

/** Adds a last property to the object at `path`. */
export const appendProperty = (text: string, path: JsonPath, key: string, value: unknown): string =>
  append(text, path, value, key);

/** Removes an item or a property with its comma. Undoes `appendItem` to the byte. */
export function removeAt(text: string, path: JsonPath): string {
  const value = nodeAt(text, path);
  const node = value?.parent?.type === 'property' ? value.parent : value;
  if (!node?.parent?.children) return text;
  const { parent } = node;
  const index = node.parent.children.indexOf(node);
  const [previous, next] = [parent.children?.[index - 1], parent.children?.[index + 1]];
  if (previous) return splice(text, endOf(previous), endOf(node), '');
  return next ? splice(text, node.offset, next.offset, '') : splice(text, parent.offset + 1, endOf(parent) - 1, '');
}
