import fs from 'node:fs';
import path from 'node:path';
import { driftmend } from '../support/cli.ts';
import { bundle } from '../support/process.ts';
import { git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { EVENTS, init, SETTINGS, treeOf } from './support.ts';

const theirs = { matcher: 'Bash', hooks: [{ type: 'command', command: 'node', args: ['/their/dist/hook.js'] }] };
const settings = {
  model: 'opus',
  hooks: { PreToolUse: [theirs] },
  env: { Z: 'é', A: '1' },
  permissions: { ask: ['Bash(rm *)'] },
};

function projectWith(files) {
  const dir = repoWith({});
  writeFiles(dir, files);
  return dir;
}

const parsed = (text) => JSON.parse(text.replace(/^\uFEFF/, ''));

test.each([
  ['tabs, CRLF and a BOM', (value) => `\uFEFF${JSON.stringify(value, undefined, '\t').replaceAll('\n', '\r\n')}\r\n`],
  ['four spaces and no final newline', (value) => JSON.stringify(value, undefined, 4)],
])('settings with %s keep their layout', async (_, saved) => {
  const dir = projectWith({ [SETTINGS]: saved(settings) });
  await init(dir);
  const text = readFile(dir, SETTINGS);
  const { hooks, permissions } = parsed(text);
  expect(text).toBe(saved({ ...settings, hooks, permissions }));
  const ours = (timeout) => [{ type: 'command', command: 'node', args: [bundle('hook'), '--driftmend'], timeout }];
  expect(hooks).toEqual({
    PreToolUse: [theirs, { matcher: 'Edit|Write|MultiEdit', hooks: ours(10) }],
    PostToolUse: [{ matcher: 'Edit|Write|MultiEdit', hooks: ours(30) }],
    SessionStart: [{ hooks: ours(10) }],
    UserPromptSubmit: [{ hooks: ours(10) }],
    Stop: [{ hooks: ours(1200) }],
  });
  expect(permissions.ask).toEqual([
    'Bash(rm *)',
    'Bash(*driftmend apply*)',
    'Bash(*driftmend reject*)',
    'Bash(*dist/cli.js apply*)',
    'Bash(*dist/cli.js reject*)',
    'Bash(*driftmend *--apply*)',
    'Bash(*dist/cli.js *--apply*)',
    'Edit(/.claude/drift/queue/**)',
    'Edit(/.claude/drift/repairs/**)',
  ]);
  await init(dir, ['--remove']);
  expect(readFile(dir, SETTINGS)).toBe(saved(settings));
});

test.each([
  JSON.stringify(settings),
  '{}',
  '{\n  "hooks": {},\n  "permissions": { "allow": ["A",  "B"], "ask": [] }\n}\n',
])('%j comes back to the byte', async (text) => {
  const dir = projectWith({ [SETTINGS]: text, '.claude/.gitignore': 'notes\r\nlogs' });
  const before = treeOf(dir);
  await init(dir);
  expect(Object.keys(parsed(readFile(dir, SETTINGS)).hooks)).toEqual(EVENTS);
  await init(dir, ['--remove']);
  expect(treeOf(dir)).toEqual(before);
});

test('a linked file is written through, keeps its mode and is ignored; a hook put beside ours stays', async () => {
  const dir = projectWith({ 'mine/claude.json': '{"model": "opus"}', [SETTINGS]: symlink('../mine/claude.json') });
  fs.chmodSync(path.join(dir, 'mine/claude.json'), 0o600);
  await init(dir);
  expect(fs.lstatSync(path.join(dir, SETTINGS)).isSymbolicLink()).toBe(true);
  expect(fs.statSync(path.join(dir, SETTINGS)).mode & 0o777).toBe(0o600);
  expect(git(dir, 'check-ignore', 'mine/claude.json')).toBe('mine/claude.json\n');

  const edited = parsed(readFile(dir, SETTINGS));
  edited.hooks.SessionStart[0].hooks.push(...theirs.hooks);
  writeFiles(dir, { 'mine/claude.json': JSON.stringify(edited) });
  await init(dir, ['--remove']);
  expect(parsed(readFile(dir, SETTINGS))).toEqual({
    model: 'opus',
    hooks: { SessionStart: [{ hooks: theirs.hooks }] },
  });
});

test.each([
  ['{\n  "a": 1,\n  // why\n  "b": 2\n}', `${SETTINGS}:3: not valid JSON`],
  ['{\n  "a": 1,\n}', `${SETTINGS}:3: not valid JSON`],
  ['[]', `${SETTINGS}:1: the top level must be an object`],
  ['{\n"permissions": {\n"ask": "Bash"}}', `${SETTINGS}:3: permissions.ask must be an array`],
  ['{"hooks": {},\n"hooks": {}}', 'hooks is given twice'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'is not UTF-8'],
])('refuses bad settings before anything is written (%#)', async (text, message) => {
  const dir = projectWith({ [SETTINGS]: text });
  const before = treeOf(dir);
  const result = await driftmend(['init', '--ledger'], { cwd: dir });
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(treeOf(dir)).toEqual(before);
});

test("settings that git tracks get no machine's path, and do not keep the gate from being written", async () => {
  const dir = repoWith({ [SETTINGS]: '{}\n' });
  for (const flag of ['--no-workflow', '--stop-hook']) {
    const { code, stderr } = await driftmend(['init', flag], { cwd: dir });
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/git tracks .*--no-hooks/) });
  }
  expect(git(dir, 'status', '--short')).toBe('');
  const { code, stdout } = await driftmend(['init', '--fail-on', 'hard'], { cwd: dir });
  expect(code).toBe(0);
  expect(stdout).toContain(`The hooks were left out: git tracks ${SETTINGS}`);
  expect(readFile(dir, '.github/workflows/driftmend.yml')).toContain('fail-on: hard');
  expect(Object.keys(parsed(readFile(dir, SETTINGS)))).toEqual(['permissions']);
});

test('settings that init creates stay out of git without the hooks too, so that those can be added later', async () => {
  const dir = repoWith({ 'CLAUDE.md': '# Shop\n' });
  await init(dir, ['--no-hooks']);
  expect(git(dir, 'status', '--porcelain', '-uall')).not.toContain('settings.local.json');
  await init(dir, ['--no-hooks', '--remove']);
  expect(git(dir, 'status', '--porcelain', '--ignored')).toBe('');
});
