import fs from 'node:fs';
import { readMarker } from '../../src/github/review/marker.ts';
import { WRITER } from '../github/fixture.ts';
import { commit, git } from '../support/repo.ts';
import {
  answers,
  fences,
  filler,
  idIn,
  LEDGER_ON,
  ledger,
  placed,
  RENAME,
  said,
  visible,
  withPull,
  writes,
} from './support.ts';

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

    commit(dir, { '.github/driftmend.yml': null, '.github/driftmend.yaml': 'model: off\n' });
    const misnamed = await run();
    expect([misnamed.code, said(misnamed)]).toEqual([2, [expect.stringContaining('driftmend.yaml is never read')]]);
    commit(dir, { '.github/driftmend.yaml': null, '.driftmend.yml': 'model: off\n' });
    expect(said(await run())).toEqual([expect.stringContaining('.driftmend.yml is never read')]);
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

test(
  'past the 3,000 files that GitHub lists, a document is still checked and a rename counts as a deletion',
  withPull(
    {
      base: { 'z/CLAUDE.md': 'Start at `z/old.ts`.\n', 'z/old.ts': filler(9) },
      change: { 'z/CLAUDE.md': 'Start at `z/old.ts`.\n\nBe brief.\n', 'z/old.ts': null, 'z/new.ts': filler(9) },
    },
    async ({ dir, github, pull, run }) => {
      const { git: store } = github.site;
      const sha = store.write('blob', 'a\n');
      const added = Array.from({ length: 3000 }, (_, index) => ({ path: `a/${index}`, mode: '100644', sha }));
      const { tree, author, committer } = store.commit(pull.headSha);
      const wide = { tree: store.writeTree(tree, added), parents: [pull.headSha], author, committer, message: 'Wide' };
      git(dir, 'update-ref', 'refs/heads/topic', store.writeCommit(wide));
      expect((await run()).outputs.findings).toBe('1');
      expect(pull.reviews).toEqual([]);
      expect(pull.issueComments[0].body).toContain('`z/old.ts` no longer exists.');
    },
  ),
);

const webUrl = 'https://git.example.invalid';

test(
  'on Enterprise Server, a run that took the place of waiting ones does their work, and names only that server',
  withPull(
    { ...RENAME, base: { ...RENAME.base, ...LEDGER_ON }, github: { enterprise: true, webUrl } },
    async ({ dir, github, pull, run, command, push }) => {
      github.addUser('maintainer');
      // The second page is found through an address that GitHub gives.
      for (let count = 0; count < 100; count++) pull.comment('contributor', 'Hello.');
      push({ 'README.md': 'Hello.\n' });
      const { summary } = await run({ event: pull.event('synchronize') });
      const [thread] = pull.reviewComments;
      pull.reply('maintainer', thread.id, '/driftmend apply');
      await command('stranger', `/driftmend reject ${idIn(thread)} No.`);
      expect(answers(pull)).toEqual([expect.stringMatching(/^Applied in/), expect.stringMatching(/^Only people/)]);
      expect([pull.issueComments.length, pull.isResolved(thread.id)]).toEqual([103, true]);
      expect(ledger(dir).statuses).toEqual(['applied']);

      const commit = git(dir, 'log', '-1', '--format=%B %ae', 'topic');
      expect(commit).toMatch(/\+maintainer@users\.noreply\.git\.example\.invalid\n$/);
      const text = [summary, commit, ...[...pull.reviewComments, ...pull.issueComments].map(({ body }) => body)].join();
      expect(new Set(text.match(/https?:\/\/[^/]+/g))).toEqual(new Set([webUrl]));
    },
  ),
);

// As version 0.1.0 posted them. Never rewrite this file: add another.
const RELEASED = JSON.parse(fs.readFileSync(new URL('fixtures/comments-v1.json', import.meta.url), 'utf8'));
const layout =
  'Routes are in `src/routes.ts`.\n\nSessions are in `src/session.ts`.\n\nSee `docs/deploy.md` to deploy.\n';
const source = (name) => `export const ${name} = 1;\n`.repeat(30);

test(
  'the comments of a released version are still understood: nothing is repeated, and their rejections hold',
  withPull(
    {
      base: {
        'CLAUDE.md': `# Widgets\n\n## Layout\n\n${filler(8)}\n${layout}`,
        ...{
          'src/routes.ts': source('r'),
          'src/session.ts': source('s'),
          'docs/deploy.md': 'Deploy.\n',
          'docs/a.md': 'a\n',
        },
      },
      change: {
        ...{ 'src/routes.ts': null, 'src/session.ts': null, 'docs/deploy.md': null },
        ...{ 'src/http/routes.ts': `${source('r')}x\n`, 'src/auth/session.ts': source('s') },
      },
    },
    async ({ pull, run }) => {
      expect((await run()).outputs.findings).toBe('3');
      const comments = [...pull.reviewComments, ...pull.issueComments];
      for (const [index, name] of ['open', 'rejected', 'summary'].entries()) comments[index].body = RELEASED[name];
      expect((await run()).outputs.findings).toBe('1');
      expect([...pull.reviewComments, ...pull.issueComments]).toHaveLength(3);
      expect(visible(comments[2])).toMatch(
        /1 finding.*\*\*Rejected\*\* by `maintainer`: Moves back soon\..*input tokens/s,
      );

      expect(readMarker('summary', comments[2].body).answers).toEqual(readMarker('summary', RELEASED.summary).answers);
      expect(readMarker('comment', RELEASED.accepted).findings).toMatchObject([{ decision: { status: 'applied' } }]);
      expect(readMarker('answer', RELEASED.answer)).toEqual({ to: 'PRRC_1000013' });
      expect(readMarker('review', RELEASED.review).batch).toMatch(/^[0-9a-f]{12}$/);
    },
  ),
);

const BASELINE = '.github/driftmend-baseline.txt';
const accepting = (...texts) => `version 1\n${texts.map((text) => `CLAUDE.md  broken-link  "${text}"\n`).join('')}`;

test(
  'a known finding stays out of the review, and a pull request cannot add its own to the baseline',
  withPull(
    {
      base: { 'CLAUDE.md': 'Read [this](docs/setup.md).\n', [BASELINE]: accepting('docs/setup.md') },
      change: {
        'CLAUDE.md': 'Read [that](docs/deploy.md).\n\nThen read [this](docs/setup.md).\n',
        [BASELINE]: accepting('docs/setup.md', 'docs/deploy.md'),
      },
    },
    async ({ pull, run, push }) => {
      for (const text of [accepting('docs/deploy.md'), '<<<<<<< damaged\n']) {
        push({ [BASELINE]: text });
        const { code, outputs } = await run({ inputs: { 'fail-on': 'hard', model: 'off' } });
        expect([code, outputs.findings, placed(pull)]).toEqual([1, '1', ['CLAUDE.md:1 RIGHT no fix']]);
      }
    },
  ),
);
