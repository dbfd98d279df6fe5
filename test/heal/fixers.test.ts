import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { textOf } from '../anthropic/stand-in.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { attemptWith, brokenSum, heal, personsState } from './local-support.ts';

const UGLY = 'export const  a = 1\n';
const NEAT = 'export const a = 1;\n';

/** Gives a package one of this project's own tools. */
function install(dir, tool) {
  const program = fs.realpathSync(path.join('node_modules/.bin', tool));
  writeFiles(dir, { [`node_modules/.bin/${tool}`]: `#!/bin/sh\nexec node '${program}' "$@"\n` });
  fs.chmodSync(path.join(dir, 'node_modules/.bin', tool), 0o755);
}

const changedOn = (dir, branch) => git(dir, 'diff', '--name-only', 'HEAD', branch).trim().split('\n');

test("each failing tool's fixer runs where the scripts run that tool, and changes only what it checks", async () => {
  const many = Array.from({ length: 9 }, (_, number) => `web/src/${number}.js`);
  const dir = repoWith({
    '.gitignore': 'node_modules/\n',
    'check.sh': 'set -e\necho built > stray.txt\n(cd web && npm run --silent style)\nnode_modules/.bin/biome ci lib\n',
    'web/package.json': JSON.stringify({ scripts: { style: 'prettier --check "src/*.js"' } }),
    ...Object.fromEntries([...many, 'web/unchecked.js', 'lib/a b.js'].map((name) => [name, UGLY])),
  });
  install(path.join(dir, 'web'), 'prettier');
  install(dir, 'biome');
  const { code, result, requests } = await heal(dir, ['--apply', '--', 'sh', 'check.sh']);
  expect([code, result.outcome, result.applied, result.notes, requests]).toEqual([0, 'healed', true, [], []]);
  expect(result.fixer).toBe(
    '(cd web && node_modules/.bin/prettier "src/*.js" --write); node_modules/.bin/biome check lib --write',
  );
  expect(changedOn(dir, result.branch)).toEqual(['lib/a b.js', ...many]);
  expect([readFile(dir, many[0]), readFile(dir, 'web/unchecked.js')]).toEqual([NEAT, UGLY]);
});

test.each([
  'git ls-files "*.js" | xargs node_modules/.bin/prettier --no-semi -c',
  'node_modules/.bin/prettier --no-semi -c $(git ls-files "*.js")',
  'find a.js -exec node_modules/.bin/prettier --no-semi -c {} +',
])('a tool keeps its options where another command lists its files: %s', async (check) => {
  const dir = repoWith({ '.gitignore': 'node_modules/\n', 'a.js': UGLY });
  install(dir, 'prettier');
  const { result } = await heal(dir, ['--', 'sh', '-c', check]);
  expect([result.outcome, result.fixer]).toEqual(['healed', 'node_modules/.bin/prettier --no-semi a.js --write']);
});

test('what a fixer leaves goes to the debugger, and one commit holds both', async () => {
  const dir = brokenSum({ 'sum.js': 'exports.sum = (a, b) => a-b\n' });
  install(dir, 'prettier');
  const before = personsState(dir);
  const check = ['--no-sandbox', '--', 'sh', '-c', 'node_modules/.bin/prettier -c sum.js && node check.js'];
  const { result, requests } = await heal(dir, check, { attempts: [attemptWith('a + b')] });
  expect([result.outcome, result.fixer]).toEqual(['healed', 'node_modules/.bin/prettier sum.js --write']);
  expect(textOf(requests[0])).toContain('AssertionError');
  expect(git(dir, 'show', `${result.branch}:sum.js`)).toBe('exports.sum = (a, b) => a + b;\n');
  expect(git(dir, 'log', '--format=%B', `HEAD..${result.branch}`)).toMatch(/^fix\(sum\).*fixer: .*prettier/s);
  expect(git(dir, 'rev-parse', `${result.branch}~1`)).toBe(git(dir, 'rev-parse', 'HEAD'));
  expect(personsState(dir)).toEqual(before);
});

test('a tool that hidden code calls mends the files that it named, but never a workflow', async () => {
  const dir = repoWith({
    '.gitignore': 'node_modules/\n',
    'check.js':
      "require('node:child_process').execSync('node_modules/.bin/prettier -c a.js .github', { stdio: 'inherit' })",
    'a.js': UGLY,
    'lib/a.js': UGLY,
    '.github/workflows/ci.yml': 'on:    push\n',
  });
  install(dir, 'prettier');
  const { result } = await heal(dir, ['--', 'node', 'check.js']);
  expect(result.outcome).toBe('escalated');
  expect(result.notes[0]).toContain('would change .github/workflows/ci.yml, which only a person may do');
  expect(changedOn(dir, /refs\/\S+fixers/.exec(result.notes[1])[0])).toEqual(['a.js']);
});

test("a stale lock file is brought in line, with no install script and no other package's lock file", async () => {
  const ran = path.join(scratch(), 'ran');
  const manifest = { name: 'api', scripts: { prepare: `touch ${ran}` } };
  const lock = JSON.stringify({ name: 'api', lockfileVersion: 3, packages: { '': { name: 'api' } } });
  const dir = repoWith({
    'package.json': '{}',
    'package-lock.json': lock,
    'api/package.json': JSON.stringify({ ...manifest, dependencies: { dep: 'file:dep' } }),
    'api/package-lock.json': lock,
    'api/dep/package.json': JSON.stringify({ ...manifest, name: 'dep', version: '1.0.0', scripts: {} }),
  });
  const check = ['ci', '--offline', '--ignore-scripts', '--no-audit'];
  const { result } = await heal(path.join(dir, 'api'), ['--apply', '--', 'npm', ...check]);
  expect([result.outcome, changedOn(dir, result.branch)]).toEqual(['healed', ['api/package-lock.json']]);
  execFileSync('npm', check, { cwd: path.join(dir, 'api') });
  expect(fs.existsSync(ran)).toBe(false);
});

test('a configured fixer counts only where it helps, and its new snapshot is only proposed', async () => {
  const fixers = ['echo 1 > unrelated.txt', 'cp schema.txt made.txt', 'cp schema.txt __snapshots__/a.snap'];
  const dir = repoWith({
    '.github/driftmend.yml': JSON.stringify({ heal: { fixers } }),
    'schema.txt': 'new\n',
    '__snapshots__/a.snap': 'old\n',
  });
  const made = await heal(dir, ['--', 'cmp', 'schema.txt', 'made.txt'], { format: 'text' });
  expect(made.stdout).toMatch(/^Healed without a model.*\nThe fixer: cp schema.txt made.txt\n/);
  expect(changedOn(dir, /driftmend\/heal\/[\w-]+/.exec(made.stdout)[0])).toEqual(['made.txt']);
  const { result } = await heal(dir, ['--apply', '--', 'cmp', 'schema.txt', '__snapshots__/a.snap']);
  expect([result.outcome, changedOn(dir, result.proposal.branch)]).toEqual(['escalated', ['__snapshots__/a.snap']]);
  expect(readFile(dir, '__snapshots__/a.snap')).toBe('old\n');
});

test('a fixer that breaks the broader suite is dropped', async () => {
  const settings = { fixers: ['echo Error: made > made.txt'], suite: '! grep . made.txt' };
  const dir = repoWith({ '.github/driftmend.yml': JSON.stringify({ heal: settings }) });
  const { result } = await heal(dir, ['--', 'cat', 'made.txt']);
  expect([result.outcome, result.fixer, result.notes]).toEqual([
    'escalated',
    undefined,
    [expect.stringMatching(/were dropped: the check passes, but something else now fails.*says: Error: made/)],
  ]);
});
