import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { barePath } from '../anthropic/fake-claude.ts';
import { cleanEnv, node, nodeArgs, scratch } from '../support/process.ts';
import { readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { attemptWith, brokenSum, heal, personsState } from './local-support.ts';

const CHECK = ['--', 'node', 'check.js'];
const hasBubblewrap =
  spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']).status === 0;
const inSandbox = (name, body) =>
  hasBubblewrap ? test(name, body) : test.skip(`${name} (bubblewrap does not work here)`, body);

const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid.trim()], { encoding: 'utf8' }).stdout.trim());
const hanging = (out) => [
  '--',
  'sh',
  '-c',
  `echo spoilt > sum.js; sleep 60 & echo $! > ${out}/new; mv ${out}/new ${out}/pid; wait`,
];

test('the copy has the work and the dependencies, no secret, and no way back to the originals', async () => {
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
  const before = personsState(dir);
  const script = `set -e; env > ${out}/env; ls > ${out}/seen; cd ..; [ ! -e .env ]; git diff --quiet HEAD
    for to in node_modules/dep node_modules/relative node_modules/absolute "$(cat .venv/lib/app.pth)" "$LIB"; do echo x >> "$to/index.js"; done
    cat lib/index.js node_modules/dep/index.js >> ${out}/seen`;
  const env = {
    LIB: `${dir}/lib`,
    NPM_TOKEN: 'dummy',
    DB: 'postgres://me:pw@localhost/db',
    ODD: `ghp_${'a1B2'.repeat(9)}`,
    PLAIN: 'kept',
  };
  const { result, leftovers } = await heal(path.join(dir, 'app'), ['--', 'sh', '-c', script], { env });
  expect([result.outcome, leftovers]).toEqual(['green', []]);
  expect(readFile(out, 'seen')).toBe('new.txt\nlib\nx\nx\nx\nx\ndep\nx\n');
  expect(readFile(out, 'env').match(/^(?:ANTHROPIC\w+|NPM_TOKEN|DB|ODD|PLAIN)=.*/gm)).toEqual(['PLAIN=kept']);
  expect([personsState(dir), readFile(dir, 'node_modules/dep/index.js')]).toEqual([before, 'dep\n']);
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
  const seen = `['${HOME}/private.txt', '${dir}/sum.js'].filter(require('node:fs').existsSync).length`;
  const env = { HOME, PATH: `${HOME}/.tool/bin:${cleanEnv.PATH}` };
  const { result } = await heal(dir, ['--', 'runner'], { attempts: [attemptWith(`a + b + ${seen}`)], env });
  expect([result.outcome, result.attempts.length, result.notes]).toEqual(['healed', 1, []]);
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
