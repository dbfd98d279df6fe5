// Bundles the entries into dist/, or into the folder given as the argument.
//
// Node's ES module loader would cost the hook most of its allowance, and `check` much of its own, so all is CommonJS.
// hook.js holds the hook's quick paths. The other programs at the top only call their entry's `main` in chunks/.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';
import { withStableNames } from './chunk-names.mjs';
import { noticesFor } from './notices.mjs';

const PROGRAMS = { cli: 'src/cli/main.ts', action: 'src/action/main.ts', app: 'app/main.ts' };
/** The modules of src/hook/ that need libraries. They stay out of hook.js, which imports or starts them. */
const HOOK_PARTS = ['worker', 'session-start', 'stop', 'tell'];
/** It and all that it imports, which a repeated `check` needs, are one chunk. Each file costs start-up time. */
const CORE = 'src/cli/check.ts';
const PLUGIN_FILES = [
  '.claude-plugin/plugin.json',
  'hooks/hooks.json',
  'agents/diagnostician.md',
  'skills/self-heal/SKILL.md',
];
/** Node 22 and later keep the compiled code for the next start. */
const COMPILE_CACHE = "require('node:module').enableCompileCache?.();\n";

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = path.resolve(process.argv[2] ?? path.join(root, 'dist'));
const chunks = path.join(outdir, 'chunks');

const output = {
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
};
// Paths stand in the output, and must be the same where node_modules is a link.
const bundling = { ...output, absWorkingDir: root, bundle: true, metafile: true, preserveSymlinks: true };
/** To the source, `import.meta.url` is always a file in chunks/. */
const commonJs = { format: 'cjs', supported: { 'dynamic-import': false }, define: { 'import.meta.url': '__chunk' } };
const prelude = (file) => `'use strict';const __chunk=require('node:url').pathToFileURL(${file}).href;`;

const hookParts = {
  name: 'hook-parts',
  setup: ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^\\./(${HOOK_PARTS.join('|')})\\.ts$`) }, (module) => ({
      path: `./chunks/${path.basename(module.path, '.ts')}.js`,
      external: true,
    })),
};

const { metafile: core } = await build({
  ...bundling,
  entryPoints: [CORE],
  write: false,
  format: 'esm',
  plugins: [
    {
      name: 'static-imports',
      setup: ({ onResolve }) =>
        onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined)),
    },
  ],
});

/** Modules share a chunk if the same entries lead to them. So each module outside the core is made to import it. */
const oneCore = {
  name: 'one-core',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path: file }) => {
      if (path.relative(root, file).replaceAll(path.sep, '/') in core.inputs) return undefined;
      const contents = `import ${JSON.stringify(path.join(root, CORE))};${fs.readFileSync(file, 'utf8')}`;
      return { contents, loader: 'ts' };
    }),
};

const [split, hook] = await Promise.all([
  // Chunks keep the model SDK and the configuration schema unread until a run needs them. Only ES modules can be split.
  build({
    ...bundling,
    entryPoints: {
      ...PROGRAMS,
      io: 'src/io.ts',
      ...Object.fromEntries(HOOK_PARTS.map((name) => [name, `src/hook/${name}.ts`])),
    },
    outdir: chunks,
    format: 'esm',
    splitting: true,
    plugins: [oneCore],
    // Here it would copy a constant into each chunk that uses it. It is done for each chunk alone, below.
    minifySyntax: false,
    // It loads data files from its own folder. Only the App imports it.
    external: ['@electric-sql/pglite'],
    write: false,
  }),
  build({
    ...bundling,
    ...commonJs,
    stdin: {
      contents: "export { main } from './src/hook/main.ts'; export { runAsProcess } from './src/io.ts';",
      resolveDir: root,
    },
    outfile: path.join(outdir, 'hook.js'),
    footer: { js: 'if(require.main===module)module.exports.runAsProcess(module.exports.main);' },
    plugins: [hookParts],
    banner: { js: prelude("__dirname+'/chunks/hook.js'") },
  }),
]);

fs.rmSync(chunks, { recursive: true, force: true });
fs.mkdirSync(chunks);
const named = withStableNames(split);
// What one build has cached, no other may read: see src/local/git-cache.ts.
const digest = createHash('sha256')
  .update(
    named
      .map(({ text }) => text)
      .sort()
      .join(''),
  )
  .digest('hex');
await Promise.all(
  named.map(async ({ name, text: code }) => {
    const text = code.replace('DIGEST_OF_THE_BUILD', digest);
    const strict = text.includes('import.meta.url') ? prelude('__filename') : "'use strict';";
    const banner = strict + (HOOK_PARTS.includes(path.basename(name, '.js')) ? COMPILE_CACHE : '');
    fs.writeFileSync(
      path.join(chunks, name),
      (await transform(text.replace(/^#!.*/, ''), { ...output, ...commonJs, banner })).code,
    );
  }),
);
for (const name of Object.keys(PROGRAMS)) {
  const start = `const { main } = require('./chunks/${name}.js');\nrequire('./chunks/io.js').runAsProcess(main);\n`;
  const text = `#!/usr/bin/env node\n${name === 'cli' ? COMPILE_CACHE : ''}${start}`;
  fs.writeFileSync(path.join(outdir, `${name}.js`), text, { mode: name === 'cli' ? 0o755 : 0o644 });
}
fs.writeFileSync(path.join(outdir, 'THIRD-PARTY-NOTICES.txt'), noticesFor(root, [split.metafile, hook.metafile]));
// The folder then runs wherever it is copied.
fs.writeFileSync(path.join(outdir, 'package.json'), '{ "type": "commonjs" }\n');

// The folder is also the plugin that the marketplace offers. Claude Code runs `npm ci` on a plugin that has a lockfile,
// so the repository's root would bring all the development tools. Links to these files would not survive git on Windows.
for (const name of PLUGIN_FILES) {
  const text = fs.readFileSync(path.join(root, name), 'utf8').replaceAll('/dist/hook.js', '/hook.js');
  fs.mkdirSync(path.dirname(path.join(outdir, name)), { recursive: true });
  fs.writeFileSync(path.join(outdir, name), text);
}
