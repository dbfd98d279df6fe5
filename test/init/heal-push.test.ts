import { parse } from 'yaml';
import { readFile, repoWith } from '../support/repo.ts';
import { init, treeOf } from './support.ts';

const CONFIG = '.github/driftmend.yml';

test.each([{}, { [CONFIG]: 'heal:\r\n  maxTurns: 3 # few\r\nmodel: off' }])(
  'sets heal.push only when told, and takes it out again, in %j',
  async (files) => {
    const dir = repoWith({ 'README.md': 'Hello\n', ...files });
    const before = treeOf(dir);
    await init(dir, ['--no-hooks']);
    expect(treeOf(dir)[CONFIG]).toBe(before[CONFIG]);
    const { warnings } = await init(dir, ['--no-hooks', '--heal-push', '--ledger']);
    expect(warnings).toContainEqual(expect.stringContaining("CI's secrets"));
    expect(parse(readFile(dir, CONFIG)).heal.push).toBe(true);
    await init(dir, ['--no-hooks', '--no-heal-push']);
    expect(parse(readFile(dir, CONFIG)).heal.push).toBe(false);
    await init(dir, ['--remove']);
    expect(treeOf(dir)).toEqual(before);
  },
);
