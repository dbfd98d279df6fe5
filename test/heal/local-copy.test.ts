import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { barePath } from '../anthropic/fake-claude.ts';
import { driftmend } from '../support/cli.ts';
import { cleanEnv, node, nodeArgs, scratch } from '../support/process.ts';
import { git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { attemptWith, brokenSum, heal, inSandbox, personsState } from './local-support.ts';

const CHECK = ['--', 'node', 'check.js'];

const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid.trim()], { encoding: 'utf8' }).stdout.trim());
const hanging = (out) => [
  '--',
  'sh',
  '-c',
  `echo spoilt > sum.js; sleep 60 & echo $! > ${out}/new; mv ${out}/new ${out}/pid; wait`,
];

test.each([
  ['by default', []],
  ['with no sandbox', ['--no-sandbox']],
])('%s, the copy has the work and the dependencies, no secret, and no way back to the originals', async (_, flags) => {
  const out = scratch();
  const dir = repoWith({ '.gitignore': 'node_modules/\n.venv/\n.env\n', 'lib/index.js': 'lib\n', 'app/gone.txt': '' });
  writeFiles(dir, {
    'app/gone.txt': null,
    'app/new.txt': 'new\n',
    '.env': 'SECRET=1\n',
    'node_modules/dep/index.js': 'dep\n',
    'node_modules/relative': symlink('../lib'),
    'node_modules/absolute': symlink(`${dir}/lib`),
    '.venv/lib/app.pth': `${dir}/lib\n`,
  });
  fs.mkdirSync(`${dir}/empty`);
  fs.utimesSync(`${dir}/lib/index.js`, 1e9, 1e9);
  const before = personsState(dir);
  const script = `set -e; env > ${out}/env; ls > ${out}/seen; cd ..; [ ! -e .env ]; git diff --quiet HEAD lib
    [ -d empty ]; [ lib/index.js -ot node_modules/dep/index.js ]
    for to in node_modules/dep node_modules/relative node_modules/absolute "$(cat .venv/lib/app.pth)" "$LIB"; do echo x >> "$to/index.js"; done
    cat lib/index.js node_modules/dep/index.js >> ${out}/seen`;
  const env = {
    LIB: `${dir}/lib`,
    NPM_TOKEN: 'dummy',
    DB: 'postgres://me:pw@localhost/db',
    ODD: `ghp_${'a1B2'.repeat(9)}`,
    PLAIN: 'kept',
  };
  const { result, leftovers } = await heal(path.join(dir, 'app'), [...flags, '--', 'sh', '-c', script], { env });
  expect([result.outcome, result.notes, leftovers]).toEqual([
    'green',
    ['Not copied, since they may hold secrets: .env.'],
    [],
  ]);
  expect(readFile(out, 'seen')).toBe('new.txt\nlib\nx\nx\nx\nx\ndep\nx\n');
  expect(readFile(out, 'env').match(/^(?:ANTHROPIC\w+|NPM_TOKEN|DB|ODD|PLAIN)=.*/gm)).toEqual(['PLAIN=kept']);
  expect([personsState(dir), readFile(dir, 'node_modules/dep/index.js')]).toEqual([before, 'dep\n']);
});

test.each([
  ['by default', []],
  ['with no sandbox', ['--no-sandbox']],
])('%s, git answers in the copy as in the project, without logins', async (_, flags) => {
  const [out, dir] = [scratch(), repoWith({ edited: 'a\n', staged: 'a\n', same: 'a\n' })];
  git(dir, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', repoWith({ inner: '' }), 'lib');
  git(dir, 'remote', 'add', 'origin', 'https://me:login@example.invalid/a.git');
  writeFiles(dir, { edited: 'b \n', staged: 'b\n', untracked: '', 'lib/inner': 'b\n' });
  git(dir, 'add', 'staged');
  git(dir, 'update-index', '--split-index');
  const script = `git diff-files --name-only; git status --short --branch; git diff --check; git symbolic-ref HEAD
    git log --oneline; git -C lib log --oneline; git -C lib rev-parse --show-prefix; git remote get-url origin`;
  const { result } = await heal(dir, [...flags, '--', 'sh', '-c', `(${script}) > ${out}/seen 2>&1`]);
  const inPlace = execFileSync('sh', ['-c', script], { cwd: dir, env: cleanEnv, encoding: 'utf8' });
  expect([result.outcome, readFile(out, 'seen')]).toEqual(['green', inPlace.replace('me:login@', '')]);
});

test('uncommitted work stays uncommitted under a fix, so git alone heals nothing', async () => {
  const dir = brokenSum({ notes: 'a\n' });
  writeFiles(dir, { notes: 'b \n' });
  const { result } = await heal(dir, ['--', 'sh', '-c', 'node check.js && git diff --check'], {
    attempts: [attemptWith('a + b')],
  });
  expect([result.outcome, result.attempts[0].runs.targeted.status]).toEqual(['escalated', 'red']);
});

test.each([
  ['by default', []],
  ['with no sandbox', ['--no-sandbox']],
])('%s, a build folder behind an ignored link is copied, and other ways out are named', async (_, flags) => {
  const build = scratch();
  const dir = repoWith({ '.gitignore': 'build\n', shared: symlink(scratch()) });
  writeFiles(build, { 'make.sh': `touch build/by-link ${build}/by-path\n` });
  writeFiles(dir, { build: symlink(build) });
  const { result } = await heal(dir, [...flags, '--', 'sh', '-c', 'sh build/make.sh && test -e build/by-path']);
  expect([result.outcome, fs.readdirSync(build)]).toEqual(['green', ['make.sh']]);
  expect(result.doubt).toMatch(/Links lead out of the project.*: shared\./);
});

/** A project whose ignored build script names it by its path, as CMake's do. */
function builtByPath() {
  const dir = brokenSum({ '.gitignore': 'build/\n' });
  writeFiles(dir, { 'build/make.sh': `cp ${dir}/sum.js ${dir}/check.js ${dir}/build\n` });
  return dir;
}
const BUILD = ['--', 'sh', '-c', 'sh build/make.sh && node build/check.js'];

inSandbox(
  "the copy stands at the project's path, so a build that names it is healed and writes nothing there",
  async () => {
    const dir = builtByPath();
    const args = ['--', 'sh', '-c', `git cat-file -e HEAD:sum.js && ${BUILD.at(-1)}`];
    const { result } = await heal(dir, args, { attempts: [attemptWith('a + b')] });
    expect([result.outcome, result.notes, fs.readdirSync(`${dir}/build`)]).toEqual(['healed', [], ['make.sh']]);
  },
);

test('at another path, such a build writes nothing in the project, and its pass is not called green', async () => {
  const dir = builtByPath();
  writeFiles(dir, {
    'sum.js': 'exports.sum = (a, b) => a + b;\n',
    'routes.txt': dir,
    'build/app.o': `\0${dir}/sum.js`,
  });
  const args = [
    '--no-sandbox',
    '--',
    'sh',
    '-c',
    `[ build/app.o -ot sum.js ] && ! grep -F "$PWD" routes.txt && ${BUILD.at(-1)}`,
  ];
  const { code, stdout, stderr } = await heal(dir, args, { format: 'text' });
  expect([code, stdout.split(':')[0], fs.readdirSync(`${dir}/build`)]).toEqual([
    0,
    'Unconfirmed',
    ['app.o', 'make.sh'],
  ]);
  expect(stderr).toContain("the project's path is written in build/app.o, build/make.sh, routes.txt.");
});

test('edits that git was told to overlook count, for heal and for the guard, and a sparse file is not deleted', async () => {
  const dir = repoWith({ 'a.test.js': "test('a', () => {});\n", skipped: 'old', gone: 'old', sparse: 'old' });
  git(dir, 'update-index', '--assume-unchanged', 'a.test.js', 'gone');
  git(dir, 'update-index', '--skip-worktree', 'skipped', 'sparse');
  writeFiles(dir, { 'a.test.js': "test.skip('a', () => {});\n", skipped: 'new', gone: null, sparse: null });
  const marks = git(dir, 'ls-files', '-v');
  const guarded = await driftmend(['guard', '--base', 'HEAD', '--format', 'json'], { cwd: dir });
  expect(JSON.parse(guarded.stdout).violations.map(({ path }) => path)).toEqual(['a.test.js']);
  const { result } = await heal(dir, ['--', 'sh', '-c', 'grep -q old skipped || test -e gone || test -e sparse']);
  expect([result.outcome, result.notes, git(dir, 'ls-files', '-v')]).toEqual([
    'escalated',
    [expect.stringMatching(/^Edits that you told git to overlook.*: a.test.js, gone, skipped.$/)],
    marks,
  ]);
});

test('what the person edits while heal runs has no part in the verdict', async () => {
  const dir = brokenSum();
  const out = scratch();
  writeFiles(out, {
    'check.sh': `test ! -e added && node check.js; code=$?; echo 'throw 1' > ${dir}/check.js; touch ${dir}/added; exit $code`,
  });
  const { result } = await heal(dir, ['--no-sandbox', '--', 'sh', `${out}/check.sh`], {
    attempts: [attemptWith('a + b')],
  });
  expect([result.outcome, readFile(dir, 'check.js')]).toEqual(['healed', 'throw 1\n']);
});

const { DRIFTMEND_TEST_NEW_GIT: newGit } = process.env;
(newGit ? test : test.skip)('the copy is a working repository where refs are in reftable', async () => {
  const dir = repoWith({ 'a.txt': '' });
  const env = { PATH: `${newGit}:${cleanEnv.PATH}`, GIT_DEFAULT_REF_FORMAT: 'reftable' };
  execFileSync('git', ['refs', 'migrate', '--ref-format=reftable'], { cwd: dir, env: { ...cleanEnv, ...env } });
  expect((await heal(dir, ['--', 'git', 'log', 'HEAD', 'main'], { env })).result.outcome).toBe('green');
});

test('without bubblewrap it says so, and each run starts clean', async () => {
  const dir = brokenSum({
    'check.js': `const fs = require('node:fs');
const left = ['stray', 'node_modules/stray'].some((name) => fs.existsSync(name)) || fs.readFileSync('node_modules/dep.js', 'utf8') !== 'dep';
for (const name of ['stray', 'node_modules/stray', 'node_modules/dep.js']) fs.writeFileSync(name, 'bad');
require('node:assert').equal(left || require('./sum.js').sum(2, 2), 4);\n`,
  });
  writeFiles(dir, { 'node_modules/dep.js': 'dep' });
  const { result } = await heal(dir, CHECK, {
    attempts: [attemptWith('a / b'), attemptWith('a + b')],
    env: { PATH: barePath() },
  });
  expect([result.outcome, result.attempts.length, result.notes]).toEqual([
    'healed',
    2,
    [
      expect.stringMatching(
        /^Model-written code runs without a sandbox: bubblewrap (?:is not installed|needs Linux).$/,
      ),
    ],
  ]);
});

inSandbox('model-written code finds the toolchain in the home folder, and nothing else there', async () => {
  const HOME = scratch();
  writeFiles(HOME, {
    'private.txt': '',
    '.tool/bin/runner': '#!/bin/sh\n. "$HOME/.tool/lib/run.sh"\n',
    '.tool/lib/run.sh': 'node check.js\n',
  });
  fs.chmodSync(`${HOME}/.tool/bin/runner`, 0o755);
  const dir = brokenSum();
  writeFiles(dir, { '.claude/drift/private.txt': '' });
  const seen = `['${HOME}/private.txt', '${dir}/.claude/drift/private.txt'].filter(require('node:fs').existsSync).length`;
  const env = { HOME, PATH: `${HOME}/.tool/bin:${cleanEnv.PATH}` };
  const { result } = await heal(dir, ['--', 'runner'], { attempts: [attemptWith(`a + b + ${seen}`)], env });
  expect([result.outcome, result.attempts.length, result.notes]).toEqual(['healed', 1, []]);
});

inSandbox("Go's build cache can be written, also where the person keeps it in a toolchain's folder", async () => {
  const tools = scratch();
  writeFiles(tools, {
    'bin/go': '#!/bin/sh\nmkdir -p "$GOCACHE" && touch "$GOCACHE/$(cksum < sum.js)" && node check.js\n',
  });
  fs.chmodSync(`${tools}/bin/go`, 0o755);
  const env = { GOCACHE: `${tools}/cache`, PATH: `${tools}/bin:${cleanEnv.PATH}` };
  const { result } = await heal(brokenSum(), ['--', 'go'], { attempts: [attemptWith('a + b')], env });
  // Only the person's own code has written to their cache.
  expect([result.outcome, fs.readdirSync(env.GOCACHE).length]).toEqual(['healed', 1]);
});

inSandbox('a check that the sandbox breaks is not blamed on the fix', async () => {
  const out = scratch();
  writeFiles(out, { 'data.txt': '' });
  const dir = brokenSum();
  const args = ['--', 'sh', '-c', `cat ${out}/data.txt && node check.js`];
  const attempts = [attemptWith('a + b')];
  const { result } = await heal(dir, args, { attempts });
  expect([result.outcome, result.attempts.map(({ setback }) => setback)]).toEqual(['escalated', [undefined]]);
  expect(result.reason).toMatch(/in the sandbox, the check fails in another way even without the fix.*--no-sandbox/);
});

inSandbox('a suite that the sandbox breaks lowers the confidence, and it says why', async () => {
  const out = scratch();
  writeFiles(out, { 'data.txt': '' });
  const dir = brokenSum({ '.github/driftmend.yml': `heal:\n  suite: cat ${out}/data.txt\n` });
  const { result } = await heal(dir, CHECK, { attempts: [attemptWith('a + b')] });
  expect([result.outcome, result.confidence, result.notes]).toEqual([
    'healed',
    'medium',
    [expect.stringMatching(/^The sandbox itself makes the broader suite fail/)],
  ]);
});

test('a command that hangs is killed with its children', async () => {
  const out = scratch();
  const { code, result } = await heal(brokenSum(), ['--timeout', '0.5', ...hanging(out)]);
  expect([code, result.outcome, isRunning(readFile(out, 'pid'))]).toEqual([1, 'escalated', false]);
  expect(result.failure.excerpt).toContain('driftmend: the command timed out after 0.5 s');
});

test('Ctrl-C kills the command, removes the copy and touches nothing', async () => {
  const [out, TMPDIR, dir] = [scratch(), scratch(), brokenSum()];
  const before = personsState(dir);
  const options = { cwd: dir, env: { ...cleanEnv, TMPDIR }, stdio: 'ignore' };
  const child = spawn(node, [...nodeArgs('cli'), 'heal', '--model', 'off', ...hanging(out)], options);
  while (!fs.existsSync(`${out}/pid`) && child.exitCode === null) await setTimeout(20);
  expect(isRunning(readFile(out, 'pid'))).toBe(true);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect([isRunning(readFile(out, 'pid')), fs.readdirSync(TMPDIR), personsState(dir)]).toEqual([false, [], before]);
});

test('after kill -9, the command ends and the copy goes', async () => {
  const [out, TMPDIR] = [scratch(), scratch()];
  const options = { cwd: brokenSum(), env: { ...cleanEnv, TMPDIR }, stdio: 'ignore' };
  const child = spawn(node, [...nodeArgs('cli'), 'heal', '--model', 'off', ...hanging(out)], options);
  while (!fs.existsSync(`${out}/pid`) && child.exitCode === null) await setTimeout(20);
  expect([isRunning(readFile(out, 'pid')), fs.readdirSync(TMPDIR).length]).toEqual([true, 1]);
  child.kill('SIGKILL');
  while (fs.readdirSync(TMPDIR).length > 0) await setTimeout(20);
  expect(isRunning(readFile(out, 'pid'))).toBe(false);
});

(process.platform === 'linux' ? test : test.skip)('a daemon that the check starts ends with it', async () => {
  const pid = `${scratch()}/pid`;
  const script = `setsid sh -c 'echo $$ > ${pid}; exec sleep 60' & until [ -s ${pid} ]; do sleep 0.02; done`;
  const { result } = await heal(brokenSum(), ['--', 'sh', '-c', script]);
  expect([result.outcome, isRunning(fs.readFileSync(pid, 'utf8'))]).toEqual(['green', false]);
});
