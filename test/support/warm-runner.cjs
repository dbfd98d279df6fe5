// Runs bundles again and again in one process, since starting Node and loading the libraries costs more than a run does.
// It listens on `FOLDER/PID.idle`, which a test renames to `.busy` to have it for one run.
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const readline = require('node:readline');

const own = (suffix) => path.join(process.argv[2], `${process.pid}.${suffix}`);
const [idle, busy, summary] = ['idle', 'busy', 'summary'].map(own);

/** A test can make the deadlines pass, instead of waiting for them. */
let deadlines = [];
const { timeout } = AbortSignal;
AbortSignal.timeout = (ms) => {
  const [controller, signal] = [new AbortController(), timeout(ms)];
  signal.addEventListener('abort', () => controller.abort(signal.reason));
  deadlines.push(controller);
  return controller.signal;
};

function expire() {
  for (const controller of deadlines.splice(0)) controller.abort(new DOMException('Timed out', 'TimeoutError'));
}

const readsEvent = new Map();

/** The toolkit reads the event as it loads, so it and all that imports it are loaded anew, like the entries. */
function forgetLastRun(file) {
  const stale = new Set([file, path.join(file, '../chunks', path.basename(file))]);
  for (const name of Object.keys(require.cache)) {
    if (!readsEvent.has(name)) readsEvent.set(name, fs.readFileSync(name, 'utf8').includes('GITHUB_EVENT_PATH'));
    if (name !== __filename && readsEvent.get(name)) stale.add(name);
  }
  for (const name of stale) {
    delete require.cache[name];
    for (const { filename, children } of Object.values(require.cache))
      if (children.some((child) => child.filename === name)) stale.add(filename);
  }
  module.children.length = 0;
}

function enter({ file, args, cwd, env }) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, file, ...args];
  process.chdir(cwd);
  if (!env.GITHUB_STEP_SUMMARY) return;
  // The toolkit remembers the first path.
  fs.rmSync(summary, { force: true });
  fs.symlinkSync(env.GITHUB_STEP_SUMMARY, summary);
  process.env.GITHUB_STEP_SUMMARY = summary;
}

/** What a run leaves for the end of its process happens now. */
function leave() {
  process.emit('exit', process.exitCode ?? 0);
  for (const event of ['exit', 'SIGINT', 'SIGTERM', 'SIGHUP', 'SIGXFSZ', 'uncaughtException'])
    process.removeAllListeners(event);
  process.stdout.removeAllListeners('error');
}

function run(job, socket) {
  deadlines = [];
  enter(job);
  const written = { stdout: '', stderr: '' };
  for (const stream of Object.keys(written)) {
    process[stream].write = (text) => {
      written[stream] += text;
      return true;
    };
  }
  // The run has ended when a process of its own would.
  server.unref();
  socket.unref();
  process.once('beforeExit', () => {
    server.ref();
    leave();
    socket.end(JSON.stringify({ code: process.exitCode ?? 0, ...written }));
    process.exitCode = undefined;
    fs.renameSync(busy, idle);
    retirement.refresh();
  });
  forgetLastRun(job.file);
  require(job.file);
}

/** In case jest is killed, and cannot end this process. */
const retirement = setTimeout(() => fs.unlink(idle, (error) => error || process.exit()), 120_000).unref();

const server = net.createServer((socket) => {
  readline.createInterface(socket).on('line', (line) => (line === 'expire' ? expire() : run(JSON.parse(line), socket)));
});
server.listen(busy, () => fs.writeSync(1, '\n'));
