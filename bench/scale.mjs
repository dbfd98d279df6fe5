// How a first `check` grows with ten times the files and documents. Exits with 1 past a limit.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { generateRepository } from './generated.mjs';
import { hardware, interleaved, memoryProbe, timeNode, within, workbench } from './timing.mjs';

const { folder, dist, env } = workbench();
const memory = memoryProbe(folder);
const check = [path.join(dist, 'cli.js'), 'check', '--model', 'off', '--format', 'json'];
const peaks = {};

const cases = [100, 1000].map((size) => {
  const { root, stale } = generateRepository(path.join(folder, String(size)), size, env);
  const options = { cwd: root, env, maxBuffer: 1 << 28 };
  const { documents, findings } = JSON.parse(spawnSync(process.execPath, check, options).stdout);
  const fixes = findings.filter(({ fix }) => fix).length;
  if (documents !== size || fixes !== stale)
    throw new Error(`Expected ${size} documents and ${stale} fixes, but there were ${documents} and ${fixes}.`);
  const run = () => {
    fs.rmSync(path.join(root, '.git/driftmend/cache'), { recursive: true, force: true });
    const ms = timeNode([...memory.args, ...check], options, [1]);
    peaks[size] = Math.max(peaks[size] ?? 0, memory.peakMb());
    return ms;
  };
  return [size, run];
});

const times = await interleaved(Object.fromEntries(cases), 5);
console.log(hardware());
for (const [size, { median }] of Object.entries(times))
  console.log(`${size * 100} files, ${size} documents: median ${median.toFixed(0)} ms, ${peaks[size].toFixed(0)} MB`);
within('time for ten times the size', times[1000].median / times[100].median, 10);
within('peak MB', peaks[1000], 400);
