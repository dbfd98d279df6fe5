import { AFTER, config, diagnosed, FRIDAY } from '../diagnostician/support.ts';
import { treeOf } from '../init/support.ts';
import { change, entryPath } from '../queue/support.ts';
import { commit, git, repoWith, writeFiles } from '../support/repo.ts';

test('a plain check writes nothing, and uses the rejections and answers on this machine or in the fetched ledger', async () => {
  const files = { 'CLAUDE.md': `${AFTER}\nSee [a](./plan.md).\n` };
  const [dir, clone] = [repoWith(files), repoWith({ ...files, ...config('ledger: true') })];
  const { findings } = await diagnosed(dir, [FRIDAY], { args: ['--queue'] });
  expect(findings.map(({ rule }) => rule)).toEqual(['contradiction', 'broken-link']);
  change(dir, entryPath(findings[0].id), (text) => text.replace('pending', 'rejected'));
  writeFiles(dir, { [entryPath('damaged')]: 'No frontmatter.' });
  const records = Object.entries(treeOf(`${dir}/.claude`)).filter(([name, text]) => text && !name.endsWith('ignore'));
  git(clone, 'fetch', '--quiet', repoWith(Object.fromEntries(records)), 'main:refs/remotes/origin/driftmend/data');
  for (const cwd of [dir, clone]) {
    const { findings, requests, semantic } = await diagnosed(cwd, [FRIDAY], { args: [] });
    expect([findings.map(({ rule }) => rule), requests, semantic]).toEqual([['broken-link'], [], { status: 'ran' }]);
  }

  commit(clone, config('ledger: false'));
  const { requests } = await diagnosed(clone, [FRIDAY], { args: [] });
  expect([requests.length, git(clone, 'status', '--porcelain', '--ignored')]).toEqual([3, '']);
});
