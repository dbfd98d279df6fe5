import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { scratch } from '../support/process.ts';
import { readFile, repoWith, writeFiles } from '../support/repo.ts';
import { init, SETTINGS, treeOf } from './support.ts';

const USER = '.config/driftmend/config.yml';

const events = (dir) => Object.keys(JSON.parse(readFile(dir, SETTINGS)).hooks ?? {});

test('the Stop hook is switched on, kept, switched off and removed', async () => {
  const [dir, HOME] = [repoWith({}), scratch()];
  const before = treeOf(dir);
  const { warnings } = await init(dir, ['--stop-hook'], { HOME });
  expect(warnings).toContainEqual(expect.stringContaining('The Stop hook has no check to run'));
  expect(readFile(HOME, USER)).toBe(`projects:\n  ${dir}:\n    stopHook: true\n`);
  expect(events(dir)).toEqual(['PreToolUse', 'SessionStart', 'Stop']);
  expect((await init(dir, [], { HOME })).done).toEqual([]);

  await init(dir, ['--no-stop-hook'], { HOME });
  expect([events(dir), fs.existsSync(path.join(HOME, USER))]).toEqual([['PreToolUse', 'SessionStart'], false]);

  await init(dir, ['--stop-hook'], { HOME });
  await init(dir, ['--remove'], { HOME });
  expect([treeOf(dir), fs.existsSync(path.join(HOME, USER))]).toEqual([before, false]);
});

test.each([
  ['\uFEFF# mine\r\nmodel:   off', true],
  ['projects:\n    DIR/:  # work\n        verify:   npm test # all\n\n    /other:\n        verify: make\n', true],
  ['projects:\n  /other:\n    references:\n    - a.md\n\n# why\nmodel: off\n', true],
  ['# mine\nmodel: off\nprojects: {}\n', false],
  ['projects:\n  DIR:\n    # verify: make\n', false],
  ['projects:\n  DIR: { stopHook: false, verify: make }\n', false],
])("with the plugin, only the switch goes into the person's file %j", async (template, comesBack) => {
  const [dir, HOME] = [repoWith({}), scratch()];
  const text = template.replace('DIR', dir);
  const switches = () =>
    Object.entries(parse(readFile(HOME, USER))?.projects ?? {}).flatMap(([key, value]) =>
      value?.stopHook ? [path.resolve(key)] : [],
    );
  writeFiles(HOME, { [USER]: text });
  await init(dir, ['--stop-hook', '--no-hooks'], { HOME });
  expect([switches(), events(dir)]).toEqual([[dir], []]);
  await init(dir, ['--no-stop-hook', '--no-hooks'], { HOME });
  expect([switches(), readFile(HOME, USER) === text]).toEqual([[], comesBack]);
  expect(readFile(HOME, USER).match(/#.*/g)).toEqual(text.match(/#.*/g));
});
