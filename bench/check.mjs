// Whole processes of `check` beside two rival linters, on a copy of the repository named, or on a generated one.
// Exits with 1 past a limit.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { generateRepository, gitIn } from './generated.mjs';
import { hardware, interleaved, timeNode, within, workbench } from './timing.mjs';

const RIVALS = ['claude-code-lint@0.5.0', '@yawlabs/ctxlint@0.14.1'];
const ROUNDS = 7;

const { folder, dist, env: clean } = workbench();
// Without it, claudelint asks the registry for updates.
const env = { ...clean, NO_UPDATE_NOTIFIER: '1' };
const cwd = path.join(folder, 'repository');
const git = gitIn(cwd, env);
if (process.argv[2]) gitIn(folder, env)('clone', '--quiet', '--shared', path.resolve(process.argv[2]), cwd);
else generateRepository(cwd, 100, env);
execFileSync('npm', ['install', '--prefix', path.join(folder, 'rivals'), '--ignore-scripts', '--silent', ...RIVALS]);

const rival = (file) => path.join(folder, 'rivals/node_modules', file);
const CHECK = [path.join(dist, 'cli.js'), 'check', '--model', 'off', '--format', 'json'];
const CLAUDELINT = [rival('claude-code-lint/bin/claudelint'), 'check-all', '--no-cache'];
const CTXLINT = [rival('@yawlabs/ctxlint/dist/index.js'), '--format', 'json'];
const options = { cwd, env, encoding: 'utf8', maxBuffer: 1 << 28 };
const timed = (args) => () => timeNode(args, options, [0, 1]);
const printed = (args) => spawnSync(process.execPath, args, options);

/** Git looks into every file that is as young as its index. */
async function settle() {
  await sleep(1100);
  git('update-index', '--refresh');
}

/** A file that is reached through a symlink too counts once. */
const distinct = (files) => new Set(files.map((file) => fs.realpathSync(path.resolve(cwd, file)))).size;
const { stdout, stderr } = printed([...CLAUDELINT, '--verbose']);
const documents = {
  driftmend: JSON.parse(printed(CHECK).stdout).documents,
  claudelint: distinct((stdout + stderr).match(/(?<=^ {2})\S+\.md$/gm) ?? []),
  ctxlint: distinct(
    JSON.parse(printed(CTXLINT).stdout).files.flatMap((file) => (/\.mdc?$/.test(file.path) ? file.path : [])),
  ),
};

await settle();
const full = await interleaved(
  { driftmend: timed(CHECK), claudelint: timed(CLAUDELINT), ctxlint: timed(CTXLINT) },
  ROUNDS,
);

const edited = ['AGENTS.md', 'CLAUDE.md'].find((name) => fs.existsSync(path.join(cwd, name)));
if (!edited) throw new Error('The repository has no AGENTS.md or CLAUDE.md at its root to edit.');
fs.appendFileSync(path.join(cwd, edited), `\nKeep \`${edited}\` short, and say why in the commit.\n`);
git('commit', '--all', '--message', 'Edit a document');
await settle();
fs.writeFileSync(path.join(folder, 'empty.cjs'), '');
const change = await interleaved(
  { 'bare node': timed([path.join(folder, 'empty.cjs')]), 'driftmend --base': timed([...CHECK, '--base', 'HEAD~1']) },
  ROUNDS * 3,
);

console.log(`${hardware()}; ${git('ls-files').toString().split('\n').length - 1} files`);
for (const [name, { min, median }] of Object.entries({ ...full, ...change })) {
  const read = name in documents ? `  ${documents[name]} documents` : '';
  console.log(
    `${name.padEnd(17)} min ${min.toFixed(0).padStart(5)} ms  median ${median.toFixed(0).padStart(5)} ms${read}`,
  );
}
const faster = Math.min(full.claudelint.median, full.ctxlint.median);
within('check against the faster rival', full.driftmend.median / faster, 1 / 3);
within(
  "the rivals' documents against ours",
  Math.max(documents.claudelint, documents.ctxlint) / documents.driftmend,
  1,
);
within('check --base against bare node', change['driftmend --base'].median / change['bare node'].median, 4);
