import fs from 'node:fs';
import path from 'node:path';
import { AFTER, BREACH, lines, MENDED } from '../diagnostician/support.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import {
  change,
  dirty,
  entryPath,
  events,
  FRESH,
  movedQueue,
  movedRepo,
  queuedByRules,
  queueFriday,
  run,
  STALE,
  SUBJECT,
  storedStatuses,
  subjects,
  versions,
} from './support.ts';

test.concurrent('apply needs consent, follows moved lines, and spoils no neighbour', async () => {
  const { dir, cart, tax } = await movedQueue();
  const moved = (text) => text.replace('# Shop\n', '# Shop\n\nAn introduction.\n');
  change(dir, 'CLAUDE.md', moved);
  const unasked = await run(dir, 'apply', cart);
  expect([unasked.code, unasked.stderr]).toEqual([2, expect.stringContaining('is not approved')]);
  expect(readFile(dir, 'CLAUDE.md')).toBe(moved(STALE));

  change(dir, entryPath(tax), (text) => text.replace('status: pending', 'status: approved'));
  const { stdout } = await run(path.join(dir, 'lib'), 'apply', cart, '--yes');
  expect(readFile(dir, /Backup: (.*)/.exec(stdout)[1])).toBe(moved(STALE));
  expect((await run(dir, 'apply', tax)).code).toBe(0);
  expect((await run(dir, 'apply', tax)).stdout).toBe(`${tax} is applied already.\n`);
  expect([readFile(dir, 'CLAUDE.md'), git(dir, 'show', 'HEAD:CLAUDE.md')]).toEqual([moved(FRESH), FRESH]);
  expect(subjects(dir)).toEqual([SUBJECT, SUBJECT, 'state', 'state']);
  expect(events(dir).find(({ id }) => id === tax)).toEqual({
    ...{ version: 1, id: tax, outcome: 'accepted', rule: 'stale-path', path: 'CLAUDE.md', confirmedBy: 'test' },
    ...{ proposedAt: expect.any(String), confirmedAt: expect.any(String) },
    commit: git(dir, 'rev-parse', 'HEAD').trim(),
    rationale: '`src/tax.ts` has moved to `lib/tax.ts`.',
    diff: expect.stringContaining('+- Taxes: `lib/tax.ts`.'),
  });
});

test.concurrent('a shared fix, trimmed by an editor, settles both entries and keeps mode, symlink, BOM and line endings', async () => {
  const text = '\uFEFF# Shop\r\n\r\nSee `src/cart.ts` and `src/tax.ts`.  \r\nThey are short.';
  const dir = movedRepo({ 'AGENTS.md': text, 'CLAUDE.md': symlink('AGENTS.md') });
  fs.chmodSync(path.join(dir, 'AGENTS.md'), 0o660);
  const [cart, tax] = await queuedByRules(dir);
  for (const id of [cart, tax]) change(dir, entryPath(id), (entry) => `\uFEFF${entry.replace(/ +$/gm, '').trimEnd()}`);
  await run(dir, 'apply', tax, '--yes');
  expect(readFile(dir, 'CLAUDE.md')).toBe(text.replaceAll('src/', 'lib/').replace('  ', ''));
  expect(fs.statSync(path.join(dir, 'AGENTS.md')).mode & 0o777).toBe(0o660);
  expect([storedStatuses(dir), events(dir).length, dirty(dir)]).toEqual([['applied', 'applied'], 2, '']);
});

test.concurrent('repeats of one fault are applied one by one', async () => {
  const text = lines('# Shop', '', '- See `src/cart.ts`.', '- Or not.', '- See `src/cart.ts`.');
  const dir = movedRepo({ 'CLAUDE.md': text });
  const [first, second] = await queuedByRules(dir);
  await run(dir, 'apply', first, '--yes');
  expect(readFile(dir, 'CLAUDE.md')).toBe(text.replace('src/', 'lib/'));
  await queuedByRules(dir);
  await run(dir, 'apply', second, '--yes');
  expect([readFile(dir, 'CLAUDE.md'), storedStatuses(dir)]).toEqual([
    text.replaceAll('src/', 'lib/'),
    ['applied', 'applied'],
  ]);
});

test.concurrent('only an instruction document inside the project is written', async () => {
  const outside = scratch();
  writeFiles(outside, { 'CLAUDE.md': AFTER });
  const dir = repoWith({ 'CLAUDE.md': AFTER, 'notes.md': AFTER, 'GEMINI.md': symlink(`${outside}/CLAUDE.md`) });
  const id = queueFriday(dir);
  for (const target of ['notes.md', 'GEMINI.md', `${path.relative(dir, outside)}/CLAUDE.md`]) {
    change(dir, entryPath(id), (text) => text.replace(/^fixes: .*/m, `fixes: ${target}`));
    const { code, stderr } = await run(dir, 'apply', id, '--yes');
    expect([code, stderr]).toEqual([2, expect.stringContaining('not an instruction document')]);
  }
  expect([dirty(dir), readFile(outside, 'CLAUDE.md')]).toEqual(['', AFTER]);
});

test.concurrent('outside git, from a subfolder, an edited diff is applied without a commit', async () => {
  const dir = scratch();
  writeFiles(dir, { 'CLAUDE.md': AFTER, 'web/app.js': 'app\n' });
  const id = queueFriday(dir);
  change(dir, entryPath(id), (text) => text.replace(`+${MENDED}`, '+- Ship on Monday.\n+- Rest on Friday.'));
  const { stdout } = await run(path.join(dir, 'web'), 'apply', id, '--yes');
  expect(stdout).toContain('Not committed: the project is not a git repository.');
  expect(readFile(dir, 'CLAUDE.md')).toBe(AFTER.replace(BREACH, '- Ship on Monday.\n- Rest on Friday.'));
  expect(events(dir).map(({ outcome }) => outcome)).toEqual(['accepted']);
});

test.concurrent('a document that is not UTF-8 is left whole', async () => {
  const bytes = Buffer.from(AFTER.replace('Shop', 'Café'), 'latin1');
  const dir = repoWith({ 'CLAUDE.md': bytes });
  const id = queueFriday(dir);
  expect((await run(dir, 'apply', id, '--yes')).stderr).toContain('is not UTF-8');
  expect(dirty(dir)).toBe('');
});

test.concurrent('--all makes one commit of every fix, and names those that clash or are stale', async () => {
  const tests = lines('', '## Tests', '', '- Of `src/tax.ts`.', '- And [more](docs/none.md).');
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n').trimEnd()}`;
  const dir = movedRepo({ 'CLAUDE.md': STALE + tests, 'GEMINI.md': windows(STALE) });
  const [cart, tax, stale, , ...gemini] = await queuedByRules(dir);
  const rival = 'ffffffff';
  writeFiles(dir, {
    [entryPath(rival)]: readFile(dir, entryPath(cart)).replaceAll(cart, rival).replace('+- Carts', '+- Baskets'),
  });
  const own = (text) => text.replace('# Shop\n', '# Shop\n\nMine.\n').replace('## Tests\n', '## Tests\n\nNew.\n');
  change(dir, 'CLAUDE.md', own);
  for (const args of [[], ['all', '--yes'], [cart, '--all'], ['--all']])
    expect((await run(dir, 'apply', ...args)).code).toBe(2);
  expect(readFile(dir, 'CLAUDE.md')).toBe(own(STALE + tests));

  const { code, stdout } = await run(dir, 'apply', '--all', '--yes');
  expect([code, ...stdout.match(/^(?:Left out [\w-]+: .*?(?= since|\.$)|No fix[^.]*)/gm)]).toEqual([
    1,
    `Left out ${stale}: The section of CLAUDE.md has changed`,
    `Left out ${rival}: Its fix clashes with that of ${cart}`,
    'No fix is known for 1 proposal',
  ]);
  expect(versions(dir)).toEqual([FRESH + tests, FRESH + tests, own(FRESH + tests)]);
  expect(versions(dir, 'GEMINI.md')).toEqual(Array(3).fill(windows(FRESH)));
  const head = git(dir, 'rev-parse', 'HEAD').trim();
  expect(events(dir).map(({ id, outcome, commit }) => [id, outcome, commit])).toEqual(
    [cart, tax, ...gemini].sort().map((id) => [id, 'accepted', head]),
  );
  expect((await run(dir, 'apply', '--all', '--yes')).stdout).toMatch(/^Nothing was applied/);
  expect(subjects(dir)).toEqual([SUBJECT, 'state', 'state']);
});
