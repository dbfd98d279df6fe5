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

const edited = ['AGENTS.md', 'CLAUDE.md'].find((name) => fs.existsSync(path.join(cwd, name)));
if (!edited) throw new Error('The repository has no AGENTS.md or CLAUDE.md at its root to edit.');
const files = git('ls-files', '-z').toString().split('\0').filter(Boolean);
const source = files.find((name) => /(?:^|\/)src\/.*\.(?:[jt]s|go|rs|java|kt)$/.test(name));
if (!source) throw new Error('The repository has no source file under src/ to edit.');

let edits = 0;
/** In the order of a round: with no cache, again with nothing changed, and after one more line of code. */
const threeRuns = (name, args) => ({
  [`${name}, first`]() {
    fs.rmSync(path.join(cwd, '.git/driftmend/cache'), { recursive: true, force: true });
    return timed(args)();
  },
  [`${name}, repeated`]: timed(args),
  [`${name}, after an edit`]() {
    fs.appendFileSync(path.join(cwd, source), `// Edit ${++edits}\n`);
    return timed(args)();
  },
});

await settle();
const full = await interleaved(
  { ...threeRuns('check', CHECK), claudelint: timed(CLAUDELINT), ctxlint: timed(CTXLINT) },
  ROUNDS,
);

git('checkout', '--', source);
fs.appendFileSync(path.join(cwd, edited), `\nKeep \`${edited}\` short, and say why in the commit.\n`);
git('commit', '--all', '--message', 'Edit a document');
await settle();
fs.writeFileSync(path.join(folder, 'empty.cjs'), '');
const change = await interleaved(
  { 'bare node': timed([path.join(folder, 'empty.cjs')]), ...threeRuns('--base', [...CHECK, '--base', 'HEAD~1']) },
  ROUNDS * 3,
);

console.log(`${hardware()}; ${files.length} files; check reads ${documents.driftmend} documents`);
for (const [name, { min, median }] of Object.entries({ ...full, ...change })) {
  const read = name in documents ? `  ${documents[name]} documents` : '';
  console.log(
    `${name.padEnd(21)} min ${min.toFixed(0).padStart(5)} ms  median ${median.toFixed(0).padStart(5)} ms${read}`,
  );
}
const faster = Math.min(full.claudelint.median, full.ctxlint.median);
within('a repeated check against the faster rival', full['check, repeated'].median / faster, 1 / 3);
within(
  "the rivals' documents against ours",
  Math.max(documents.claudelint, documents.ctxlint) / documents.driftmend,
  1,
);
within('a repeated --base against bare node', change['--base, repeated'].median / change['bare node'].median, 5);
