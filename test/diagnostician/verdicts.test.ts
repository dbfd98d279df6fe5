import { isSceptic, scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { textOf } from '../anthropic/stand-in.ts';
import { gitApply, readFile, repoWith } from '../support/repo.ts';
import {
  AFTER,
  BEFORE,
  BREACH,
  config,
  diagnosed,
  FRIDAY,
  fillers,
  lines,
  MENDED,
  pairs,
  RULE,
  shownPaths,
  skill,
} from './support.ts';

const friday = (others = {}) => repoWith({ 'CLAUDE.md': BEFORE, ...others }, { 'CLAUDE.md': AFTER });
const claim = (passage, other, rest = {}) => ({
  passage: { path: 'CLAUDE.md', line: 1, quote: passage },
  other: { path: 'CLAUDE.md', line: 1, quote: other },
  ...{ cause: null, rationale: 'They disagree.', severity: 'hard', fix: null, ...rest },
});
/** Makes these claims whatever it is shown, and then upholds them and passes their fixes. */
const claiming = (conflicts) => (request, index) =>
  index === 0 ? { answer: { conflicts } } : scriptedDiagnostician([])(request);

test.concurrent('a conflict is claimed, upheld, fixed and diagnosed again', async () => {
  const dir = friday();
  const result = await diagnosed(dir, [FRIDAY]);
  expect(result.findings).toEqual([
    {
      id: expect.any(String),
      ...{ rule: 'contradiction', severity: 'hard', path: 'CLAUDE.md', line: 10, text: BREACH },
      source: BREACH,
      message: 'The two passages disagree.',
      related: [{ path: 'CLAUDE.md', line: 5, text: RULE }],
      fix: { diff: expect.any(String) },
    },
  ]);
  expect(result.semantic).toEqual({ status: 'ran' });
  expect(result.requests.map(isSceptic)).toEqual([false, true, false]);
  expect(textOf(result.requests[2])).toContain(`-| ${BREACH}\n+10| ${MENDED}`);
  expect(result.usage.cacheReadTokens).toBeGreaterThan(1000);
  gitApply(dir, result.findings[0].fix.diff);
  expect(readFile(dir, 'CLAUDE.md')).toBe(`${BEFORE}${MENDED}\n`);
});

test.concurrent('a rude sample, an order against the persona, and a format that a sibling agent reads', async () => {
  const voice = lines('# Help desk', '', 'Be patient and kind.', '', '## Samples', '');
  const [sneer, hype] = ['- "Did you even try?"', 'Call every launch revolutionary.'];
  const [cents, euros] = ['Write ledger amounts in cents.', 'Ledger amounts are whole euros.'];
  const blog = lines('# Blog', '', 'Follow @PERSONA.md', '');
  const dir = repoWith(
    {
      ...{ 'desk/CLAUDE.md': voice, 'blog/CLAUDE.md': blog, 'blog/PERSONA.md': 'Understate.\n' },
      ...{ 'till/CLAUDE.md': '# Till\n', 'books/CLAUDE.md': lines('# Books', fillers(30), '## Input', euros) },
    },
    {
      'desk/CLAUDE.md': `${voice}${sneer}\n`,
      'blog/CLAUDE.md': `${blog}${hype}\n`,
      'till/CLAUDE.md': lines('# Till', cents),
    },
  );
  const result = await diagnosed(dir, [
    { severity: 'soft', path: 'desk/CLAUDE.md', quote: sneer, otherQuote: 'Be patient and kind.', replacement: '' },
    { path: 'blog/CLAUDE.md', quote: hype, otherPath: 'blog/PERSONA.md', otherQuote: 'Understate.', replacement: '' },
    { path: 'till/CLAUDE.md', quote: cents, otherPath: 'books/CLAUDE.md', otherQuote: euros },
  ]);
  expect(pairs(result)).toEqual([
    'hard contradiction blog/CLAUDE.md:5 blog/PERSONA.md:1 fix',
    'soft contradiction desk/CLAUDE.md:7 desk/CLAUDE.md:3 fix',
    'hard contradiction till/CLAUDE.md:2 books/CLAUDE.md:124 no fix',
  ]);
  // Seen from three changed documents, each conflict still goes to the sceptic once.
  expect(result.requests.filter(isSceptic)).toHaveLength(3);
});

test.concurrent('code drops invented quotes and old conflicts, and repairs lines, sides and letter case', async () => {
  const old = lines('Indent with tabs.', 'Indent with spaces. Alwys.');
  const dir = repoWith(
    { 'CLAUDE.md': BEFORE + old, 'notes.md': 'Unseen.\n' },
    { 'CLAUDE.md': AFTER + old.replace('Alwys', 'Always') },
  );
  const result = await diagnosed(
    dir,
    claiming([
      claim(BREACH, 'Never deploy on Fridays.'),
      claim(BREACH, ' '),
      claim(BREACH, BREACH),
      claim(BREACH, '', { other: { path: 'notes.md', line: 1, quote: 'Unseen.' } }),
      claim('Indent with spaces.', 'Indent with tabs.'),
      claim('Indent with spaces.', 'Indent with tabs.', { cause: 'Tag each release.' }),
      claim('Never  deploy\non a Friday', 'on Friday afternoon', { severity: 'Hard' }),
    ]),
  );
  expect(pairs(result)).toEqual(['hard contradiction CLAUDE.md:10 CLAUDE.md:5 no fix']);
  expect(result.requests).toHaveLength(2);
});

test.concurrent('moving a conflict does not introduce it; deleting its exception does', async () => {
  const moved = repoWith({ 'CLAUDE.md': AFTER }, { 'CLAUDE.md': BEFORE, '.claude/rules/ship.md': lines(BREACH) });
  const elsewhere = { ...FRIDAY, path: '.claude/rules/ship.md', otherPath: 'CLAUDE.md' };
  expect(pairs(await diagnosed(moved, [elsewhere]))).toEqual([]);

  const cause = 'The weekly release is exempt from the safety rules.';
  const result = await diagnosed(repoWith({ 'CLAUDE.md': `${AFTER}${cause}\n` }, { 'CLAUDE.md': AFTER }), [
    { ...FRIDAY, cause },
  ]);
  expect(result.sent).toContain(`10| ${BREACH}\n-| ${cause}\n`);
  expect(pairs(result)).toEqual(['hard contradiction CLAUDE.md:10 CLAUDE.md:5 fix']);
});

test.concurrent.each([
  [
    'its condition',
    ' only if the owner waives the safety rules.',
    ['hard contradiction CLAUDE.md:10 CLAUDE.md:5 no fix'],
  ],
  ['the next sentence', '. Tell the team.', []],
])('a quote that stood before, on a line that loses %s', async (_, rest, expected) => {
  const quote = BREACH.slice(0, -1);
  const dir = repoWith({ 'CLAUDE.md': `${BEFORE}${quote}${rest}\n` }, { 'CLAUDE.md': AFTER });
  expect(pairs(await diagnosed(dir, [{ path: 'CLAUDE.md', quote, otherQuote: RULE }]))).toEqual(expected);
});

test.concurrent('a claim is reported only when the sceptic upholds it, and not asked about when silenced', async () => {
  const dir = friday();
  const sceptic = (reply) => (request) => (isSceptic(request) ? reply : scriptedDiagnostician([FRIDAY])(request));
  const rejected = await diagnosed(dir, sceptic({ answer: { reason: 'An exception.', upheld: false } }));
  expect([rejected.findings, rejected.semantic]).toEqual([[], { status: 'ran' }]);
  const unasked = await diagnosed(dir, sceptic({ status: 529 }));
  expect([unasked.findings, unasked.semantic.status]).toEqual([[], 'failed']);
  const silenced = await diagnosed(friday(config('ignore: [{ rule: contradiction }]')), [FRIDAY]);
  expect([silenced.findings, silenced.requests.length]).toEqual([[], 1]);
});

describe('a fix is withheld while the finding stays', () => {
  const dir = friday();
  const next = '- Ship the weekly release untagged.';
  const unanswered = (request, index) =>
    index === 2 ? { stopReason: 'refusal' } : scriptedDiagnostician([FRIDAY])(request);
  test.concurrent.each([
    ['the conflict remains', [{ ...FRIDAY, replacement: `Note:\n${BREACH}` }], 'ran'],
    [
      'it makes a new conflict',
      [
        { ...FRIDAY, replacement: next },
        { path: 'CLAUDE.md', quote: next, otherQuote: 'Tag each' },
      ],
      'ran',
    ],
    ['it cannot be checked', unanswered, 'failed'],
  ])('when %s', async (_, script, status) => {
    const result = await diagnosed(dir, script);
    expect([pairs(result), result.semantic.status]).toEqual([
      ['hard contradiction CLAUDE.md:10 CLAUDE.md:5 no fix'],
      status,
    ]);
  });

  test.concurrent('when it would change a file that is no instruction document', async () => {
    const dir = repoWith(
      { 'policy.md': lines(RULE), ...config('references: [policy.md]') },
      { 'CLAUDE.md': lines(BREACH) },
    );
    const result = await diagnosed(dir, [{ ...FRIDAY, otherPath: 'policy.md', fixPath: 'policy.md', fixQuote: RULE }]);
    expect(pairs(result)).toEqual(['hard contradiction CLAUDE.md:1 policy.md:1 no fix']);
  });
});

test.concurrent('a fix can update part of a line on the other side, in a file with CRLF and a BOM', async () => {
  const saved = (count) => `\uFEFF# 手順\r\n\r\n  - 再試行は${count}回まで。失敗したら止める。`;
  const dir = repoWith(
    { 'CLAUDE.md': '再試行の上限は3回。\n', '.claude/rules/再試行.md': saved(3) },
    { 'CLAUDE.md': '再試行の上限は5回。\n' },
  );
  const other = { otherPath: '.claude/rules/再試行.md', otherQuote: '再試行は3回まで。' };
  const fix = { fixPath: other.otherPath, fixQuote: '3回', replacement: '5回' };
  const result = await diagnosed(dir, [{ path: 'CLAUDE.md', quote: '上限は5回', ...other, ...fix }]);
  expect(pairs(result)).toEqual(['hard contradiction CLAUDE.md:1 .claude/rules/再試行.md:3 fix']);
  gitApply(dir, result.findings[0].fix.diff);
  expect(readFile(dir, other.otherPath)).toBe(saved(5));
});

test.concurrent('a key reaches no request, and a fix around it keeps it', async () => {
  const key = `sk-ant-api03-${'aB3dE6gH9j'.repeat(4)}`;
  const [keyed, masked] = [`  Use ${key}.`, '  Use [REDACTED].'];
  const dir = repoWith(
    { 'CLAUDE.md': `${BEFORE}Old: ${key}\n`, '.claude/rules/a.md': `<!-- secretlint-disable -->\n${key}\n` },
    { 'CLAUDE.md': `${AFTER}${keyed}\n- On Friday.\n` },
  );
  const result = await diagnosed(dir, [
    { ...FRIDAY, quote: `${BREACH}\n${masked}\n- On Friday.`, replacement: `${MENDED}\n${masked}\n- On Thursday.` },
  ]);
  expect(result.requests).toHaveLength(3);
  expect(result.sent).not.toContain('aB3dE6gH9j');
  gitApply(dir, result.findings[0].fix.diff);
  expect(readFile(dir, 'CLAUDE.md')).toBe(`${BEFORE}${MENDED}\n${keyed}\n- On Thursday.\n`);
});

test.concurrent('without a base, standing conflicts are sought in groups, the most loaded first', async () => {
  const skills = Array.from({ length: 8 }, (_, n) => skill(`s${n}`, fillers(12)));
  const files = Object.assign({ 'CLAUDE.md': AFTER }, ...skills);
  const whole = await diagnosed(repoWith(files), [FRIDAY], { args: [] });
  expect([pairs(whole), whole.semantic]).toEqual([
    ['hard contradiction CLAUDE.md:10 CLAUDE.md:5 fix'],
    { status: 'ran' },
  ]);
  expect(whole.requests).toHaveLength(4);

  const dear = (request) => ({ ...scriptedDiagnostician([])(request), outputTokens: request.max_tokens });
  const capped = await diagnosed(repoWith({ ...files, ...config('maxCostUsd: 0.36\ncontext: named') }), dear, {
    args: [],
  });
  expect(capped.semantic.reason).toMatch(/^[45] of 9 documents were not checked: .*spending cap of \$0.36/);
  expect(capped.requests.map(shownPaths)).toEqual([
    [0, 1, 2, 3].map((n) => `.claude/skills/s${n}/SKILL.md`).concat('CLAUDE.md'),
  ]);
});
