// What each kind of event costs the App on PGlite, and what 10,000 repositories cost while nothing happens. Linux only.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { startGitHub } from './app-github.mjs';
import { folder, startApp } from './app-process.mjs';
import { hardware } from './timing.mjs';

const EVENTS = 100;
const EVENTS_PER_SECOND = 5;
const IDLE = { repositories: 10_000, perInstallation: 10, warmUpSeconds: 75, seconds: 45 };

async function start(name, repositories, perInstallation) {
  const github = await startGitHub(repositories, (run) => app.announce(run), perInstallation);
  const app = await startApp({
    ...{ GITHUB_API_URL: github.url, ANTHROPIC_BASE_URL: github.url, ANTHROPIC_API_KEY: 'dummy-key' },
    DRIFTMEND_DATA_DIR: path.join(folder, name),
  });
  return {
    app,
    github,
    /** What `work` uses, divided by `count`. */
    async cost(count, work) {
      const used = () => ({ 'CPU ms': app.cpuSeconds() * 1000, requests: github.requests, writes: github.writes });
      const before = used();
      await work();
      const each = Object.entries(used()).map(([key, value]) => [
        key,
        Number(((value - before[key]) / count).toFixed(1)),
      ]);
      return Object.fromEntries(each);
    },
    async stop() {
      await app.stop();
      github.close();
      const faults = [...app.troubles.slice(0, 3), ...[...github.unknown].map((line) => `no route for ${line}`)];
      if (faults.length > 0) throw new Error(faults.join('\n'));
    },
  };
}

async function measureEvents() {
  const { app, github, cost, stop } = await start('events', 5 * EVENTS);
  const fail = (log) => (repository) => app.announce(github.addRun(repository, { log }));
  const kinds = Object.entries({
    'warm-up': fail('build'),
    push: (repository) => app.post('push', { repository, ref: 'refs/heads/main' }),
    'green run': (repository) => app.announce(github.addRun(repository)),
    flake: fail('flake'),
    fix: fail('build'),
  });
  await app.idle();
  const rows = [];
  // Each kind has repositories of its own, so that what it stores can be told apart.
  for (const [index, [event, send]] of kinds.entries()) {
    const used = await cost(EVENTS, async () => {
      for (const repository of github.repositories.slice(index * EVENTS, (index + 1) * EVENTS)) {
        await Promise.all([send(repository), sleep(1000 / EVENTS_PER_SECOND)]);
      }
      if (!(await app.idle())) throw new Error(`Not every ${event} was handled.`);
    });
    rows.push({ event, ...used });
  }
  await stop();
  if (github.fixes !== 2 * EVENTS) throw new Error(`${github.fixes} fixes were delivered.`);

  const database = await PGlite.create(path.join(folder, 'events/pglite'));
  const stored = await database.query(`SELECT (repository_id::int - 1) / ${EVENTS} AS kind,
    (sum(pg_column_size(documents.*)) / ${EVENTS})::int AS bytes FROM driftmend.documents GROUP BY 1`);
  await database.close();
  return rows
    .map((row, index) => ({ ...row, bytes: stored.rows.find(({ kind }) => kind === index)?.bytes ?? 0 }))
    .slice(1);
}

async function measureIdle() {
  const { app, cost, stop } = await start('idle', IDLE.repositories, IDLE.perInstallation);
  await app.idle();
  await sleep(IDLE.warmUpSeconds * 1000);
  const second = await cost(IDLE.seconds, () => sleep(IDLE.seconds * 1000));
  const listing = await cost(1, () => app.post('installation', { repository: { installation: 1 } }).then(app.idle));
  const megabytes = app.peakMegabytes();
  await stop();
  return [
    { event: 'idle second, with its sweeps', ...second, 'peak MB': megabytes },
    { event: 'listing all repositories', ...listing },
  ];
}

console.log(hardware());
console.table([...(await measureEvents()), ...(await measureIdle())]);
