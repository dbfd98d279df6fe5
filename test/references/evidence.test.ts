import { diagnosed } from '../diagnostician/support.ts';
import { check, checkLastCommit } from '../support/cli.ts';
import { git, repoWith } from '../support/repo.ts';
import { deleted, fence, files, lines, moved, outcome } from './support.ts';

test('what resolved when it was written is drift in any words, also once reworded or moved', async () => {
  const kept = ['Create new routes in `routes/all.ts`.', '', 'We were asked, e.g., to keep `routes/all.ts` small.', ''];
  const repo = repoWith(
    {
      ...files('routes/all.ts', 'jobs/a.ts', 'mail/a.ts'),
      'package.json': '{ "scripts": { "tick": "a", "tock": "b" } }',
      'CLAUDE.md': lines(...kept, 'See `jobs/a.ts`.', '', 'See `mail/a.ts`.', '', '`bun run tick`, `bun run tock`'),
    },
    { ...deleted('routes/all.ts', 'jobs/a.ts', 'mail/a.ts'), 'package.json': '{ "scripts": { "beat": "a" } }' },
    {
      'CLAUDE.md': null,
      'AGENTS.md': lines(...kept, 'Write jobs in `jobs/a.ts`.', '', '`mail/a.ts` was removed.', '', '`bun run tick`'),
    },
  );
  const result = await check(repo, ['--explain']);
  expect(outcome(result)).toEqual([
    'hard stale-path AGENTS.md:1 routes/all.ts',
    'hard stale-path AGENTS.md:3 routes/all.ts',
    'hard stale-path AGENTS.md:5 jobs/a.ts',
    'hard stale-command AGENTS.md:9 bun run tick => `bun run beat`',
  ]);
  expect(result.findings[0]).toMatchObject({ source: kept[0], brokenBy: git(repo, 'rev-parse', 'HEAD~').trim() });
  expect(result.passedOver).toEqual([
    { path: 'AGENTS.md', line: 7, text: 'mail/a.ts', excuse: 'absent', reason: expect.any(String) },
  ]);
});

test('without one answer there is no fix, and the likely places are named', async () => {
  const repo = repoWith(
    {
      ...files('util/a.ts', 'util/b.ts', 'util/c.ts', 'test/x.py', 'old/a.cs'),
      'AGENTS.md': lines('- `util/`', '- `test/`'),
    },
    {
      ...moved({ 'util/a.ts': 'disk/a.ts', 'util/b.ts': 'disk/b.ts', 'util/c.ts': 'net/c.ts', 'old/a.cs': 'now/a.cs' }),
      ...deleted('test/x.py'),
      ...files('tests/x.py'),
      'AGENTS.md': lines('- `util/`', '- `test/`', '', 'Layout: `old/` →', '`now/`.'),
    },
  );
  for (const { findings } of [await check(repo), await checkLastCommit(repo)]) {
    expect(findings.map(({ message, fix }) => fix ?? message)).toEqual([
      '`util/` no longer exists. Its files went to `disk` and `net`.',
      '`test/` no longer exists. It may have become `tests`.',
    ]);
  }
});

// The scripted model's judgement is not under test.
test('a model rules on doubtful paths in one request, and one that it leaves open fails the check', async () => {
  const repo = repoWith({
    'lib/a.go': 'package hidden\n',
    'AGENTS.md': lines('Types are in `lib/types/`.', '', 'Acme keeps `lib/acme/`.', '', 'And `lib/third/`.'),
  });
  const rulings = [true, false].map((claimsItExists, at) => ({
    number: at + 1,
    reason: 'So it says.',
    claimsItExists,
  }));
  const isRuling = (request) => 'rulings' in request.output_config.format.schema.properties;
  const script = (request) => ({ answer: isRuling(request) ? { rulings } : { conflicts: [] } });
  const result = await diagnosed(repo, script, { args: ['--explain'] });
  expect(outcome(result)).toEqual(['hard stale-path AGENTS.md:1 lib/types/', 'info stale-path AGENTS.md:5 lib/third/']);
  expect(result.passedOver).toMatchObject([{ line: 3, excuse: 'model' }]);
  expect(result.semantic).toEqual({ status: 'failed', reason: 'the model left a doubtful reference unanswered' });
  expect(result.requests.filter(isRuling)).toHaveLength(1);
  expect(result.sent).not.toContain('package hidden');
});

test('a file that became a folder is not replaced by one of its parts', async () => {
  const repo = repoWith(
    {
      ...files('db/tables.ts', 'db/words.ts', 'db/pool.ts'),
      'AGENTS.md': lines('- `db/tables.ts`', '- `db/words.ts`', '- `db/pool.ts`'),
    },
    {
      ...moved({ 'db/tables.ts': 'db/tables/users.ts', 'db/pool.ts': 'db/pool/index.ts' }),
      ...deleted('db/words.ts'),
      ...files('db/tables/index.ts', 'db/words/en.ts', 'db/pool/retry.ts'),
    },
  );
  for (const { findings } of [await check(repo), await checkLastCommit(repo)]) {
    expect(findings.map(({ message, fix }) => [message, Boolean(fix)])).toEqual([
      ['`db/tables.ts` no longer exists. It may have become `db/tables`.', false],
      ['`db/words.ts` no longer exists. It may have become `db/words`.', false],
      ['`db/pool.ts` has moved to `db/pool/index.ts`.', true],
    ]);
  }
});

test('a path in a skill that never was there is only doubtful', async () => {
  const repo = repoWith({
    ...files('work/notes/a.md', 'work/notes/b.md', 'work/notes/c.md', '.claude/skills/plan/forms/short.md'),
    '.claude/skills/plan/SKILL.md': lines(
      '---\nname: plan\ndescription: Plans.\n---',
      'Read `work/notes/a.md`, and then `work/notes/brief.md`.',
      '',
      'Fill in `forms/short.md` or `forms/long.md`.',
      '',
      'Obey `$CLAUDE_PROJECT_DIR/plan.json`.',
    ),
  });
  expect(outcome(await check(repo))).toEqual([
    'info stale-path .claude/skills/plan/SKILL.md:5 work/notes/brief.md',
    'info stale-path .claude/skills/plan/SKILL.md:7 forms/long.md',
    'info stale-path .claude/skills/plan/SKILL.md:9 plan.json',
  ]);
});

test('a real name with spaces is not read in pieces, and fences may nest', async () => {
  const repo = repoWith({
    ...files('docs/a.md', 'docs/b.md', 'docs/c.md', 'docs/d.md', 'docs/e.md', 'docs/Part-1. The brief.md'),
    'AGENTS.md': lines(
      ...['a.md', 'b.md', 'c.md', 'd.md', 'e.md', 'Part-1. The brief.md', 'gone.md'].map(
        (name) => `- \`docs/${name}\``,
      ),
      '',
      fence('markdown', fence('sh', 'ls'), 'See [the plan](docs/plan.md).'),
      'See [the map](docs/map.md).',
    ),
    'web/AGENTS.md': lines('```sh', 'never closed', fence('sh', 'ls'), 'See [the map](map.md).'),
  });
  expect(outcome(await check(repo))).toEqual([
    'hard stale-path AGENTS.md:7 docs/gone.md',
    'hard broken-link AGENTS.md:15 docs/map.md',
    'hard broken-link web/AGENTS.md:6 map.md',
  ]);
});

test('a drawing of which most names never existed is a sample, though one of them matches', async () => {
  const drawing = (...names) => fence('', 'shop/', '├── lib/', ...names.map((name) => `│   ├── ${name}.ts`));
  const real = ['cart', 'tax', 'mail', 'stock', 'pay'];
  const repo = repoWith(
    {
      ...files(...real.map((name) => `lib/${name}.ts`)),
      'AGENTS.md': lines(drawing(...real), 'Draw folders so:', drawing('one', 'two', 'three', 'four', 'five')),
    },
    deleted(...real.map((name) => `lib/${name}.ts`)),
  );
  for (const result of [await check(repo), await checkLastCommit(repo)]) {
    expect(outcome(result)).toEqual(['hard stale-path AGENTS.md:3 lib/']);
  }
});

test('a path that was never there is only doubtful, once there is a history to show that', async () => {
  const first = ['- `jobs/mail.ts`', '- `jobs/older.ts`'];
  const repo = repoWith(
    { ...files('jobs/mail.ts'), 'AGENTS.md': lines(...first) },
    { 'AGENTS.md': lines(...first, '- `jobs/planned.ts`') },
  );
  expect(outcome(await check(repo))).toEqual([
    'info stale-path AGENTS.md:2 jobs/older.ts',
    'info stale-path AGENTS.md:3 jobs/planned.ts',
  ]);
  expect(outcome(await checkLastCommit(repo))).toEqual(['hard stale-path AGENTS.md:3 jobs/planned.ts']);
  git(repo, 'reset', '--hard', '--quiet', 'HEAD~1');
  expect(outcome(await check(repo))).toEqual(['hard stale-path AGENTS.md:2 jobs/older.ts']);
});

test('a line that came with the removal of its file is drift, unless it tells of that', async () => {
  const repo = repoWith(files('cron/daily.ts', 'cron/hourly.ts'), {
    ...deleted('cron/daily.ts', 'cron/hourly.ts'),
    'AGENTS.md': lines('Reports start in `cron/daily.ts`.', '', '`cron/hourly.ts` was removed.'),
  });
  for (const result of [await check(repo), await checkLastCommit(repo)]) {
    expect(outcome(result)).toEqual(['hard stale-path AGENTS.md:1 cron/daily.ts']);
  }
});

test('a writer who shortens a path while removing its folder speaks of another place', async () => {
  const repo = repoWith(
    { ...files('site/pages/blog/a.md'), 'AGENTS.md': lines('Posts are in `site/pages/blog/`.') },
    { ...deleted('site/pages/blog/a.md'), 'AGENTS.md': lines('The website repository keeps posts in `pages/blog/`.') },
  );
  expect(outcome(await check(repo))).toEqual(['info stale-path AGENTS.md:1 pages/blog/']);
});

test('a folder that git only kept open may be made again, unlike one that held files', async () => {
  const repo = repoWith(
    {
      ...files('var/seeds/a.sql', 'var/reports/may.csv'),
      'var/reports/.gitkeep': '',
      'AGENTS.md': lines('Reports land in `var/reports/`.', '', 'Seeds are in `var/seeds/`.'),
    },
    deleted('var/reports/may.csv'),
    deleted('var/reports/.gitkeep', 'var/seeds/a.sql'),
  );
  for (const result of [await check(repo), await checkLastCommit(repo)]) {
    expect(outcome(result)).toEqual([
      'info stale-path AGENTS.md:1 var/reports/',
      'hard stale-path AGENTS.md:3 var/seeds/',
    ]);
  }
});

test('a folder whose files leave one by one is only empty, unlike one that moved whole', async () => {
  const repo = repoWith(
    {
      ...files('plans/open/a.md', 'plans/open/b.md', 'plans/open/c.md', 'lib/a.ts', 'lib/b.ts', 'lib/c.ts'),
      'AGENTS.md': lines('Keep your plan in `plans/open/`.', '', 'Code is in `lib/`.'),
    },
    moved({ 'plans/open/a.md': 'plans/done/a.md' }),
    moved({ 'plans/open/b.md': 'plans/done/b.md' }),
    moved({
      'plans/open/c.md': 'plans/done/c.md',
      'lib/a.ts': 'src/a.ts',
      'lib/b.ts': 'src/b.ts',
      'lib/c.ts': 'src/c.ts',
    }),
  );
  for (const result of [await check(repo), await checkLastCommit(repo)]) {
    expect(outcome(result)).toEqual([
      'info stale-path AGENTS.md:1 plans/open/',
      'hard stale-path AGENTS.md:3 lib/ => Code is in `src/`.',
    ]);
  }
});

test('a small folder that is renamed or deleted is drift, whatever single files it lost before', async () => {
  const repo = repoWith(
    {
      ...files('web/a.ts', 'web/b.ts', 'web/c.ts', 'web/d.ts', 'jobs/a.ts', 'jobs/b.ts', 'cron/a.ts', 'cron/b.ts'),
      'AGENTS.md': lines('- `web/`', '- `jobs/`', '- `cron/`'),
    },
    { ...deleted('web/c.ts', 'cron/a.ts'), ...moved({ 'jobs/a.ts': 'jobs/mail.ts' }) },
    { ...deleted('web/d.ts'), ...moved({ 'jobs/b.ts': 'jobs/pay.ts' }) },
    {
      ...deleted('jobs/mail.ts', 'jobs/pay.ts', 'cron/b.ts'),
      ...moved({ 'web/a.ts': 'site/a.ts', 'web/b.ts': 'site/b.ts' }),
    },
  );
  expect(outcome(await checkLastCommit(repo))).toEqual([
    'hard stale-path AGENTS.md:1 web/ => - `site/`',
    'hard stale-path AGENTS.md:2 jobs/',
    'hard stale-path AGENTS.md:3 cron/',
  ]);
  expect((await check(repo)).findings.map(({ severity }) => severity)).toEqual(['hard', 'hard', 'hard']);
});

test('a line written as its file left is no drift if a denial comes before it', async () => {
  const old = 'Do not let `web/old.ts` grow.';
  const repo = repoWith(
    { ...files('web/proxy.ts', 'web/old.ts', 'web/cart.ts', 'web/app.ts'), 'AGENTS.md': lines(old) },
    {
      ...deleted('web/proxy.ts', 'web/old.ts', 'web/cart.ts'),
      'AGENTS.md': lines(
        old,
        '',
        'Do not bring back handlers or `web/proxy.ts`.',
        '',
        'Never guess. Read `web/cart.ts`, the legacy cart.',
      ),
    },
  );
  for (const result of [await check(repo), await checkLastCommit(repo)]) {
    expect(outcome(result)).toEqual([
      'hard stale-path AGENTS.md:1 web/old.ts',
      'info stale-path AGENTS.md:3 web/proxy.ts',
      'hard stale-path AGENTS.md:5 web/cart.ts',
    ]);
  }
});

test("a procedure's lone name is not tied to a file that only a search finds", async () => {
  const repo = repoWith(
    {
      ...files('kit/ops/servers.json', 'kit/ops/run.sh'),
      '.claude-plugin/marketplace.json': '{ "name": "kit", "owner": { "name": "a" }, "plugins": [] }',
      '.claude/commands/convert.md': lines(
        'Convert any `servers.json`.',
        '',
        'Then run `kit/ops/run.sh`.',
        '',
        'A plugin loads `$CLAUDE_PLUGIN_ROOT/lib/common.sh`.',
      ),
    },
    { ...deleted('kit/ops/servers.json', 'kit/ops/run.sh'), ...files('kit/ops/main.ts') },
  );
  expect(outcome(await check(repo))).toEqual(['hard stale-path .claude/commands/convert.md:3 kit/ops/run.sh']);
});

test('a file that was put away is only a hint, unlike one that moved within the archive', async () => {
  const repo = repoWith(
    {
      ...files('SPEC.md', 'docs/plan.md', 'archive/notes.md'),
      'AGENTS.md': lines('- `SPEC.md`', '- `docs/plan.md`', '- `archive/notes.md`'),
    },
    moved({
      'SPEC.md': 'SPEC_DEPRECATED.md',
      'docs/plan.md': 'docs/archive/plan.md',
      'archive/notes.md': 'archive/2024/notes.md',
    }),
  );
  for (const result of [await check(repo), await checkLastCommit(repo)]) {
    expect(outcome(result)).toEqual([
      'hard stale-path AGENTS.md:1 SPEC.md',
      'hard stale-path AGENTS.md:2 docs/plan.md',
      'hard stale-path AGENTS.md:3 archive/notes.md => - `archive/2024/notes.md`',
    ]);
  }
});

test('a link in an installed copy of a project is drift only if it once worked', async () => {
  const links = lines('Read [the plan](plan.md).', '', 'Read [the guide](guide.md).');
  const repo = repoWith(
    { ...files('.tools/kit/guide.md', 'kit/guide.md'), '.tools/kit/AGENTS.md': links, 'kit/AGENTS.md': links },
    deleted('.tools/kit/guide.md'),
  );
  expect(outcome(await check(repo))).toEqual([
    'info broken-link .tools/kit/AGENTS.md:1 plan.md',
    'hard broken-link .tools/kit/AGENTS.md:3 guide.md',
    'hard broken-link kit/AGENTS.md:1 plan.md',
  ]);
});

test('a path that stands twice on a line is one finding, whose fix mends both', async () => {
  const repo = repoWith(
    { ...files('lib/tax.ts'), 'AGENTS.md': lines('Rates are in `lib/tax.ts`, so test `lib/tax.ts`.') },
    moved({ 'lib/tax.ts': 'core/tax.ts' }),
  );
  expect(outcome(await check(repo))).toEqual([
    'hard stale-path AGENTS.md:1 lib/tax.ts => Rates are in `core/tax.ts`, so test `core/tax.ts`.',
  ]);
});

test('a deleted path that a procedure makes is only doubtful, in every document', async () => {
  const repo = repoWith(
    {
      ...files('work/drafts/one.md', 'work/rules/one.md'),
      'AGENTS.md': lines('Look through `work/drafts/`.', '', 'Obey `work/rules/`.'),
      '.claude/commands/draft.md': lines(fence('sh', 'mkdir -p work/drafts/$1')),
    },
    deleted('work/drafts/one.md', 'work/rules/one.md'),
  );
  expect(outcome(await check(repo))).toEqual([
    'info stale-path AGENTS.md:1 work/drafts/',
    'hard stale-path AGENTS.md:3 work/rules/',
  ]);
});

test('an import that was written for no file is drift, since the agent silently loads nothing', async () => {
  const repo = repoWith(files('web/guides/style.md', 'web/mine.md'), {
    'CLAUDE.md': lines('@docs/mine.md', '', '@guides/style.md'),
  });
  expect(outcome(await check(repo))).toEqual([
    'hard broken-import CLAUDE.md:1 docs/mine.md',
    'hard broken-import CLAUDE.md:3 guides/style.md',
  ]);
  expect(outcome(await checkLastCommit(repo))[0]).toBe('hard broken-import CLAUDE.md:1 docs/mine.md');
});

test('a lone name in another letter case is doubtful, and no match for a file above its project', async () => {
  const repo = repoWith({
    ...files('NOTES.md', 'web/TODO.md'),
    'web/AGENTS.md': lines('See `notes.md`.', '', 'See `todo.md`.', '', 'See `web/todo.md`.'),
  });
  expect(outcome(await check(repo))).toEqual([
    'info stale-path web/AGENTS.md:3 todo.md',
    'hard stale-path web/AGENTS.md:5 web/todo.md => See `web/TODO.md`.',
  ]);
});

test('a command that its section runs in another folder is not held to the root that once had it', async () => {
  const steps = ['## API', 'In `api/`:', fence('sh', 'make vet'), 'Expect this:', '- `make vet` prints nothing'];
  const repo = repoWith(
    { Makefile: 'vet:\n\ttrue\n', 'AGENTS.md': lines('Run `make vet`.') },
    { Makefile: 'all:\n\tfalse\n', 'api/Makefile': 'vet:\n\ttrue\n' },
    { 'AGENTS.md': lines([...steps, '## Releases', 'First `make vet`.'].join('\n\n')) },
  );
  expect(outcome(await check(repo))).toEqual(['hard stale-command AGENTS.md:15 make vet']);
});

test('a lone name after a denial that cannot be read closely is doubtful', async () => {
  const repo = repoWith(
    { ...files('rates.csv', 'zones.csv'), 'AGENTS.md': lines('不要再读取 `rates.csv`。', '', '区域在 `zones.csv`。') },
    deleted('rates.csv', 'zones.csv'),
  );
  expect(outcome(await check(repo))).toEqual([
    'info stale-path AGENTS.md:1 rates.csv',
    'hard stale-path AGENTS.md:3 zones.csv',
  ]);
});

test('an old rename gives no fix if another file has taken the name', async () => {
  const repo = repoWith(
    { ...files('docs/tax-rules.md'), 'AGENTS.md': lines('Read `docs/tax-rules.md`.') },
    { ...moved({ 'docs/tax-rules.md': 'manual/tax.md' }), ...files('design/tax-rules.md') },
  );
  expect(outcome(await check(repo))).toEqual(['hard stale-path AGENTS.md:1 docs/tax-rules.md']);
});

test('in a procedure, a full check is sure only of a path that worked in its very line', async () => {
  const steps = (verb) => lines('Run `npm run gate`.', '', 'Read `jobs/mail.ts`.', '', `${verb} \`jobs/cron.ts\`.`);
  const both = (text) => ({ 'AGENTS.md': text, '.claude/commands/ship.md': text });
  const repo = repoWith(
    {
      ...files('jobs/mail.ts', 'jobs/cron.ts'),
      'package.json': '{ "scripts": { "gate": "a" } }',
      ...both(steps('Read')),
    },
    { ...moved({ 'jobs/cron.ts': 'work/cron.ts' }), ...deleted('jobs/mail.ts') },
    { 'package.json': '{ "scripts": { "guard": "a" } }', ...both(steps('Study')) },
  );
  expect(outcome(await check(repo))).toEqual([
    'info stale-command .claude/commands/ship.md:1 npm run gate',
    'hard stale-path .claude/commands/ship.md:3 jobs/mail.ts',
    'info stale-path .claude/commands/ship.md:5 jobs/cron.ts',
    'hard stale-command AGENTS.md:1 npm run gate => Run `npm run guard`.',
    'hard stale-path AGENTS.md:3 jobs/mail.ts',
    'hard stale-path AGENTS.md:5 jobs/cron.ts => Study `work/cron.ts`.',
  ]);
  expect(outcome(await checkLastCommit(repo))).toEqual([
    'hard stale-command .claude/commands/ship.md:1 npm run gate => Run `npm run guard`.',
    'hard stale-command AGENTS.md:1 npm run gate => Run `npm run guard`.',
  ]);
});

test('an entry under a date names files as they were', async () => {
  const entry = 'Rates are in `lib/tax.ts`.';
  const repo = repoWith(
    { ...files('lib/tax.ts'), 'AGENTS.md': lines('## 2025-04-02', entry, '## Layout', entry) },
    deleted('lib/tax.ts'),
  );
  expect(outcome(await check(repo))).toEqual(['hard stale-path AGENTS.md:4 lib/tax.ts']);
});
