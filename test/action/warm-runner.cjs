// Runs the bundled Action again and again in one process, since starting Node costs more than a run does.
// Every module is evaluated anew, unless `resumes` says that the run is for the same event as the last one.
const fs = require('node:fs');
const Module = require('node:module');
const vm = require('node:vm');

const compiled = new Map();

Module._extensions['.js'] = (module, file) => {
  const source = () => Module.wrap(fs.readFileSync(file, 'utf8').replace(/^#!.*/, ''));
  if (!compiled.has(file)) compiled.set(file, vm.runInThisContext(source(), { filename: file }));
  compiled.get(file)(module.exports, Module.createRequire(file), module, file, module.path);
};

/** A test can make the deadlines pass, instead of waiting for them. */
let expiry;
const { timeout } = AbortSignal;
AbortSignal.timeout = (ms) => {
  const [controller, signal] = [new AbortController(), timeout(ms)];
  signal.addEventListener('abort', () => controller.abort(signal.reason));
  expiry.push(controller);
  return controller.signal;
};

function expire() {
  for (const controller of expiry.splice(0)) controller.abort(new DOMException('Timed out', 'TimeoutError'));
}

function run({ file, cwd, env, resumes }) {
  expiry = [];
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  const written = { stdout: '', stderr: '' };
  for (const stream of Object.keys(written)) {
    process[stream].write = (text) => {
      written[stream] += text;
      return true;
    };
  }
  for (const name of Object.keys(require.cache)) if (!resumes || name.endsWith('action.js')) delete require.cache[name];

  // The run has ended when a process of its own would.
  process.channel.unref();
  process.once('beforeExit', () => {
    process.channel.ref();
    process.send({ code: process.exitCode ?? 0, ...written });
    process.exitCode = undefined;
  });
  Module.createRequire(file)(file);
}

process.on('message', (message) => (message === 'expire' ? expire() : run(message)));
