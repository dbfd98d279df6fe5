import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { promisify } from 'node:util';
import { send } from '../github/send.ts';
import { bundle, cleanEnv, node, scratch } from '../support/process.ts';
import { clock } from './clock.ts';

const PGLITE = 'node_modules/@electric-sql/pglite';
/** Quicker to warm up, and fewer collections of garbage. */
const FLAGS = ['--sparkplug', '--min-semi-space-size=16'];

/** The one package that the App needs beside its bundle. */
function linkPglite() {
  const link = path.join(process.env.DRIFTMEND_TEST_ROOT, PGLITE);
  fs.mkdirSync(path.dirname(link), { recursive: true });
  try {
    fs.symlinkSync(path.resolve(PGLITE), link);
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
}

/** Runs statements in a database folder that no App is using, and gives the last one's rows. */
async function inPglite(folder, statements) {
  const script = `import { PGlite } from '@electric-sql/pglite'; import { text } from 'node:stream/consumers';
    const database = await PGlite.create(process.argv[1]);
    console.log(JSON.stringify((await database.exec(await text(process.stdin))).at(-1).rows));
    await database.close();`;
  const args = ['--liftoff-only', '--input-type=module', '--eval', script, folder];
  const running = promisify(execFile)(process.execPath, args, { env: cleanEnv });
  running.child.stdin.end(statements);
  return JSON.parse((await running).stdout);
}

export const queryEmbedded = (dataFolder, statements) => inPglite(path.join(dataFolder, 'pglite'), statements);

/** PGlite's first start is slow, so one empty database is kept for each version of it. */
async function emptyDatabase() {
  const { version } = JSON.parse(fs.readFileSync(`${PGLITE}/package.json`, 'utf8'));
  const kept = path.resolve(`node_modules/.cache/driftmend/pglite-${version}`);
  if (fs.existsSync(kept)) return kept;
  fs.mkdirSync(path.dirname(kept), { recursive: true });
  const draft = fs.mkdtempSync(`${kept}-`);
  await inPglite(draft, 'SELECT 1');
  // Another worker may have been quicker.
  await fs.promises.rename(draft, kept).catch(() => fs.rmSync(draft, { recursive: true }));
  return kept;
}

export async function dataFolder() {
  const folder = scratch();
  fs.cpSync(await emptyDatabase(), path.join(folder, 'pglite'), { recursive: true });
  return folder;
}

/** dist/app.js as a process that is not yet started. `logs` holds its log lines, parsed, over all its starts. */
export function appProcess(env, cwd = scratch()) {
  linkPglite();
  let child: ReturnType<typeof spawn>;
  let ended: Promise<unknown[]>;
  const end = async (signal) => {
    child?.kill(signal);
    return (await ended)?.[0];
  };
  const app = {
    env,
    logs: [],
    url: undefined,
    webhookUrl: undefined,
    /** Rejects, with `exitCode`, if the App ends before it listens. A restart keeps the port. */
    async start() {
      const port = app.url ? new URL(app.url).port : '0';
      child = spawn(node, [...FLAGS, '--liftoff-only', path.resolve('test/app/clock.cjs'), bundle('app')], {
        cwd,
        env: { ...cleanEnv, HOST: '127.0.0.1', PORT: port, CLOCK_OFFSET_MS: String(clock.offsetMs), ...app.env },
        stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      });
      ended = once(child, 'close');
      readline.createInterface(child.stderr).on('line', (msg) => app.logs.push({ level: 50, stderr: true, msg }));
      const listening = new Promise((resolve) =>
        readline.createInterface(child.stdout).on('line', (line) => {
          const entry = JSON.parse(line);
          app.logs.push(entry);
          if (entry.msg.startsWith('Listening')) resolve(entry);
        }),
      );
      const first = await Promise.race([listening, ended]);
      if (Array.isArray(first)) throw Object.assign(new Error(app.logs.at(-1)?.msg), { exitCode: first[0] });
      app.url = `http://127.0.0.1:${first.port ?? app.env.PORT}`;
      app.webhookUrl = `${app.url}/api/github/webhooks`;
    },
    async followClock() {
      child.send(clock.offsetMs);
      await once(child, 'message');
    },
    kill: () => end('SIGKILL'),
    /** Gives the exit code. */
    stop: () => end('SIGTERM'),
    health: async () => JSON.parse((await send(`${app.url}/healthz`)).body),
    /** Its warnings and errors. */
    troubles: () => app.logs.filter(({ level }) => level >= 40),
  };
  return app;
}
