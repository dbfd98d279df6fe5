// Calls the entries' `main` again and again in one process, since starting Node and loading the libraries costs more
// than a run does. It listens on `FOLDER/PID.idle`, which a test renames to `.busy` to have it for one run.
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const readline = require('node:readline');

const [folder, output] = process.argv.slice(2);
const [idle, busy] = ['idle', 'busy'].map((state) => path.join(folder, `${process.pid}.${state}`));
const { processIo } = require(path.join(folder, '../dist/chunks/io.js'));

/** A test can make the deadlines pass, instead of waiting for them. */
let deadlines = [];

function timeout(ms) {
  const [controller, signal] = [new AbortController(), AbortSignal.timeout(ms)];
  signal.addEventListener('abort', () => controller.abort(signal.reason));
  deadlines.push(controller);
  return controller.signal;
}

function expire() {
  for (const controller of deadlines.splice(0)) controller.abort(new DOMException('Timed out', 'TimeoutError'));
}

function enter({ cwd, env }) {
  deadlines = [];
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
}

/** What a run leaves for the end of its process happens now. */
function leave(code) {
  process.emit('exit', code);
  for (const event of ['exit', 'SIGINT', 'SIGTERM', 'SIGHUP', 'SIGXFSZ', 'uncaughtException'])
    process.removeAllListeners(event);
  process.stdout.removeAllListeners('error');
}

function takeOutput(stream) {
  const text = fs.readFileSync(path.join(output, stream), 'utf8');
  fs.truncateSync(path.join(output, stream));
  return text;
}

async function run(job, socket) {
  let code;
  enter(job);
  // The run has ended when a process of its own would.
  server.unref();
  socket.unref();
  process.once('beforeExit', () => {
    server.ref();
    leave(code);
    socket.end(JSON.stringify({ code, stdout: takeOutput('stdout'), stderr: takeOutput('stderr') }));
    fs.renameSync(busy, idle);
    retirement.refresh();
  });
  const io = { ...processIo, startedAt: job.startedAt, readInput: () => job.input, timeout };
  code = await require(job.entry).main(job.argv, io);
}

/** In case jest is killed, and cannot end this process. */
const retirement = setTimeout(() => fs.unlink(idle, (error) => error || process.exit()), 120_000).unref();

const server = net.createServer((socket) => {
  readline.createInterface(socket).on('line', (line) => (line === 'expire' ? expire() : run(JSON.parse(line), socket)));
});
server.listen(busy, () => fs.writeSync(3, '\n'));
