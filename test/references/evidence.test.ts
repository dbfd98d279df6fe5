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
  const result = await check(repo, '--explain');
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
