import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import type * as z from 'zod';
import { UserError } from '../errors.ts';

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

/** Parses a YAML file that a person wrote. Each fault is reported with its key and line. */
export function parseYaml<T>(text: string, schema: z.ZodType<T>, file: string): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}`;

  const [syntaxError] = document.errors;
  if (syntaxError) throw new UserError(`${at(syntaxError.pos[0])}: not valid YAML: ${syntaxError.message}.`);
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw new UserError(
        `${at(alias.range?.[0] ?? 0)}: not valid YAML: put quotes around a value that starts with *.`,
      );
    },
    // A key whose entries are all commented out is left with no value.
    Pair: (_, { value }) => (isScalar(value) && value.source === '' && value.value === null ? visit.REMOVE : undefined),
  });

  const result = schema.safeParse(document.toJS() ?? {});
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
      .map(({ path, message }) => `${at(offsetOf(document, path))}: ${keyName(path) || 'top level'}: ${message}.`)
      .join('\n'),
  );
}
