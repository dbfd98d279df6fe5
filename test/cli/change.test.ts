import fs from 'node:fs';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { brief, check, checkLastCommit, driftmend } from '../support/cli.ts';
import { commit, git, gitApply, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';

const code = (name) => `export const ${name} = '${name.repeat(20)}';\n`;
const SOURCES = { 'src/a.ts': code('a'), 'src/b.ts': code('b'), 'src/keep.ts': code('keep') };
const MOVED = { 'src/a.ts': null, 'src/one.ts': code('a'), 'src/b.ts': null, 'src/two.ts': code('b') };

test('a fault that was there before is left out, even after its line or its document moved', async () => {
  const body = 'Keep changes small.\nExplain each one.\nRead [the plan](./plan.md) first.\n';
  const dir = repoWith({ 'CLAUDE.md': body }, { 'CLAUDE.md': null, 'AGENTS.md': `# Rules\n\n${body}` });
  expect(brief(await checkLastCommit(dir))).toEqual([]);
  commit(dir, { 'AGENTS.md': `# Rules\n\nUpdate [it](./plan.md).\n${body}` });
  expect(brief(await checkLastCommit(dir))).toEqual(['hard broken-link AGENTS.md:3 ./plan.md']);
});

test('an old fault on the line of a fix does not hold that fix back', async () => {
  const rule = '---\npaths: "src/api/**\n---\nKeep routes thin.\n';
  const routes = 'export const routes = [];\n';
  const dir = repoWith(
    { '.claude/rules/routes.md': rule, 'src/api/routes.ts': routes },
    { 'src/api/routes.ts': null, 'src/web/routes.ts': routes },
  );
  const { findings } = await check(dir, ['--base', 'HEAD~1']);
  expect(findings.map(({ rule, line, fix }) => [rule, line, Boolean(fix)])).toEqual([['dead-glob', 2, true]]);
});

test('what the base branch did after the fork is not this change', async () => {
  const dir = repoWith({ 'CLAUDE.md': 'See `src/a.ts` and `src/b.ts`.\n', ...SOURCES }, { 'src/a.ts': null });
  git(dir, 'branch', 'topic');
  commit(dir, { 'src/a.ts': code('a') });
  git(dir, 'checkout', '--quiet', 'topic');
  commit(dir, { 'src/b.ts': null });
  expect(brief(await check(dir, ['--base', 'main']))).toEqual(['hard stale-path CLAUDE.md:1 src/b.ts']);
});

test('a file moved and not yet staged is followed, and the index is left alone', async () => {
  const dir = repoWith({ 'CLAUDE.md': 'See `src/a.ts`.\n', ...SOURCES });
  writeFiles(dir, MOVED);
  const status = git(dir, 'status', '--short');
  const { findings } = await check(dir, ['--base', 'HEAD']);
  expect(git(dir, 'status', '--short')).toBe(status);
  gitApply(dir, findings[0].fix.diff);
  expect(readFile(dir, 'CLAUDE.md')).toBe('See `src/one.ts`.\n');
});

const PLAIN = '# Map\n\nSee `src/a.ts` and `src/b.ts`.\n';
test('two faults on a line share one fix that keeps the file as it was saved', async () => {
  const documents = {
    '.claude/rules/BOM.md': `\uFEFF${PLAIN}`,
    '.claude/rules/CRLF.md': PLAIN.replaceAll('\n', '\r\n'),
    '.claude/rules/all three.md': `\uFEFF${PLAIN.trimEnd().replaceAll('\n', '\r\n')}`,
    '.claude/rules/no final newline.md': PLAIN.trimEnd(),
    '.claude/rules/règles "générales" 規則.md': PLAIN,
    'CLAUDE.md': PLAIN,
    'GEMINI.md': '# 地図\n\n`src/a.ts`と`src/b.ts`を参照。\n',
  };
  const dir = repoWith({ ...documents, ...SOURCES }, MOVED);
  const result = await checkLastCommit(dir);
  expect(brief(result)).toEqual(
    Object.keys(documents).flatMap((name) => ['a', 'b'].map((file) => `hard stale-path ${name}:3 src/${file}.ts`)),
  );
  const diffs = new Set(result.findings.map(({ fix }) => fix.diff));
  expect(diffs.size).toBe(Object.keys(documents).length);
  gitApply(dir, [...diffs].join(''));
  for (const [name, text] of Object.entries(documents))
    expect(readFile(dir, name)).toBe(text.replace('a.ts', 'one.ts').replace('b.ts', 'two.ts'));
});

test('before the first commit, everything is new since HEAD', async () => {
  const dir = repoWith();
  writeFiles(dir, { 'CLAUDE.md': '[Plan](./plan.md)\n' });
  expect(brief(await check(dir, ['--base', 'HEAD']))).toEqual(['hard broken-link CLAUDE.md:1 ./plan.md']);
});

test('a document past the size limit is reported whenever it is edited, and the others are still checked', async () => {
  const huge = 'Keep it short.\n'.repeat(80_000);
  const dir = repoWith(
    { 'big/CLAUDE.md': huge },
    { 'big/CLAUDE.md': `${huge}More.\n`, 'CLAUDE.md': '[Plan](./plan.md)\n' },
  );
  const { findings } = await checkLastCommit(dir);
  expect(findings.map((f) => `${f.rule} ${f.path}`)).toEqual([
    'broken-link CLAUDE.md',
    'unread-document big/CLAUDE.md',
  ]);
});

test('a change that could make a skipped document stale does not pass, and a rewording of another does', async () => {
  const skipped = `See \`src/a.ts\`.\n${'Keep it short.\n'.repeat(80_000)}`;
  const cwd = repoWith({ ...SOURCES, 'CLAUDE.md': 'Be brief.\n', 'big/CLAUDE.md': skipped });
  const since = () => driftmend(['check', '--model', 'off', '--base', 'HEAD'], { cwd });
  writeFiles(cwd, { 'CLAUDE.md': 'Be kind.\n' });
  expect((await since()).code).toBe(0);
  writeFiles(cwd, MOVED);
  const { code, stdout } = await since();
  expect([code, stdout]).toEqual([2, expect.stringMatching(/^big\/CLAUDE\.md\n +1 +info +unread-document/)]);
  expect(stdout).not.toMatch(/no drift/i);
});

test('a link that became a file, or a file that became a link, is read as it is on disk before it is staged', async () => {
  const dir = repoWith({
    'api/AGENTS.md': 'Keep it short.\n',
    'api/CLAUDE.md': symlink('AGENTS.md'),
    'web/AGENTS.md': 'Keep it short.\n',
    'web/CLAUDE.md': 'Keep it short.\n',
  });
  writeFiles(dir, { 'api/CLAUDE.md': 'Keep it short.\n[Plan](./plan.md)\n', 'web/CLAUDE.md': symlink('rules.md') });
  writeFiles(dir, { 'web/rules.md': 'Keep it short.\n[Plan](./plan.md)\n' });
  expect(brief(await check(dir, ['--base', 'HEAD']))).toEqual([
    'hard broken-link api/CLAUDE.md:2 ./plan.md',
    'hard broken-link web/rules.md:2 ./plan.md',
  ]);
});

// Nothing is unreadable for root, and Windows has no such mode.
(process.getuid?.() ? test : test.skip)('an unreadable document is named, with no stack trace', async () => {
  const dir = repoWith({ 'CLAUDE.md': '# Rules\n' });
  fs.chmodSync(`${dir}/CLAUDE.md`, 0);
  expect(await driftmend(['check'], { cwd: dir })).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^driftmend: .*CLAUDE\.md'\. Check that path and its permissions\.\n$/),
  });
});

test('moving the target of a symlinked document is reported on the link', async () => {
  const dir = repoWith(
    {
      'AGENTS.md': '# Rules\n',
      'CLAUDE.md': symlink('AGENTS.md'),
      'GEMINI.md': symlink('out/x.md'),
      '.gitignore': 'out/\n',
    },
    { 'AGENTS.md': null, 'docs/rules.md': '# Rules\n' },
  );
  expect(brief(await checkLastCommit(dir))).toEqual(['hard dangling-symlink CLAUDE.md:1 AGENTS.md']);
  expect(brief(await check(dir))).toEqual(['hard dangling-symlink CLAUDE.md:1 AGENTS.md']);
});

test('an unrelated empty file is not where an empty one moved', async () => {
  const dir = repoWith(
    { 'CLAUDE.md': '[Set-up](docs/setup.md)\n', 'docs/setup.md': '' },
    { 'docs/setup.md': null, 'pkg/__init__.py': '' },
  );
  const { findings } = await checkLastCommit(dir);
  expect(findings.map(({ message, fix }) => [message, fix])).toEqual([
    ['`docs/setup.md` no longer exists.', undefined],
  ]);
});

test('a deletion that is not staged yet is evidence for a check of everything', async () => {
  const dir = repoWith({ 'CLAUDE.md': '- docs/design.md\n', 'docs/design.md': '# Design\n' });
  writeFiles(dir, { 'docs/design.md': null });
  expect(brief(await check(dir))).toEqual(['hard stale-path CLAUDE.md:1 docs/design.md']);
});

test('a document that moves unchanged into another scope is diagnosed against its new neighbours', async () => {
  const [quote, otherQuote] = ['Indent with tabs.', 'Indent with spaces.'];
  const dir = repoWith(
    { 'web/CLAUDE.md': `${quote}\n`, '.claude/rules/style.md': `${otherQuote}\n` },
    { 'web/CLAUDE.md': null, 'CLAUDE.md': `${quote}\n` },
  );
  const anthropic = await startAnthropic(
    scriptedDiagnostician([{ path: 'CLAUDE.md', quote, otherPath: '.claude/rules/style.md', otherQuote }]),
  );
  const result = await checkLastCommit(dir, anthropic.env).finally(() => anthropic.close());
  expect(brief(result)).toEqual([`hard contradiction CLAUDE.md:1 ${quote}`]);
});
