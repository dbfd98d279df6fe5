import { inflateRawSync } from 'node:zlib';
import { driftmend } from '../support/cli.ts';
import { fences, filler, idIn, placed, RENAME, said, TABS, visible, withPull, writes } from './support.ts';

test(
  'a contradiction is posted once, remembered, and mended by accepting the suggestion',
  withPull(TABS, async ({ github, model, pull, run, push, read }) => {
    const first = await run({ inputs: { 'fail-on': 'hard' } });
    expect(first.code).toBe(1);
    const counts = { verdict: 'hard', findings: '1', hard: '1', soft: '0' };
    expect(first.outputs).toEqual({ ...counts, semantic: 'ran', cost: expect.stringMatching(/^0\.0*[1-9]/) });
    const [comment] = pull.reviewComments;
    const file = `${github.url}/acme/widgets/blob/${pull.headSha}/CLAUDE.md?plain=1`;
    expect(visible(comment).split('\n\n')).toEqual([
      '**Hard drift:** Code cannot be indented both ways.',
      `In [\`CLAUDE.md:4\`](${file}#L4)\n> \`- Indent scripts with spaces, like all code.\``,
      `Against [\`CLAUDE.md:3\`](${file}#L3)\n> \`- Indent with tabs.\``,
      '```suggestion\n- Indent scripts with tabs too.\n```',
      `<sub>contradiction \`${idIn(comment)}\` · Reply \`/driftmend reject REASON\` if this is a false alarm.</sub>`,
    ]);
    const record = JSON.parse(inflateRawSync(Buffer.from(comment.body.split(' ')[3], 'base64')));
    expect(record.findings[0].fix).toMatchObject({ line: 4, after: ['- Indent scripts with tabs too.'] });
    const [summary] = pull.issueComments;
    expect(visible(summary).split('\n\n')).toEqual([
      '### Driftmend: 1 finding (1 hard)',
      `- **hard** [\`CLAUDE.md:4\`](${file}#L4): Code cannot be indented both ways. ([comment](${comment.html_url}))`,
      expect.stringMatching(/: \d calls, [\d,]+ input tokens, [\d,]+ output tokens, \$0\.\d{4}<\/sub>$/),
    ]);

    const asked = model.requests.length;
    const again = await run();
    expect([again.code, again.outputs]).toEqual([0, { ...counts, semantic: 'ran', cost: '0.0000' }]);
    expect(model.requests).toHaveLength(asked);
    expect(writes(github)).toEqual(['POST pulls/1/reviews 200', 'POST issues/1/comments 201']);

    push({ 'CLAUDE.md': `Hello.\n\n${read('CLAUDE.md')}` });
    const keyless = await run({ env: {} });
    expect(keyless.outputs).toEqual({ ...counts, semantic: 'skipped', cost: '0.0000' });
    expect(placed(pull)).toEqual(['CLAUDE.md:6 RIGHT suggestion']);
    expect(summary.body).toContain('The semantic check did not run: no Anthropic API key is set.');

    pull.acceptSuggestions([comment.id]);
    expect(read('CLAUDE.md')).toBe('Hello.\n\n# Style\n\n- Indent with tabs.\n- Indent scripts with tabs too.\n');
    const mended = await run({ inputs: { 'fail-on': 'soft' } });
    expect([mended.code, mended.outputs.verdict]).toEqual([0, 'none']);
    expect(visible(summary)).toMatch(/^### Driftmend: everything reported earlier is mended\n/);
    expect([pull.reviews.length, pull.issueComments.length]).toEqual([1, 1]);
  }),
);

test(
  'a fix outside the diff goes on its cause, or into the summary, and one line gets one suggestion',
  withPull(
    {
      base: {
        'CLAUDE.md': `# Map\n\nSee \`src/a.ts\` and \`src/b.ts\`.\n${filler(9)}\nSee \`src/moved.ts\`.\n\nSee \`src/edited.ts\`.\n\nSee \`src/gone.ts\`.\n`,
        ...Object.fromEntries(['a', 'b', 'moved', 'edited', 'gone'].map((n) => [`src/${n}.ts`, `${n}\n`.repeat(30)])),
      },
      change: {
        'CLAUDE.md': `# The map\n\nSee \`src/a.ts\` and \`src/b.ts\`.\n${filler(9)}\nSee \`src/moved.ts\`.\n\nSee \`src/edited.ts\`.\n\nSee \`src/gone.ts\`.\n`,
        ...Object.fromEntries(['a', 'b', 'moved', 'edited', 'gone'].map((n) => [`src/${n}.ts`, null])),
        ...Object.fromEntries(['a', 'b', 'moved'].map((n) => [`src/${n}2.ts`, `${n}\n`.repeat(30)])),
        'src/edited2.ts': `${'edited\n'.repeat(30)}more\n`,
      },
    },
    async ({ pull, run }) => {
      expect((await run()).outputs.findings).toBe('5');
      expect(placed(pull)).toEqual([
        'CLAUDE.md:3 RIGHT suggestion',
        'src/edited2.ts:31 RIGHT diff',
        'src/gone.ts:1 LEFT no fix',
      ]);
      const [both, edited, gone] = pull.reviewComments;
      expect(fences(both.body, 'suggestion')).toEqual(['See `src/a2.ts` and `src/b2.ts`.\n']);
      expect(fences(edited.body, 'diff')).toEqual(['-See `src/edited.ts`.\n+See `src/edited2.ts`.\n']);
      expect(gone.body).toContain(`/blob/${pull.baseSha}/src/gone.ts`);
      expect(fences(pull.issueComments[0].body, 'diff')).toEqual(['-See `src/moved.ts`.\n+See `src/moved2.ts`.\n']);
    },
  ),
);

test(
  'only our own markers count, under any of our logins, and a damaged one is passed over',
  withPull(RENAME, async ({ github, pull, run }) => {
    await run({ token: github.token({ login: 'stranger' }) });
    await run();
    const authors = (comments) => comments.map(({ user }) => user.login);
    expect(authors(pull.reviewComments)).toEqual(['stranger', 'github-actions[bot]']);

    const summary = pull.issueComments[1];
    const { body } = summary;
    pull.edit('github-actions[bot]', summary.id, '<!-- driftmend:summary v1 AAAA -->');
    expect((await run({ token: github.token({ login: 'driftmend[bot]' }) })).code).toBe(0);
    expect(pull.reviewComments).toHaveLength(2);
    expect(authors(pull.issueComments)).toEqual(['stranger', 'github-actions[bot]']);
    expect(summary.body).toBe(body);
  }),
);

const names = Array.from({ length: 400 }, (_, index) => `src/module-${index}.ts`);

test(
  'four hundred findings make thirty comments and a summary that fits, and a re-run adds none',
  withPull(
    {
      base: { 'src/kept.ts': '', ...Object.fromEntries(names.map((name) => [name, name])), 'AGENTS.md': '# Map\n' },
      change: {
        ...Object.fromEntries(names.map((name) => [name, null])),
        'AGENTS.md': `# Map\n\n${names.map((name) => `- See \`${name}\`.\n`).join('')}`,
      },
    },
    async ({ github, pull, run }) => {
      const { outputs, summary } = await run();
      expect(outputs.findings).toBe('400');
      expect(names.filter((name) => !summary.includes(name))).toEqual([]);
      expect(pull.reviewComments).toHaveLength(30);
      expect(pull.issueComments[0].body).toMatch(/And \d+ more findings/);
      await run();
      expect(writes(github)).toEqual(['POST pulls/1/reviews 200', 'POST issues/1/comments 201']);
    },
  ),
);

test(
  'a clean pull request gets no comment when the model fails or a document is too large, but the run says so',
  withPull(
    {
      ...TABS,
      change: { ...TABS.change, 'docs/AGENTS.md': 'Long.\n'.repeat(200_000) },
      script: () => ({ status: 529 }),
    },
    async ({ github, run }) => {
      const result = await run({ inputs: { 'fail-on': 'soft' } });
      expect([result.code, writes(github)]).toEqual([0, []]);
      expect(result.outputs).toMatchObject({ verdict: 'none', findings: '0', semantic: 'failed' });
      expect(said(result)).toEqual([
        expect.stringMatching(/^warning: The semantic check did not run/),
        expect.stringMatching(/^warning: Skipped: it has 1,200,000 bytes/),
      ]);
      expect(result.summary).toMatch(/the rules found no drift.*did not run.*could not be checked.*docs\/AGENTS\.md/s);
    },
  ),
);

test(
  'the preview is what is posted, with relative links',
  withPull(RENAME, async ({ dir, github, pull, run }) => {
    const args = ['check', '--base', 'main', '--format', 'markdown'];
    const [preview] = await Promise.all([driftmend(args, { cwd: dir }), run()]);
    const [comment] = pull.reviewComments;
    const posted = [visible(pull.issueComments[0]), '#### Comment on `CLAUDE.md:3`', visible(comment)]
      .join('\n\n')
      .replaceAll(`${github.url}/acme/widgets/blob/${pull.headSha}/`, '')
      .replace(` ([comment](${comment.html_url}))`, '');
    expect(preview.stdout.trimEnd()).toBe(posted);
  }),
);

const VET = JSON.stringify({ hooks: { Stop: [{ hooks: [{ command: './vet.sh' }] }] } });

test(
  'findings on settings and on a skill that does not load are posted, and count as fixed once mended',
  withPull(
    {
      base: { '.claude/settings.json': VET, 'vet.sh': 'true\n' },
      change: { 'vet.sh': null, '.claude/skills/glaze.md': '---\ndescription: Mixes a glaze.\n---\n' },
    },
    async ({ pull, run, push, read }) => {
      expect((await run()).outputs).toMatchObject({ verdict: 'hard', findings: '2' });
      expect(placed(pull)).toContain('.claude/skills/glaze.md:1 RIGHT no fix');
      expect(visible(pull.issueComments[0])).toContain('Claude Code cannot run this hook');
      push({
        'vet.sh': 'true\n',
        '.claude/skills/glaze.md': null,
        '.claude/skills/glaze/SKILL.md': read('.claude/skills/glaze.md'),
      });
      expect((await run()).outputs).toMatchObject({ verdict: 'none', findings: '0' });
      expect(pull.reviewComments.map((comment) => visible(comment).split(' ')[0])).toEqual([
        '**Healed:**',
        '**Healed:**',
      ]);
    },
  ),
);
