// Preloaded into bundles under test: compiling them anew at every start would take a quarter of the suite's time.
// Node 20 has no compile cache of its own.
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { cachedDataVersionTag, setFlagsFromString } = require('node:v8');
const vm = require('node:vm');

// Its arguments are the hook's to choose. `nodeArgs` says why it needs this one.
if (process.argv[1]?.endsWith('worker.js')) setFlagsFromString('--liftoff-only');

const loadPlainly = Module._extensions['.js'];
const uncached = new Map();

Module._extensions['.js'] = (module, file) => {
  if (path.basename(module.path) !== 'chunks') return loadPlainly(module, file);
  const name = `${path.basename(file)}-${cachedDataVersionTag()}`;
  const cache = path.join(module.path, '../../code-cache', name);
  const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
  const script = new vm.Script(Module.wrap(fs.readFileSync(file, 'utf8')), { filename: file, cachedData });
  if (!cachedData) uncached.set(cache, script);
  script.runInThisContext()(module.exports, Module.createRequire(file), module, file, module.path);
};

/** Late, so that the functions which have run are in it. */
function save() {
  for (const [cache, script] of uncached) {
    fs.writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    fs.renameSync(`${cache}.${process.pid}`, cache);
  }
  uncached.clear();
}

process.once('exit', save);
// The App is killed, and never exits.
setTimeout(save, 5000).unref();
