import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { check } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, repoWith, writeFiles } from '../support/repo.ts';
import { files, lines, moved, outcome } from './support.ts';

const FOLLOWED = ['hard stale-path AGENTS.md:1 lib/queue.ts => Read `lib/jobs.ts`.'];
const start = { ...files('lib/queue.ts'), 'AGENTS.md': lines('Read `lib/queue.ts`.') };

function clone(origin, option) {
  const dir = path.join(scratch(), 'clone');
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  git(origin, 'clone', '--quiet', option, pathToFileURL(origin).href, dir);
  return dir;
}

test('a rename is found many commits back, and a shallow clone still reports the path', async () => {
  const repo = repoWith(start, moved({ 'lib/queue.ts': 'lib/jobs.ts' }), ...Array(24).fill({}));
  expect(outcome(await check(repo))).toEqual(FOLLOWED);
  expect(outcome(await check(clone(repo, '--depth=1')))).toEqual(['hard stale-path AGENTS.md:1 lib/queue.ts']);
});

test('a staged rename counts', async () => {
  const repo = repoWith(start);
  git(repo, 'mv', 'lib/queue.ts', 'lib/jobs.ts');
  expect(outcome(await check(repo))).toEqual(FOLLOWED);
});

test('a partial clone fetches nothing, and follows the files that moved unchanged', async () => {
  const origin = repoWith(
    { ...start, ...files('lib/c.ts') },
    { ...moved({ 'lib/queue.ts': 'lib/jobs.ts' }), 'lib/c.ts': null, ...files('lib/d.ts') },
  );
  const repo = clone(origin, '--filter=blob:none');
  const objects = git(repo, 'count-objects', '-v');
  expect(outcome(await check(repo))).toEqual(FOLLOWED);
  expect(git(repo, 'count-objects', '-v')).toBe(objects);
});

test('two empty files are no rename', async () => {
  const repo = repoWith(
    { 'one/__init__.py': '', 'AGENTS.md': lines('Read `one/__init__.py`.') },
    { 'one/__init__.py': null, 'two/__init__.py': '' },
  );
  expect(outcome(await check(repo))).toEqual(['hard stale-path AGENTS.md:1 one/__init__.py']);
});

test('a short name that was written after its file left is doubtful', async () => {
  const early = 'Read `roadmap.md`.';
  const repo = repoWith(
    { ...files('roadmap.md', 'todo.md'), 'CLAUDE.md': lines(early) },
    { 'roadmap.md': null, 'todo.md': null },
    { 'CLAUDE.md': null, 'AGENTS.md': lines(early, '', 'Track a long task in `todo.md`.') },
  );
  expect(outcome(await check(repo))).toEqual([
    'hard stale-path AGENTS.md:1 roadmap.md',
    'info stale-path AGENTS.md:3 todo.md',
  ]);
});

test('a mass move is followed by content, whether or not the new name is like the old', async () => {
  const body = (name) => lines(...Array.from({ length: 20 }, (_, line) => `${name} ${line}`));
  const names = Array.from({ length: 120 }, (_, index) => `case${index}`);
  const each = (entry) => Object.fromEntries(names.map(entry));
  const newName = (name) => (name === 'case7' ? 'lib/seven.ts' : `lib/${name}/main.ts`);
  const findings = async (name) => {
    const repo = repoWith(
      { ...each((one) => [`lib/${one}.ts`, body(one)]), 'AGENTS.md': lines(`Read \`lib/${name}.ts\`.`) },
      { ...each((one) => [`lib/${one}.ts`, null]), ...each((one) => [newName(one), `${body(one)}edited\n`]) },
    );
    return outcome(await check(repo));
  };
  expect(await findings('case3')).toEqual(['hard stale-path AGENTS.md:1 lib/case3.ts => Read `lib/case3/main.ts`.']);
  expect(await findings('case7')).toEqual(['hard stale-path AGENTS.md:1 lib/case7.ts => Read `lib/seven.ts`.']);
});

test('a link to a removed file is found where neither has a dot or a slash', async () => {
  const repo = repoWith(
    { ...files('D', 'NOTICE'), 'AGENTS.md': lines('- [Terms](NOTICE)') },
    { D: null, NOTICE: null },
  );
  expect(outcome(await check(repo))).toEqual(['hard broken-link AGENTS.md:1 NOTICE']);
});

test.each([
  ['unchanged', 38, ''],
  ['edited', 28, 'edited\n'],
])('in a mass move, a file that moved %s is not taken for its namesake', async (_, shared, edit) => {
  const body = (name) => lines(...Array.from({ length: 40 }, (_, line) => `${line < shared ? 'both' : name} ${line}`));
  const each = (entry) => Object.fromEntries(Array.from({ length: 110 }, (_, index) => entry(index)));
  const repo = repoWith(
    {
      ...each((index) => [`src/m/f${index}.ts`, `${index}\n`]),
      'src/user/handler.ts': body('user'),
      'AGENTS.md': lines('Read `src/user/handler.ts`.'),
    },
    {
      ...each((index) => [`src/m/f${index}.ts`, null]),
      ...each((index) => [`lib/m/f${index}.ts`, `${index}\n`]),
      'src/user/handler.ts': null,
      'lib/m/accounts-endpoint.ts': body('user') + edit,
      'lib/shop/handler.ts': body('shop'),
    },
  );
  const { findings } = await check(repo);
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('lib/m/accounts-endpoint.ts')]);
});

test('a file that git assumes unchanged is missing once it is deleted', async () => {
  const repo = repoWith({
    ...files('docs/release.md', 'docs/other.md'),
    'AGENTS.md': lines('[Guide](docs/release.md)'),
  });
  git(repo, 'update-index', '--assume-unchanged', 'docs/release.md', 'docs/other.md');
  writeFiles(repo, { 'docs/release.md': null });
  expect(outcome(await check(repo))).toEqual(['hard broken-link AGENTS.md:1 docs/release.md']);
});
