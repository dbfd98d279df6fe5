import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { bundle, scratch } from '../support/process.ts';

const dist = path.dirname(bundle('cli'));
const SOURCES = ['src', 'app', 'scripts', 'agents', 'skills', 'hooks', '.claude-plugin', 'examples'];

const filesIn = (folder) =>
  new Map(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => fs.statSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
  );

test("a changed constant changes its own file, and the one with the cache's digest of the build", () => {
  const copy = scratch();
  for (const name of [...SOURCES, 'package.json', 'tsconfig.json', 'action.yml', 'app.yml'])
    fs.cpSync(name, path.join(copy, name), { recursive: true });
  fs.symlinkSync(path.resolve('node_modules'), path.join(copy, 'node_modules'));
  // Several chunks use this one.
  const file = path.join(copy, 'src/heal/state.ts');
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/MAX_ATTEMPTS = \d+/, '$&0'));
  execFileSync(process.execPath, ['scripts/bundle.mjs'], { cwd: copy });

  const [before, after] = [dist, path.join(copy, 'dist')].map(filesIn);
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (name) => before.get(name) !== after.get(name),
  );
  expect(changed).toEqual([expect.stringContaining('cli-check'), expect.stringContaining('heal')]);
});

test('the notices give the licence of what is bundled, and of no development tool', () => {
  const notices = fs.readFileSync(path.join(dist, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  const names = [...notices.matchAll(/^={80}\n(\S+)/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['commander', '@anthropic-ai/sdk', '@octokit/core', 'probot']));
  expect(names.filter((name) => ['jest', 'esbuild', '@electric-sql/pglite'].includes(name))).toEqual([]);
  expect(notices).toContain(fs.readFileSync('node_modules/commander/LICENSE', 'utf8').trim());
});
