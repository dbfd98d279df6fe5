// 1,000 failures over 100 repositories at 50 a second, on PGlite and on a throwaway PostgreSQL. Linux only.
import { execFileSync, spawn } from 'node:child_process';
import { createHmac, generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startGitHub } from './app-github.mjs';
import { hardware, workbench } from './timing.mjs';

const FAILURES = 1000;
const REPOSITORIES = 100;
const PER_SECOND = 50;
const P99_LIMIT_MS = 250;
const PATIENCE_MS = 300_000;
const TICKS_PER_SECOND = 100;
const SECRET = 'dummy-webhook-secret';

const inProject = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const { folder, dist, env } = workbench();
fs.symlinkSync(inProject('node_modules'), path.join(folder, 'node_modules'));
const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

async function startApp(variables) {
  const child = spawn(process.execPath, [path.join(dist, 'app.js')], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      ...env,
      ...variables,
      ...{ APP_ID: '1', WEBHOOK_SECRET: SECRET, HOST: '127.0.0.1', PORT: '0' },
      PRIVATE_KEY: privateKey.export({ type: 'pkcs1', format: 'pem' }),
    },
  });
  const ended = once(child, 'exit');
  process.on('exit', () => child.kill('SIGKILL'));
  const troubles = [];
  const port = await new Promise((resolve, reject) => {
    child.once('close', () => reject(new Error(troubles.join('\n'))));
    readline.createInterface(child.stdout).on('line', (line) => {
      const entry = JSON.parse(line);
      if (entry.level >= 40) troubles.push(line);
      if (entry.msg === 'Listening') resolve(entry.port);
    });
  });
  const read = (file) => fs.readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  return {
    url: `http://127.0.0.1:${port}`,
    troubles,
    peakMegabytes: () => Math.round(/VmHWM:\s*(\d+)/.exec(read('status'))[1] / 1024),
    cpuSeconds() {
      const [user, system] = read('stat').split(') ')[1].split(' ').slice(11).map(Number);
      return (user + system) / TICKS_PER_SECOND;
    },
    stop: () => child.kill() && ended,
  };
}

async function measure(store, variables) {
  const waits = [];
  let refused = 0;
  /** Timed from when it was due, so that a late sender hides no wait. */
  async function deliver(run, dueAt = performance.now()) {
    const event = { action: 'completed', installation: { id: 1 }, repository: run.repository, workflow_run: run };
    const body = JSON.stringify(event);
    const headers = {
      'x-github-event': 'workflow_run',
      'x-github-delivery': randomUUID(),
      'x-hub-signature-256': `sha256=${createHmac('sha256', SECRET).update(body).digest('hex')}`,
    };
    const response = await fetch(`${app.url}/api/github/webhooks`, { method: 'POST', headers, body });
    await response.text();
    waits.push(performance.now() - dueAt);
    if (response.status !== 202) refused++;
  }
  async function idle() {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(500)) {
      const { due, later, failing } = await (await fetch(`${app.url}/healthz`)).json();
      if (due + later === 0 || failing > 0) return failing === 0;
    }
    return false;
  }

  const github = await startGitHub(REPOSITORIES, deliver);
  const start = () => startApp({ ...variables, GITHUB_API_URL: github.url });
  // Creating the database happens once, and is not what is measured.
  await (await start()).stop();
  const app = await start();
  await idle();

  const [began, requestsBefore, cpuBefore] = [performance.now(), github.requests, app.cpuSeconds()];
  await Promise.all(
    Array.from({ length: FAILURES }, async (_, index) => {
      const dueAt = began + (index * 1000) / PER_SECOND;
      await sleep(dueAt - performance.now());
      await deliver(github.addFailure(), dueAt);
    }),
  );
  const load = Number(os.loadavg()[0].toFixed(1));
  const drained = await idle();
  const percentile = (share) => Math.round(waits.sort((a, b) => a - b)[Math.ceil(waits.length * share) - 1]);
  const row = {
    store,
    'retried once': [...github.runs.values()].filter((run) => run.run_attempt === 2).length,
    'all done, s': Math.round((performance.now() - began) / 1000),
    'CPU, s': Math.round(app.cpuSeconds() - cpuBefore),
    'median ms': percentile(0.5),
    'p99 ms': percentile(0.99),
    'peak MB': app.peakMegabytes(),
    'requests per incident': Number(((github.requests - requestsBefore) / FAILURES).toFixed(1)),
    'load average': load,
  };
  await app.stop();
  github.close();
  const faults = [
    ...app.troubles.slice(0, 3),
    ...[...github.unknown].map((line) => `no route for ${line}`),
    ...(drained && refused === 0 && row['retried once'] === FAILURES ? [] : ['not every failure was handled']),
    ...(row['p99 ms'] < P99_LIMIT_MS ? [] : [`p99 is not under ${P99_LIMIT_MS} ms`]),
  ];
  for (const fault of faults) console.error(`${store}: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
  return row;
}

const rows = [await measure('PGlite', { DRIFTMEND_DATA_DIR: path.join(folder, 'data') })];
const cluster = fs.mkdtempSync(path.join(os.tmpdir(), 'driftmend-postgres-'));
const postgres = (command) => execFileSync(inProject('.ci/postgres'), [command, cluster], { encoding: 'utf8' }).trim();
try {
  rows.push(await measure('PostgreSQL', { DATABASE_URL: postgres('start') }));
} finally {
  postgres('stop');
  fs.rmSync(cluster, { recursive: true });
  console.log(hardware());
  console.table(rows);
}
