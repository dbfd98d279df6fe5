import fs from 'node:fs';
import path from 'node:path';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { AFTER, diagnosed, FRIDAY, pairs } from '../diagnostician/support.ts';
import { parseCommands } from '../github/workflow-commands.ts';
import { captures, hook, queued, sessionStart } from '../hook/support.ts';
import { treeOf } from '../init/support.ts';
import { driftmend } from '../support/cli.ts';
import { expectNoKey, HOSTILE_LINES, HOSTILE_NAME, PLANTED_KEY } from '../support/hostile.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { entryPath, movedRepo, queueFriday, run, STALE } from './support.ts';

test.concurrent('a stored answer counts only while git does not track it', async () => {
  const dir = repoWith({ 'CLAUDE.md': AFTER });
  await diagnosed(dir, [], { args: ['--queue'] });
  expect((await diagnosed(dir, [FRIDAY], { args: [] })).requests).toEqual([]);
  git(dir, 'add', '--force', '.claude/drift/answers');
  expect(pairs(await diagnosed(dir, [FRIDAY], { args: [] }))).toEqual([
    'hard contradiction CLAUDE.md:10 CLAUDE.md:5 fix',
  ]);
});

test.concurrent('nothing is written out of the project through a link that git tracks', async () => {
  const outside = scratch();
  const dir = movedRepo({ 'CLAUDE.md': STALE, '.claude': symlink(outside) });
  for (const args of [['check', '--queue'], ['init']]) {
    const { code, stderr } = await run(dir, ...args);
    expect([code, stderr]).toEqual([2, expect.stringContaining('.claude is a symlink out of the project')]);
  }
  expect(fs.readdirSync(outside)).toEqual([]);
  git(dir, 'rm', '--cached', '.claude');
  await run(dir, 'check', '--queue');
  expect(fs.readdirSync(path.join(outside, 'drift/queue'))).toHaveLength(2);
});

test.concurrent('init leaves the outside target of a tracked settings link alone', async () => {
  const outside = path.join(scratch(), 'settings.json');
  fs.writeFileSync(outside, '{}');
  const { code } = await run(repoWith({ '.claude/settings.local.json': symlink(outside) }), 'init');
  expect([code, fs.readFileSync(outside, 'utf8')]).toEqual([2, '{}']);
});

test.concurrent('a capture that was committed behind a link is not diagnosed', async () => {
  const id = '0123456789abcdef';
  const capture = { version: 1, id, path: 'CLAUDE.md', edit: { content: '[a](gone.md)\n' }, section: '' };
  const dir = repoWith({
    'CLAUDE.md': AFTER,
    '.claude': symlink('agents'),
    [`agents/drift/captures/${id}.json`]: JSON.stringify(capture),
  });
  await hook(dir, sessionStart('one'));
  expect([await queued(dir), captures(dir).length]).toEqual([[], 1]);
});

test.concurrent("no record is read through a link, not even where the link's own text is an entry", async () => {
  const other = repoWith({ 'CLAUDE.md': AFTER });
  const entry = entryPath(queueFriday(other));
  writeFiles(other, { [`.claude/drift/captures/${'a'.repeat(16)}.json`]: '{}' });
  const before = treeOf(other);
  const linked = repoWith({ 'CLAUDE.md': AFTER, '.claude/drift': symlink(`${other}/.claude/drift`) });
  expect(await run(linked, 'queue')).toEqual({ code: 0, stdout: 'No proposal is waiting.\n', stderr: '' });
  const disguised = await run(repoWith({ 'CLAUDE.md': AFTER, [entry]: symlink(readFile(other, entry)) }), 'queue');
  expect([disguised.stderr, treeOf(other)]).toEqual([expect.stringContaining(`${entry}: it is a symlink`), before]);
});

test.concurrent("hostile names, documents and replies stay text in all that is printed, and in the fix's commit", async () => {
  const name = `::warning::a\n::set-output name=b::\u001B[2J\u009B\u202E${HOSTILE_NAME}/CLAUDE.md`;
  const cwd = repoWith({ [name]: `${AFTER}\n## Keys\n\n${PLANTED_KEY}\n\nSee [it](./::error::gone.md).\n` });
  const reply = {
    ...FRIDAY,
    path: name,
    rationale: `::error::\u001B[2J${HOSTILE_LINES}`,
    replacement: `- ##[error]Ship it.`,
  };
  const { env, requests, close } = await startAnthropic(scriptedDiagnostician([reply]));
  const runs = [];
  for (const format of ['text', 'markdown', 'json'])
    runs.push(await driftmend(['check', '--queue', '--format', format], { cwd, env }));
  await close();
  const [{ id, path: named, fix }] = JSON.parse(runs[2].stdout).findings;
  expect([named, fix]).toEqual([name, expect.anything()]);
  runs.push(await run(cwd, 'queue'), await run(cwd, 'apply', id, '--yes'));
  const printed = runs.map(({ stdout, stderr }) => stdout + stderr).join('\n');
  expect([parseCommands(printed), printed.match(/(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu)]).toEqual([[], null]);
  expect(git(cwd, 'log', '-1', '--format=%b')).toMatch(/^Mends \w+ \(contradiction\)\.\n\nDriftmend-Fix: \w+\n+$/);
  expectNoKey(requests);
});

test.concurrent('a shallow or treeless clone says once that history is missing', async () => {
  const origin = movedRepo({ 'CLAUDE.md': 'Be brief.\n' });
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  const [shallow, treeless] = ['--depth=1', '--filter=tree:0'].map((flag) => {
    const dir = scratch();
    git(dir, 'clone', '--quiet', flag, `file://${origin}`, '.');
    return dir;
  });
  git(shallow, 'worktree', 'add', '--quiet', 'tree');
  const { code, stdout, stderr } = await run(path.join(shallow, 'tree'), 'check');
  expect([code, stdout.match(/This clone is shallow.*unshallow/g).length, stderr]).toEqual([0, 1, '']);
  expect(JSON.parse((await run(treeless, 'check', '--format', 'json')).stdout).missingHistory).toBe('treeless');
});
