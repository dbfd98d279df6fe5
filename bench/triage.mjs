// Triage of 100 MB logs: the time and the peak memory of the bundled CLI. Exits 1 over a limit.
import fs from 'node:fs';
import path from 'node:path';
import { hardware, interleaved, memoryProbe, timeNode, workbench } from './timing.mjs';

const LIMIT = { ms: 5000, mb: 200 };
const SIZE = 100 * 2 ** 20;
const CAUSE = 'src/cart.ts(3,1): error TS2304: Cannot find name total.';
const stamp = (text) => `2026-01-02T03:04:05.1234567Z ${text}\n`;
const passing = (n) =>
  stamp(`  \x1b[32m✓\x1b[0m keeps order ${n} in the basket until the customer pays (${n % 90} ms)`);
const logged = (n) => stamp(`[worker ${n % 8}] Error: order ${n} failed validation, as the test intends`);
const LOGS = {
  'Test output, 1 line in 20 an error': (n) => (n % 20 ? passing(n) : logged(n)),
  'One line of progress': (n) => `fetched ${n} objects\r`,
};

const { folder, dist, env } = workbench();
const memory = memoryProbe(folder);

function writeLog(file, line) {
  for (let n = 0, size = 0; size < SIZE; ) {
    const block = Array.from({ length: 10_000 }, () => line(n++)).join('');
    fs.appendFileSync(file, block);
    size += Buffer.byteLength(block);
  }
  fs.appendFileSync(file, `\n${stamp(CAUSE)}`);
}

const peaks = {};
const cases = Object.entries(LOGS).map(([name, line], index) => {
  const file = path.join(folder, `${index}.log`);
  const result = path.join(folder, 'result.json');
  writeLog(file, line);
  const run = () => {
    const stdio = ['ignore', fs.openSync(result, 'w'), 'pipe'];
    const ms = timeNode([...memory.args, path.join(dist, 'cli.js'), 'triage', file, '--format', 'json'], {
      env,
      stdio,
    });
    if (JSON.parse(fs.readFileSync(result)).headline !== CAUSE) throw new Error(`${name}: the cause was not found`);
    peaks[name] = Math.max(peaks[name] ?? 0, memory.peakMb());
    return ms;
  };
  return [name, run];
});

console.log(hardware());
for (const [name, { min, median }] of Object.entries(await interleaved(Object.fromEntries(cases), 3))) {
  console.log(`${name}: minimum ${min.toFixed(0)} ms, median ${median.toFixed(0)} ms, ${peaks[name].toFixed(0)} MB`);
  if (median > LIMIT.ms || peaks[name] > LIMIT.mb) process.exitCode = 1;
}
