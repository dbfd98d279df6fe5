import { brief, check } from '../support/cli.ts';
import { git, gitApply, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { diagnosed, paragraphs, savedOnWindows, text } from './support.ts';

const PACKAGE = JSON.stringify({ bin: { shop: 'cli.js' } }, null, 2);

test('reports each kind of name that a change removes, and where it was', async () => {
  const cases = [
    ['a.ts', 'export function loadCart() {}', 'Call `loadCart()`.', 'loadCart'],
    ['b.py', 'class OrderBook:', 'See `OrderBook.add`.', 'OrderBook'],
    ['c.go', 'func (s *Server) Drain() {', 'Call `Drain()` last.', 'Drain'],
    ['d.ts', 'connect(process.env.SHOP_URL);', 'Set **SHOP_URL** first.', 'SHOP_URL'],
    ['e.yml', 'max_items: 3', 'Raise `max_items`.', 'max_items'],
    ['f.ts', "program.option('-d, --dry-run');", 'Try `shop --dry-run`.', '--dry-run'],
    ['g.ts', "program.command('refund <id>');", 'Run `shop refund 3`.', 'refund'],
    ['h.ts', "router.get('/coupons/:id', show);", 'Ask `GET /api/coupons/{code}`.', '/api/coupons/{code}'],
    ['i.go', 'viper.SetEnvPrefix("shop")\nviper.GetBool("gift-wrap")', 'Set `SHOP_GIFT_WRAP`.', 'SHOP_GIFT_WRAP'],
    ['.claude/commands/ship.md', 'Ship it.', 'Finish with /ship today.', '/ship'],
    ['.claude/agents/tax-expert.md', 'Know taxes.', 'Ask the tax-expert agent.', 'tax-expert'],
    ['plugins/till/agents/cash-clerk.md', 'Count.', 'It ships the `cash-clerk` agent.', 'cash-clerk'],
  ];
  const { findings, lines } = await diagnosed(
    {
      'package.json': PACKAGE,
      'AGENTS.md': savedOnWindows(text(...cases.map((entry) => `- ${entry[2]}`))),
      ...Object.fromEntries(cases.map(([path, code]) => [path, savedOnWindows(code)])),
    },
    {
      ...Object.fromEntries(cases.map(([path]) => [path, null])),
      'left.ts': '// loadCart is no more\n/* nor is\n  SHOP_URL */\nreloadCart();\n',
      'left.test.ts': 'expect(api.loadCart).toBeUndefined();\n',
      'migrations/1.sql': 'alter table t drop max_items;\n',
      '.claude/drift/backups/1/AGENTS.md.bak': 'Call `Drain()` last.\n',
      'CHANGELOG.md': 'Removed OrderBook.\n',
    },
  );
  expect(lines).toEqual(cases.map((entry, index) => `hard stale-name AGENTS.md:${index + 1} ${entry[3]}`));
  expect(findings.map(({ related }) => related)).toMatchObject(cases.map(([path]) => [{ path, gone: true }]));
  expect(findings.filter(({ fix }) => fix)).toEqual([]);
});

test("is quiet about names that moved, are another project's or are said to be gone", async () => {
  const { lines } = await diagnosed(
    {
      'package.json': PACKAGE,
      'AGENTS.md': paragraphs(
        'Call `loadCart()`, and wrap it in `useMemo`.',
        'Run `git push --force`.',
        'Build with `NODE_ENV=production`.',
        'Run `shop login`.',
        'Set `HUB_OFFLINE` on a train.',
        '`oldCart` was removed.',
        '`neverThere()` is an example.',
      ),
      'a.ts': text(
        "import { useMemo } from 'react';",
        'export function loadCart() {}',
        'export const oldCart = useMemo(loadCart);',
        "program.option('--force');",
        'start(process.env.NODE_ENV);',
        "process.env.HUB_OFFLINE = '1';",
      ),
      'auth/index.ts': "program.command('login');\n",
    },
    {
      'auth/index.ts': "import { attach } from 'cli-kit';\nattach(program);\n",
      'a.ts': 'start();\n',
      'b.ts': 'export const loadCart = () => {};\n',
    },
  );
  expect(lines).toEqual([]);
});

test('the name of a letter case is no name in the code', async () => {
  const { lines } = await diagnosed(
    {
      'AGENTS.md': 'Types are `PascalCase`, keys are `snake_case`, and the limit is `max_items`.\n',
      'style.yml': 'PascalCase: types\nsnake_case: keys\nmax_items: 3\n',
    },
    { 'style.yml': null },
  );
  expect(lines).toEqual(['hard stale-name AGENTS.md:1 max_items']);
});

test('a flag belongs to its subcommand', async () => {
  const option = "command.option('--force');\n";
  const { lines } = await diagnosed(
    {
      'package.json': PACKAGE,
      'AGENTS.md': text('- `shop buy --force`', '- `shop sell --force`'),
      'commands/buy.ts': option,
      'commands/sell.ts': option,
    },
    { 'commands/buy.ts': 'command.run();\n' },
  );
  expect(lines).toEqual(['hard stale-name AGENTS.md:1 --force']);
});

test('offers the new name only when the change shows one', async () => {
  const { dir, findings } = await diagnosed(
    {
      'AGENTS.md': text('- `CartStore` reads `SHOP_URL`.', '- `TaxTable` has the rates.'),
      'a.ts': text('class CartStore {', '  url = process.env.SHOP_URL;', '}'),
      'b.ts': text('class TaxTable {}'),
    },
    {
      'a.ts': text('class BasketStore {', '  url = process.env.STORE_URL;', '}'),
      'b.ts': text('class SalesTaxTable {}', 'class ImportTaxTable {}'),
      'aliases.json': text('{', '  "SHOP_URL": "STORE_URL"', '}'),
    },
  );
  expect(findings.map(({ text, fix }) => [text, Boolean(fix)])).toEqual([
    ['CartStore', true],
    ['SHOP_URL', true],
    ['TaxTable', false],
  ]);
  gitApply(dir, findings[0].fix.diff);
  expect(readFile(dir, 'AGENTS.md')).toBe(text('- `BasketStore` reads `STORE_URL`.', '- `TaxTable` has the rates.'));
});

test('a full check reports a name only if the code had it when its line was written', async () => {
  const early = text('- Call `loadCart()`.', '- Call `saveCart()`.', '- Call `neverThere()` or `get_cart`.');
  const dir = repoWith(
    {
      'AGENTS.md': early,
      'a.ts': text('function loadCart() {}', 'function dropCart() {}'),
      'c.py': 'def get_cart(): pass',
      'b.ts': 'function saveCart() {}',
    },
    { 'a.ts': 'start();\n', 'c.py': text('RENAMED = {', '  "get_cart": "get_basket",', '}') },
    { 'AGENTS.md': `${early}- Mind \`dropCart()\`.\n` },
  );
  writeFiles(dir, { 'b.ts': 'stop();\n' });
  expect(brief(await check(dir))).toEqual([
    'hard stale-name AGENTS.md:1 loadCart',
    'hard stale-name AGENTS.md:2 saveCart',
    'hard stale-name AGENTS.md:3 get_cart',
  ]);
});

test('takes a function with another verb for another function', async () => {
  const { findings } = await diagnosed(
    { 'AGENTS.md': 'Call `buildIndex()` first.\n', 'a.ts': 'export function buildIndex(a) {\n}\n' },
    { 'a.ts': 'export function dropIndex(a) {\n}\n' },
  );
  expect(findings.map(({ text, fix }) => [text, fix])).toEqual([['buildIndex', undefined]]);
});

test('a full check names the commit that removed a name, and follows a rename that it shows and that still holds', async () => {
  const body = (name) => text(`export class ${name} {`, ...'abcdefgh'.split('').map((field) => `  ${field} = 0;`), '}');
  const dir = repoWith(
    {
      'AGENTS.md': text(
        '- `CartStore`',
        '- `TaxTable`',
        '- `dropCart()`',
        '- Finish with /ship-it.',
        '- `OldBook` is `NewBook`.',
      ),
      'cart.ts': body('CartStore'),
      'tax.ts': 'export class TaxTable {}\n',
      'drop.ts': 'function dropCart() {}\n// dropCart is slow\n',
      'book.ts': 'export class OldBook {}\n',
      '.claude/commands/ship-it.md': 'Ship it.\n',
    },
    { 'cart.ts': null, 'shop/cart.ts': body('CartStore'), 'book.ts': 'export class NewBook {}\n' },
    { 'shop/cart.ts': body('CartStoreV2'), 'tax.ts': 'export class TaxRates {}\n' },
    { 'shop/cart.ts': null, 'web/cart.ts': body('CartStoreV2'), 'drop.ts': '// dropCart is slow\n', 'tax.ts': '' },
    { 'drop.ts': '', '.claude/commands/ship-it.md': null, '.claude/commands/ship-now.md': 'Ship it.\n' },
  );
  const commits = git(dir, 'rev-list', '--reverse', 'HEAD').split('\n');
  const { findings } = await check(dir);
  expect(findings.map(({ message, brokenBy, fix }) => [message, commits.indexOf(brokenBy), !!fix])).toEqual([
    ['`CartStore` has been renamed to `CartStoreV2` in `web/cart.ts`.', 2, true],
    ['`TaxTable` no longer exists. It was in `tax.ts`.', 2, false],
    ['`dropCart` no longer exists. It was in `drop.ts`.', 3, false],
    ['`/ship-it` has been renamed to `/ship-now` in `.claude/commands/ship-now.md`.', 4, true],
  ]);
});

test('a table lives in its migrations until the last of them removes it', async () => {
  const tables = ['gift_cards', 'wish_lists', 'old_orders', 'tax_rates'];
  const repo = repoWith(
    {
      'AGENTS.md': text(...tables.map((name) => `- Query \`${name}\`.`)),
      'seed.py': text(...tables.map((name) => `fill("${name}")`)),
      'db/migrations/9.sql': text(...tables.map((name) => `CREATE TABLE ${name} ();`)),
      'db/migrations/9.down.sql': 'DROP TABLE gift_cards;\n',
    },
    {
      'seed.py': null,
      'db/migrations/10.sql': text(
        'DROP TABLE IF EXISTS public."wish_lists";',
        'ALTER TABLE old_orders RENAME TO orders;',
        'DROP POLICY readers ON tax_rates;',
      ),
    },
  );
  for (const args of [[], ['--base', 'HEAD~']]) {
    expect((await check(repo, args)).findings.map((finding) => finding.text)).toEqual(['wish_lists', 'old_orders']);
  }
});

test('an untracked file, a story and a command that is not called as one define nothing', async () => {
  const gone = {
    'own.yml': 'proxy_port: 1\n',
    'Card.stories.tsx': 'type Story = StoryObj;\n',
    '.claude/commands/gift-shop.md': 'Open the shop.\n',
  };
  const repo = repoWith(
    {
      ...gone,
      'AGENTS.md': text(
        '- Set `proxy_port`.',
        '- File a `Story`.',
        '- Use the scope `gift-shop`.',
        '- Run `/gift-shop`.',
      ),
    },
    { ...Object.fromEntries(Object.keys(gone).map((path) => [path, null])), '.gitignore': 'own.yml\n' },
  );
  expect((await check(repo)).findings.map((finding) => finding.text)).toEqual(['/gift-shop']);
});

test('the value that a sample gives a variable is no name of the code', async () => {
  const { lines } = await diagnosed(
    {
      'src/mail.py': 'key = os.getenv("MAIL_KEY", "paste_key_here")\n',
      'AGENTS.md': '```sh\nMAIL_KEY=paste_key_here\n```\n',
    },
    { 'src/mail.py': 'key = None\n' },
  );
  expect(lines).toEqual(['hard stale-name AGENTS.md:2 MAIL_KEY']);
});

test('a name in an example or a procedure is doubtful once its removal is history', async () => {
  const dir = repoWith(
    {
      'src/cart.ts': 'export function sumCart() {}\n',
      'AGENTS.md': paragraphs('Start with a verb, e.g. `sumCart`.', 'Totals come from `sumCart`.'),
      '.claude/commands/tidy.md': paragraphs('## Steps', '- [ ] Inline `sumCart`.', '## Facts', 'We call `sumCart`.'),
    },
    { 'src/cart.ts': 'export {};\n' },
  );
  expect(brief(await check(dir))).toEqual([
    'info stale-name .claude/commands/tidy.md:3 sumCart',
    'info stale-name .claude/commands/tidy.md:7 sumCart',
    'info stale-name AGENTS.md:1 sumCart',
    'hard stale-name AGENTS.md:3 sumCart',
  ]);
});

test('a field that is declared like a lost one, and used otherwise, is not its new name', async () => {
  const view = (name, use) =>
    text('interface Props {', `  ${name}: string;`, '}', 'function View({', `  ${name},`, '}) {', use, '}');
  const { findings } = await diagnosed(
    { 'src/view.ts': view('sortOrder', '  sort(sortOrder);'), 'AGENTS.md': 'Pass `sortOrder`.\n' },
    { 'src/view.ts': view('logoUrl', '  draw(logoUrl, 2);') },
  );
  expect(findings.map(({ message, fix }) => [message, fix?.diff])).toEqual([
    ['`sortOrder` no longer exists. It was in `src/view.ts`.', undefined],
  ]);
});
