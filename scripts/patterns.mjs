// Lists the regular expressions of the source, for test/fuzz/patterns.test.ts and bench/patterns.mjs.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { relative, sep } from 'node:path';
import { parseSync } from '@swc/core';
import { build } from 'esbuild';

/** Loading these starts a program. */
const ENTRY = /(?:main|worker)\.ts$/;

const sourceFiles = () =>
  ['src', 'app']
    .flatMap((top) => fs.readdirSync(top, { recursive: true }).map((name) => `${top}/${name.replaceAll(sep, '/')}`))
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.d.ts'))
    .sort();

function literalsIn(file) {
  const found = [];
  const visit = (node) => {
    if (node.type === 'RegExpLiteral') found.push({ file, source: node.pattern, flags: node.flags });
    for (const child of Object.values(node)) if (child && typeof child === 'object') visit(child);
  };
  visit(parseSync(fs.readFileSync(file, 'utf8'), { syntax: 'typescript' }));
  return found;
}

/** Loads the files, each with a `RegExp` of its own that records what it is given. */
async function builtIn(files) {
  const recording = ({ path }) => ({
    contents: `const RegExp = recorder(${JSON.stringify(path)});${fs.readFileSync(path, 'utf8')}`,
    loader: 'ts',
  });
  const { outputFiles } = await build({
    stdin: { contents: files.map((file) => `import './${file}';`).join(''), resolveDir: '.' },
    bundle: true,
    packages: 'external',
    // Only a bundler can load the build that the source names.
    alias: { 'jsonc-parser/lib/esm/main.js': 'jsonc-parser' },
    platform: 'node',
    write: false,
    plugins: [{ name: 'recording', setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, recording) }],
  });
  const found = [];
  const recorder = (path) =>
    new Proxy(RegExp, {
      construct(_, args) {
        const pattern = new RegExp(...args);
        found.push({ file: relative('.', path).replaceAll(sep, '/'), source: pattern.source, flags: pattern.flags });
        return pattern;
      },
    });
  new Function('require', 'recorder', outputFiles[0].text)(createRequire(import.meta.url), recorder);
  return found;
}

/** `{ file, source, flags }` of every literal, and of every pattern that is built as its module loads. */
export async function allPatterns() {
  const files = sourceFiles();
  const builders = files.filter(
    (file) => !ENTRY.test(file) && /\b(?:RegExp|anyOf)\(/.test(fs.readFileSync(file, 'utf8')),
  );
  return [...files.flatMap(literalsIn), ...(await builtIn(builders))];
}
