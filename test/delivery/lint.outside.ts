import fs from 'node:fs';
import { fences } from '../action/support.ts';
import { init } from '../init/support.ts';
import { repoWith, writeFiles } from '../support/repo.ts';
import { projectFiles, tool } from './support.ts';

const read = (name) => fs.readFileSync(name, 'utf8');
const CLEAN = { code: 0, stdout: '' };

/** Every workflow that we run or offer, in a repository with no configuration for either linter. */
async function gather() {
  const dir = repoWith({ 'action.yml': read('action.yml'), 'dist/action.js': '' });
  writeFiles(dir, { '.github/workflows/ci.yml': read('.github/workflows/ci.yml') });
  await init(dir, ['--no-hooks', '--heal']);
  const workflows = projectFiles().flatMap((name) => {
    if (/^(examples|\.github\/workflows)\/.*\.yml$/.test(name)) return [[name, read(name)]];
    const shown = /^(README|docs\/.*)\.md$/.test(name) ? fences(read(name), 'yaml') : [];
    return shown.filter((text) => /^jobs:/m.test(text)).map((text, index) => [`${name}-${index}.yml`, text]);
  });
  for (const [name, text] of workflows)
    writeFiles(dir, { [`.github/workflows/${name.replace(/\W+(?!yml$)/g, '-')}`]: text });
  return dir;
}

let cwd = '';
beforeAll(async () => {
  cwd = await gather();
  expect(fs.readdirSync(`${cwd}/.github/workflows`)).toEqual(
    expect.arrayContaining([
      'driftmend.yml',
      'driftmend-audit.yml',
      'driftmend-heal.yml',
      'README-md-0.yml',
      '-github-workflows-ci.yml',
    ]),
  );
});

test('every workflow passes actionlint', async () => {
  expect(await tool(['actionlint'], { cwd })).toMatchObject(CLEAN);
});

test('every workflow, and action.yml, passes zizmor', async () => {
  const result = await tool(['zizmor', '--offline', '--strict-collection', '--format', 'plain', '.'], { cwd });
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('No findings') });
});

test('only three findings are ignored, each with its reason', async () => {
  const { stdout } = await tool(['grep', '-rh', 'zizmor:', '.github', 'action.yml'], { cwd });
  // There is no published commit of ours to pin.
  const unpinned = /^ +(?:- )?uses: driftmend\/driftmend@v0 # zizmor: ignore\[unpinned-uses\] \w.*\n/gm;
  // An environment posts a deployment on every pull request, and act refuses the `deployment: false` that would stop it.
  const reviewKey = /^ +anthropic-api-key: .* # zizmor: ignore\[secrets-outside-env\] \w.*\n/gm;
  // Only `workflow_run` tells of another workflow's failure.
  const healTrigger = /^on: # zizmor: ignore\[dangerous-triggers\] \w.*\n/gm;
  expect(stdout.replace(unpinned, '').replace(reviewKey, '').replace(healTrigger, '')).toBe('');
});

test('the scripts of CI pass shellcheck', async () => {
  const scripts = projectFiles().filter((name) => name.startsWith('.ci/'));
  expect(await tool(['shellcheck', ...scripts], { cwd: process.cwd() })).toMatchObject(CLEAN);
});
