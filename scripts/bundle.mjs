// Bundles the entries into dist/, or into the folder given as the argument.
//
// Node's ES module loader adds a fifth to a bare start, which is most of the hook's allowance. So the files at the top
// are CommonJS: hook.js holds the hook's quick paths, and the others only load their ES module from chunks/.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const PROGRAMS = { cli: 'src/cli/main.ts', action: 'src/action/main.ts', app: 'app/main.ts' };
/** The modules of src/hook/ that need libraries. They stay out of hook.js, which imports or starts them. */
const HOOK_PARTS = ['worker', 'session-start', 'stop'];

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = path.resolve(process.argv[2] ?? path.join(root, 'dist'));
const chunks = path.join(outdir, 'chunks');

const shared = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
};

const hookParts = {
  name: 'hook-parts',
  setup: ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^\\./(${HOOK_PARTS.join('|')})\\.ts$`) }, (module) => ({
      path: `./chunks/${path.basename(module.path, '.ts')}.js`,
      external: true,
    })),
};

fs.rmSync(chunks, { recursive: true, force: true });
await Promise.all([
  build({
    ...shared,
    entryPoints: { ...PROGRAMS, ...Object.fromEntries(HOOK_PARTS.map((name) => [name, `src/hook/${name}.ts`])) },
    outdir: chunks,
    format: 'esm',
    // It loads data files from its own folder. Only the App imports it.
    external: ['@electric-sql/pglite'],
    // Chunks keep the model SDK and the configuration schema unread until a run needs them.
    splitting: true,
    chunkNames: '[name]-[hash]',
    // CommonJS dependencies call require() for Node's own modules.
    banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
  }),
  build({
    ...shared,
    entryPoints: { hook: 'src/hook/main.ts' },
    outdir,
    format: 'cjs',
    plugins: [hookParts],
    // To the source, `import.meta.url` is always a file in chunks/.
    define: { 'import.meta.url': '__chunk' },
    banner: { js: "'use strict';const __chunk=require('node:url').pathToFileURL(__dirname+'/chunks/hook.js').href;" },
  }),
]);

for (const name of Object.keys(PROGRAMS)) {
  const text = `#!/usr/bin/env node\nimport('./chunks/${name}.js');\n`;
  fs.writeFileSync(path.join(outdir, `${name}.js`), text, { mode: name === 'cli' ? 0o755 : 0o644 });
}
// The folder then runs wherever it is copied.
fs.writeFileSync(path.join(outdir, 'package.json'), '{ "type": "commonjs" }\n');
fs.writeFileSync(path.join(chunks, 'package.json'), '{ "type": "module" }\n');
