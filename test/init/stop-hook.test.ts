import fs from 'node:fs';
import path from 'node:path';
import { scratch } from '../support/process.ts';
import { readFile, repoWith, writeFiles } from '../support/repo.ts';
import { EVENTS, init, SETTINGS, treeOf } from './support.ts';

const USER = '.config/driftmend/config.yml';

const events = (dir) => Object.keys(JSON.parse(readFile(dir, SETTINGS)).hooks ?? {});

test("the Stop hook's check is switched on, kept, switched off and removed", async () => {
  const [dir, HOME] = [repoWith({}), scratch()];
  const before = treeOf(dir);
  const { warnings } = await init(dir, ['--stop-hook'], { HOME });
  expect(warnings).toContainEqual(expect.stringContaining('The Stop hook has no check to run'));
  expect(readFile(HOME, USER)).toBe(`projects:\n  ${dir}:\n    stopHook: true\n`);
  expect(events(dir)).toEqual(EVENTS);
  expect((await init(dir, [], { HOME })).done).toEqual([]);

  await init(dir, ['--no-stop-hook'], { HOME });
  expect([events(dir), fs.existsSync(path.join(HOME, USER))]).toEqual([EVENTS, false]);

  await init(dir, ['--stop-hook'], { HOME });
  await init(dir, ['--remove'], { HOME });
  expect([treeOf(dir), fs.existsSync(path.join(HOME, USER))]).toEqual([before, false]);
});

test("with the plugin, only the switch goes into the person's file, under the name that it has for the project", async () => {
  const [dir, HOME] = [repoWith({}), scratch()];
  const text = `projects:\n    ${dir}/:  # work\n        verify:   npm test # all\n\n    /other:\n        verify: make\n`;
  writeFiles(HOME, { [USER]: text });
  await init(dir, ['--stop-hook', '--no-hooks'], { HOME });
  expect([readFile(HOME, USER), events(dir)]).toEqual([text.replace('all\n', 'all\n        stopHook: true\n'), []]);
  await init(dir, ['--no-stop-hook', '--no-hooks'], { HOME });
  expect(readFile(HOME, USER)).toBe(text);
});
