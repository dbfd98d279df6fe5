import { check, checkLastCommit } from '../support/cli.ts';
import { commit, gitApply, repoWith } from '../support/repo.ts';
import { deleted, fence, files, lines, moved, outcome } from './support.ts';

test('a path that moved out of a nested document’s folder gets a fix that resolves from there', async () => {
  const repo = repoWith(
    { ...files('a/b/node/x.ts'), 'a/b/AGENTS.md': lines('Start at `node/x.ts`.', '', 'Or at [the entry](node/x.ts).') },
    moved({ 'a/b/node/x.ts': 'a/node/x.ts' }),
  );
  const expected = [
    'hard stale-path a/b/AGENTS.md:1 node/x.ts => Start at `../node/x.ts`.',
    'hard broken-link a/b/AGENTS.md:3 node/x.ts => Or at [the entry](../node/x.ts).',
  ];
  expect(outcome(await check(repo))).toEqual(expected);
  expect(outcome(await checkLastCommit(repo))).toEqual(expected);
});

test('a fix follows renames, and never picks a look-alike', async () => {
  const repo = repoWith(
    {
      ...files('ui/colors.py', 'cmd/colors.py', 'ui/keys.py', 'cmd/keys.py', 'docs/design.md', 'scripts/build.mjs'),
      'AGENTS.md': lines(
        '- `ui/colors.py`',
        '- `ui/keys.py`',
        '- docs/design.md',
        '',
        '| Script | Job |',
        '|---|---|',
        '| `scripts/build.mjs` | builds |',
        '| `scripts/sync-feed.mjs` | syncs |',
      ),
    },
    { ...moved({ 'ui/colors.py': 'tty/colors.py' }), ...deleted('ui/keys.py', 'docs/design.md') },
    { 'tty/colors.py': null, 'term/colors.py': files('ui/colors.py')['ui/colors.py'] },
  );
  const result = await check(repo);
  expect(outcome(result)).toEqual([
    'hard stale-path AGENTS.md:1 ui/colors.py => - `term/colors.py`',
    'hard stale-path AGENTS.md:2 ui/keys.py',
    'hard stale-path AGENTS.md:3 docs/design.md',
    'info stale-path AGENTS.md:8 scripts/sync-feed.mjs',
  ]);
  expect(result.findings.map(({ related }) => related)).toEqual([
    [{ path: 'term/colors.py', line: 1 }],
    [{ path: 'ui/keys.py', line: 1, gone: true }],
    [{ path: 'docs/design.md', line: 1, gone: true }],
    [],
  ]);
});

test('a rename that keeps neither name nor folder is a fix in its own change, and later only a hint', async () => {
  const repo = repoWith(
    { ...files('web/skin.css'), 'AGENTS.md': lines('Colours are in `web/skin.css`.') },
    moved({ 'web/skin.css': 'themes/light.css' }),
  );
  expect(outcome(await checkLastCommit(repo))).toEqual([
    'hard stale-path AGENTS.md:1 web/skin.css => Colours are in `themes/light.css`.',
  ]);
  expect(outcome(await check(repo))).toEqual(['hard stale-path AGENTS.md:1 web/skin.css']);
});

test('a folder is followed when its files moved together', async () => {
  const repo = repoWith(
    {
      ...files('jobs/mail/a.go', 'jobs/mail/b.go', 'jobs/sms/a.go', 'jobs/sms/b.go', 'jobs/sms/c.go'),
      'AGENTS.md': lines('- `./jobs/mail/`', '- `jobs/sms/`', '- `jobs/mail/*.go`'),
    },
    {
      ...moved({ 'jobs/mail/a.go': 'post/a.go', 'jobs/mail/b.go': 'post/b.go', 'jobs/sms/a.go': 'util/a.go' }),
      ...deleted('jobs/sms/b.go', 'jobs/sms/c.go'),
    },
  );
  expect(outcome(await checkLastCommit(repo))).toEqual([
    'hard stale-path AGENTS.md:1 ./jobs/mail/ => - `./post/`',
    'hard stale-path AGENTS.md:2 jobs/sms/',
    'hard stale-path AGENTS.md:3 jobs/mail/ => - `post/*.go`',
  ]);
});

test('a change is held to bare names, headings, `cd` and drawings', async () => {
  const repo = repoWith(
    {
      ...files('api/router.ts', 'web/router.ts', 'api/tools/seed.sh', 'lib/clock.ts', 'lib/pool.ts', 'yarn.lock'),
      'AGENTS.md': lines(
        'Time comes from `clock.ts`. Use npm, never `yarn.lock`.',
        '## The server (`api/`)',
        '- `router.ts` maps the routes',
        fence('sh', 'cd api', './tools/seed.sh'),
        '## Layout',
        fence('', 'shop/', '├── lib/', '│   └── pool.ts  # connections', '└── web/'),
      ),
    },
    {
      ...moved({ 'lib/clock.ts': 'lib/time.ts', 'api/tools/seed.sh': 'api/bin/seed.sh', 'lib/pool.ts': 'lib/db.ts' }),
      ...deleted('api/router.ts', 'yarn.lock'),
    },
  );
  expect(outcome(await checkLastCommit(repo))).toEqual([
    'hard stale-path AGENTS.md:1 clock.ts => Time comes from `time.ts`. Use npm, never `yarn.lock`.',
    'hard stale-path AGENTS.md:3 router.ts',
    'hard stale-path AGENTS.md:6 ./tools/seed.sh => ./bin/seed.sh',
    'hard stale-path AGENTS.md:12 pool.ts => │   └── db.ts  # connections',
  ]);
});

test('what only looks stale is left alone', async () => {
  const repo = repoWith(files('out/app.js', 'spec/old.ts', 'review/a.ts'), {
    ...deleted('out/app.js', 'spec/old.ts', 'review/a.ts'),
    '.claude/skills/any/SKILL.md': lines(
      '---',
      'description: For any project',
      '---',
      'Look in `spec/`.',
      fence('', 'their-app/', '├── spec/', '└── public/'),
      fence('sh', 'ls spec/old.ts 2>/dev/null'),
    ),
    ...files('src/log.ts', 'src/main.ts', 'pkg/core/lib/io.ts'),
    '.gitignore': 'out/\r\n',
    'src/.gitignore': '/secrets.ts\n',
    'AGENTS.md': lines(
      'The bundle is `out/app.js`; keys are in `src/secrets.ts`, settings in `~/.shop/a.json` and `/etc/shop.conf`.',
      '',
      'Node.js, and/or `zod/v4`, `@shop/ui`, `origin/main`, `/review`, `src/log`, `lib/io.ts`, `src/<name>.ts`.',
      '',
      'Tests are beside the code, not in `spec/`. Name them by topic, e.g. `src/basket.ts`.',
      '',
      'Create `src/plugin.ts`. If `src/local.ts` exists, read it. Try `src/foo.ts` or https://shop.test/src/a.ts.',
      '',
      '[Mail](app://mail), [top](#top), [issues](../../issues), [site](mdc:https:/shop.test/a.html), [x](/guide/a)',
      '<!-- `src/hidden.ts` -->',
      fence('ts', "import './src/other.ts';"),
    ),
  });
  expect(outcome(await check(repo))).toEqual([]);
});

test('wrong letter case gets the real spelling', async () => {
  const repo = repoWith({
    ...files('docs/Setup.md', 'next.js'),
    'AGENTS.md': lines('Read `docs/setup.md`.', '', 'We use Next.js.'),
  });
  expect(outcome(await check(repo))).toEqual(['hard stale-path AGENTS.md:1 docs/setup.md => Read `docs/Setup.md`.']);
});

test('links and imports are exact', async () => {
  const repo = repoWith(
    {
      ...files('docs/my notes.md', 'docs/api.md', 'docs/style.md', '.claude/skills/ship/steps.md'),
      'CLAUDE.md': lines(
        '[notes](docs/my%20notes.md#top)',
        '[docs/api.md](docs/api.md)',
        '[plan](docs/plan.md)',
        '@docs/style.md',
        '@docs/absent.md',
        'Ask @someone about @scope/pkg or @scope/chart.js.',
      ),
      '.cursor/rules/api.mdc': lines('---', 'alwaysApply: true', '---', 'See [the API](mdc:docs/api.md).'),
      '.claude/skills/ship/SKILL.md': lines('---', 'description: Ships', '---', '[Go]($CLAUDE_SKILL_DIR/steps.md)'),
    },
    moved({
      'docs/my notes.md': 'docs/our notes.md',
      'docs/api.md': 'ref/api.md',
      'docs/style.md': 'ref/style.md',
      '.claude/skills/ship/steps.md': '.claude/skills/ship/ref/steps.md',
    }),
  );
  expect(outcome(await check(repo))).toEqual([
    'hard broken-link .claude/skills/ship/SKILL.md:4 steps.md => [Go]($CLAUDE_SKILL_DIR/ref/steps.md)',
    'hard broken-link .cursor/rules/api.mdc:4 docs/api.md => See [the API](mdc:ref/api.md).',
    'hard broken-link CLAUDE.md:1 docs/my%20notes.md => [notes](docs/our%20notes.md#top)',
    'hard broken-link CLAUDE.md:2 docs/api.md => [ref/api.md](ref/api.md)',
    'hard broken-link CLAUDE.md:3 docs/plan.md',
    'hard broken-import CLAUDE.md:4 docs/style.md => @ref/style.md',
    'hard broken-import CLAUDE.md:5 docs/absent.md',
  ]);
});

test('other languages, CRLF and a BOM give the same findings, and fixes that apply', async () => {
  const text = [
    '入口在src/main.py里面。',
    '',
    '设计见：`文档/设计.md`，以及（docs/größe.md）。',
    '',
    '**src/main.py**',
  ];
  const repo = repoWith(
    { ...files('src/main.py', '文档/设计.md', 'docs/größe.md'), 'AGENTS.md': `\uFEFF${text.join('\r\n')}` },
    moved({ 'src/main.py': 'src/app.py', '文档/设计.md': '文档/架构.md', 'docs/größe.md': 'docs/maße.md' }),
  );
  const result = await checkLastCommit(repo);
  expect(result.findings.map(({ line, text }) => `${line} ${text}`)).toEqual([
    '1 src/main.py',
    '3 文档/设计.md',
    '3 docs/größe.md',
    '5 src/main.py',
  ]);
  gitApply(repo, result.findings[1].fix.diff);
  commit(repo, {});
  expect((await check(repo)).findings.map(({ line }) => line)).toEqual([1, 5]);
});

test('a change that documents a removal, or leaves an old fault alone, is not blamed', async () => {
  const old = 'Old fault: `lib/none.ts`.';
  const repo = repoWith(
    { ...files('lib/a.ts', 'lib/b.ts'), 'AGENTS.md': lines(old, '', 'See `lib/b.ts`.') },
    { 'lib/b.ts': null, 'AGENTS.md': lines(old, '', '`lib/b.ts` was removed.', '', 'See `lib/typo.ts`.') },
  );
  expect(outcome(await checkLastCommit(repo))).toEqual(['hard stale-path AGENTS.md:5 lib/typo.ts']);
});
