import fs from 'node:fs';
import path from 'node:path';
import { brief, check } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { commit, git, repoWith, writeFiles } from '../support/repo.ts';

const manifest = (...names) => JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])) });
const DOCUMENT = 'Routes are in `src/routes.ts`.\n\nCall `loadUser()`.\n\nMock `@acme/mailer`.\n';
const [PATH, NAME, DEPENDENCY] = [
  'hard stale-path AGENTS.md:1 src/routes.ts',
  'hard stale-name AGENTS.md:3 loadUser',
  'hard stale-dependency AGENTS.md:5 @acme/mailer',
];

const drifted = () =>
  repoWith(
    {
      'AGENTS.md': DOCUMENT,
      'package.json': manifest('@acme/mailer', '@acme/queue'),
      'src/routes.ts': 'export const routes = [];\n',
      'src/user.ts': 'export function loadUser() {}\n',
    },
    {
      'package.json': manifest('@acme/queue'),
      'src/routes.ts': null,
      'src/user.ts': 'export function saveUser() {}\n',
    },
  );

const cacheOf = (dir) => path.join(dir, '.git/driftmend/cache');
const entriesOf = (dir) => fs.readdirSync(cacheOf(dir)).map((name) => path.join(cacheOf(dir), name));

test('a cache that is being written, whole, damaged or unwritable changes no result', async () => {
  const dir = drifted();
  const [first, second] = await Promise.all([check(dir), check(dir)]);
  expect(brief(first)).toEqual([PATH, NAME, DEPENDENCY]);
  expect(second).toEqual(first);

  // A run that had to work anything out would write it down.
  const entries = entriesOf(dir);
  for (const file of entries) fs.utimesSync(file, 1, 1);
  expect(await check(dir)).toEqual(first);
  expect(entriesOf(dir).map((file) => fs.statSync(file).mtimeMs)).toEqual(entries.map(() => 1000));

  for (const file of entries)
    fs.writeFileSync(file, fs.readFileSync(file, 'latin1').replaceAll('User', 'Used'), 'latin1');
  expect(await check(dir)).toEqual(first);
  for (const file of entries) fs.truncateSync(file, 40);
  expect(await check(dir)).toEqual(first);

  fs.rmSync(cacheOf(dir), { recursive: true });
  fs.writeFileSync(cacheOf(dir), '');
  expect(await check(dir)).toEqual(first);
});

test('what was cached gives way to each edit, commit and branch', async () => {
  const dir = drifted();
  const found = async (...args) => brief(await check(dir, args));
  expect(await found()).toEqual([PATH, NAME, DEPENDENCY]);
  expect(await found('--base', 'HEAD')).toEqual([]);
  expect(await found('--base', 'HEAD~1')).toEqual([PATH, NAME, DEPENDENCY]);

  writeFiles(dir, { 'src/user.ts': 'export function loadUser() {}\n' });
  expect(await found()).toEqual([PATH, DEPENDENCY]);
  writeFiles(dir, { 'src/user.ts': 'export function keepUser() {}\n', 'src/routes.ts': '' });
  expect(await found()).toEqual([NAME, DEPENDENCY]);
  commit(dir, { 'src/user.ts': 'export function loadUser() {}\n' });
  expect(await found()).toEqual([DEPENDENCY]);

  // The new line's age comes from the new commits, and the old lines' from the cache.
  commit(dir, { 'AGENTS.md': `${DOCUMENT}\nMock \`@acme/queue\`.\n` });
  commit(dir, { 'package.json': manifest() });
  expect(await found()).toEqual([DEPENDENCY, 'hard stale-dependency AGENTS.md:7 @acme/queue']);

  // The same files, with a past in which no line was ever true.
  git(dir, 'checkout', '--quiet', '--orphan', 'fresh');
  commit(dir, {});
  expect(await found()).toEqual([]);
});

test('what was cached gives way to a staged file, and to one that git is told to overlook', async () => {
  const dir = drifted();
  const found = async () => brief(await check(dir));
  expect(await found()).toEqual([PATH, NAME, DEPENDENCY]);
  writeFiles(dir, { 'src/routes.ts': '' });
  git(dir, 'add', '.');
  expect(await found()).toEqual([NAME, DEPENDENCY]);

  git(dir, 'update-index', '--assume-unchanged', 'src/routes.ts', 'src/user.ts');
  expect(await found()).toEqual([NAME, DEPENDENCY]);
  writeFiles(dir, { 'src/user.ts': 'export function loadUser() {}\n' });
  expect(await found()).toEqual([DEPENDENCY]);
  fs.rmSync(path.join(dir, 'src/routes.ts'));
  expect(await found()).toEqual([PATH, DEPENDENCY]);
});

test('a shallow clone that is deepened finds what its past shows', async () => {
  const dir = scratch();
  git(dir, 'clone', '--quiet', '--depth', '1', `file://${drifted()}`, '.');
  expect(brief(await check(dir))).not.toContain(NAME);
  git(dir, 'fetch', '--quiet', '--unshallow');
  expect(brief(await check(dir))).toEqual([PATH, NAME, DEPENDENCY]);
});
