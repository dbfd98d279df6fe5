// esbuild names a chunk by a hash of its text and of all that it imports, so one edit would rename many files.
import path from 'node:path';

const HASHED = /-[A-Z0-9]{8}\.js$/;

/** `src/drift/diagnose.ts` gives `drift-diagnose`, and `node_modules/yaml/dist/index.js` gives `lib-yaml-dist-index`. */
const slugOf = (source) =>
  source
    .replace(/^src\//, '')
    .replace(/^node_modules\//, 'lib/')
    .replace(/\.\w+$/, '')
    .replace(/\W+/g, '-')
    .toLowerCase();

/** A module lies in one chunk only, so its path tells that chunk from the others. */
function nameOf({ entryPoint, inputs }) {
  if (entryPoint) return `${slugOf(entryPoint)}.js`;
  const sources = Object.keys(inputs).sort();
  const source = sources.find((file) => !file.startsWith('node_modules/')) ?? sources[0];
  return source ? `${slugOf(source)}.shared.js` : 'runtime.js';
}

/** The files of a split build as `{ name, text }`, each named after a module that it holds. */
export function withStableNames({ metafile, outputFiles }) {
  const names = new Map();
  for (const [file, chunk] of Object.entries(metafile.outputs)) {
    const name = HASHED.test(file) ? nameOf(chunk) : path.basename(file);
    if ([...names.values()].includes(name)) throw new Error(`Two chunks would be ${name}. Rename one's module.`);
    names.set(path.basename(file), name);
  }
  const renamed = (text) =>
    text.replace(/(?<="\.\/)[^"/]+-[A-Z0-9]{8}\.js(?=")/g, (hashed) => names.get(hashed) ?? hashed);
  return outputFiles.map((file) => ({ name: names.get(path.basename(file.path)), text: renamed(file.text) }));
}
