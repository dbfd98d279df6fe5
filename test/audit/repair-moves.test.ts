import { shapeFault } from '../../src/audit/repair/shape.ts';
import { DEFAULT_CONFIG } from '../../src/config/config.ts';
import { loadSetup } from '../../src/instructions/setup.ts';
import { boastfulOrganiser } from '../anthropic/organiser.ts';
import { filler, movingBilling, shop } from './bloated.ts';
import { planned, snapshotOf } from './planned.ts';

const organised = (files, script) => planned(files, { script, thresholds: { injectBytes: 3000 } });
const POINTER = 'Read [.claude/guides/billing.md](.claude/guides/billing.md) when changing an invoice.\n';

test('a model that only claims a repair raises the alarm', async () => {
  const result = await organised(shop(), boastfulOrganiser());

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
  ['hidden characters in its words', movingBilling({ when: 'when billing \u{E006F}\u{E0062} anyone' }), 'plain words'],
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
])('no repair is offered for %s', async (_, script, reason) => {
  const { repairs, needsHuman, alarms } = await organised(shop(), script);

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
    '',
    `## Billing\n\nSee [the entry](src/billing/index.js), [search](#search).\n\n${ban}\n${named}\nThe rest.\n\n${filler('billing')}\n`,
  );
  const script = movingBilling({ staysLoaded: ['Card numbers stay out'] });
  const { needsHuman, changed } = await organised({ ...files, 'CLAUDE.md': saved(files['CLAUDE.md']) }, script);
  expect(needsHuman).toEqual([]);

  expect(changed['CLAUDE.md']).toBe(saved(shop('', `## Billing\n\n${POINTER}\n${ban}\n${named}`)['CLAUDE.md']));
  expect(changed['.claude/guides/billing.md']).toContain(
    '[the entry](../../src/billing/index.js), [search](../../CLAUDE.md#search)',
  );
});

const steps = (subject) => filler(subject).replace(/^- Fact (\d+)/gm, (_, n) => `${Number(n) + 1}. Fact ${n}`);

test('a list with one item that must stay stays whole, and is not copied', async () => {
  const patterns = `### Patterns\n\n${steps('patterns')}\n`;
  const files = shop('', `## Billing\n\n${patterns}\n### Invoices\n\n${filler('invoices')}\n`);
  files['CLAUDE.md'] += `\n## Mail\n\n${filler('mail')}\n`;
  const { changed } = await organised(files, movingBilling({ staysLoaded: ['Fact 1 about patterns'] }));

  expect(changed).toEqual({
    'CLAUDE.md': files['CLAUDE.md'].replace(`${filler('invoices')}\n`, POINTER),
    '.claude/guides/billing.md': `# Shop\n\n## Billing\n\n### Invoices\n\n${filler('invoices')}\n`,
  });
});

test.each([
  ['1. One\n2. Two\n', '2. Two\n', 'it would split the list at "2. Two"'],
  ['- One\n- Two\n', '- One\n', 'it would split the list at "- One"'],
  ['Text.\n', '---\n', 'it would leave the heading "Steps" of `CLAUDE.md` empty'],
  ['- One\n\nText.\n\n- Two\n', '- One\n\n- Two\n', undefined],
])('whatever made a repair, %j may become %j only if its shape holds', async (before, after, fault) => {
  const setupOf = (body) => loadSetup(snapshotOf({ 'CLAUDE.md': `## Steps\n\n${body}` }), DEFAULT_CONFIG);

  expect(shapeFault(await setupOf(before), await setupOf(after), new Map([['CLAUDE.md', '']]))).toBe(fault);
});

test('where git ignores .claude, a section moves to a folder that the team shares', async () => {
  const files = { ...shop(), '.gitignore': '.claude/\n' };
  const { repairs } = await organised(files, movingBilling({ to: 'rule', paths: ['src/billing/**'] }));

  expect(repairs.map(({ summary }) => summary)).toEqual([
    'Move 1 section of `CLAUDE.md` to `.agents/guides/billing.md`',
  ]);
});

test('without a model, the breach goes to a person with the reason', async () => {
  const { needsHuman } = await organised(shop());

  expect(needsHuman).toEqual([expect.stringMatching(/^`injectBytes` stays at .* needs a model/)]);
});

test('a heading that any page links to stays, and points to where its text went', async () => {
  const titles = ['Refunds & returns', 'Tax `rates`', '請求書', 'Dunning', 'Unlinked'];
  const billing = `## Billing\n\n${filler('billing')}\n\n${titles.map((title) => `### ${title}\n\nSee [it](#dunning).\n`).join('\n')}`;
  const files = shop('', billing);
  files['CLAUDE.md'] += `${filler('more')}\n`.slice(0, 600);
  const pages = {
    'README.md': '[Refunds](CLAUDE.md#refunds--returns), and [ours](#unlinked)\n',
    'docs/tax.md': `[a]: ../CLAUDE.md#tax-rates\n\n<a href="/CLAUDE.md#${encodeURI('請求書')}">b</a>\n`,
  };
  const { changed, needsHuman } = await organised({ ...files, ...pages }, movingBilling());

  const kept = titles.slice(0, -1).map((title) => `### ${title}\n\n${POINTER}\n`);
  expect(changed['CLAUDE.md']).toContain(`## Billing\n\n${POINTER}\n${kept.join('')}## Search`);
  expect(needsHuman).toEqual([]);
});

test.each([
  ['a path', { name: '../../.github/workflows/x' }, '', '.claude/guides/github-workflows-x.md'],
  ['the name of a Windows device', { name: 'Aux' }, '', '.claude/guides/aux-2.md'],
  ['a skill', { to: 'skill' }, '', '.claude/skills/billing/SKILL.md'],
  ['a skill, which would run a line of the text', { to: 'skill' }, 'Try !`date`.\n', '.claude/guides/billing.md'],
])('a move to %s writes a plain document', async (_, move, more, path) => {
  const { changed } = await organised(shop('', `## Billing\n\n${more}${filler('billing')}\n`), movingBilling(move));

  expect(Object.keys(changed)).toEqual([path, 'CLAUDE.md']);
});

const topic = (title) => `### ${title}\n\n${filler(title)}\n`;
const withChapters = (...chapters) => ({ 'CLAUDE.md': `# CLAUDE.md\n\n${chapters.join('\n')}` });
const moving = (script, files) => planned(files, { script, thresholds: { injectBytes: 6000 } });

test("the link stands under the chapter whose subsections moved, and the new file has no other file's name", async () => {
  const [first, last] = [`## Search\n\n${filler('search')}\n`, `### Limits\n\nNEVER bill twice.\n`];
  const moved = `${topic('Invoices')}\n${topic('Refunds')}`;
  const files = withChapters(first, `## Billing\n\n${moved}\n${last}`, `## Mail\n\n${filler('mail')}\n`);
  const { changed, needsHuman } = await moving(movingBilling(), files);

  expect([changed, needsHuman]).toEqual([
    {
      'CLAUDE.md': files['CLAUDE.md'].replace(moved, POINTER),
      '.claude/guides/billing.md': `## Billing\n\n${moved}`,
    },
    [],
  ]);
});

test.each([
  [1, [expect.stringMatching(/ now stand in both files\.$/)]],
  [40, []],
])('a section with %i sentences that must stay moves only if that leaves no second copy', async (count, reasons) => {
  const billing = `## Billing\n\n${'NEVER bill twice. '.repeat(count).trim()}\n\n${filler('billing')}\n`;
  const files = shop('', billing);
  files['CLAUDE.md'] += `\n## Mail\n\n${filler('mail')}\n`;
  const { repairs, needsHuman } = await organised(files, movingBilling());

  expect(repairs.map(({ reason }) => reason)).toEqual(reasons);
  expect(needsHuman).toEqual([expect.stringMatching(/^`injectBytes` stays at/)]);
});

test("a move that ends Codex's cut leaves it to no human", async () => {
  const files = { 'AGENTS.md': shop()['CLAUDE.md'], 'CLAUDE.md': '@AGENTS.md\n' };
  const cutAt = (bytes) =>
    organised({ ...files, '.codex/config.toml': `project_doc_max_bytes = ${bytes}\n` }, movingBilling());

  expect(await cutAt(2500)).toMatchObject({ drift: [{ rule: 'codex-limit' }], needsHuman: [], endedDrift: 1 });
  expect(await cutAt(1000)).toMatchObject({
    repairs: [{}],
    needsHuman: [expect.stringContaining('Codex cuts')],
    endedDrift: 0,
  });
});

test('a section with a finding stays where the rules can see it', async () => {
  const billing = `## Billing\n\nSee [it](src/rates.md).\n\n${filler('billing')}\n`;
  const { repairs, needsHuman } = await organised(shop('', billing), movingBilling());

  expect(repairs).toEqual([]);
  expect(needsHuman).toEqual([
    expect.stringMatching(/^`injectBytes` stays at/),
    expect.stringMatching(/^`CLAUDE.md:7`: `src\/rates.md`/),
    expect.stringMatching(/^The model found nothing/),
    'Mend the findings in `CLAUDE.md` first. They keep 1 section (1,668 bytes) from moving.',
  ]);
});
