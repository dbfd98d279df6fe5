import { execFileSync } from 'node:child_process';
import { WRITER } from '../github/fixture.ts';
import { cleanEnv } from '../support/process.ts';
import { git } from '../support/repo.ts';
import { fences, filler, idIn, LEDGER_ON, ledger, RENAME, said, TABS, visible, withPull, writes } from './support.ts';

const firstLine = (comment) => visible(comment).split('\n')[0];

test(
  'suggestion, acceptance, healing event, silence; and a fault that comes back is open again',
  withPull({ ...TABS, base: { ...TABS.base, ...LEDGER_ON } }, async ({ dir, github, pull, run, push, read }) => {
    const token = github.token(WRITER);
    await run({ token });
    expect(github.requests.length).toBeLessThanOrEqual(25);
    const [comment] = pull.reviewComments;
    expect(ledger(dir)).toMatchObject({ commits: ['Record pull request 1 [skip ci]'], statuses: ['pending'] });

    const commit = pull.acceptSuggestions([comment.id], 'maintainer');
    push({ 'CLAUDE.md': `Hello.\n\n${read('CLAUDE.md')}`.replaceAll('\n', '\r\n') });
    expect((await run({ token })).outputs.verdict).toBe('none');
    expect(firstLine(comment)).toBe(`**Healed:** accepted by \`maintainer\` in ${commit}.`);
    expect([fences(comment.body, 'suggestion'), pull.isResolved(comment.id)]).toEqual([[], true]);
    expect(ledger(dir).statuses).toEqual(['applied']);
    expect(ledger(dir).events).toEqual([
      {
        version: 1,
        id: idIn(comment),
        rule: 'contradiction',
        path: 'CLAUDE.md',
        pull: 1,
        outcome: 'accepted',
        proposedAt: expect.stringMatching(/^\d{4}-/),
        confirmedAt: expect.stringMatching(/^\d{4}-/),
        confirmedBy: 'maintainer',
        commit,
        rationale: 'Code cannot be indented both ways.',
        diff: expect.stringContaining('\n+- Indent scripts with tabs too.\n'),
      },
    ]);

    const before = writes(github).length;
    push({ 'README.md': 'Hello.\n' });
    expect((await run({ token })).outputs.cost).toBe('0.0000');
    // Only the summary's hidden record follows the head.
    expect(writes(github).slice(before)).toEqual([`PATCH issues/comments/${pull.issueComments[0].id} 200`]);

    push(TABS.change);
    await run({ token });
    expect(pull.reviewComments.map(({ body }) => fences(body, 'suggestion').length)).toEqual([0, 1]);
    const closing = await run({ token, event: pull.merge(), inputs: { 'fail-on': 'hard' } });
    expect([closing.code, said(closing)]).toEqual([0, []]);
    expect(ledger(dir)).toMatchObject({ statuses: ['pending'], events: [{ commit }], commits: { length: 3 } });
  }),
);

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const LINES = [...NAMES.map((name) => `See \`src/${name}.ts\`.`), 'Again, see `src/a.ts`.'];
const files = (suffix, text) => Object.fromEntries(NAMES.map((name) => [`src/${name}${suffix}.ts`, text(name)]));
const document = (lines, gap) => `# Map\n\n${lines.join(`\n\n${gap}\n\n`)}\n`.replaceAll('\n', '\r\n');
const source = (name) => `${name}\n`.repeat(30);

test(
  'a batch in a CRLF file, another fix, a silenced finding, a changed fix and a twin are told apart, though the ledger is refused',
  withPull(
    {
      base: { ...LEDGER_ON, 'CLAUDE.md': document(LINES, 'Old.'), ...files('', source) },
      change: { 'CLAUDE.md': document(LINES, 'New.'), ...files('', () => null), ...files('2', source) },
    },
    async ({ github, pull, run, push, read }) => {
      github.protect('driftmend/data');
      const first = await run({ token: github.token(WRITER) });
      expect([first.code, said(first).at(-1)]).toEqual([0, expect.stringMatching(/^warning: .*ledger.*Exempt that/)]);
      const [a, b, , , e, twin] = pull.reviewComments;
      const batch = pull.acceptSuggestions([a.id, b.id], 'maintainer');
      push({ 'CLAUDE.md': read('CLAUDE.md').replace('See `src/c.ts`.', 'Read the sources.') });
      const reworded = pull.headSha;
      push({
        'CLAUDE.md': read('CLAUDE.md').replace('`src/d.ts`.', '`src/d.ts`. <!-- driftmend-ignore -->'),
        'src/e2.ts': null,
        'src/e3.ts': source('e'),
      });
      const second = await run();
      expect([second.outputs.findings, said(second).at(-1)]).toEqual(['2', expect.stringContaining('contents: write')]);
      expect(pull.reviewComments.map(firstLine)).toEqual([
        `**Healed:** accepted by \`maintainer\` in ${batch}.`,
        `**Healed:** accepted by \`maintainer\` in ${batch}.`,
        expect.stringMatching(new RegExp(`^\\*\\*Healed:\\*\\* fixed another way by \`.+\` in ${reworded}`)),
        expect.stringMatching(/^\*\*No longer reported/),
        expect.stringMatching(/^\*\*This fix is out of date/),
        expect.stringMatching(/^\*\*Hard drift/),
      ]);
      expect([e, twin].map(({ body }) => fences(body, 'suggestion').length)).toEqual([0, 1]);
      expect(pull.isResolved(a.id)).toBe(false);
    },
  ),
);

test(
  'a fix past the 250 commits that GitHub lists is credited to none of them',
  withPull(RENAME, async ({ dir, pull, run, push }) => {
    const empty = 'commit refs/heads/topic\ncommitter a <a@example.invalid> 1900000000 +0000\ndata 0\n';
    const input = `${empty}from refs/heads/topic^0\n${empty.repeat(247)}`;
    execFileSync('git', ['fast-import', '--quiet'], { cwd: dir, env: cleanEnv, input });
    await run();
    push({ 'README.md': 'Hello.\n' });
    push({ 'src/old.ts': RENAME.base['src/old.ts'] });
    await run();
    expect(firstLine(pull.reviewComments[0])).toBe('**Healed:** fixed another way.');
  }),
);

test(
  'new wording is called a fix only once a model has seen it',
  withPull(TABS, async ({ pull, run, push }) => {
    await run();
    push({ 'CLAUDE.md': `${TABS.base['CLAUDE.md']}- Keep scripts short.\n` });
    await run({ env: {} });
    expect(firstLine(pull.reviewComments[0])).toMatch(/^\*\*Hard drift/);
    await run();
    expect(firstLine(pull.reviewComments[0])).toMatch(new RegExp(`fixed another way by .* in ${pull.headSha}`));
  }),
);

test(
  'a clean verdict is paid for once, and closing retires what is open',
  withPull(
    { base: { ...TABS.base, ...LEDGER_ON }, change: { 'CLAUDE.md': `# Style\n\n${filler(2)}` }, script: TABS.script },
    async ({ dir, github, model, pull, run, push }) => {
      const token = github.token(WRITER);
      await run({ token });
      await run({ token });
      expect([model.requests.length, pull.issueComments]).toEqual([1, []]);
      expect(ledger(dir)).toMatchObject({ commits: { length: 1 }, answers: { length: 1 } });
      push(TABS.change);
      await run({ token });
      const asked = model.requests.length;
      await run({ token, event: pull.close() });
      expect([ledger(dir).statuses, model.requests.length]).toEqual([['retired'], asked]);
      expect(git(dir, 'rev-list', '--max-parents=0', 'main', 'driftmend/data').trim().split('\n')).toHaveLength(2);
    },
  ),
);
