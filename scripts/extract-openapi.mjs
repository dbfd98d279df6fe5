// Writes the part of GitHub's OpenAPI description that the stand-in's routes use, and checks the stand-in's GraphQL
// schema against GitHub's. The two sources are too large to be dependencies, so they are installed elsewhere.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildSchema, findBreakingChanges } from 'graphql';

const USAGE = `Usage:
  npm install --prefix DIR @octokit/openapi@24.0.0 @octokit/graphql-schema@16.0.0
  node scripts/extract-openapi.mjs DIR`;
const PROSE = /^(description|title|examples?|x-.*)$/;

const standIn = fileURLToPath(new URL('../test/github/', import.meta.url));
const [prefix] = process.argv.slice(2);
if (!prefix) {
  console.error(USAGE);
  process.exit(2);
}

const source = (file) => fs.readFileSync(path.join(prefix, 'node_modules/@octokit', file), 'utf8');
const description = JSON.parse(source('openapi/generated/api.github.com.json'));

async function load(file) {
  const entryPoints = [path.join(standIn, file)];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, platform: 'node', format: 'esm' });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

function follow(node) {
  if (!node.$ref) return node;
  const [, ...keys] = node.$ref.split('/');
  return follow(keys.reduce((parent, key) => parent[key], description));
}

/** A schema with references inlined and prose removed. A property may itself be named `description` or `title`. */
function bare(node, holdsNames = false) {
  if (Array.isArray(node)) return node.map((item) => bare(item));
  if (node === null || typeof node !== 'object') return node;
  const entries = Object.entries(follow(node)).filter(([key]) => holdsNames || !PROSE.test(key));
  return Object.fromEntries(entries.map(([key, value]) => [key, bare(value, !holdsNames && key === 'properties')]));
}

function extract(route) {
  const [method, template] = route.split(' ');
  const operation = description.paths[template]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub has no route ${route}`);
  const parameters = (operation.parameters ?? []).map(follow);
  const schemaOf = (place) => {
    const here = parameters.filter((parameter) => parameter.in === place);
    return {
      type: 'object',
      properties: Object.fromEntries(here.map(({ name, schema }) => [name, bare(schema)])),
      required: here.filter(({ required }) => required).map(({ name }) => name),
    };
  };
  return {
    multiSegment: parameters.filter((parameter) => parameter['x-multi-segment']).map(({ name }) => name),
    path: schemaOf('path'),
    query: schemaOf('query'),
    body: bare(operation.requestBody?.content['application/json'].schema),
  };
}

// Whatever would break in going from our schema to GitHub's is something that we made up.
const ours = buildSchema((await load('graphql-schema.ts')).typeDefinitions);
const inventions = findBreakingChanges(
  ours,
  buildSchema(source('graphql-schema/schema.graphql'), { assumeValid: true }),
);
if (inventions.length)
  throw new Error(`Not GitHub's GraphQL schema:\n${inventions.map((c) => c.description).join('\n')}`);

const routes = Object.keys((await load('routes/index.ts')).routes).sort();
const credit = {
  source: `GitHub's REST API description (github/rest-api-description, MIT, Copyright (c) GitHub), from @octokit/openapi ${JSON.parse(source('openapi/package.json')).version}. Extracted by scripts/extract-openapi.mjs.`,
  license: source('openapi/LICENSE'),
};
// One line for each route keeps the file small and its diffs readable.
const field = ([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`;
const operations = routes.map((route) => `    ${field([route, extract(route)])}`).join(',\n');
const head = Object.entries(credit).map(field).join(',\n  ');
fs.writeFileSync(
  path.join(standIn, 'openapi.generated.json'),
  `{\n  ${head},\n  "operations": {\n${operations}\n  }\n}\n`,
);
console.log(`Extracted ${routes.length} routes. The GraphQL schema agrees with GitHub's.`);
