import fs from 'node:fs';
import path from 'node:path';
import { AFTER, BEFORE, BREACH, MENDED } from '../diagnostician/support.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import {
  change,
  entries,
  entryPath,
  events,
  movedQueue,
  movedRepo,
  queued,
  queuedByRules,
  queueFriday,
  run,
  STALE,
  statuses,
} from './support.ts';

test.concurrent('an empty queue lists nothing and creates nothing', async () => {
  const dir = scratch();
  expect(await run(dir, 'queue')).toEqual({ code: 0, stdout: 'No proposal is waiting.\n', stderr: '' });
  expect(await run(dir, 'reject', 'abc', '--reason', 'x')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no entry abc'),
  });
  expect(fs.readdirSync(dir)).toEqual([]);
});

test.concurrent('findings are queued once, and a damaged file is named while the rest list', async () => {
  const { dir, cart, tax } = await movedQueue();
  const damaged = readFile(dir, entryPath(cart)).replace('status: pending', 'status: aproved');
  writeFiles(dir, { [entryPath(cart)]: damaged });
  await queuedByRules(dir);
  const { code, stdout, stderr } = await run(path.join(dir, 'lib'), 'queue', '--format', 'json');
  expect([code, JSON.parse(stdout)]).toEqual([0, [{ id: tax, status: 'pending', verdict: 'hard', path: 'CLAUDE.md' }]]);
  expect(stderr).toContain(`${entryPath(cart)}:3: status:`);
  expect(readFile(dir, entryPath(cart))).toBe(damaged);
});

test.concurrent("retiring is reversible and keeps a person's edits; a fix by hand is an event", async () => {
  const { dir, cart, tax } = await movedQueue();
  change(dir, entryPath(cart), (text) =>
    `${text.replace('id:', '# mine\nid:')}\nAsk first.\n`.replaceAll('\n', '\r\n'),
  );
  const edited = readFile(dir, entryPath(cart));
  writeFiles(dir, { 'src/cart.ts': 'back\n', 'CLAUDE.md': STALE.replace('`src/tax.ts`', 'none') });
  const byId = async () => Object.fromEntries((await entries(dir)).map(({ id, status }) => [id, status]));
  expect(await byId()).toEqual({ [cart]: 'retired', [tax]: 'fixed' });
  writeFiles(dir, { 'src/cart.ts': null });
  expect(await byId()).toEqual({ [cart]: 'pending', [tax]: 'fixed' });
  expect(readFile(dir, entryPath(cart))).toBe(edited);
  expect(events(dir).map(({ id, outcome }) => [id, outcome])).toEqual([[tax, 'fixed']]);
});

test.concurrent.each([
  ['on its line', (row) => `${row} <!-- driftmend-ignore -->`],
  ['above it', (row) => `<!-- driftmend-ignore -->\n${row}`],
])('a finding that is silenced %s is retired, with no healing event', async (_, silenced) => {
  const { dir: ruled, cart, tax } = await movedQueue();
  const row = '- Carts: `src/cart.ts`.';
  const byId = async (dir) => Object.fromEntries((await entries(dir)).map(({ id, status }) => [id, status]));
  writeFiles(ruled, { 'CLAUDE.md': STALE.replace(row, silenced(row)) });
  expect([await byId(ruled), events(ruled)]).toEqual([{ [cart]: 'retired', [tax]: 'pending' }, []]);

  const judged = repoWith({ 'CLAUDE.md': AFTER });
  const friday = queueFriday(judged);
  expect(await byId(judged)).toEqual({ [friday]: 'pending' });
  writeFiles(judged, { 'CLAUDE.md': AFTER.replace(BREACH, silenced(BREACH)) });
  expect([await byId(judged), events(judged)]).toEqual([{ [friday]: 'retired' }, []]);
  writeFiles(judged, { 'CLAUDE.md': AFTER });
  expect(await byId(judged)).toEqual({ [friday]: 'pending' });
});

test.concurrent('a fix by hand is an event, although the same fault is silenced elsewhere in the document', async () => {
  const text = `${STALE}\n## Past\n\n- Read \`src/cart.ts\`. <!-- driftmend-ignore -->\n`;
  const dir = movedRepo({ 'CLAUDE.md': text });
  const [cart] = await queuedByRules(dir);
  writeFiles(dir, { 'CLAUDE.md': text.replace('src/cart.ts', 'lib/cart.ts') });
  expect((await entries(dir)).map(({ status }) => status)).toEqual(['fixed', 'pending']);
  expect(events(dir).map(({ id, outcome }) => [id, outcome])).toEqual([[cart, 'fixed']]);
});

test.concurrent('old retired entries are cleared, unless a person wrote in them', async () => {
  const { dir, cart, tax } = await movedQueue();
  writeFiles(dir, { 'src/cart.ts': 'back\n', 'src/tax.ts': 'back\n' });
  for (const id of [cart, tax])
    change(dir, entryPath(id), (text) =>
      text.replace('status: pending', 'status: retired\ndecidedAt: 2001-01-01T00:00:00Z'),
    );
  change(dir, entryPath(tax), (text) => `${text}\nMine.\n`);
  expect((await entries(dir)).map(({ id }) => id)).toEqual([tax]);
});

test.concurrent('another branch heals nothing, and nor does a stash', async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE }, { 'CLAUDE.md': AFTER });
  queueFriday(dir);
  git(dir, 'switch', '--quiet', '--create', 'older', 'HEAD~1');
  expect(await statuses(dir)).toEqual(['retired']);
  git(dir, 'switch', '--quiet', 'main');
  expect([await statuses(dir), events(dir)]).toEqual([['pending'], []]);

  const stashed = repoWith({ 'CLAUDE.md': BEFORE });
  writeFiles(stashed, { 'CLAUDE.md': AFTER });
  queueFriday(stashed);
  git(stashed, 'stash', '--quiet');
  expect([await statuses(stashed), events(stashed)]).toEqual([['retired'], []]);
});

test.concurrent('a changed section is refused, and proposed afresh without its approval', async () => {
  const dir = repoWith({ 'CLAUDE.md': AFTER });
  const id = queueFriday(dir);
  change(dir, entryPath(id), (text) => text.replace('pending', 'approved').replace('Thursday', 'Monday'));
  writeFiles(dir, { 'CLAUDE.md': `${AFTER}- Tell the team.\n` });
  const refused = await run(dir, 'apply', id);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('section of CLAUDE.md has changed')]);
  await queued(dir);
  expect(readFile(dir, entryPath(id))).toMatch(/status: pending.*Thursday.*Your earlier version.*Monday/s);
  await run(dir, 'apply', id, '--yes');
  expect(readFile(dir, 'CLAUDE.md')).toBe(`${AFTER.replace(BREACH, MENDED)}- Tell the team.\n`);
});

test.concurrent('a rejection keeps its reason, and is neither raised nor applied', async () => {
  const dir = repoWith({ 'CLAUDE.md': AFTER });
  const id = queueFriday(dir);
  expect((await run(dir, 'reject', id, '--reason', ' ')).code).toBe(2);
  expect((await run(dir, 'reject', id, '--reason', 'Exempt:\n---\nreally')).code).toBe(0);
  expect(readFile(dir, entryPath(id))).toContain('reason: "Exempt:\\n---\\nreally"\n');
  expect(await queued(dir)).toEqual([]);
  expect((await run(dir, 'apply', id, '--yes')).stderr).toContain('is rejected already');
  expect((await run(dir, 'queue', '--all')).stdout).toBe(
    `${id}  rejected  hard  CLAUDE.md:10  contradiction\n    The two passages disagree.\n`,
  );
});
