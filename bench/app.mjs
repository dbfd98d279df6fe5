// 1,000 failures over 100 repositories at 50 a second, on PGlite and on a throwaway PostgreSQL. Linux only.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startGitHub } from './app-github.mjs';
import { folder, inProject, startApp } from './app-process.mjs';
import { hardware } from './timing.mjs';

const FAILURES = 1000;
const REPOSITORIES = 100;
const PER_SECOND = 50;
const P99_LIMIT_MS = 250;

async function measure(store, variables) {
  const waits = [];
  let refused = 0;
  /** Timed from when it was due, so that a late sender hides no wait. */
  async function deliver(run, dueAt = performance.now()) {
    if ((await app.announce(run)) !== 202) refused++;
    waits.push(performance.now() - dueAt);
  }

  const github = await startGitHub(REPOSITORIES, deliver);
  const start = () => startApp({ ...variables, GITHUB_API_URL: github.url });
  // Creating the database happens once, and is not what is measured.
  await (await start()).stop();
  const app = await start();
  await app.idle();

  const [began, requestsBefore, cpuBefore] = [performance.now(), github.requests, app.cpuSeconds()];
  await Promise.all(
    Array.from({ length: FAILURES }, async (_, index) => {
      const dueAt = began + (index * 1000) / PER_SECOND;
      await sleep(dueAt - performance.now());
      await deliver(github.addRun(github.repositories[index % REPOSITORIES], { log: 'flake' }), dueAt);
    }),
  );
  const load = Number(os.loadavg()[0].toFixed(1));
  const drained = await app.idle();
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
