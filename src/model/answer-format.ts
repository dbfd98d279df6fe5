import type * as z from 'zod';

/** The parts of a JSON Schema that the answers' schemas use. */
interface JsonSchema {
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  [keyword: string]: unknown;
}

const END: [string, JsonSchema] = ['end', { type: 'boolean', description: 'Always true. It ends this item.' }];

const isShort = (schema: JsonSchema): boolean =>
  schema.enum !== undefined || ['boolean', 'number', 'integer'].includes(String(schema.type));

/** Ends an item with a verdict or a number of its own if it has one, and otherwise with a mark that parsing drops. */
function endingShort(item: JsonSchema): JsonSchema {
  if (!item.properties) return item;
  const { required = [] } = item;
  const properties = Object.entries(item.properties);
  const last = properties.findLast(([name, schema]) => required.includes(name) && isShort(schema)) ?? END;
  return {
    ...item,
    properties: Object.fromEntries([...properties.filter((property) => property !== last), last]),
    required: [...required.filter((name) => name !== last[0]), last[0]],
  };
}

function withShortEndings(schema: JsonSchema): JsonSchema {
  const { properties, items, anyOf } = schema;
  return {
    ...schema,
    ...(properties && {
      properties: Object.fromEntries(
        Object.entries(properties).map(([name, value]) => [name, withShortEndings(value)]),
      ),
    }),
    ...(items && { items: endingShort(withShortEndings(items)) }),
    ...(anyOf && { anyOf: anyOf.map(withShortEndings) }),
  };
}

/**
 * The schema as a model is given it. Anthropic warns that a list can stop after its first item when each item ends in
 * long free text, which would silently lose the other edits of a fix. So every item ends in something short.
 */
export function answerFormat(schema: z.ZodType): JsonSchema & { type: 'object' } {
  const { $schema: _dialect, ...format } = schema.toJSONSchema();
  return { ...withShortEndings(format as JsonSchema), type: 'object' };
}
