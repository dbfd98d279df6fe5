import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';

const folder = path.join(process.env.DRIFTMEND_TEST_ROOT, 'warm');
const running = new Set();

/** The socket of a runner that no other test has. The oldest is the warmest. */
async function claimRunner() {
  const ids = fs.readdirSync(folder).flatMap((name) => (name.endsWith('.idle') ? [Number.parseInt(name, 10)] : []));
  for (const id of ids.sort((a, b) => a - b)) {
    try {
      fs.renameSync(`${folder}/${id}.idle`, `${folder}/${id}.busy`);
      return `${folder}/${id}.busy`;
    } catch (error) {
      if (error.code !== 'ENOENT') throw error;
    }
  }
  return startRunner();
}

/** Its output goes to files, which it reads back after each run. */
async function startRunner() {
  const output = fs.mkdtempSync(`${folder}/output-`);
  const files = ['stdout', 'stderr'].map((name) => fs.openSync(`${output}/${name}`, 'a'));
  const flags = ['--liftoff-only', '--sparkplug', '--min-semi-space-size=16'];
  const child = spawn(process.execPath, [...flags, 'test/support/warm-runner.cjs', folder, output], {
    env: {},
    stdio: ['ignore', ...files, 'pipe'],
  });
  for (const file of files) fs.closeSync(file);
  await once(child.stdio[3], 'data');
  child.stdio[3].destroy();
  child.unref();
  return `${folder}/${child.pid}.busy`;
}

/** Calls the `main` of `job.entry` in a process that may have called it before. */
export async function runWarm(job) {
  const socket = net.connect(await claimRunner());
  running.add(socket);
  socket.write(`${JSON.stringify(job)}\n`);
  const reply = await text(socket).finally(() => running.delete(socket));
  if (reply === '') throw new Error(`${job.entry} crashed. Set DRIFTMEND_TEST_NODE=node to see how.`);
  return JSON.parse(reply);
}

/** Makes the deadlines of the requests that this file's runs have under way pass. */
export function expireDeadlines() {
  for (const socket of running) socket.write('expire\n');
}
