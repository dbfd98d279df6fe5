import { diagnosed } from '../diagnostician/support.ts';
import { check, checkLastCommit } from '../support/cli.ts';
import { git, repoWith } from '../support/repo.ts';
import { deleted, files, lines, moved, outcome } from './support.ts';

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
