import { parse } from 'yaml';
import { driftmend } from '../support/cli.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { init, source, treeOf } from './support.ts';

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
  expect(await remarksOn(dir)).toEqual([expect.stringMatching(/^note: .* does not heal `Test`/)]);
  expect((await init(dir, ['--no-hooks', '--heal'])).done).toEqual([`update ${HEAL}`]);
  expect(named()).toContain('Test');
  await init(dir, ['--remove']);
  expect(treeOf(dir)).not.toHaveProperty([HEAL]);
});

test('doctor names all that a heal workflow lacks', async () => {
  const dir = repoWith({
    ...CHECKS,
    '.github/workflows/mend.yml': `on: { workflow_run: { workflows: [CI] }, pull_request_review_comment: {} }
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
      /^problem: mend.yml runs a pull request's own copy .* Remove `pull_request_review_comment`/,
      /^note: mend.yml .* Add `schedule`/,
      /^note: mend.yml .* Add `issue_comment`/,
      /^problem: mend.yml lacks permissions. Add `actions: write`, `pull-requests: write`/,
      /^note: mend.yml passes no key, so it only retries and reports/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("init --heal gives the fixers' steps for the team's own check, and they are not taken for a review", async () => {
  const path = '.github/workflows/ci.yml';
  const ci = `on: pull_request
jobs:
  web:
    defaults: { run: { working-directory: web } }
    steps: [{ run: npm run lint }]
  style:
    steps:
      - uses: actions/checkout@v7
      - run: pip install ruff
      - run: ruff check .
      - run: "ruff format --check --config 'a: b'"
`;
  const dir = repoWith({ [path]: ci });
  const stepsNotes = async (...more) =>
    (await init(dir, ['--no-hooks', '--heal', ...more])).notes.filter((note) => note.includes('mode: fix'));
  const [advice, steps] = (await stepsNotes('--dry-run'))[0].split('\n\n');
  expect(advice).toContain(`the job \`style\` in ${path}`);
  expect(parse(steps)[0].with.run).toBe("ruff check . && ruff format --check --config 'a: b'");

  writeFiles(dir, { [path]: ci + steps });
  expect(await remarksOn(dir)).toEqual([
    expect.stringMatching(/^problem: No workflow reviews/),
    expect.stringMatching(/^note: No workflow audits/),
    expect.stringMatching(/^note: ci.yml leaves a patch that only the App would deliver/),
  ]);
  expect(await stepsNotes()).toEqual([]);
  expect(await remarksOn(dir)).toEqual([]);
});

test('doctor names each fault of a `mode: fix` step', async () => {
  const example = source('examples/driftmend-fix.yml');
  const noToken = /github-token: "".*/;
  const upload = / {6}- if: failure\(\) &&.*/s;
  const cases = {
    a: [example],
    b: [example.replace('        if: failure()\n', ''), /^problem: b.yml skips `mode: fix`/],
    c: [example.replace(/ {10}run: .*\n/, ''), /^problem: c.yml .* no check/],
    d: [example.replace('persist-credentials: false', 'path: app'), /^problem: d.yml has no checkout at/],
    'driftmend-fix': [example, /^problem: driftmend-fix.yml is never healed/],
    e: [example.replace('mode: fix', `$&\n          anthropic-api-key: \${{ secrets.K }}`), /^problem: e.yml .* key/],
    f: [example.replace('jobs:', `env:\n  ANTHROPIC_API_KEY: \${{ secrets.K }}\n$&`), /^note: f.yml .* key in `env`/],
    g: [example.replace(noToken, `github-token: \${{ secrets.PAT }}`), /^problem: g.yml .* token that may write/],
    h: [example.replace(noToken, '').replace('contents: read', 'checks: write'), /^problem: h.yml .* may write/],
    i: [example.replace(noToken, '')],
    j: [example.replace(noToken, '').replace(/^ *(permissions|contents):.*\n/gm, ''), /^note: j.yml .* default token/],
    k: [example.replace('contents: read', 'contents: write'), /^note: k.yml .* job that may push/],
    l: [example.replace(upload, ''), /^problem: l.yml does not upload the patch/],
    m: [example.replace(upload, `      - run: send \${{ steps.fix.outputs.patch }}`), /^note: m.yml does not upload/],
    n: [example.replace('failure() && ', ''), /^problem: n.yml skips the upload/],
    o: [example.replace('job.check_run_id', 'github.job'), /^problem: o.yml .* Set `name: driftmend-fix-/],
    p: [example.replace('retention-days: 7', 'archive: false'), /^problem: p.yml .* Remove `archive: false`/],
  };
  const files = Object.entries(cases).map(([name, [text]]) => [`.github/workflows/${name}.yml`, text]);
  const dir = repoWith(Object.fromEntries(files));
  await init(dir, ['--no-hooks', '--heal']);
  expect(await remarksOn(dir)).toEqual(
    Object.values(cases).flatMap(([, remark]) => (remark ? expect.stringMatching(remark) : [])),
  );
});
