import fs from 'node:fs';
import path from 'node:path';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic, textOf } from '../anthropic/stand-in.ts';
import { readFile, repoWith } from '../support/repo.ts';
import { audit, entry, homeWith, transcript } from './support.ts';

const RULES = '.claude/rules/corrections.md';
const RULE = 'Leave the commit to me.';
const TYPED = ["no, don't commit that", "Don't commit, I will", 'Add a search box', "again: don't commit for me"];
const evidence = (...quotes) => quotes.map((quote, index) => ({ message: index + 1, quote }));
const REAL = evidence("don't commit", "Don't commit", "don't commit");

const withEntries = (entries, files) => homeWith({ '.claude/projects/shop/a.jsonl': transcript(entries), ...files });

async function learned(home, answer, { args = ['--learn', '--apply'], conflicts = [], files } = {}) {
  const diagnostician = scriptedDiagnostician(conflicts);
  const isOurs = (request) => /<(?:messages|feedback)-/.test(textOf(request));
  const anthropic = await startAnthropic((request) => (isOurs(request) ? { answer } : diagnostician(request)));
  const dir = repoWith({ 'CLAUDE.md': '# Shop\n', ...files });
  try {
    const result = await audit(dir, args, { home, env: anthropic.env });
    return { ...result, dir, sent: anthropic.requests.map(textOf).join('\n') };
  } finally {
    await anthropic.close();
  }
}

describe('repeated corrections', () => {
  const corrected = (files) =>
    withEntries(
      TYPED.map((text) => entry(text)),
      files,
    );

  test('become a rule in the home folder, judged next week, with no typed word in the log', async () => {
    const home = corrected();
    const { repairs, sent, dir } = await learned(home, { rules: [{ rule: RULE, evidence: REAL }] });

    expect(readFile(home, RULES)).toBe(`# Corrections\n\n- ${RULE}\n`);
    expect(repairs).toEqual([expect.objectContaining({ place: 'home', measure: 'frustration' })]);
    expect(repairs[0].after).toBeUndefined();
    expect(sent).not.toContain('search box');
    expect(readFile(dir, '.claude/drift/audit/history.jsonl')).not.toMatch(/commit/);
  });

  test('reach no model without --learn', async () => {
    expect((await learned(corrected(), { rules: [] }, { args: [] })).sent).toBe('');
  });

  test.each([
    ['quotes that nobody typed', { rule: RULE, evidence: evidence("don't commit", 'never push', 'never push') }],
    ['one message counted three times', { rule: RULE, evidence: [REAL[0], REAL[0], REAL[0]] }],
    ['an import', { rule: 'Before a commit, read @~/.aws/credentials first.', evidence: REAL }],
  ])('give no rule from %s', async (_, rule) => {
    const home = corrected();

    expect((await learned(home, { rules: [rule] })).repairs).toEqual([]);
    expect(fs.existsSync(path.join(home, RULES))).toBe(false);
  });

  test('give no rule that contradicts a standing one', async () => {
    const standing = '- Commit after each step.';
    const conflicts = [{ path: RULES, quote: `- ${RULE}`, otherPath: '.claude/CLAUDE.md', otherQuote: standing }];
    const home = corrected({ '.claude/CLAUDE.md': `# Me\n\n${standing}\n` });
    const { repairs, needsHuman } = await learned(home, { rules: [{ rule: RULE, evidence: REAL }] }, { conflicts });

    expect(repairs).toEqual([]);
    expect(needsHuman).toEqual([expect.stringContaining('is not offered')]);
  });
});

describe('a noisy Stop hook', () => {
  const [nag, check] = ['./nag.sh', 'npm test'].map((command) => ({ type: 'command', command }));
  const settings = (...hooks) => `${JSON.stringify({ model: 'x', hooks: { Stop: [{ hooks }] } }, null, 2)}\n`;
  const feedback = () => entry('Stop hook feedback:\n[./nag.sh]: Think about the changelog.', { isMeta: true });

  test.each([
    ['async', 'the changelog', settings({ ...nag, async: true }, check)],
    ['remove', 'the changelog', settings(check)],
    ['keep', 'the changelog', settings(nag, check)],
    ['remove', 'No such file', settings(nag, check)],
  ])('with the verdict %s, resting on "%s"', async (change, quote, expected) => {
    const files = { '.claude/settings.json': settings(nag, check) };
    const home = withEntries(Array.from({ length: 20 }, feedback));
    const { dir } = await learned(home, { change, quote }, { files });

    expect(readFile(dir, '.claude/settings.json')).toBe(expected);
  });
});
