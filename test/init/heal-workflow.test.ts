import { parse } from 'yaml';
import { driftmend } from '../support/cli.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { init, treeOf } from './support.ts';

const HEAL = '.github/workflows/driftmend-heal.yml';
const CHECKS = {
  '.github/workflows/build.yml': 'name: "C++: build"\non: [push]\n',
  '.github/workflows/nightly.yml': 'on:\n  schedule: [{ cron: "0 0 * * *" }]\n',
  '.github/workflows/triage.yml': 'name: Triage\non: issues\n',
};

async function remarksOn(dir) {
  git(dir, 'add', '.');
  const { stdout } = await driftmend(['doctor', dir, '--no-hooks', '--format', 'json']);
  const remarks = JSON.parse(stdout).remarks.filter(({ topic }) => topic === 'workflows');
  return remarks.map(({ level, message }) => `${level}: ${message.replace('.github/workflows/', '')}`);
}

test("on request, init writes the heal workflow for the repository's own CI, keeps it current, and removes it", async () => {
  const dir = repoWith(CHECKS);
  expect((await init(dir, ['--no-hooks'])).notes).toContain('Add --heal for a workflow that heals failing CI.');
  expect((await init(dir, ['--no-hooks', '--heal'])).done).toEqual([`create ${HEAL}`]);
  const named = () => parse(readFile(dir, HEAL)).on.workflow_run.workflows;
  expect(named()).toEqual(['C\\+\\+: build', '.github/workflows/nightly.yml']);
  expect(await remarksOn(dir)).toEqual([]);

  writeFiles(dir, { '.github/workflows/test.yml': 'name: Test\non: pull_request\n' });
  expect(await remarksOn(dir)).toEqual([expect.stringMatching(/^note: .* failures of `Test` only at its next run/)]);
  expect((await init(dir, ['--no-hooks', '--heal'])).done).toEqual([`update ${HEAL}`]);
  expect(named()).toContain('Test');
  await init(dir, ['--remove']);
  expect(treeOf(dir)).not.toHaveProperty([HEAL]);
});

test('doctor names all that a heal workflow lacks', async () => {
  const dir = repoWith({
    ...CHECKS,
    '.github/workflows/mend.yml': `on: { workflow_run: { workflows: [CI] } }
jobs:
  heal:
    permissions: { contents: write, issues: write }
    steps:
      - uses: actions/checkout@v7
      - uses: driftmend/driftmend@v0
        with: { mode: heal }
`,
  });
  expect(await remarksOn(dir)).toEqual(
    [
      /^problem: No workflow reviews/,
      /^note: No workflow audits/,
      /^problem: mend.yml has `mode: heal`, which runs only in/,
      /^problem: mend.yml hears of no failure. List `C\+\+: build`, /,
      /^problem: mend.yml lets its runs overlap/,
      /^problem: mend.yml checks out code/,
      /^note: mend.yml .* Add `schedule`/,
      /^note: mend.yml .* Add `issue_comment`/,
      /^problem: mend.yml lacks permissions. Add `actions: write`, `pull-requests: write`/,
      /^note: mend.yml passes no key, so it only retries and reports/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
