import { check } from '../support/cli.ts';
import { git, repoWith } from '../support/repo.ts';
import { deleted, files, lines, moved, outcome } from './support.ts';

test('a finished task may name what is gone, and an open task or standing instructions may not', async () => {
  const task = (box) =>
    lines(...['Plan', 'Build', 'Ship'].map((step) => `- [${box}] ${step}`), '', 'See `web/auth.py`.');
  const repo = repoWith(
    { ...files('web/auth.py'), 'prompts/done.md': task('x'), 'prompts/open.md': task(' '), 'AGENTS.md': task('x') },
    deleted('web/auth.py'),
  );
  expect(outcome(await check(repo)).sort()).toEqual([
    'hard stale-path AGENTS.md:5 web/auth.py',
    'hard stale-path prompts/open.md:5 web/auth.py',
  ]);
});

test('a table may list retired names, and an abbreviation before a noun is no dependency', async () => {
  const names = ['OLD_HOST', 'NEW_HOST', 'CSRF_KEY', 'PURGE_AGE'];
  const repo = repoWith(
    {
      'env.js': lines(...names.map((name) => `export const ${name} = 1;`)),
      'package.json': '{ "dependencies": { "ai": "1", "msw": "1" } }',
      'AGENTS.md': lines(
        ...['| Deprecated | Use instead |', '| --- | --- |', '| `OLD_HOST` | `NEW_HOST` |', ''],
        ...['| Name | Meaning |', '| --- | --- |', '| `CSRF_KEY` | (DEPRECATED - found by itself) |'],
        ...['| `PURGE_AGE` | Removed items are kept this long |', ''],
        'It is made for AI agents. Requests are mocked by MSW.',
      ),
    },
    { 'env.js': lines('export {};'), 'package.json': '{}' },
  );
  expect(outcome(await check(repo))).toEqual([
    'hard stale-name AGENTS.md:3 NEW_HOST',
    'hard stale-name AGENTS.md:8 PURGE_AGE',
    'hard stale-dependency AGENTS.md:10 MSW',
  ]);
});

test("a tool's state and a file run as a script are no drift, and a link that is one folder off gets its place", async () => {
  const repo = repoWith({
    ...files('.loop/agent/plan.md', '.github/workflows/ci.yml', 'scripts/sync.ts', 'docs/api.md'),
    'package.json': '{ "scripts": { "test": "a" } }',
    'AGENTS.md': lines('See `.loop/agent/notes.md`, `.github/workflows/cd.yml`.', '', '`pnpm run -C scripts sync.ts`'),
    'web/app/AGENTS.md': lines('See [the API](../docs/api.md).'),
  });
  const result = await check(repo);
  expect(outcome(result).sort()).toEqual([
    'hard broken-link web/app/AGENTS.md:1 ../docs/api.md',
    'hard stale-path AGENTS.md:1 .github/workflows/cd.yml',
    'info stale-command AGENTS.md:3 pnpm run -C scripts sync.ts',
  ]);
  expect(result.findings.find(({ rule }) => rule === 'broken-link').message).toContain('It may mean `docs/api.md`.');
});

test('a folder that lost files earlier is followed only if it keeps its name', async () => {
  const repo = repoWith(
    {
      ...files('src/ast/a.ts', 'src/ast/b.ts', 'src/io/c.ts', 'src/io/d.ts'),
      'AGENTS.md': lines('- `src/ast/`', '- `src/io/`'),
    },
    deleted('src/ast/a.ts', 'src/io/c.ts'),
    moved({ 'src/ast/b.ts': 'core/src/ast/b.ts', 'src/io/d.ts': 'core/d.ts' }),
  );
  expect(outcome(await check(repo))).toEqual([
    'hard stale-path AGENTS.md:1 src/ast/ => - `core/src/ast/`',
    'hard stale-path AGENTS.md:2 src/io/',
  ]);
});

test("a skill's samples, a personal file, a glob and a line that we cannot read are no drift", async () => {
  const sample = '.claude/skills/api/assets/sample.py';
  const skill = (name, text) => lines('---', `name: ${name}`, 'description: A skill.', '---', text);
  const agents = (note) =>
    lines(
      'Allowed in `.claude/settings.local.json`.',
      '',
      `\`web/cache/\` ${note}`,
      '',
      'Read @docs/** first.',
      '',
      '**@web/gone.md**',
    );
  const repo = repoWith(
    {
      ...files('.claude/settings.local.json', 'web/cache/a.ts', 'web/b.ts'),
      [sample]: lines('def list_users():', '    pass'),
      '.claude/skills/api/SKILL.md': skill('api', 'Copy `list_users()`.'),
      '.claude/skills/sql/SKILL.md': skill('sql', 'Index what `list_users()` reads.'),
      'AGENTS.md': agents('に置く。'),
    },
    deleted('.claude/settings.local.json', 'web/cache/a.ts', sample),
    { 'AGENTS.md': agents('はもう置かれない。') },
  );
  expect(outcome(await check(repo)).sort()).toEqual([
    'hard broken-import AGENTS.md:7 web/gone.md',
    'info stale-name .claude/skills/api/SKILL.md:5 list_users',
    'info stale-path AGENTS.md:3 web/cache/',
  ]);
});

test('a glob may match files inside a submodule', async () => {
  const rule = (glob) => lines('---', `paths: ["${glob}"]`, '---', 'Be brief.');
  const repo = repoWith({
    ...files('main.ts'),
    '.claude/rules/in.md': rule('libs/agent-*/src/**'),
    '.claude/rules/out.md': rule('apps/web/**'),
  });
  git(repo, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', repoWith(files('a')), 'libs/agent-a');
  expect((await check(repo)).findings.map(({ rule, text }) => [rule, text])).toEqual([['dead-glob', 'apps/web/**']]);
});
