// What the benchmarks share: today's bundle, a clean environment, and timing that holds on a busy machine.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** A folder, removed on exit, with the source bundled into `dist`. `env` has no key and no personal settings. */
export function workbench() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'driftmend-bench-')));
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  const dist = path.join(folder, 'dist');
  execFileSync(process.execPath, [fileURLToPath(new URL('../scripts/bundle.mjs', import.meta.url)), dist]);
  return { folder, dist, env: { PATH: process.env.PATH, HOME: path.join(folder, 'home'), GIT_CONFIG_NOSYSTEM: '1' } };
}

/** The milliseconds that one run of `node` takes. Throws unless it exits with one of `codes`. */
export function timeNode(args, options, codes = [0]) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, options);
  const elapsed = performance.now() - start;
  if (!codes.includes(status)) throw new Error(`node ${args.join(' ')} exited with ${status}: ${stderr}`);
  return elapsed;
}

/**
 * Runs the cases in turn, round after round, so that other load falls on all alike. A case gives, or promises, its
 * milliseconds. The first round only warms caches. Gives `{ name: { min, median } }`.
 */
export async function interleaved(cases, rounds) {
  const samples = new Map(Object.keys(cases).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, times] of samples) times.push(await cases[name](round));
  }
  return Object.fromEntries(
    [...samples].map(([name, times]) => {
      const sorted = times.slice(1).sort((a, b) => a - b);
      return [name, { min: sorted[0], median: sorted[sorted.length >> 1] }];
    }),
  );
}

/** `args` for `node` that make it note its peak memory, which `peakMb` then reads. */
export function memoryProbe(folder) {
  const [probe, peak] = ['probe.cjs', 'peak'].map((name) => path.join(folder, name));
  fs.writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  );
  return { args: ['-r', probe], peakMb: () => Number(fs.readFileSync(peak)) / 1024 };
}

/** Prints a figure beside its limit, and fails the run if it is over. */
export function within(name, value, limit) {
  console.log(`${name}: ${value.toFixed(2)}, ${value <= limit ? 'within' : 'OVER'} ${Number(limit.toFixed(2))}`);
  if (value > limit) process.exitCode = 1;
}

export const hardware = () =>
  `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${os.type()}, Node ${process.versions.node}`;
