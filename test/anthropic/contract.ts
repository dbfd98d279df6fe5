// What the Messages API refuses.
const FIELDS = new Set(
  'model max_tokens messages system output_config thinking tools tool_choice cache_control metadata stop_sequences'.split(
    ' ',
  ),
);
const KEYWORDS = new Set(
  'type properties required additionalProperties items minItems enum const anyOf allOf $ref $defs description title default format pattern'.split(
    ' ',
  ),
);
const EFFORTS = [undefined, 'low', 'medium', 'high', 'xhigh', 'max'];

export const blocksOf = (content) =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

/** Every block of a request, in the order in which the cache sees them. */
export const promptBlocks = (body) => [
  ...(body.tools ?? []),
  ...blocksOf(body.system),
  ...body.messages.flatMap((message) => blocksOf(message.content)),
];

const nodesOf = (schema) => [
  schema,
  ...[
    ...Object.values(schema.properties ?? {}),
    ...Object.values(schema.$defs ?? {}),
    ...(schema.anyOf ?? []),
    ...(schema.allOf ?? []),
    ...(schema.items ? [schema.items] : []),
  ].flatMap(nodesOf),
];

function isRecursive(root, node = root, seen = ['#']) {
  return nodesOf({ ...node, $defs: {} }).some(
    ({ $ref }) =>
      $ref && (seen.includes($ref) || isRecursive(root, root.$defs?.[$ref.split('/').pop()], [...seen, $ref])),
  );
}

/** The API accepts such a list, but may end it after its first item. Refusing it here holds every schema to that. */
export function endsInFreeText(root) {
  const resolved = (node) => (node.$ref ? root.$defs[node.$ref.split('/').pop()] : node);
  const items = nodesOf(root).flatMap((node) => (node.items ? (node.items.anyOf ?? [node.items]) : []));
  return items.map(resolved).some(({ properties, required }) => {
    if (!properties) return false;
    const [name, last] = Object.entries(properties).at(-1);
    return !required?.includes(name) || !(last.enum || ['boolean', 'number', 'integer'].includes(last.type));
  });
}

function schemaFault(schema) {
  const nodes = nodesOf(schema);
  for (const node of nodes) {
    const unknown = Object.keys(node).find((keyword) => !KEYWORDS.has(keyword));
    if (unknown) return `the keyword ${unknown} is not supported`;
    if (node.minItems > 1) return 'minItems must be 0 or 1';
    if (node.type === 'object' && node.additionalProperties !== false) return 'additionalProperties must be false';
    if (node.$ref && !node.$ref.startsWith('#')) return 'an external $ref is not supported';
    if (/\(\?<?[=!]|\\[b1-9]/.test(node.pattern ?? '')) return 'the pattern is not supported';
  }
  if (isRecursive(schema)) return 'recursion is not supported';
  if (endsInFreeText(schema)) return 'the items of a list must end in a short, required property';
  const optional = nodes.flatMap((node) =>
    Object.keys(node.properties ?? {}).filter((key) => !node.required?.includes(key)),
  );
  if (optional.length > 24) return 'too many optional parameters';
  if (nodes.filter((node) => node.anyOf || Array.isArray(node.type)).length > 16) return 'too many union types';
}

/** Why the API would answer this body with a 400, if it would. */
export function requestFault(body) {
  const unknown = Object.keys(body).find((field) => !FIELDS.has(field));
  if (unknown) return `${unknown}: Extra inputs are not permitted`;
  if (typeof body.model !== 'string') return 'model: Field required';
  if (!Number.isInteger(body.max_tokens) || body.max_tokens < 1 || body.max_tokens > 128_000) {
    return 'max_tokens: must be an integer from 1 to 128000';
  }
  if (body.thinking && body.thinking.type !== 'adaptive') return 'thinking: cannot be turned off or given a budget';
  if (['any', 'tool'].includes(body.tool_choice?.type)) return 'tool_choice: forced tool use is not supported';
  if (!body.messages?.length) return 'messages: at least one message is required';
  if (body.messages.at(-1).role !== 'user') return 'messages: assistant prefill is not supported';
  const blocks = promptBlocks(body);
  if (blocks.some((block) => block.type === 'text' && !block.text.trim())) return 'text blocks must not be empty';
  if (blocks.some((block) => block.type === 'text' && !block.text.isWellFormed())) return 'invalid surrogate in string';
  if ([body, ...blocks].filter((block) => block.cache_control).length > 4) return 'at most 4 cache_control blocks';
  const { effort, format } = body.output_config ?? {};
  if (!EFFORTS.includes(effort)) return 'output_config.effort: not a known level';
  if (!format) return undefined;
  if (format.type !== 'json_schema' || Object.keys(format).length !== 2) return 'output_config.format: invalid';
  const fault = schemaFault(format.schema);
  return fault && `output_config.format.schema: ${fault}`;
}
