import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { textHash } from '../../src/proposals/site.ts';
import { AFTER, BEFORE, BREACH, FRIDAY, MENDED } from '../diagnostician/support.ts';
import { driftmend } from '../support/cli.ts';
import { cleanEnv, scratch } from '../support/process.ts';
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
  expect(stdout).toContain(`Commit CLAUDE.md:10\n  \n  - Tag each release.\n+ ${MENDED}\n\nApplied`);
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

function preCommit(dir, script) {
  writeFiles(dir, { '.git/hooks/pre-commit': `#!/bin/sh\n${script}\n` });
  fs.chmodSync(path.join(dir, '.git/hooks/pre-commit'), 0o755);
}

test.concurrent('what a hook adds, changes, deletes and formats leaves no reversal staged', async () => {
  const dir = repoWith({ 'CLAUDE.md': AFTER, VERSION: '1\n', 'old.txt': 'old\n' });
  const staged = (text) => `Staged.\n\n${text}`;
  writeFiles(dir, { 'CLAUDE.md': staged(AFTER) });
  git(dir, 'add', '.');
  const formatted = FIXED.replace('- Tag each', '* Tag each');
  preCommit(
    dir,
    `echo 2 > VERSION; echo new > 'né w.txt'; git add VERSION 'né w.txt'; git rm -q old.txt
     blob=$(git show :CLAUDE.md | sed 's/^- Tag each/* Tag each/' | git hash-object -w --stdin)
     git update-index --cacheinfo 100644 $blob CLAUDE.md`,
  );
  await run(dir, 'apply', queueFriday(dir), '--yes');
  expect(versions(dir)).toEqual([formatted, staged(formatted), staged(FIXED)]);
  expect([versions(dir, 'VERSION'), dirty(dir)]).toEqual([Array(3).fill('2\n'), 'MM CLAUDE.md\n']);
});

test.concurrent("a hook that stages the whole document does not commit the person's draft in it", async () => {
  const dir = repoWith({ 'CLAUDE.md': AFTER });
  writeFiles(dir, { 'CLAUDE.md': `A draft.\n\n${AFTER}` });
  preCommit(dir, 'git add -u');
  expect((await run(dir, 'apply', queueFriday(dir), '--yes')).stdout).toContain('so the commit was taken back');
  expect(versions(dir)).toEqual([AFTER, AFTER, `A draft.\n\n${FIXED}`]);
});

const UNTAGGED = {
  ...FRIDAY,
  ...{ quote: '- Never tag a release.', otherQuote: '- Tag each release.' },
  ...{ fixQuote: '- Never tag a release.', replacement: '- Never tag a draft.' },
};

/** Queues both contradictions of one uncommitted edit, as the hook that saw it would. */
async function twoFaults(text) {
  const dir = repoWith({ 'CLAUDE.md': BEFORE });
  writeFiles(dir, { 'CLAUDE.md': text });
  const ids = await queued(dir, [FRIDAY, UNTAGGED], ['--base', 'HEAD']);
  const origin = `kind: hook\n  path: CLAUDE.md\n  before: "${textHash(BEFORE)}"\n  after: "${textHash(text)}"\n`;
  for (const id of ids) change(dir, entryPath(id), (entry) => entry.replace(/kind: check\n(?: {2}.*\n)*/, origin));
  return { dir, ids };
}

test.concurrent('a second contradiction from the same edit is left out of the commit', async () => {
  const notes = (line) => `\n## Notes\n\n${line}\n`;
  const { dir, ids } = await twoFaults(AFTER + notes(UNTAGGED.quote));
  await run(dir, 'apply', ids[0], '--yes');
  expect(versions(dir)).toEqual([FIXED, FIXED, FIXED + notes(UNTAGGED.quote)]);
  await run(dir, 'apply', ids[1], '--yes');
  expect(versions(dir)).toEqual(Array(3).fill(FIXED + notes(UNTAGGED.replacement)));
});

test.concurrent('contradictions on neighbouring lines are committed once both are mended', async () => {
  const { dir, ids } = await twoFaults(`${AFTER}${UNTAGGED.quote}\n`);
  const { stdout } = await run(dir, 'apply', ids[0], '--yes');
  expect(stdout).toContain(`Not committed: the same edit holds the fault of ${ids[1]}`);
  expect(versions(dir)).toEqual([BEFORE, BEFORE, `${FIXED}${UNTAGGED.quote}\n`]);
  await run(dir, 'apply', ids[1], '--yes');
  expect(versions(dir)).toEqual(Array(3).fill(`${FIXED}${UNTAGGED.replacement}\n`));
});

/** A folder with git 2.45 or later. */
const { DRIFTMEND_TEST_NEW_GIT: NEW_GIT } = process.env;

(NEW_GIT ? test : test.skip).each(['cherry-pick', 'revert'])('a %s under reftable can go on', async (operation) => {
  const dir = repoWith({ 'CLAUDE.md': AFTER, 'a.js': '1\n' }, { 'a.js': '2\n' }, { 'a.js': '3\n' });
  const env = { ...cleanEnv, PATH: `${NEW_GIT}${path.delimiter}${cleanEnv.PATH}`, GIT_EDITOR: 'true' };
  const clone = scratch();
  const shell = (script) => execFileSync('sh', ['-ec', script], { cwd: clone, env, encoding: 'utf8', stdio: 'pipe' });
  shell(`git clone --ref-format=reftable '${dir}' .; git ${operation} HEAD~1 || echo 4 > a.js; git add a.js`);
  const { stdout } = await driftmend(['apply', queueFriday(clone), '--yes'], { cwd: clone, env });
  expect(stdout).toContain(`Not committed: a ${operation} is in progress`);
  shell(`git ${operation} --continue`);
  expect([shell('git show HEAD:a.js'), readFile(clone, 'CLAUDE.md')]).toEqual(['4\n', FIXED]);
});

const OBSTACLES = {
  'a merge is in progress': (dir) => writeFiles(dir, { '.git/MERGE_HEAD': git(dir, 'rev-parse', 'HEAD') }),
  'a rebase is in progress': (dir) => void fs.mkdirSync(path.join(dir, '.git/rebase-merge')),
  'git ignores CLAUDE.md': (dir) => {
    git(dir, 'rm', '--quiet', '--cached', 'CLAUDE.md');
    writeFiles(dir, { '.gitignore': 'CLAUDE.md\n' });
  },
  'git does not know who you are': () => ({ GIT_AUTHOR_NAME: '', GIT_COMMITTER_NAME: '' }),
  'git commit failed: Not today': (dir) => preCommit(dir, 'echo Not today; exit 1'),
  'a commit hook added your uncommitted work in notes.txt': (dir) => {
    writeFiles(dir, { 'notes.txt': 'A draft.\n' });
    preCommit(dir, 'git add notes.txt');
  },
  'a bisection is in progress': (dir) => void git(dir, 'bisect', 'start'),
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
