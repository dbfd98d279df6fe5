import { isSceptic, scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { textOf } from '../anthropic/stand-in.ts';
import { git } from '../support/repo.ts';
import { fences, filler, placed, RENAME, TABS, visible, withPull } from './support.ts';

const summaryOf = (pull) => visible(pull.issueComments[0]);
const headline = (pull) => summaryOf(pull).split('\n')[0].replace('### Driftmend: ', '');

test(
  'a finding is not called mended when its new wording, or its document, went unread',
  withPull(TABS, async ({ pull, run, push, read }) => {
    await run();
    push({ 'CLAUDE.md': read('CLAUDE.md').replace('all code.', 'all our code.') });
    await run({ env: {} });
    expect(headline(pull)).toBe('the rules found no drift in 1 document');

    push({ 'CLAUDE.md': TABS.change['CLAUDE.md'] + 'Long.\n'.repeat(200_000) });
    await run();
    expect(headline(pull)).toMatch(/^the rules found no drift/);
    expect(summaryOf(pull)).toContain('1 instruction document could not be checked');
  }),
);

test(
  'the summary gives the fix when the posted one is wrong or can no longer be accepted',
  withPull(RENAME, async ({ pull, run, push }) => {
    const fixes = () => fences(summaryOf(pull), 'diff');
    await run();
    push({ 'src/new.ts': null, 'src/newer.ts': filler(20) });
    await run();
    expect(fixes()).toEqual(['-Start at `src/old.ts`.\n+Start at `src/newer.ts`.\n']);

    push({ 'src/newer.ts': null, 'src/new.ts': filler(20) });
    await run();
    expect(fixes()).toEqual([]);

    // The line leaves the diff, so its comment is outdated.
    push({ 'CLAUDE.md': RENAME.base['CLAUDE.md'] });
    await run();
    expect(fixes()).toEqual(['-Start at `src/old.ts`.\n+Start at `src/new.ts`.\n']);
    expect(pull.reviewComments).toHaveLength(1);
  }),
);

const EXCEPTION = 'Scripts follow their own rule.';
const RULES = '# Code\n\nIndent with tabs.\n\n# Scripts\n\nIndent with spaces.\n\n# Exceptions\n\n';

test(
  'a contradiction goes when the edit that caused it is undone, in whichever section',
  withPull(
    {
      base: { 'CLAUDE.md': `${RULES}${EXCEPTION}\n` },
      change: { 'CLAUDE.md': `${RULES}None.\n`, 'a.txt': 'a\n' },
      script: [{ path: 'CLAUDE.md', quote: 'Indent with spaces.', otherQuote: 'Indent with tabs.', cause: EXCEPTION }],
    },
    async ({ pull, run, push }) => {
      expect((await run()).outputs.verdict).toBe('hard');
      push({ 'CLAUDE.md': `${RULES}${EXCEPTION}\n` });
      expect((await run()).outputs.verdict).toBe('none');
      expect(headline(pull)).toBe('everything reported earlier is mended');
    },
  ),
);

const diagnostician = scriptedDiagnostician(TABS.script);
let isDown = true;
const failingOnFix = (request) =>
  isDown && !isSceptic(request) && textOf(request).includes('tabs too') ? { status: 529 } : diagnostician(request);

test(
  'a fix that could not be checked is checked by the next run',
  withPull({ ...TABS, script: failingOnFix }, async ({ model, pull, run }) => {
    expect((await run()).outputs.semantic).toBe('failed');
    expect([placed(pull), headline(pull)]).toEqual([[], '1 finding (1 hard)']);
    isDown = false;
    const asked = model.requests.length;
    expect((await run()).outputs).toMatchObject({ semantic: 'ran', findings: '1' });
    await run();
    expect(model.requests).toHaveLength(asked + 1);
    expect(placed(pull)).toEqual(['CLAUDE.md:4 RIGHT suggestion']);
  }),
);

const PATH = 'döcs/日本/CLAUDE.md';
const MIXED = '\uFEFF# Style\r\n\n- Indent with tabs.\r\n';

test(
  'one comment lasts through a moved base and a force push, in a file with mixed line endings',
  withPull(
    {
      base: { [PATH]: MIXED },
      change: { [PATH]: `${MIXED}- Indent scripts with spaces, like all code.\nEnd.` },
      script: [{ ...TABS.script[0], path: PATH }],
    },
    async ({ dir, pull, run, push, read }) => {
      await run();
      git(dir, 'switch', '--quiet', 'main');
      push({ 'AGENTS.md': '# Agents\n' });
      git(dir, 'switch', '--quiet', 'topic');
      expect((await run()).outputs).toMatchObject({ findings: '1', cost: '0.0000' });
      git(dir, 'rebase', '--quiet', 'main');
      expect((await run()).outputs.findings).toBe('1');
      expect(placed(pull)).toEqual([`${PATH}:4 RIGHT suggestion`]);
      pull.acceptSuggestions([pull.reviewComments[0].id]);
      expect(read(PATH)).toBe(`${MIXED}- Indent scripts with tabs too.\nEnd.`);
    },
  ),
);
