// How long an agent waits for the hook, against a bare start of Node. Exits with 1 past a limit.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hardware, interleaved, timeNode, workbench } from './timing.mjs';

const ROUNDS = Number(process.argv[2] ?? 31);
const LIMITS = {
  'before a source edit': 1.3,
  'after a source edit': 1.3,
  'before a document edit': 2,
  'stop, nothing changed': 3,
};

const { folder, dist, env } = workbench();
const sections = Array.from({ length: 40 }, (_, n) => `## Part ${n}\n\n${'Keep each change small. '.repeat(20)}\n\n`);
const TEXT = `${sections.join('')}The end.\n`;
const empty = path.join(folder, 'empty.cjs');
fs.writeFileSync(empty, '');

/** A repository of 1,000 files, with some uncommitted work. */
function project(name) {
  const root = path.join(folder, name);
  const git = (...args) => execFileSync('git', args, { cwd: root, env });
  fs.mkdirSync(path.join(root, 'src'), { recursive: true });
  for (const file of ['CLAUDE.md', 'README.md', 'main.ts']) fs.writeFileSync(path.join(root, file), TEXT);
  for (let n = 3; n < 1000; n++) {
    fs.writeFileSync(path.join(root, `src/part-${n}.ts`), `// ${n}\n`);
    // Git reads again each file that is as new as its index, which few in a real project are.
    fs.utimesSync(path.join(root, `src/part-${n}.ts`), 1e9, 1e9);
  }
  git('init', '--quiet');
  git('add', '--all');
  git('-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', 'commit', '--quiet', '--message', 'Start');
  fs.appendFileSync(path.join(root, 'main.ts'), 'More.\n');
  return root;
}

const [edited, idle, busy] = ['edited', 'idle', 'busy'].map(project);

function send(root, hook_event_name, fields) {
  const input = JSON.stringify({ hook_event_name, session_id: 'bench', cwd: root, ...fields });
  return timeNode([path.join(dist, 'hook.js')], { input, env: { ...env, CLAUDE_PROJECT_DIR: root } });
}

const editOf = (root, name, round) => ({
  tool_name: 'Edit',
  tool_input: { file_path: path.join(root, name), old_string: 'The end.', new_string: `@docs/gone-${round}.md` },
});

const beforeEdit = (name) => async (round) => {
  const elapsed = send(edited, 'PreToolUse', editOf(edited, name, round));
  // The detached process must not compete with the next case.
  while (execFileSync('ps', ['-A', '-ww', '-o', 'args'], { encoding: 'utf8' }).includes(dist)) await sleep(50);
  return elapsed;
};

const addFault = (name) => fs.writeFileSync(path.join(busy, 'CLAUDE.md'), `${TEXT}\n@docs/${name}.md\n`);

const results = await interleaved(
  {
    'bare node': () => timeNode([empty], { input: '', env }),
    'before a source edit': (round) => send(idle, 'PreToolUse', editOf(idle, 'main.ts', round)),
    'after a source edit': (round) => send(idle, 'PostToolUse', editOf(idle, 'main.ts', round)),
    prompt: () => send(idle, 'UserPromptSubmit'),
    'stop, nothing changed': () => send(idle, 'Stop'),
    'before a document edit': beforeEdit('CLAUDE.md'),
    'before other prose': beforeEdit('README.md'),
    'after a faulty edit': (round) => {
      addFault(`edit-${round}`);
      return send(busy, 'PostToolUse', { ...editOf(busy, 'CLAUDE.md', round), tool_response: { originalFile: TEXT } });
    },
    'stop with drift': (round) => {
      send(busy, 'UserPromptSubmit');
      addFault(`stop-${round}`);
      return send(busy, 'Stop');
    },
  },
  ROUNDS,
);

// The hook exits with 0 whatever happens, so what it left shows that it did its work.
for (const [root, place, wanted] of [
  [edited, '.claude/drift/queue', ROUNDS + 1],
  [idle, '.git/driftmend/turns', 1],
  [busy, '.claude/drift/notices/bench', 2 * (ROUNDS + 1)],
]) {
  const found = fs.readdirSync(path.join(root, place)).length;
  if (found !== wanted) throw new Error(`${place} holds ${found} files, and should hold ${wanted}.`);
}

console.log(`${hardware()}; ${ROUNDS} interleaved rounds`);
for (const [name, { min, median }] of Object.entries(results)) {
  const ratio = median / results['bare node'].median;
  const limit = LIMITS[name];
  const verdict = limit === undefined ? '' : `  ${ratio <= limit ? 'within' : 'OVER'} ${limit}`;
  console.log(
    `${name.padEnd(23)} min ${min.toFixed(1)} ms  median ${median.toFixed(1)} ms  ${ratio.toFixed(2)}x${verdict}`,
  );
  if (ratio > limit) process.exitCode = 1;
}
