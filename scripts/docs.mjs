// Writes the pages and the JSON Schema that derive from the source. With --check, fails if one is out of date.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

async function loadSource() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'driftmend-docs-'));
  const outfile = path.join(folder, 'source.cjs');
  const contents = `
    export { toJSONSchema } from 'zod';
    export { configSchema } from './src/config/schema.ts';
    export { userConfigSchema } from './src/config/user-schema.ts';
    export { RULE_REFERENCE } from './src/drift/rule-reference.ts';`;
  await build({ stdin: { contents, resolveDir: '.' }, bundle: true, platform: 'node', outfile });
  const source = await import(pathToFileURL(outfile).href);
  fs.rmSync(folder, { recursive: true });
  return source.default;
}

const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

function keyRows(schema, prefix = '') {
  return Object.entries(schema.properties ?? {}).flatMap(([key, value]) => {
    const fallback = value.default === undefined ? '' : `\`${JSON.stringify(value.default).replaceAll('"', '')}\``;
    return [
      ...(value.description ? [[`\`${prefix}${key}\``, fallback, value.description]] : []),
      ...keyRows(value, `${prefix}${key}.`),
      ...keyRows(value.items ?? {}, `${prefix}${key}[].`),
      ...keyRows(value.additionalProperties || {}, `${prefix}${key}.FOLDER.`),
    ];
  });
}

const keyTable = (schema) => table(['Key', 'Default', 'Meaning'], keyRows(schema));

/** The page with its generated blocks filled, in order. */
const withTables = (page, ...tables) =>
  fs
    .readFileSync(page, 'utf8')
    .replace(
      /(<!-- begin generated.*-->\n)[\s\S]*?(<!-- end generated -->)/g,
      (_, begin, end) => `${begin}${tables.shift()}\n${end}`,
    );

const { toJSONSchema, configSchema, userConfigSchema, RULE_REFERENCE } = await loadSource();
const schema = toJSONSchema(configSchema, { io: 'input' });
const userSchema = toJSONSchema(userConfigSchema, { io: 'input' });
const ruleRows = RULE_REFERENCE.map(({ id, description }) => [`[\`${id}\`](#${id})`, description]);
const files = {
  'driftmend.schema.json': `${JSON.stringify(schema, undefined, 2)}\n`,
  'docs/configuration.md': withTables('docs/configuration.md', keyTable(schema), keyTable(userSchema)),
  'docs/rules.md': withTables('docs/rules.md', table(['Rule', 'Reports'], ruleRows)),
};

for (const [file, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) fs.writeFileSync(file, text);
  else if (fs.readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is out of date: run npm run docs.`);
    process.exitCode = 1;
  }
}
