import { Ajv } from 'ajv';
import { unsupported, Violation } from './http.ts';
import { routes } from './routes/index.ts';

const options = {
  strict: false,
  formats: { 'date-time': /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/ },
};
const bodies = new Ajv({ ...options, logger: false, validateSchema: false });
const parameters = new Ajv({ ...options, logger: false, validateSchema: false, coerceTypes: true });

/** OpenAPI allows keys that it does not list. GitHub ignores most, which would hide a misspelt one. */
function closed(schema) {
  // Ajv takes `nullable` only beside a type.
  if (schema.nullable && !schema.type) return { anyOf: [{ type: 'null' }, closed({ ...schema, nullable: undefined })] };
  const copy = { ...schema };
  if (schema.items) copy.items = closed(schema.items);
  if (schema.properties) {
    copy.properties = Object.fromEntries(Object.entries(schema.properties).map(([key, value]) => [key, closed(value)]));
    copy.additionalProperties ??= false;
  } else {
    for (const choice of ['oneOf', 'anyOf']) if (schema[choice]) copy[choice] = schema[choice].map(closed);
  }
  return copy;
}

/** In an address all is text: an id fits "a number or a name" both ways, and `created` takes a range of times. */
function asText(schema) {
  const properties = Object.entries(schema.properties ?? {}).map(([key, { oneOf, ...rest }]) => [
    key,
    key === 'created' ? { type: 'string' } : { ...rest, ...(oneOf && { anyOf: oneOf }) },
  ]);
  return { ...schema, properties: Object.fromEntries(properties) };
}

function prepare(name, route, operation) {
  if (!operation) throw new Error(`${name} is not in openapi.generated.json: run scripts/extract-openapi.mjs`);
  const [method, template] = name.split(' ');
  const spans = (key) => operation.multiSegment.includes(key);
  const pattern = template.replace(/\/\{(\w+)\}/g, (_, key) => {
    if (spans(key)) return key === 'path' ? '(?:/|$)(?<path>.*)' : `/(?<${key}>.+)`;
    return `/(?<${key}>${operation.path.properties[key].type === 'integer' ? '\\d+' : '[^/]+'})`;
  });
  return {
    route,
    method,
    pattern: new RegExp(`^${pattern}$`),
    literals: template.split('/').filter((part) => !part.startsWith('{')).length,
    path: asText(operation.path),
    query: closed(asText(operation.query)),
    body: closed(operation.body ?? { type: 'object', properties: {} }),
  };
}

let operations = [];

export async function loadOperations() {
  if (operations.length) return;
  // swc drops the attribute from a static import, and jest then warns.
  const { default: description } = await import('./openapi.generated.json', { with: { type: 'json' } });
  // The most specific first: a parameter that spans segments would swallow longer routes.
  operations = Object.entries(routes)
    .map(([name, route]) => prepare(name, route, description.operations[name]))
    .sort((a, b) => b.literals - a.literals);
}

function check(ajv, schema, value, what) {
  const validate = ajv.compile(schema);
  if (validate(value)) return value;
  const faults = validate.errors.map(({ instancePath, message, params }) =>
    [what + instancePath, message, params.additionalProperty].filter(Boolean).join(' '),
  );
  throw new Violation(422, `Invalid request: ${faults.join('; ')}`);
}

/** The route for a request with its typed parameters, once the request fits GitHub's description. */
export function matchRoute(method, url, body) {
  const operation = operations.find((each) => each.method === method && each.pattern.test(url.pathname));
  if (!operation) throw new Violation(404, 'Not Found: the stand-in has no such route');
  const segments = Object.entries(operation.pattern.exec(url.pathname).groups ?? {});
  const params = Object.fromEntries(segments.map(([key, value]) => [key, decodeURIComponent(value)]));
  check(parameters, operation.path, params, 'path');
  const query = check(parameters, operation.query, Object.fromEntries(url.searchParams), 'query');
  check(bodies, operation.body, body, 'body');
  const honoured = ['page', 'per_page', ...(operation.route.query ?? [])];
  const ignored = Object.keys(query).find((key) => !honoured.includes(key));
  if (ignored) throw unsupported(`the query parameter ${ignored} here`);
  return { route: operation.route, params, query };
}
