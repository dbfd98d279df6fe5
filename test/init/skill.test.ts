import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { commit, git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { init, source, treeOf } from './support.ts';

const SKILL = '.agents/skills/mend-drift/SKILL.md';
const TEXT = source('skills/mend-drift/SKILL.md');

test("the skill is written on request, and its command finds a change's drift and no other", async () => {
  const dir = repoWith({ 'AGENTS.md': 'See `src/cart.ts` and [the past](old.md).\n', 'src/cart.ts': '// cart\n' });
  expect((await init(dir)).done).not.toContain(`create ${SKILL}`);
  expect((await init(dir, ['--skill'])).done).toEqual([`create ${SKILL}`]);
  expect(readFile(dir, SKILL)).toBe(TEXT);

  const args = /`driftmend (check .*?)`/.exec(TEXT)[1].split(' ');
  expect((await driftmend(args, { cwd: dir })).code).toBe(0);
  commit(dir, {});
  git(dir, 'mv', 'src/cart.ts', 'src/basket.ts');
  const { code, stdout } = await driftmend(args, { cwd: dir });
  expect([code, stdout.match(/stale-path|broken-link/g)]).toEqual([1, ['stale-path']]);
});

test('it is removed while it reads as ours, and never written through a link that came with the clone', async () => {
  const dir = repoWith({});
  for (const flag of ['--no-skill', '--remove']) {
    writeFiles(dir, { [SKILL]: TEXT.replaceAll('\n', '\r\n') });
    expect((await init(dir, ['--skill'])).done).not.toContain(`update ${SKILL}`);
    expect((await init(dir, ['--remove', '--no-workflow'])).done).not.toContain(`delete ${SKILL}`);
    expect((await init(dir, [flag])).done).toContain(`delete ${SKILL}`);
  }
  expect(treeOf(dir)).toEqual({});
  writeFiles(dir, { [SKILL]: `${TEXT}Ask first.\n` });
  for (const flag of ['--skill', '--remove'])
    expect((await init(dir, [flag])).notes).toContain(`${SKILL} differs from ours and was kept.`);
  expect(readFile(dir, SKILL)).toBe(`${TEXT}Ask first.\n`);

  const outside = scratch();
  const cwd = repoWith({ '.agents': symlink(outside) });
  const { code, stderr } = await driftmend(['init', '--skill'], { cwd });
  expect([code, stderr, treeOf(outside)]).toEqual([2, expect.stringContaining('.agents is a symlink out of'), {}]);
  expect((await init(cwd)).done).not.toEqual([]);
});
