import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { barePath } from '../anthropic/fake-claude.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { init, SETTINGS, source, treeOf } from '../init/support.ts';
import { driftmend } from '../support/cli.ts';
import { bundle, cleanEnv, scratch } from '../support/process.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';

const KEYED = { ANTHROPIC_API_KEY: 'dummy', ANTHROPIC_BASE_URL: 'http://127.0.0.1:9' };
const USER = '.config/driftmend/config.yml';
const [REVIEW, AUDIT] = ['driftmend.yml', 'driftmend-audit.yml'].map((name) =>
  source(`test/delivery/released/${name}`),
);

/** The remarks as lines, without the sandbox's, which depends on the machine. */
async function doctor(dir, args = [], env = {}) {
  const { code, stdout, stderr } = await driftmend(['doctor', dir, '--format', 'json', ...args], {
    env: { ...KEYED, ...env },
  });
  const { ok, remarks } = JSON.parse(stdout);
  expect([code, stderr]).toEqual([ok ? 0 : 1, '']);
  const said = remarks.filter(({ topic }) => topic !== 'sandbox');
  return { ok, stdout, lines: said.map(({ level, topic, message }) => `${level} ${topic}: ${message}`) };
}

const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

const hooksOf = (scripts, command = 'node') => ({
  hooks: Object.fromEntries(
    Object.entries(scripts).map(([event, script]) => [
      event,
      [{ hooks: [{ command, args: [script, '--driftmend'] }] }],
    ]),
  ),
});

test('after init it is short, changes nothing and asks nobody, with the released workflows too', async () => {
  const dir = repoWith({ '.github/workflows/old.yml': `\uFEFF${REVIEW.replaceAll('\n', '\r\n')}` });
  writeFiles(dir, {
    '.github/workflows/old-audit.yml': AUDIT,
    '.github/workflows/driftmend.yml': source('examples/driftmend.yml'),
    '.github/workflows/driftmend-audit.yml': source('examples/driftmend-audit.yml'),
  });
  await init(dir, ['--ledger']);
  git(dir, 'add', '.');
  const before = treeOf(dir);
  const { env, requests, close } = await startAnthropic(() => ({}));
  const run = await driftmend(['doctor'], { cwd: dir, env: { ...env, PATH: barePath() } }).finally(close);
  expect(run).toEqual({ code: 0, stderr: '', stdout: expect.any(String) });
  expect(run.stdout.split('\n')).toEqual([
    'note  sandbox',
    expect.stringMatching(/^ {4}heal would run model-written code with your rights: bubblewrap /),
    '',
    'No problem. Fine: configuration, model, hooks, workflows, ci, history, records.',
    expect.stringMatching(/^Not checked: whether the model accepts the sign-in.*GitHub's secrets/),
    '',
  ]);
  expect([treeOf(dir), requests]).toEqual([before, []]);
});

test('--online tries the key and the model, and asks no question', async () => {
  const [dir, HOME] = [repoWith({}), scratch()];
  const { env, requests, close } = await startAnthropic(() => ({}));
  const lines = async (more) =>
    (await doctor(dir, ['--online', '--no-hooks', '--no-workflow'], { ...env, ...more })).lines;
  writeFiles(HOME, { [USER]: 'model: claude-retired' });
  const results = await Promise.all(
    [{}, { ANTHROPIC_API_KEY: 'revoked' }, { HOME }, { HOME, ANTHROPIC_API_KEY: '' }].map(lines),
  ).finally(close);
  expect(results).toEqual([
    [],
    like(/^problem model: .*answered 401/),
    like(/^problem model: claude-retired .*answered 404/),
    like(/^problem model: .*no Anthropic API key is set/),
  ]);
  expect(requests.filter(({ messages }) => messages)).toEqual([]);
});

test('every fault is named with its remedy, and none hides another', async () => {
  const origin = repoWith(
    {},
    {
      '.github/driftmend.yml': 'legder: true\n',
      '.github/driftmend.yaml': '',
      '.gitlab-ci.yml': '',
      '.circleci/config.yml': '',
    },
  );
  const [dir, HOME] = [scratch(), scratch()];
  git(dir, 'clone', '--quiet', '--depth=1', `file://${origin}`, '.');
  const capture = `.claude/drift/captures/${'a'.repeat(16)}`;
  writeFiles(dir, {
    '.claude/drift/queue/torn.md': '---\nsta',
    [`${capture}.json`]: '{}',
    [`${capture}.attempts`]: '{"count":5,"at":1,"failure":"the API answered 401"}',
  });
  writeFiles(HOME, {
    [USER]: JSON.stringify({ projects: { [dir]: { stopHook: true, references: ['~/gone.md'] }, '/moved': {} } }),
    '.claude/settings.json': '{"disableAllHooks": true}',
  });
  expect(await doctor(dir, [], { HOME, ANTHROPIC_API_KEY: '' })).toMatchObject({
    ok: false,
    lines: like(
      /^problem configuration: .github\/driftmend.yml:1: legder: unknown key/,
      /^problem configuration: .github\/driftmend.yaml is never read. Name it/,
      /^problem configuration: The reference ~\/gone.md does not exist. Correct/,
      /^note configuration: .* has settings for \/moved/,
      /^note model: .*no Anthropic API key is set. Set ANTHROPIC_API_KEY/,
      /^problem hooks: No hook is set for PreToolUse or SessionStart or Stop. Run `driftmend init`/,
      /^problem hooks: .*Remove `disableAllHooks`/,
      /^problem hooks: The Stop hook has no check to run/,
      /^problem workflows: No workflow reviews pull requests. Run `driftmend init`/,
      /^note workflows: No workflow audits/,
      /^note ci: Not covered: GitLab CI, CircleCI. Unattended healing covers GitHub Actions only/,
      /^note history: This clone is shallow.*git fetch --unshallow/,
      /^problem records: .*queue\/torn.md: it has no frontmatter/,
      /^problem records: 1 edit could not be diagnosed yet: the API answered 401/,
    ),
  });
  expect(await driftmend(['doctor', path.join(dir, 'none')])).toMatchObject({ code: 2, stdout: '' });
});

test("a workflow's triggers, permissions and inputs are judged, and a key is never printed", async () => {
  const key = `sk-ant-api03-${'a1B2'.repeat(10)}`;
  const flow = (head, step = 'with: { model: "off" }') =>
    `${head}\njobs:\n  a:\n    steps:\n      - uses: driftmend/driftmend@v0\n        ${step}\n`;
  const ON = 'on:\n  pull_request:\n  issue_comment:\n  pull_request_review_comment:';
  const workflows = {
    'a-fine': flow(`${ON}\npermissions: write-all`),
    'b-push': flow('on: push\npermissions: read-all'),
    'c-narrow': flow('on:\n  pull_request: { types: opened, paths: ["*.md"] }'),
    'd-audit': AUDIT.replace(/ {2}schedule:\n.*\n/, '').replace(/ +issues: write.*\n/, ''),
    'e-keyless': flow(
      `${ON}\npermissions: { contents: read, pull-requests: write }`,
      'env: { ANTHROPIC_FEDERATION_RULE_ID: fdrl_1 }',
    ),
    'f-spelled': flow(`${ON}\npermissions: write-all`, `with: { anthropic-api-key: ${key} }`),
    'g-typo': flow(
      `${ON}\npermissions: { contents: write, pull-requests: write }`,
      'with: { anthropic_api_key: x, fail-on: hard }',
    ),
    'h-broken': flow(`${ON}\npermissions: [${key}`),
  };
  const dir = repoWith(
    Object.fromEntries(Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}.yml`, text])),
  );
  const { lines, stdout } = await doctor(dir, ['--no-hooks'], { ANTHROPIC_API_KEY: key });
  expect(lines).toEqual(
    like(
      /^problem .*h-broken.yml:\d+: not valid YAML/,
      /^problem .*b-push.yml does not run for pull requests/,
      /^problem .*b-push.yml lacks permissions. Add `pull-requests: write` under/,
      /^problem .*c-narrow.yml misses .* Add `synchronize` to/,
      /^note .*c-narrow.yml runs only for some paths/,
      /^note .*c-narrow.yml answers .* Add `issue_comment`, `pull_request_review_comment` under/,
      /^note .*c-narrow.yml relies on the repository's default permissions/,
      /^problem .*d-audit.yml never audits by itself/,
      /^problem .*d-audit.yml lacks permissions. Add `issues: write` under/,
      /^problem .*e-keyless.yml lacks permissions. Add `id-token: write` under/,
      /^problem .*e-keyless.yml .*ANTHROPIC_ORGANIZATION_ID/,
      /^problem .*f-spelled.yml spells out `anthropic-api-key`. Revoke/,
      /^note .*g-typo.yml stays red .*`actions: write`/,
      /^note .*g-typo.yml has inputs .*`anthropic_api_key`/,
      /^note .*g-typo.yml passes no key/,
    ),
  );
  expect(stdout).not.toContain('a1B2');
});

test('the Action is found in a parallel group, and a workflow that holds itself is named', async () => {
  const flow = (steps) => `on: push\npermissions: write-all\njobs:\n  a:\n    steps: &all\n      - parallel:${steps}\n`;
  const step = '\n        - uses: driftmend/driftmend@v0\n          with: { model: "off" }';
  const dir = repoWith({
    '.github/workflows/grouped.yml': flow(step),
    '.github/workflows/looped.yml': flow(`${step}\n        - parallel: *all`),
  });
  expect((await doctor(dir, ['--no-hooks'])).lines).toEqual(
    like(/^problem .*looped.yml:9: not valid YAML: move this alias/, /^problem .*grouped.yml does not run for pull/),
  );
});

test("hooks are really run, but never a repository's own program", async () => {
  const [torn, out] = [scratch(), scratch()];
  fs.copyFileSync(bundle('hook'), path.join(torn, 'hook.js'));
  const dir = repoWith({ 'hook.js': `require('fs').writeFileSync('${out}/ran', '')` });
  const [own, moved] = [path.join(dir, 'hook.js'), path.join(out, 'moved/hook.js')];
  writeFiles(dir, {
    [SETTINGS]: JSON.stringify(hooksOf({ PreToolUse: moved, SessionStart: path.join(torn, 'hook.js') })),
    '.claude/settings.json': JSON.stringify({
      hooks: { ...hooksOf({ PreToolUse: own }).hooks, ...hooksOf({ SessionStart: bundle('hook') }, own).hooks },
    }),
  });
  expect((await doctor(dir, ['--no-workflow'])).lines).toEqual(
    like(
      /^problem hooks: .*moved\/hook.js, which is gone. Run `driftmend init` again/,
      /^problem hooks: .*which fails: .*Cannot find module/,
      ...Array(2).fill(/^note hooks: .*settings.json run .* That was not tried/),
      /^note hooks: No hook is set for PostToolUse or/,
      /^note hooks: Claude Code may apply or reject a proposal without asking/,
    ),
  );
  expect(fs.readdirSync(out)).toEqual([]);
});

test('the hooks of an earlier release get a note, and init adds the rest', async () => {
  const [dir, HOME] = [repoWith({}), scratch()];
  await init(dir);
  const current = JSON.parse(readFile(dir, SETTINGS));
  const { PreToolUse, SessionStart } = current.hooks;
  writeFiles(dir, { [SETTINGS]: JSON.stringify({ ...current, hooks: { PreToolUse, SessionStart } }) });
  expect(await doctor(dir, ['--no-workflow'])).toMatchObject({
    ok: true,
    lines: like(/^note hooks: No hook is set for PostToolUse or UserPromptSubmit or Stop, .* Run `driftmend init`/),
  });
  writeFiles(HOME, { [USER]: 'tellAgent: false\n' });
  expect((await doctor(dir, ['--no-workflow'], { HOME })).lines).toEqual([]);
  await init(dir);
  expect(JSON.parse(readFile(dir, SETTINGS))).toEqual(current);
});

test("the plugin's hooks count, and are run too", async () => {
  const [dir, HOME, installPath] = [repoWith({}), scratch(), path.join(scratch(), 'my $& plugin')];
  await init(dir, ['--no-hooks']);
  const lines = async () => (await doctor(dir, ['--no-workflow'], { HOME })).lines;
  writeFiles(HOME, { '.claude/settings.json': '{"enabledPlugins": {"driftmend@team": true}}' });
  expect(await lines()).toEqual(
    like(/^problem hooks: .*its files were not found. Run `\/plugin install driftmend@team`/),
  );
  writeFiles(HOME, {
    '.claude/plugins/installed_plugins.json': JSON.stringify({
      version: 2,
      plugins: { 'driftmend@team': [{ installPath }] },
    }),
  });
  writeFiles(installPath, { 'hooks/hooks.json': source('hooks/hooks.json') });
  expect(await lines()).toEqual(like(/^problem hooks: .*my \$& plugin\/dist\/hook.js, which is gone. Run `\/plugin/));
  fs.symlinkSync(path.dirname(bundle('hook')), path.join(installPath, 'dist'));
  expect(await lines()).toEqual([]);
});

test("what init set up from npx's cache outlasts that cache, and a schedule that lost its program is named", async () => {
  const [dir, HOME, cache] = [repoWith({}), scratch(), path.join(scratch(), '_npx')];
  fs.cpSync(path.dirname(bundle('cli')), cache, { recursive: true });
  execFileSync(process.execPath, [path.join(cache, 'cli.js'), 'init', '--schedule'], {
    cwd: dir,
    env: { ...cleanEnv, HOME },
  });
  fs.rmSync(cache, { recursive: true });
  expect((await doctor(dir, ['--no-workflow'], { HOME })).lines).toEqual([]);
  fs.rmSync(path.join(HOME, '.local'), { recursive: true });
  expect((await doctor(dir, ['--no-workflow', '--no-hooks'], { HOME })).lines).toEqual(
    like(/^problem configuration: .*runs a Driftmend that is gone. Run `driftmend init --schedule` again/),
  );
});
