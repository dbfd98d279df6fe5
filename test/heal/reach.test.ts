import fs from 'node:fs';
import path from 'node:path';
import { check as isFormatted } from 'prettier';
import { textOf } from '../anthropic/stand-in.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, writeFiles } from '../support/repo.ts';
import { attemptWith, brokenSum, heal, inSandbox } from './local-support.ts';

const CHECK = ['--', 'node', 'check.js'];
const OUTSIDE = ['--no-sandbox', ...CHECK];

test('a fix renames and deletes files, and --apply takes it into the working tree', async () => {
  const dir = brokenSum({ 'sum.js': null, 'summ.js': 'exports.sum = (a, b) => a - b;\n', 'old.js': 'unused();\n' });
  const moves = [
    { path: 'summ.js', to: 'sum.js' },
    { path: 'old.js', to: '' },
  ];
  const attempts = [attemptWith('a + b', { path: 'summ.js', files: [], moves })];
  const { code, result, stderr } = await heal(dir, ['--apply', ...OUTSIDE], { attempts });
  expect([code, result.outcome, result.applied]).toEqual([0, 'healed', true]);
  expect(git(dir, 'status', '--short', '--', '*.js')).toBe(' D old.js\n D summ.js\n?? sum.js\n');
  expect(readFile(dir, 'sum.js')).toContain('a + b');
  expect(stderr).toMatch(/^Attempt 1 of 3: diagnosing\n.*^ {2}Running the check with the fix$/ms);
});

inSandbox(
  "the debugger reads installed packages and a line's history, and runs a tool that is a link on PATH",
  async () => {
    const key = ['-----BEGIN PRIVATE', ` KEY-----\n${'canary00'.repeat(8)}\n-----END PRIVATE KEY-----\n`].join('');
    const dir = brokenSum({ 'deploy.txt': key });
    writeFiles(dir, {
      'secrets.json': '{"plus": "canary"}\n',
      'node_modules/@maths/add/index.js': 'exports.plus = 1;\n',
      'node_modules/@maths/add/.env': 'plus=canary\n',
    });
    const [bin, elsewhere] = [scratch(), scratch()];
    fs.writeFileSync(path.join(elsewhere, 'tool'), '#!/bin/sh\necho "the tool ran"; touch stray\n', { mode: 0o755 });
    fs.symlinkSync(path.join(elsewhere, 'tool'), path.join(bin, 'linked-tool'));
    const lookups = [
      { tool: 'search', path: 'node_modules/@maths/add', text: 'plus' },
      { tool: 'history', path: 'sum.js', from: 1, to: 1 },
      { tool: 'history', path: 'deploy.txt', from: 2, to: 2 },
      { tool: 'run', text: 'linked-tool; grep -s plus *.json; true' },
    ];
    const env = { PATH: `${bin}:${process.env.PATH}` };
    const { result, requests } = await heal(dir, CHECK, { attempts: [attemptWith('a + b', { lookups })], env });
    const told = textOf(requests[1]);
    expect(told).toContain('node_modules/@maths/add/index.js:1| exports.plus = 1;');
    expect(told).toMatch(
      new RegExp(`commit ${git(dir, 'rev-parse', 'HEAD').slice(0, 12)}.*It passed.\\nthe tool ran`, 's'),
    );
    expect([result.outcome, told.includes('canary'), fs.existsSync(path.join(dir, 'stray'))]).toEqual([
      'healed',
      false,
      false,
    ]);
  },
);

test("our files pass the project's formatter, and the report goes once its check is green", async () => {
  const dir = brokenSum({ 'check.js': `console.log('* "a" _b_');\n${readFile(brokenSum(), 'check.js')}` });
  writeFiles(dir, { 'OVERNIGHT_REPORT.md': 'My notes.\n' });
  const failing = ['--no-sandbox', '--', 'node', 'check.js', '"quoted"'];
  await heal(dir, failing);
  const [incident] = fs.readdirSync(path.join(dir, '.claude/memory/incidents'));
  for (const filepath of ['OVERNIGHT_REPORT.md', `.claude/memory/incidents/${incident}`]) {
    expect([filepath, await isFormatted(readFile(dir, filepath), { filepath, singleQuote: true })]).toEqual([
      filepath,
      true,
    ]);
  }
  fs.writeFileSync(
    path.join(dir, 'OVERNIGHT_REPORT.md'),
    readFile(dir, 'OVERNIGHT_REPORT.md').replace('<!-- What this', 'Added later.\n\n$&'),
  );
  await heal(dir, ['--no-sandbox', '--', 'true']);
  expect(readFile(dir, 'OVERNIGHT_REPORT.md')).toContain('needs a person');
  writeFiles(dir, { 'sum.js': 'exports.sum = (a, b) => a + b;\n' });
  await heal(dir, failing);
  expect(readFile(dir, 'OVERNIGHT_REPORT.md')).toMatch(/^Added later\.\n+My notes\.\n$/);
});

test('of a file that is too long to show, the implementer sees every line that the log names', async () => {
  const lines = Array.from({ length: 6000 }, (_, at) => `// line ${at + 1} of a long file`);
  const check = "console.log('long.js:20:1: error one\\nlong.js:5980:1: error two'); process.exit(1);\n";
  const dir = brokenSum({ 'long.js': `${lines.join('\n')}\n`, 'check.js': check });
  const attempts = [attemptWith('a + b', { files: ['long.js'] })];
  const { requests } = await heal(dir, ['--no-sandbox', '--', 'node', 'check.js'], { attempts });
  const shown = textOf(requests[1]);
  expect([20, 3000, 5980].map((line) => shown.includes(`\n${line}| // line ${line} of`))).toEqual([true, false, true]);
});
