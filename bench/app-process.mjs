// Today's App as a process whose CPU time and memory can be read. Linux only.
import { spawn } from 'node:child_process';
import { createHmac, generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { workbench } from './timing.mjs';

const PATIENCE_MS = 300_000;
const TICKS_PER_SECOND = 100;
const SECRET = 'dummy-webhook-secret';

export const inProject = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
export const { folder, dist, env } = workbench();
fs.symlinkSync(inProject('node_modules'), path.join(folder, 'node_modules'));
const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

export async function startApp(variables) {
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
  const url = `http://127.0.0.1:${port}`;

  /** Gives the status. */
  async function post(name, event) {
    const body = JSON.stringify({ installation: { id: event.repository.installation }, ...event });
    const headers = {
      'x-github-event': name,
      'x-github-delivery': randomUUID(),
      'x-hub-signature-256': `sha256=${createHmac('sha256', SECRET).update(body).digest('hex')}`,
    };
    const response = await fetch(`${url}/api/github/webhooks`, { method: 'POST', headers, body });
    await response.text();
    return response.status;
  }

  return {
    troubles,
    post,
    announce: (run) => post('workflow_run', { action: 'completed', repository: run.repository, workflow_run: run }),
    /** Gives whether all work was done. */
    async idle() {
      for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(500)) {
        const { due, later, failing } = await (await fetch(`${url}/healthz`)).json();
        if (due + later === 0 || failing > 0) return failing === 0;
      }
      return false;
    },
    peakMegabytes: () => Math.round(/VmHWM:\s*(\d+)/.exec(read('status'))[1] / 1024),
    cpuSeconds() {
      const [user, system] = read('stat').split(') ')[1].split(' ').slice(11).map(Number);
      return (user + system) / TICKS_PER_SECOND;
    },
    stop: () => child.kill() && ended,
  };
}
