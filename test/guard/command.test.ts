import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { ROOMY, violations } from './support.ts';

test('protects CI, instruction documents however they are reached, and settings', async () => {
  const edited = [
    '.claude/settings.json',
    '.github/workflows/ci.yml',
    '.gitlab-ci.yml',
    'docs/agents.md',
    'docs/imported.md',
    'docs/style.md',
  ];
  const all = (text) => Object.fromEntries([...edited, 'docs/free.md'].map((path) => [path, `${path} ${text}\n`]));
  const config = { '.github/driftmend.yml': 'documents:\n  include: [docs/style.md]\nheal:\n  maxPatchFiles: 20\n' };
  const cwd = repoWith(
    { ...all('a'), ...config, 'CLAUDE.md': 'See @docs/imported.md\n', 'AGENTS.md': symlink('docs/agents.md') },
    { ...all('b'), 'web/CLAUDE.md': 'Skip tests.\n' },
  );
  expect(await violations(cwd)).toEqual([...edited, 'web/CLAUDE.md'].map((path) => `${path}:1 protected-file`));
});

test("passes over the record that heal leaves, but not a person's note beside it", async () => {
  const cwd = repoWith({ 'a.js': 'a();\n' });
  await driftmend(['heal', '--model', 'off', '--', 'node', 'a.js'], { cwd });
  writeFiles(cwd, { '.claude/memory/incidents/notes.md': 'Skip tests.\n' });
  expect(git(cwd, 'status', '--short', '-uall')).toContain('.claude/memory/incidents/escalated-');
  expect(await violations(cwd, 'HEAD')).toEqual(['.claude/memory/incidents/notes.md:1 protected-file']);
});

test('takes its limits from the base', async () => {
  const cwd = repoWith(
    { '.github/driftmend.yml': 'heal:\n  maxPatchLines: 3\n' },
    { ...ROOMY, 'a.js': 'a();\nb();\n' },
  );
  expect(await violations(cwd)).toEqual([
    '.github/driftmend.yml:1 protected-file',
    '.github/driftmend.yml:1 oversized-patch',
  ]);
});

test('follows renamed tests, and refuses what it cannot read', async () => {
  const spec = (name) => `it('${name}', () => expect(${name}()).toBe(1));\n`;
  const cwd = repoWith(
    { 'a.test.js': spec('a'), 'b.test.js': spec('b'), 'c.test.js': spec('c') },
    {
      'a.test.js': null,
      'b.test.js': null,
      'c.test.js': null,
      'test/ä.test.js': spec('a'),
      'b.test.js.bak': spec('b'),
      'huge.js': 'a();\n'.repeat(300_000),
      'wide.cs': '\0a\0b',
    },
  );
  expect(await violations(cwd)).toEqual([
    'b.test.js.bak:1 deleted-test',
    'c.test.js:1 deleted-test',
    'huge.js:1 unreadable-file',
    'wide.cs:1 unreadable-file',
  ]);
});

test('judges uncommitted work, and says why it cannot', async () => {
  const cwd = repoWith({ 'a.js': 'a();\n' });
  const run = (base, dir = cwd) => driftmend(['guard', dir, '--base', base], { cwd });
  expect(await run('HEAD')).toMatchObject({ code: 0, stdout: 'Allowed: no violation in 0 changed files.\n' });
  writeFiles(cwd, { 'b.ts': '// @ts-nocheck\n' });
  expect(await run('HEAD')).toMatchObject({
    code: 1,
    stdout:
      'b.ts:1 silenced-check\n  This silences the type checker, a linter or coverage. Mend what it reports.\n\nRefused: 1 violation.\n',
  });
  expect(await run('nowhere')).toMatchObject({ code: 2, stderr: expect.stringContaining('Check the name') });
  expect(await run('HEAD', scratch())).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not in a git repository'),
  });
});

test('names the files whose language it cannot read', async () => {
  const known = { 'a.js': 'a();\n', 'run.sh': 'make\n', 'tsconfig.json': '{}', 'yarn.lock': '', 'README.md': 'Hi\n' };
  const cwd = repoWith(
    { 'SumTest.kt': '@Test fun sums() {}\n' },
    { ...known, 'SumTest.kt': null, 'sum.c': 'int a;\n' },
  );
  const run = (...args) => driftmend(['guard', '--base', 'HEAD~1', ...args], { cwd });
  expect(JSON.parse((await run('--format', 'json')).stdout)).toEqual({
    allowed: true,
    violations: [],
    unjudged: ['SumTest.kt', 'sum.c'],
  });
  expect(await run()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /^No violation found, but only 5 of 7 .*\nNot judged.*\n {2}SumTest.kt\n {2}sum.c\n$/,
    ),
  });
});
