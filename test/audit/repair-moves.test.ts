import { boastfulOrganiser, partsIn, scriptedOrganiser } from '../anthropic/organiser.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { brief, check } from '../support/cli.ts';
import { readFile, repoWith } from '../support/repo.ts';
import { bloatedFiles, CRITICAL, linesLost } from './bloated.ts';
import { audit } from './support.ts';

async function organised(dir, script, args = []) {
  const anthropic = await startAnthropic(script);
  try {
    return { ...(await audit(dir, args, { env: anthropic.env })), requests: anthropic.requests };
  } finally {
    await anthropic.close();
  }
}

const filler = (subject) =>
  Array.from({ length: 40 }, (_, n) => `- Fact ${n} about ${subject} is written here.`).join('\n');
const BILLING = `## Billing\n\n${filler('billing')}\n`;
const shop = (billing = BILLING) => ({
  '.github/driftmend.yml': 'audit:\n  thresholds: { injectBytes: 3000 }\n',
  'CLAUDE.md': `# Shop\n\nAn online shop.\n\n${billing}\n## Search\n\n${filler('search')}\n`,
  'src/billing/index.js': '',
});
const movingBilling = (move) =>
  scriptedOrganiser((subject) => subject === 'Billing' && { to: 'guide', when: 'when changing an invoice', ...move });

test('228 KB and 99 agents become green, word for word, with the critical rules still loaded', async () => {
  const files = bloatedFiles();
  const dir = repoWith(files);
  const result = await organised(dir, scriptedOrganiser(), ['--apply']);

  expect(result.metrics.injectBytes).toBeGreaterThan(228_000);
  expect([result.needsHuman, result.alarms]).toEqual([[], []]);
  expect(result.requests.flatMap(partsIn).map(({ title }) => title)).not.toContain('Critical rules');
  expect(linesLost(files, dir)).toEqual([]);
  expect(readFile(dir, 'CLAUDE.md')).toContain(CRITICAL);
  expect(brief(await check(dir)).filter((line) => !line.startsWith('info'))).toEqual([]);

  const again = await audit(dir);
  expect([again.code, again.breaches]).toEqual([0, []]);
  expect(again.metrics).toMatchObject({ injectBytes: result.after.injectBytes, agentsLoaded: 42 });
}, 60_000);

test('a model that only claims a repair raises the alarm', async () => {
  const result = await organised(repoWith(shop()), boastfulOrganiser());

  expect(result.repairs).toEqual([]);
  expect(result.alarms).toEqual([
    expect.stringMatching(/claims to lower `injectBytes`.* ([\d,]+) before and \1 after/),
  ]);
});

test.each([
  ['a glob that matches nothing', movingBilling({ to: 'rule', paths: ['lib/billing/**'] }), 'no file matches'],
  ['a glob that matches everything', movingBilling({ to: 'rule', paths: ['**/*.js', '**/*'] }), /every file|lower/],
  ['a rule without globs, which still loads', movingBilling({ to: 'rule' }), 'claims to lower'],
  ['a link for every task', movingBilling({ when: 'before every task in here' }), 'no particular occasion'],
  ['an import in its words', movingBilling({ when: 'when billing, see @~/.ssh/config' }), 'plain words'],
  [
    'everything behind one link',
    () => ({
      answer: {
        moves: [{ to: 'guide', name: 'all', when: 'when coding here', paths: [], parts: [1, 2, 3], staysLoaded: [] }],
        repaired: true,
        remark: '',
      },
    }),
    'behind one link',
  ],
  ['no answer', () => ({ status: 401 }), 'could not plan a repair'],
])('no repair is offered for %s', async (_, script, reason) => {
  const { repairs, needsHuman, alarms } = await organised(repoWith(shop()), script);

  expect(repairs).toEqual([]);
  expect([...needsHuman, ...alarms].join('\n')).toMatch(reason);
});

test.each([
  ['clean', (text) => text],
  ['CRLF and BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('rules that always apply stay loaded when their section moves, and its links still work (%s)', async (_, saved) => {
  const ban = 'NEVER run these against production:\n\n```sh\nnpm run wipe -- --all\n```\n';
  const named = '- Card numbers stay out of the logs.\n';
  const files = shop(
    `## Billing\n\nSee [the entry](src/billing/index.js), [search](#search).\n\n${ban}\n${named}${filler('billing')}\n`,
  );
  const dir = repoWith({ ...files, 'CLAUDE.md': saved(files['CLAUDE.md']) });
  const { needsHuman } = await organised(dir, movingBilling({ staysLoaded: ['Card numbers stay out'] }), ['--apply']);
  expect(needsHuman).toEqual([]);

  const pointer = 'Read [.claude/guides/billing.md](.claude/guides/billing.md) when changing an invoice.\n';
  expect(readFile(dir, 'CLAUDE.md')).toBe(saved(shop(`## Billing\n\n${pointer}\n${ban}\n${named}`)['CLAUDE.md']));
  expect(readFile(dir, '.claude/guides/billing.md')).toContain(
    '[the entry](../../src/billing/index.js), [search](../../CLAUDE.md#search)',
  );
});

test('where git ignores .claude, a section moves to a folder that the team shares', async () => {
  const dir = repoWith({ ...shop(), '.gitignore': '.claude/\n' });
  const { repairs } = await organised(dir, movingBilling({ to: 'rule', paths: ['src/billing/**'] }));

  expect(repairs.map(({ summary }) => summary)).toEqual([
    'Move 1 section of `CLAUDE.md` to `.agents/guides/billing.md`',
  ]);
});

test('without a model, the breach goes to a person with the reason', async () => {
  const { code, needsHuman } = await audit(repoWith(shop()));

  expect(code).toBe(1);
  expect(needsHuman).toEqual([expect.stringMatching(/^`injectBytes` stays at .* needs a model/)]);
});
