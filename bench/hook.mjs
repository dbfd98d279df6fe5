// How long an agent waits for the hook, against a bare start of Node. Exits with 1 past a limit.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hardware, interleaved, timeNode, workbench } from './timing.mjs';

const ROUNDS = Number(process.argv[2] ?? 31);
const LIMITS = { 'source file': 1.3, 'instruction document': 2 };

const { folder, dist, env } = workbench();
const project = path.join(folder, 'project');
const sections = Array.from({ length: 40 }, (_, n) => `## Part ${n}\n\n${'Keep each change small. '.repeat(20)}\n\n`);
fs.mkdirSync(project);
for (const name of ['CLAUDE.md', 'README.md', 'main.ts']) {
  fs.writeFileSync(path.join(project, name), `${sections.join('')}The end.\n`);
}
execFileSync('git', ['init', '--quiet'], { cwd: project, env });
const empty = path.join(folder, 'empty.cjs');
fs.writeFileSync(empty, '');

const hook = (name) => async (round) => {
  const input = JSON.stringify({
    hook_event_name: 'PreToolUse',
    cwd: project,
    tool_name: 'Edit',
    tool_input: { file_path: path.join(project, name), old_string: 'The end.', new_string: `@docs/gone-${round}.md` },
  });
  const elapsed = timeNode([path.join(dist, 'hook.js')], { input, env: { ...env, CLAUDE_PROJECT_DIR: project } });
  // The detached process must not compete with the next case.
  while (execFileSync('ps', ['-A', '-ww', '-o', 'args'], { encoding: 'utf8' }).includes(dist)) await sleep(50);
  return elapsed;
};

const results = await interleaved(
  {
    'bare node': () => timeNode([empty], { input: '', env }),
    'source file': hook('main.ts'),
    'instruction document': hook('CLAUDE.md'),
    'other prose': hook('README.md'),
  },
  ROUNDS,
);

const queued = fs.readdirSync(path.join(project, '.claude/drift/queue')).length;
if (queued !== ROUNDS + 1) throw new Error(`${ROUNDS + 1} faulty edits left ${queued} entries in the queue.`);

console.log(`${hardware()}; ${ROUNDS} interleaved rounds`);
for (const [name, { min, median }] of Object.entries(results)) {
  const ratio = median / results['bare node'].median;
  const limit = LIMITS[name];
  const verdict = limit === undefined ? '' : `  ${ratio <= limit ? 'within' : 'OVER'} ${limit}`;
  console.log(
    `${name.padEnd(21)} min ${min.toFixed(1)} ms  median ${median.toFixed(1)} ms  ${ratio.toFixed(2)}x${verdict}`,
  );
  if (ratio > limit) process.exitCode = 1;
}
