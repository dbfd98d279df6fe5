import { WRITER } from '../github/fixture.ts';
import { commit, git } from '../support/repo.ts';
import { fences, filler, placed, RENAME, said, withPull, writes } from './support.ts';

const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));

test(
  'one edit among 60 documents and 100 manifests costs at most 25 requests and one model call',
  withPull(
    {
      base: {
        'package.json': '{ "workspaces": ["packages/*"], "scripts": { "test": "jest" } }',
        '.github/driftmend.yml': 'maxCostUsd: 2\n',
        'CLAUDE.md': '# Root\n\nRun `npm run test`.\n',
        ...many(99, (n) => [`packages/p${n}/package.json`, `{ "name": "p${n}", "scripts": { "job${n}": "x" } }`]),
        ...many(59, (n) => [`packages/p${n}/CLAUDE.md`, `# P${n}\n\nRun \`npm run job${n}\`. See \`package.json\`.\n`]),
      },
      change: { 'packages/p7/CLAUDE.md': '# P7\n\nRun `npm run job7`. See `package.json`.\n\nKeep it small.\n' },
      script: [],
    },
    async ({ dir, github, model, run, push }) => {
      const result = await run();
      expect(result.outputs).toMatchObject({ verdict: 'none', semantic: 'ran' });
      expect([result.code, said(result), writes(github), model.requests.length]).toEqual([0, [], [], 1]);
      expect(result.summary).toContain('no drift in 60 documents');
      expect(github.requests.length).toBeLessThanOrEqual(25);

      git(dir, 'switch', '--quiet', 'main');
      commit(dir, { '.github/driftmend.yml': 'ledger: true\n' });
      git(dir, 'switch', '--quiet', 'topic');
      // The first run starts the ledger, and the second adds to it.
      for (const advice of ['Keep it short.', 'Keep it plain.']) {
        push({ 'packages/p7/CLAUDE.md': `# P7\n\nRun \`npm run job7\`.\n\n${advice}\n` });
        github.requests.length = 0;
        await run({ token: github.token(WRITER) });
        expect([writes(github).length, github.requests.length <= 25]).toEqual([3, true]);
      }
    },
  ),
);

test(
  'truncated trees and text and a missing patch lose no finding',
  withPull(
    {
      base: { 'web/CLAUDE.md': `${filler(30)}\nSee \`web/src/old.ts\`.\n`, 'web/src/old.ts': 'a\n', 'x/y/z.ts': 'z\n' },
      change: {
        'web/CLAUDE.md': `${filler(30)}\nSee \`web/src/old.ts\`.\n\nBe brief.\n`,
        'web/src/old.ts': null,
        'web/src/new.ts': 'a\n',
      },
      github: { treeLimit: 3, blobTextLimit: 50, patchLimit: 10 },
    },
    async ({ pull, run }) => {
      expect((await run()).outputs.findings).toBe('1');
      expect(pull.reviews).toEqual([]);
      expect(fences(pull.issueComments[0].body, 'diff')).toEqual(['-See `web/src/old.ts`.\n+See `web/src/new.ts`.\n']);
    },
  ),
);

test(
  'the current head is compared with the merge base, under the configuration of the default branch',
  withPull({ base: RENAME.base, change: { 'README.md': 'Hello.\n' } }, async ({ dir, pull, run, push }) => {
    const event = pull.event();
    const codeOnly = await run();
    expect([codeOnly.outputs.semantic, said(codeOnly), pull.issueComments]).toEqual(['skipped', [], []]);

    push({ ...RENAME.change, '.github/driftmend.yml': 'ignore:\n  - rule: stale-path\n' });
    git(dir, 'switch', '--quiet', 'main');
    commit(dir, { 'src/old.ts': null });
    await run({ event });
    expect(placed(pull)).toEqual(['CLAUDE.md:3 RIGHT suggestion']);
    expect(pull.reviews[0].commit_id).toBe(pull.headSha);

    commit(dir, { '.github/driftmend.yml': 'model: off\ncolour: red\n' });
    const result = await run();
    expect([result.code, said(result)]).toEqual([2, [expect.stringContaining('.github/driftmend.yml:2: colour')]]);
  }),
);

test('a push during the diagnosis leaves the posting to the newer run', async () => {
  const pushes = [];
  const script = () => {
    pushes.pop()?.();
    return { answer: { conflicts: [] } };
  };
  await withPull({ ...RENAME, script }, async ({ github, run, push }) => {
    pushes.push(() => push({ 'README.md': 'Hello.\n' }));
    const result = await run();
    expect([result.code, writes(github)]).toEqual([0, []]);
    expect(said(result)[0]).toBe('notice: No review was posted: a newer commit was pushed during this run.');
  })();
});
