import { brief, check, checkLastCommit } from '../support/cli.ts';
import { gitApply, readFile, repoWith } from '../support/repo.ts';
import { causes, diagnosed, savedOnWindows, text } from './support.ts';

const rule = (...fields) => text('---', ...fields, '---', 'Be brief.');

test('reports rules that can never load, and reads globs generously', async () => {
  const { lines } = await diagnosed({
    '.gitignore': 'out/\n',
    'src/app/(shop)/[id]/page.tsx': '',
    'web/lib/a.ts': '',
    '.claude/rules/dead.md': savedOnWindows(rule('paths:', '  - scr/**/*.ts', '  - scr/**/*.vue')),
    '.cursor/rules/dead.mdc': rule('description: Use: always', 'globs: api/*.ts,api/*.js'),
    '.github/instructions/waiting.instructions.md': rule('applyTo: "**/*.py"'),
    '.claude/rules/one-lives.md': rule('paths: [gone/**, **/*.tsx]'),
    '.claude/rules/route.md': rule('paths: src/app/(shop)/[id]/*.{ts,tsx}'),
    '.claude/rules/ignored.md': rule('paths: out/**'),
    '.cursor/rules/bare.mdc': rule('globs: *.tsx'),
    '.cursor/rules/folder.mdc': rule('globs: ./web/lib/'),
    '.cursor/rules/always.mdc': rule('globs: gone/**', 'alwaysApply: true'),
    'web/.cursor/rules/nested.mdc': rule('globs: lib/*.ts'),
  });
  expect(lines).toEqual([
    'hard dead-glob .claude/rules/dead.md:3 scr/**/*.ts',
    'hard dead-glob .cursor/rules/dead.mdc:3 api/*.ts',
    'info dead-glob .github/instructions/waiting.instructions.md:2 **/*.py',
  ]);
});

test('a change that takes the last files away is the cause, and a moved folder gives the fix', async () => {
  const { dir, findings, lines } = await diagnosed(
    {
      'api/a.ts': 'export const a = 1;\n',
      'web/api/b.ts': 'export const b = 2;\n',
      'tool.py': 'print(1)\n',
      '.claude/rules/api.md': rule('paths: "api/**/*.ts"'),
      '.claude/rules/both.md': rule('paths: web/api/**, api/**'),
      '.claude/rules/old.md': rule('paths: gone/**'),
      '.claude/rules/python.md': rule('paths: "**/*.py"'),
    },
    { 'api/a.ts': null, 'server/a.ts': 'export const a = 1;\n', 'tool.py': null },
  );
  expect(lines).toEqual([
    'hard dead-glob .claude/rules/api.md:2 api/**/*.ts',
    'hard dead-glob .claude/rules/both.md:2 api/**',
    'hard dead-glob .claude/rules/python.md:2 **/*.py',
  ]);
  expect(findings.map(causes)).toEqual([['server/a.ts:1'], ['server/a.ts:1'], ['tool.py:1']]);
  expect(findings[2].fix).toBeUndefined();
  for (const { fix } of findings.slice(0, 2)) gitApply(dir, fix.diff);
  expect(readFile(dir, '.claude/rules/api.md')).toBe(rule('paths: "server/**/*.ts"'));
  expect(readFile(dir, '.claude/rules/both.md')).toBe(rule('paths: web/api/**, server/**'));
});

test('a rule for a kind of file waits for the first one, unless its folder was once there', async () => {
  const dir = repoWith(
    {
      'main.go': '',
      'bench/a.go': '',
      '.claude/rules/bench.md': rule('paths: bench/**, **/*_bench.go'),
      '.claude/rules/tests.md': rule('paths: tests/**, **/*_test.go'),
    },
    { 'bench/a.go': null },
  );
  expect(brief(await check(dir))).toEqual([
    'hard dead-glob .claude/rules/bench.md:2 bench/**',
    'info dead-glob .claude/rules/tests.md:2 tests/**',
  ]);
});

test('a folder that history never had is drift only in the change that names it', async () => {
  const dir = repoWith({ 'main.go': '' }, { '.claude/rules/web.md': rule('paths: web/**') });
  expect(brief(await check(dir))).toEqual(['info dead-glob .claude/rules/web.md:2 web/**']);
  expect(brief(await checkLastCommit(dir))).toEqual(['hard dead-glob .claude/rules/web.md:2 web/**']);
});
