import { brief, check, checkLastCommit, driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, repoWith, symlink, writeFiles } from '../support/repo.ts';

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 48\n`;
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const messages = ({ findings }) => findings.map(({ path, rule, message }) => `${path} ${rule} ${message}`);
const stopped = (text) => ({ code: 2, stdout: '', stderr: expect.stringMatching(text) });

test('every command stops where git refuses the repository', async () => {
  const cwd = repoWith({ 'CLAUDE.md': '# Rules\n' });
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  const remedy = /git refuses the repository.*--add safe\.directory/s;
  const commands = ['check', 'guard --base HEAD', 'audit', 'init', 'doctor', 'queue', 'apply 1', 'reject 1 --reason x'];
  for (const command of [...commands, 'heal -- true']) {
    expect([command, await driftmend(command.split(' '), { cwd, env })]).toEqual([command, stopped(remedy)]);
  }
  const report = await driftmend(['report'], { cwd, env });
  expect([report.code, report.stdout]).toEqual([2, expect.stringMatching(remedy)]);
});

test.each([
  ['a broken configuration', { '.git/config': '[core' }, /bad config/],
  ['a later format', { '.git/config': '[core]\nrepositoryformatversion = 9\n' }, /repo version/],
  ['no HEAD', { '.git/HEAD': null }, /damaged or unreadable/],
  ['a worktree without its repository', { 'web/.git': 'gitdir: ../gone\n' }, /not a git repository: .*gone/],
])('check stops at %s', async (_, damage, cause) => {
  const cwd = repoWith({ 'web/CLAUDE.md': '# Rules\n' });
  writeFiles(cwd, damage);
  expect(await driftmend(['check', 'web/.git' in damage ? 'web' : '.'], { cwd })).toEqual(stopped(cause));
});

test('names each document that an unreadable manifest or an LFS pointer leaves unchecked', async () => {
  const cwd = repoWith({
    'comma/AGENTS.md': 'Run `npm run gone`.\n\nThen `npm run lint`.\n',
    'comma/package.json': '{"scripts":{"lint":"x",}}',
    'included/AGENTS.md': 'Run `make gone`.\n',
    'included/Makefile': 'include tasks.mk\n',
    'included/tasks.mk': POINTER,
    'lfs/AGENTS.md': POINTER,
    'link/AGENTS.md': 'Run `just gone`.\n',
    'link/justfile': symlink('../../justfile'),
    'unused/AGENTS.md': 'Be brief.\n',
    'unused/package.json': '{',
    'wide/AGENTS.md': 'Requires Python 3.9.\n',
  });
  writeFiles(cwd, { 'wide/.python-version': utf16('3.12\n') });
  const { code, stdout } = await driftmend(['check', '--format', 'json'], { cwd });
  expect(code).toBe(2);
  expect(messages(JSON.parse(stdout))).toEqual([
    'comma/AGENTS.md unread-document Its commands were not checked: `comma/package.json` is not valid JSON. Correct it.',
    expect.stringMatching(/^included\/AGENTS.md unread-document .*tasks.mk` is a Git LFS pointer/),
    expect.stringMatching(/^lfs\/AGENTS.md unread-document Skipped: it is a Git LFS pointer/),
    expect.stringMatching(/^link\/AGENTS.md unread-document .*justfile` is a link/),
    expect.stringMatching(/^wide\/AGENTS.md unread-document Its versions .*python-version` is not text/),
  ]);
});

test('a change that breaks a manifest is not said to remove its scripts', async () => {
  const cwd = repoWith(
    {
      'CLAUDE.md': 'Run `pnpm --filter site run lint`.\n',
      'web/package.json': '{"name":"site","scripts":{"lint":"x"}}',
    },
    { 'web/package.json': '{"name":"site","scripts":{"lint":"x",}}' },
  );
  expect(brief(await checkLastCommit(cwd))).toEqual(['info unread-document CLAUDE.md:1 ']);
  expect(brief(await check(cwd))).toEqual(['info unread-document CLAUDE.md:1 ']);
});

test('a linked manifest is read, and one outside a sparse checkout is only named', async () => {
  const cwd = repoWith({
    'CLAUDE.md': 'Run `make gone`.\n\nRun `cd web && npm run lint`.\n',
    Makefile: symlink('main.mk'),
    'main.mk': 'all:\n\ttrue\n',
    'package.json': '{}',
    'web/package.json': '{"scripts":{"lint":"x"}}',
  });
  expect(brief(await check(cwd))).toEqual(['hard stale-command CLAUDE.md:1 make gone']);
  writeFiles(cwd, { 'main.mk': 'gone:\n\ttrue\n' });
  git(cwd, 'sparse-checkout', 'set', 'lib');
  const { code, stdout } = await driftmend(['check'], { cwd });
  expect([code, stdout]).toEqual([0, expect.stringContaining('`web/package.json` is not on disk')]);
});

test('a configuration under a name that is never read stops the run', async () => {
  const cwd = repoWith({ 'CLAUDE.md': '# Rules\n', 'driftmend.json': '{}', '.github/workflows/driftmend.yml': '' });
  for (const path of ['.github/driftmend.yaml', '.github/Driftmend.yml', '.github/driftmend.json', '.driftmend.yml']) {
    writeFiles(cwd, { [path]: 'ledger: true\n' });
    expect(await driftmend(['check'], { cwd })).toEqual(
      stopped(`${path} is never read. Name it .github/driftmend.yml`),
    );
    writeFiles(cwd, { [path]: null });
  }
  expect((await driftmend(['check'], { cwd })).code).toBe(0);

  const HOME = scratch();
  writeFiles(HOME, { '.config/driftmend/config.yaml': 'model: off\n' });
  expect(await driftmend(['check'], { cwd, env: { HOME } })).toEqual(stopped('config.yaml is never read'));
});
