import fs from 'node:fs';
import path from 'node:path';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { chatter, step, triage } from './support.ts';

const TIMEOUT = '  ● slow\n    thrown: "Exceeded timeout of 5000 ms for a test.\n';
const WRONG = '  ● adds\n    expect(received).toBe(expected)\n';
const TYPE_ERROR = 'src/a.ts(3,1): error TS2304: Cannot find name x.';

test.each([
  ['a reset download', 'npm error code ECONNRESET', 'transient'],
  ['a registry outage', 'npm error 503 Service Unavailable - GET https://example.com/a', 'transient'],
  ['a lost runner', '##[error]The runner has received a shutdown signal.', 'transient'],
  ['a killed command', 'working\ndriftmend: the command timed out after 60 s', 'transient'],
  ['a test timeout', TIMEOUT, 'transient'],
  [
    'a timeout in a TAP suite',
    "  not ok 1 - a\n  error: 'test timed out after 50ms'\nnot ok 1 - s\nerror: '1 subtest failed'",
    'transient',
  ],
  ['a timeout beside a wrong result', TIMEOUT + WRONG, 'test'],
  ['a timeout beside a wrong result, long before the end', `${TIMEOUT}${WRONG}${chatter(300)}`, 'test'],
  ['an assertion about the network', "  ● retries\n    AssertionError: expected 'ECONNRESET' to equal 'ok'", 'test'],
  ['a test named for a timeout', '  ● survives ETIMEDOUT\n    TypeError: x is not a function', 'test'],
  ['trouble that passed', `Error: read ECONNRESET\n${chatter(100)}\nError: no licence header`, 'unknown'],
  ['trouble in a step that passed', step('npm ci', 'Error: ETIMEDOUT', false) + step('tsc', TYPE_ERROR), 'build'],
  ['a service that was never started', 'Error: connect ECONNREFUSED 127.0.0.1:5432', 'unknown'],
  ['a port that was taken', '  ● serves\n    Error: listen EADDRINUSE: 127.0.0.1:5011', 'transient'],
  ['a program still being written', 'sh: 1: ./probe: Text file busy', 'transient'],
  ['a taken port beside a wrong result', `  ● serves\n    Error: listen EADDRINUSE\n${WRONG}`, 'test'],
  ['a missing version', 'npm error code ETARGET', 'dependency'],
  ['a missing tool', 'sh: 1: pnpm: not found', 'environment'],
  ['dotnet format', '/p/A.cs(3,14): error WHITESPACE: Fix whitespace formatting. [/p/A.csproj]', 'lint'],
  ['RuboCop for GitHub', '::error file=a.rb,line=4,col=1::Layout/IndentationWidth: Use 2 spaces.', 'lint'],
  ['a lint error', 'a.js\n  1:8  error  x is unused  no-unused-vars', 'lint'],
  ['an empty log', '', 'unknown'],
])('classifies %s', async (_, log, expected) => {
  const retry = expected === 'transient' || expected === 'unknown';
  expect(await triage(log)).toMatchObject({ class: expected, retry });
});

test.each([
  ['nothing but an exit code', '', true],
  ['trouble in words that no pattern knows', 'Error: the mirror at https://example.com/a/b.tgz went away', true],
  ['a place in a file', 'docs/guide.md:12 bare address', false],
  ['something found wrong', 'Error: Invalid option "watch"', false],
  ['a test of an unknown runner', '1) CartTest::testAdds', false],
])('an unknown failure is retried unless it shows a lasting cause: %s', async (_, log, retry) => {
  expect(await triage(step('make', log))).toMatchObject({ class: 'unknown', retry });
});

test.each([
  'npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync.',
  'ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile" because pnpm-lock.yaml is not up to date',
  'error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.',
  '➤ YN0028: │ The lockfile would have been modified by this install, which is explicitly forbidden.',
  'error: lockfile had changes, but lockfile is frozen',
  'error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided.',
  'pyproject.toml changed significantly since poetry.lock was last generated.',
  'error: the lock file /a/Cargo.lock needs to be updated but --locked was passed to prevent this',
  'go: updates to go.mod needed; to update it:',
  "The dependencies in your gemfile changed, but the lockfile can't be updated because frozen mode is set",
])('a stale lock file is a fault of the dependencies: %s', async (log) => {
  expect(await triage(log)).toMatchObject({ class: 'dependency', retry: false });
});

test('the excerpt holds a cause buried in a long log, with secrets masked', async () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const output = `${chatter(20_000)}\n${TYPE_ERROR}\nusing ${token}\n${'x'.repeat(300_000)}\n${chatter(20_000)}`;
  const { excerpt } = await triage(step('make', output) + step('upload', chatter(500), false));
  expect(excerpt).toContain(`${TYPE_ERROR}\nusing [REDACTED]\n`);
  expect(excerpt.length).toBeLessThanOrEqual(8000);
});

test("the runner's own lines are never the cause", async () => {
  const own = [
    '##[end-action id=setup.__run_8;outcome=failure;conclusion=failure;duration_ms=1456]',
    '##[start-action display=Report error: timeout;id=setup.__run_9]',
    '##[not-invented-yet]',
  ].join('\n');
  const plain = await triage(step('make', 'the oven is cold'));
  expect(await triage(`${step('make', 'the oven is cold')}${own}`)).toEqual(plain);
  const titled = await triage(
    step('make', 'the oven is cold\n##[group]Tidy up\n[command]/usr/bin/git gc\n##[endgroup]'),
  );
  expect([plain.headline, titled.headline]).toEqual(['the oven is cold', 'the oven is cold']);
});

test('a BOM, timestamps, colours, progress and CRLF change nothing', async () => {
  const dressed = WRONG.split('\n').map((line) => line && `2026-01-02T03:04:05.1234567Z 10%\r\x1b[31m${line}\x1b[0m`);
  expect(await triage(`\uFEFF${dressed.join('\r\n')}`)).toEqual(await triage(WRONG));
});

test('the fingerprint follows the failure, not the run', async () => {
  const log = (name, error, folder, n) =>
    step(
      `test --node ${n}`,
      `FAIL a.test.js (${n}.5 s)\n  ● ${name}\n    ${error} ${folder}/a.js:${n}:3 on localhost:40${n} after ${n}ms`,
    );
  const results = await Promise.all(
    [
      log('adds', 'TypeError: bad', '/home/runner/work/shop', 20),
      log('adds', 'TypeError: bad', 'D:\\a\\Temp\\x9Qz', 22),
      log('sums', 'TypeError: bad', '/home/runner/work/shop', 20),
      log('adds', 'RangeError: far', '/home/runner/work/shop', 20),
    ].map((text) => triage(text)),
  );
  const prints = results.map(({ fingerprint }) => fingerprint);
  expect(prints.map((print) => prints.indexOf(print))).toEqual([0, 0, 2, 3]);
});

test('prints text for a file, and says what is wrong with a path', async () => {
  const cwd = scratch();
  fs.writeFileSync(path.join(cwd, 'job.log'), TYPE_ERROR);
  const piped = JSON.parse((await driftmend(['triage', '-', '--format', 'json'], { input: TYPE_ERROR })).stdout);
  expect(piped).toEqual(await triage(TYPE_ERROR));
  const { fingerprint } = piped;
  const runs = await Promise.all(['job.log', 'gone.log', '.'].map((file) => driftmend(['triage', file], { cwd })));
  const stdout = `build: ${TYPE_ERROR}\nNothing suggests that a re-run would pass.\nFingerprint: ${fingerprint}\n\n${TYPE_ERROR}\n`;
  expect(runs).toEqual([
    { code: 0, stdout, stderr: '' },
    { code: 2, stdout: '', stderr: 'driftmend: gone.log does not exist. Name a log file, or - for standard input.\n' },
    { code: 2, stdout: '', stderr: 'driftmend: . is a folder. Name one log file.\n' },
  ]);
});
