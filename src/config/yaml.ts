import { type Document, isMap, isNode, isScalar, LineCounter, type Node, parseDocument, visit } from 'yaml';
import type * as z from 'zod';
import { UserError } from '../errors.ts';
import { MAX_CONFIG_BYTES, MAX_YAML_DEPTH } from '../limits.ts';
import { withoutBom } from '../repo/edit.ts';
import { isNestedTooDeeply } from '../repo/yaml-depth.ts';
import { thousands } from '../text/plural.ts';

const MAX_FAULTS = 20;

/** Where the deepest existing key of `path` starts. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

const keyName = (path: readonly PropertyKey[]): string =>
  path.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`)).join('');

export const tooLarge = (file: string): UserError =>
  new UserError(
    `${file} has more than ${thousands(MAX_CONFIG_BYTES)} bytes. Shorten it: one glob can name many files.`,
  );

function valueIn(document: Document, file: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch (cause) {
    throw new UserError(`${file}: its aliases repeat too much. Write the values out.`, { cause });
  }
}

/** Parses a YAML file that a person wrote. Each fault is reported with its key and line. */
export function parseYaml<T>(text: string, schema: z.ZodType<T>, file: string): T {
  if (Buffer.byteLength(text) > MAX_CONFIG_BYTES) throw tooLarge(file);
  return parseAnyYaml(text, schema, file, { keepEmpty: false });
}

/** The same for a format that is not ours, where a key without a value may mean something. The caller limits the size. */
export function parseAnyYaml<T>(
  text: string,
  schema: z.ZodType<T>,
  file: string,
  { keepEmpty }: { keepEmpty: boolean },
): T {
  if (text.includes('\0')) throw new UserError(`${file} is not UTF-8 text. Save it as UTF-8.`);
  // The parser ends no line at a CR alone, as YAML does.
  const yaml = withoutBom(text).replace(/\r\n?/g, '\n');
  if (isNestedTooDeeply(yaml)) {
    throw new UserError(`${file} reaches ${MAX_YAML_DEPTH} levels of nesting. Close its brackets or flatten it.`);
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const at = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}`;

  const [syntaxError] = document.errors;
  if (syntaxError) throw new UserError(`${at(syntaxError.pos[0])}: not valid YAML: ${syntaxError.message}.`);
  const anchors = new Map<string | undefined, Node>();
  visit(document, {
    Value: (_, node) => void anchors.set(node.anchor, node),
    Alias(_, alias, parents) {
      const named = anchors.get(alias.source);
      if (named && !parents.includes(named)) return;
      const remedy = named
        ? 'move this alias out of the value that it names'
        : 'put quotes around a value that starts with *';
      throw new UserError(`${at(alias.range?.[0] ?? 0)}: not valid YAML: ${remedy}.`);
    },
    // A key whose entries are all commented out is left with no value.
    Pair: (_, { value }) =>
      !keepEmpty && isScalar(value) && value.source === '' && value.value === null ? visit.REMOVE : undefined,
  });

  const result = schema.safeParse(valueIn(document, file));
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          path: [...issue.path, key],
          message: 'unknown key; check its spelling or remove it',
        }))
      : [issue],
  );
  throw new UserError(
    faults
      .slice(0, MAX_FAULTS)
      .map(({ path, message }) => `${at(offsetOf(document, path))}: ${keyName(path) || 'top level'}: ${message}.`)
      .join('\n'),
  );
}
