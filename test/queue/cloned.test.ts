import fs from 'node:fs';
import path from 'node:path';
import { AFTER, diagnosed, FRIDAY, pairs } from '../diagnostician/support.ts';
import { captures, hook, queued, sessionStart } from '../hook/support.ts';
import { scratch } from '../support/process.ts';
import { git, repoWith, symlink } from '../support/repo.ts';
import { movedRepo, run, STALE } from './support.ts';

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
