import { check, checkLastCommit } from '../support/cli.ts';
import { repoWith } from '../support/repo.ts';
import { deleted, fence, files, lines, moved, outcome } from './support.ts';

const skill = (...rows) => lines('---', 'description: A skill', '---', ...rows);

test('without history, a path is judged by the folders it starts along and the names listed with it', async () => {
  const repo = repoWith({
    ...files('app/shop/[id]/page.tsx', 'app/shop/cart/page.tsx', 'lib/a.go', 'mail/a.go', 'jobs/a.go', 'auth/a.go'),
    'AGENTS.md': lines(
      'Prices are in `app/shop/tax/rates.tsx`, `app/shop/coupons` and `app/shop/[id]/Gallery.tsx`.',
      '',
      'Start with `./serve.sh`. Keep shared types in `lib/types/`. `lib/store.Cache` and `net/http/pprof` are Go.',
      '## Packages',
      '- `mail/` sends',
      '- `jobs/` schedules',
      '- `auth/` signs in',
      '- `billing/` charges',
      '## At run time',
      '- `spool/` queues',
      '- `mail/` holds copies',
    ),
    'skills/any/SKILL.md': skill('Their code may be in `app/shop/tax/rates.tsx` or `lib/types/`.'),
  });
  expect(outcome(await check(repo))).toEqual([
    'hard stale-path AGENTS.md:1 app/shop/tax/rates.tsx',
    'info stale-path AGENTS.md:1 app/shop/coupons',
    'hard stale-path AGENTS.md:1 app/shop/[id]/Gallery.tsx',
    'hard stale-path AGENTS.md:3 ./serve.sh',
    'info stale-path AGENTS.md:3 lib/types/',
    'hard stale-path AGENTS.md:8 billing/',
  ]);
});

const NO_CLAIMS = [
  ['a heading that forbids', ['### Never run', '- `bin/wait.sh`']],
  ['a comment that forbids', [fence('sh', '# Do not use:', '# bin/run.sh', '# bin/wait.sh')]],
  ['a change log', ['## Changelog', '### May', '- Sped up `bin/wait.sh`']],
  ['a line with both names', ['The loader takes `bin/run.sh` or `bin/go.sh`, whichever comes first.']],
  ['a condition after a series', ['Call `bin/wait.sh`, `bin/poll.sh`, `bin/stop.sh` (once you have them).']],
  ['a denial before a series', ['Do not add `bin/poll.sh`, `bin/stop.sh` or `bin/wait.sh`.']],
  ['a denial on the next line', ['`bin/wait.sh` and', 'its like do not exist.']],
  ['a line on spelling', ['It is `bin/go.sh`; `bin/Go.sh` works only on a Mac.']],
  ['a condition over a list', ['Stop here if these are present:', '- `bin/wait.sh`']],
  ['a file that the document makes', ['Edit `bin/wait.sh`.', fence('sh', 'git show next:w.sh > bin/wait.sh')]],
  ['a file that the document asks about', ['See if `bin/wait.sh` exists.', '', 'Then edit `bin/wait.sh`.']],
  ['an import on a condition', ['If `notes/own.md` exists, load it:', '', '@notes/own.md']],
  ['a script that the document adds', [fence('json', '"scripts": { "soak": "x" }'), 'Then `npm run soak`.']],
  ['a list of mistakes', ['## Common mistakes', '- Calling `wait.sh` twice']],
  ['a folder with a slot', ['Each `jobs/<id>/` holds `wait.sh`. Releases use `bin/run-vN.sh`.']],
  ['the test of an invented file', ['1. Create `bin/widget.sh`', '2. Cover it in `bin/test_widget.sh`']],
  ['the name of the project', ['This is the source of timer.js.']],
];

test('the words around a name can show that it is no claim that a file exists', async () => {
  const repo = repoWith(files('bin/wait.sh', 'bin/run.sh', 'timer.js'), {
    ...deleted('bin/wait.sh', 'timer.js'),
    ...moved({ 'bin/run.sh': 'bin/go.sh' }),
    'package.json': '{ "name": "timer.js" }',
    ...Object.fromEntries(NO_CLAIMS.map(([name, text]) => [`.claude/rules/${name}.md`, lines(...text)])),
    '.claude/rules/claim.md': lines('- `bin/wait.sh`', '- `wait.sh`'),
  });
  expect(outcome(await check(repo))).toEqual([
    'hard stale-path .claude/rules/claim.md:1 bin/wait.sh',
    'hard stale-path .claude/rules/claim.md:2 wait.sh',
  ]);
});

test('what a tool or a plugin put here is not held to this repository’s layout', async () => {
  const repo = repoWith({
    ...files('.claude-plugin/marketplace.json', '.agents/skills/trace/notes.md', '.planner/docs/intro.md'),
    '.agents/skills/trace/SKILL.md': skill(
      'Read `$CLAUDE_PLUGIN_ROOT/skills/trace/notes.md` and `templates/report.md`.',
    ),
    '.agents/skills/trace/templates/report.md': lines('# Run', '![chart](shots/first.png)', '# Run'),
    'tests/golden/SKILL.md': skill('![chart](shots/first.png)'),
    '.planner/AGENTS.md': lines('Requirements are in `.planner/docs/needs.md`.'),
  });
  expect(await check(repo)).toMatchObject({ documents: 4, findings: [] });
});

test('an import that resolves only from the root is doubtful in a sentence, and broken on its own', async () => {
  const repo = repoWith({
    ...files('docs/tone.md'),
    'web/CLAUDE.md': lines('@docs/tone.md', '', 'See @docs/tone.md too.'),
  });
  expect(outcome(await check(repo))).toEqual([
    'hard broken-import web/CLAUDE.md:1 docs/tone.md',
    'info broken-import web/CLAUDE.md:3 docs/tone.md',
  ]);
});

test('a rename leaves a change log as it is', async () => {
  const repo = repoWith(
    { ...files('lib/a.ts'), 'AGENTS.md': lines('Read `lib/a.ts`.', '## Recent changes', '- Split `lib/a.ts`') },
    moved({ 'lib/a.ts': 'lib/b.ts' }),
  );
  expect(outcome(await checkLastCommit(repo))).toEqual(['hard stale-path AGENTS.md:1 lib/a.ts => Read `lib/b.ts`.']);
});

test('an ignored folder is source only if more than the odd file in it is tracked', async () => {
  const source = ['a', 'b', 'c', 'd', 'e'].map((name) => `cmd/shop/${name}.go`);
  const repo = repoWith(files(...source, 'cmd/shop/flags.go', 'out/keep.js', 'out/app.js'), {
    ...deleted('cmd/shop/flags.go', 'out/app.js'),
    '.gitignore': lines('shop', 'out'),
    'AGENTS.md': lines('Read `cmd/shop/flags.go` and `out/app.js`.'),
  });
  expect(outcome(await check(repo))).toEqual(['hard stale-path AGENTS.md:1 cmd/shop/flags.go']);
});

test('a skill is not held to a settings file that this project once had', async () => {
  const names = ['theme.json', 'spec/cart_spec.rb'];
  const repo = repoWith(
    { ...files(...names), '.claude/skills/ui/SKILL.md': skill(...names.map((name) => `- \`${name}\``)) },
    deleted(...names),
  );
  expect(outcome(await check(repo))).toEqual(['hard stale-path .claude/skills/ui/SKILL.md:5 spec/cart_spec.rb']);
});
