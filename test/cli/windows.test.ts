import fs from 'node:fs';
import { brief, check } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, gitApply, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';

test('a checkout with core.autocrlf and without symlinks gives the same finding, and its fix applies', async () => {
  const text = '# Map\n\nSee `src/old.ts`, @C:/Users/me/notes.md and [this](D:\\notes\\a.md).\n';
  const origin = repoWith({
    'AGENTS.md': text,
    'CLAUDE.md': symlink('AGENTS.md'),
    'GEMINI.md': symlink('C:/Users/me/GEMINI.md'),
    'src/old.ts': 'start\n',
  });
  const dir = scratch();
  git(dir, 'clone', '--quiet', '-c', 'core.autocrlf=true', '-c', 'core.symlinks=false', origin, '.');
  expect([fs.lstatSync(`${dir}/CLAUDE.md`).isFile(), readFile(dir, 'src/old.ts')]).toEqual([true, 'start\r\n']);
  writeFiles(dir, { 'src/old.ts': null, 'src/new.ts': 'start\r\n' });

  const [change, whole] = [await check(dir, ['--base', 'HEAD']), await check(dir)];
  const expected = ['hard stale-path AGENTS.md:3 src/old.ts'];
  expect([brief(change), brief(whole), whole.documents]).toEqual([expected, expected, 1]);
  gitApply(dir, change.findings[0].fix.diff);
  expect(readFile(dir, 'AGENTS.md')).toBe(text.replace('old', 'new').replaceAll('\n', '\r\n'));
});
