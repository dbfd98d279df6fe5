import fs from 'node:fs';
import path from 'node:path';
import { AFTER, BEFORE, BREACH, FRIDAY, MENDED } from '../diagnostician/support.ts';
import { driftmend } from '../support/cli.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import {
  change,
  dirty,
  entryPath,
  events,
  movedRepo,
  queued,
  queuedByRules,
  queueFriday,
  run,
  SUBJECT,
  subjects,
  versions,
} from './support.ts';

const FIXED = AFTER.replace(BREACH, MENDED);

test.concurrent('the commit is the uncommitted edit with its fix, and other work stays as it was', async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE, 'a.js': '1\n' });
  const staged = (text) => text.replace('# Shop\n', '# Shop\n\nStaged.\n');
  const unstaged = (text) => `${staged(text)}\n## Notes\n\nUnstaged.\n`;
  writeFiles(dir, { 'CLAUDE.md': staged(BEFORE), 'a.js': '2\n', 'b.js': 'new\n' });
  git(dir, 'add', '.');
  writeFiles(dir, { 'CLAUDE.md': unstaged(AFTER), 'a.js': '3\n' });
  const id = queueFriday(dir);
  const { stdout } = await run(dir, 'apply', id, '--yes');
  expect(stdout).toContain(`Commit CLAUDE.md:8\n  \n  - Tag each release.\n+ ${MENDED}\n\nApplied`);
  expect(versions(dir)).toEqual([FIXED, staged(FIXED), unstaged(FIXED)]);
  expect(versions(dir, 'a.js')).toEqual(['1\n', '2\n', '3\n']);
  expect([subjects(dir), dirty(dir)]).toEqual([[SUBJECT, 'state'], 'MM CLAUDE.md\nMM a.js\nA  b.js\n']);
});

test.concurrent('work on the line beside a committed fault stays out, also with autocrlf', async () => {
  const dir = repoWith({ 'CLAUDE.md': AFTER });
  git(dir, 'config', 'core.autocrlf', 'true');
  const onDisk = (text) => `${text}- Tell the team.\n`.replaceAll('\n', '\r\n');
  writeFiles(dir, { 'CLAUDE.md': onDisk(AFTER) });
  await run(dir, 'apply', ...(await queued(dir)), '--yes');
  expect(versions(dir)).toEqual([FIXED, FIXED, onDisk(FIXED)]);
});

test.concurrent('a new document that is at fault is committed with the fix to another', async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE });
  const rule = '.claude/rules/リリース.md';
  writeFiles(dir, { [rule]: `${BREACH}\n` });
  const conflict = { ...FRIDAY, path: rule, otherPath: 'CLAUDE.md', fixPath: 'CLAUDE.md', fixQuote: FRIDAY.otherQuote };
  const [id] = await queued(dir, [{ ...conflict, replacement: '- Deploy on any day.' }], ['--base', 'HEAD']);
  await run(dir, 'apply', id, '--yes');
  expect(versions(dir, rule)).toEqual(Array(3).fill(`${BREACH}\n`));
  expect(versions(dir)).toEqual(Array(3).fill(BEFORE.replace(FRIDAY.otherQuote, '- Deploy on any day.')));
});

test.concurrent('a fix that undoes a staged edit leaves nothing to commit', async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE });
  writeFiles(dir, { 'CLAUDE.md': AFTER });
  git(dir, 'add', '.');
  const id = queueFriday(dir);
  change(dir, entryPath(id), (text) => text.replace(`+${MENDED}\n`, ''));
  expect((await run(dir, 'apply', id, '--yes')).stdout).toContain('Nothing to commit: the fix undoes');
  expect([versions(dir), subjects(dir)]).toEqual([[BEFORE, BEFORE, BEFORE], ['state']]);
});

test.concurrent('a fix that follows an uncommitted move is not committed before it', async () => {
  const dir = movedRepo({ 'CLAUDE.md': 'Start at `src/main.ts`.\n' });
  git(dir, 'mv', 'src/main.ts', 'lib/main.ts');
  const { stdout } = await run(dir, 'apply', ...(await queuedByRules(dir, ['--base', 'HEAD'])), '--yes');
  expect(stdout).toContain('Not committed: the fix follows a change to lib/main.ts');
  expect(readFile(dir, 'CLAUDE.md')).toBe('Start at `lib/main.ts`.\n');
});

const OBSTACLES = {
  'a merge is in progress': (dir) => writeFiles(dir, { '.git/MERGE_HEAD': git(dir, 'rev-parse', 'HEAD') }),
  'a rebase is in progress': (dir) => void fs.mkdirSync(path.join(dir, '.git/rebase-merge')),
  'git ignores CLAUDE.md': (dir) => {
    git(dir, 'rm', '--quiet', '--cached', 'CLAUDE.md');
    writeFiles(dir, { '.gitignore': 'CLAUDE.md\n' });
  },
  'git does not know who you are': () => ({ GIT_AUTHOR_NAME: '', GIT_COMMITTER_NAME: '' }),
  'git commit failed: Not today': (dir) => {
    writeFiles(dir, { '.git/hooks/pre-commit': '#!/bin/sh\necho Not today\nexit 1\n' });
    fs.chmodSync(path.join(dir, '.git/hooks/pre-commit'), 0o755);
  },
  'other changes to CLAUDE.md cannot be separated': (dir) => {
    writeFiles(dir, { 'CLAUDE.md': `${BEFORE}- A staged draft.\n` });
    git(dir, 'add', 'CLAUDE.md');
    writeFiles(dir, { 'CLAUDE.md': AFTER });
  },
};

test.concurrent.each(Object.keys(OBSTACLES))('all but the commit is done when %s', async (reason) => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE });
  writeFiles(dir, { 'CLAUDE.md': AFTER });
  const env = OBSTACLES[reason](dir);
  const index = git(dir, 'ls-files', '--stage');
  const { code, stdout } = await driftmend(['apply', queueFriday(dir), '--yes'], { cwd: dir, env });
  expect([code, stdout]).toEqual([0, expect.stringContaining(`Not committed: ${reason}`)]);
  expect([readFile(dir, 'CLAUDE.md'), git(dir, 'ls-files', '--stage'), subjects(dir)]).toEqual([
    FIXED,
    index,
    ['state'],
  ]);
  expect(events(dir).map(({ outcome, commit }) => [outcome, commit])).toEqual([['accepted', undefined]]);
});
