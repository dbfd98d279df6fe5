// Whole processes of `check` beside two rival linters and the last release, on a copy of the repository named, or on a
// generated one. Exits with 1 past a limit.
//
//   --release FILE   the release's cli.js (default: taken from this repository's history)
//   --rivals DIR     where the rivals are installed and kept (default: installed anew)
//   --rounds N       of the full checks; `--base` gets three times as many
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { generateRepository, gitIn } from './generated.mjs';
import { hardware, interleaved, timeNode, within, workbench } from './timing.mjs';

const RIVALS = ['claude-code-lint@0.5.0', '@yawlabs/ctxlint@0.14.1'];
/** The commit of 0.1.0. */
const RELEASE = '4a8e463';

const { values: flags, positionals } = parseArgs({
  options: { release: { type: 'string' }, rivals: { type: 'string' }, rounds: { type: 'string', default: '7' } },
  allowPositionals: true,
});
const rounds = Number(flags.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds must be a whole number, 1 or more.');

const { folder, dist, env: clean } = workbench();
// Without it, claudelint asks the registry for updates.
const env = { ...clean, NO_UPDATE_NOTIFIER: '1' };
const cwd = path.join(folder, 'repository');
const git = gitIn(cwd, env);
if (positionals[0]) gitIn(folder, env)('clone', '--quiet', '--shared', path.resolve(positionals[0]), cwd);
else generateRepository(cwd, 100, env);

const rivals = path.resolve(flags.rivals ?? path.join(folder, 'rivals'));
const rival = (file) => path.join(rivals, 'node_modules', file);
function isInstalled(spec) {
  const manifest = rival(`${spec.slice(0, spec.lastIndexOf('@'))}/package.json`);
  return fs.existsSync(manifest) && spec.endsWith(`@${JSON.parse(fs.readFileSync(manifest, 'utf8')).version}`);
}
if (!RIVALS.every(isInstalled))
  execFileSync('npm', ['install', '--prefix', rivals, '--ignore-scripts', '--silent', ...RIVALS]);

function releasedCli() {
  const archive = spawnSync('git', ['archive', '--prefix=release/', `${RELEASE}:dist`], {
    cwd: new URL('..', import.meta.url),
    maxBuffer: 1 << 28,
  });
  if (archive.status !== 0)
    throw new Error(`This clone lacks commit ${RELEASE}. Pass --release with the cli.js of 0.1.0.`);
  execFileSync('tar', ['-x'], { cwd: folder, input: archive.stdout });
  return path.join(folder, 'release/cli.js');
}

const ARGS = ['check', '--model', 'off', '--format', 'json'];
const CHECK = [path.join(dist, 'cli.js'), ...ARGS];
const RELEASED = [path.resolve(flags.release ?? releasedCli()), ...ARGS];
if (!fs.existsSync(RELEASED[0])) throw new Error(`${RELEASED[0]} does not exist. Name the release's cli.js.`);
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
  { release: timed(RELEASED), ...threeRuns('check', CHECK), claudelint: timed(CLAUDELINT), ctxlint: timed(CTXLINT) },
  rounds,
);

git('checkout', '--', source);
fs.appendFileSync(path.join(cwd, edited), `\nKeep \`${edited}\` short, and say why in the commit.\n`);
git('commit', '--all', '--message', 'Edit a document');
await settle();
fs.writeFileSync(path.join(folder, 'empty.cjs'), '');
const change = await interleaved(
  { 'bare node': timed([path.join(folder, 'empty.cjs')]), ...threeRuns('--base', [...CHECK, '--base', 'HEAD~1']) },
  rounds * 3,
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
within('a first check against the release', full['check, first'].median / full.release.median, 1);
within('a repeated --base against bare node', change['--base, repeated'].median / change['bare node'].median, 5);
