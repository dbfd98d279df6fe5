import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { driftmend } from '../support/cli.ts';
import { bundle, cleanEnv, scratch } from '../support/process.ts';
import { git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { init, SETTINGS, source, treeOf } from './support.ts';

const WORKFLOW = '.github/workflows/driftmend.yml';
const AUDIT = '.github/workflows/driftmend-audit.yml';
const CONFIG = '.github/driftmend.yml';

test('sets a project up once, commits no path of this machine, and leaves no trace when removed', async () => {
  const dir = repoWith({ 'CLAUDE.md': '# Rules\n', 'src/a.js': '' });
  const before = treeOf(dir);
  const files = [WORKFLOW, AUDIT, CONFIG, '.claude/drift/.gitignore', '.claude/.gitignore', SETTINGS];

  const planned = await init(dir, ['--ledger', '--dry-run']);
  expect(treeOf(dir)).toEqual(before);
  const { changes, done } = await init(path.join(dir, 'src'), ['--ledger']);
  expect(changes).toEqual(planned.changes);
  expect(done).toEqual(files.map((file) => `create ${file}`));
  expect(readFile(dir, WORKFLOW)).toBe(source('examples/driftmend.yml'));
  expect(readFile(dir, AUDIT)).toBe(source('examples/driftmend-audit.yml'));

  writeFiles(dir, { '.claude/drift/captures/a.json': '', '.claude/drift/backups/a': '' });
  expect(git(dir, 'ls-files', '--others', '--exclude-standard').trim().split('\n')).toEqual(files.slice(0, -1).sort());
  for (const file of files.slice(0, -1)) expect(readFile(dir, file)).not.toContain(path.dirname(bundle('hook')));
  for (const name of ['captures', 'backups']) fs.rmSync(path.join(dir, '.claude/drift', name), { recursive: true });

  expect((await init(dir, ['--ledger'])).done).toEqual([]);
  expect((await init(dir, ['--remove'])).done).toEqual(files.toReversed().map((file) => `delete ${file}`));
  expect(treeOf(dir)).toEqual(before);
});

test('the hook runs as written, and again after the installation has moved', async () => {
  const dir = repoWith({ 'CLAUDE.md': '# Rules\n', 'src/a.js': '' });
  const installed = path.join(scratch(), 'my tools $é');
  fs.cpSync(path.dirname(bundle('cli')), installed, { recursive: true });
  const bin = path.join(scratch(), 'driftmend');
  fs.symlinkSync(path.join(installed, 'cli.js'), bin);
  execFileSync(process.execPath, [bin, 'init'], { cwd: dir, env: cleanEnv });
  const fire = (event, fields) => {
    const [group, ...others] = JSON.parse(readFile(dir, SETTINGS)).hooks[event];
    expect(others).toEqual([]);
    const [{ command, args }] = group.hooks;
    const input = JSON.stringify({ hook_event_name: event, cwd: dir, ...fields });
    const { status, stdout, stderr } = spawnSync(command, args, { cwd: dir, env: cleanEnv, input, encoding: 'utf8' });
    return { status, stdout, stderr };
  };

  const content = '# Rules\n\nRead [the guide](docs/guide.md).\n';
  const tool_input = { file_path: path.join(dir, 'CLAUDE.md'), content };
  expect(fire('PreToolUse', { tool_name: 'Write', tool_input })).toEqual({ status: 0, stdout: '', stderr: '' });
  writeFiles(dir, { 'CLAUDE.md': content });
  const isDiagnosed = () => !fs.readdirSync(path.join(dir, '.claude/drift/captures')).some((n) => n.endsWith('.json'));
  while (!isDiagnosed()) await new Promise((resolve) => setTimeout(resolve, 50));

  fs.rmSync(installed, { recursive: true });
  expect((await init(dir)).done).toEqual([`update ${SETTINGS}`]);
  expect(fire('SessionStart')).toEqual({ status: 0, stdout: expect.stringContaining('1 proposal'), stderr: '' });

  const records = treeOf(path.join(dir, '.claude/drift/queue'));
  expect((await init(dir, ['--remove'])).notes).toEqual(['The records in .claude/drift stay.']);
  expect(treeOf(path.join(dir, '.claude/drift/queue'))).toEqual(records);
}, 30_000);

test('a changed or renamed workflow is kept, and one with other line endings is still ours', async () => {
  const ours = source('examples/driftmend.yml');
  const changed = repoWith({
    [WORKFLOW]: `${ours}          fail-on: hard\n`,
    [AUDIT]: source('examples/driftmend-audit.yml').replaceAll('\n', '\r\n'),
    [CONFIG]: 'ledger: true # mine\n',
  });
  for (const args of [[], ['--remove']]) {
    expect((await init(changed, args)).notes[0]).toContain(`${WORKFLOW} differs from ours and was kept`);
    expect(git(changed, 'status', '--short', '.github')).toBe(args.length > 0 ? ` D ${AUDIT}\n` : '');
  }
  const renamed = repoWith({
    '.github/workflows/docs.yaml': ours,
    '.github/workflows/weekly.yml': source('examples/driftmend-audit.yml'),
  });
  expect((await init(renamed)).notes.slice(0, 2)).toEqual([
    `.github/workflows/docs.yaml runs Driftmend already, so ${WORKFLOW} was left out.`,
    `.github/workflows/weekly.yml runs Driftmend already, so ${AUDIT} was left out.`,
  ]);
  expect((await init(scratch())).done).not.toContain(`create ${WORKFLOW}`);
});

test("--fail-on writes the gate, into our workflow and among a person's edits", async () => {
  const ours = source('examples/driftmend.yml');
  const gated = (text, verdict) =>
    (verdict === 'never' ? text : text.replace('# actions: write', 'actions: write')).replace(
      '# read-code',
      `fail-on: ${verdict} # set by driftmend init\n          $&`,
    );
  const dir = repoWith({});
  const { stdout } = await driftmend(['init', '--no-hooks', '--fail-on', 'hard'], {
    cwd: dir,
    env: { HOME: scratch() },
  });
  expect(stdout).toMatch(/\n\nNext: `driftmend check` [^\n]*\n$/);
  expect([readFile(dir, WORKFLOW), readFile(dir, AUDIT)]).toEqual([
    gated(ours, 'hard'),
    source('examples/driftmend-audit.yml'),
  ]);
  expect((await init(dir, ['--no-hooks'])).done).toEqual([]);
  await init(dir, ['--no-hooks', '--fail-on', 'never']);
  expect(readFile(dir, WORKFLOW)).toBe(gated(ours, 'never'));
  expect((await init(dir, ['--remove'])).done).toContain(`delete ${WORKFLOW}`);

  const mine = ours.replace('ubuntu-latest', 'self-hosted   # ours');
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const bare = 'on: pull_request\njobs:\n  docs:\n    runs-on: x\n    steps:\n      - uses: driftmend/driftmend@v0\n';
  const edited = repoWith({ [WORKFLOW]: saved(mine), '.github/workflows/docs.yml': `${bare}      - run: make\n` });
  const { warnings } = await init(edited, ['--no-hooks', '--fail-on', 'soft']);
  expect(readFile(edited, WORKFLOW)).toBe(saved(gated(mine, 'soft')));
  expect(readFile(edited, '.github/workflows/docs.yml')).toBe(
    `${bare}        with:\n          fail-on: soft # set by driftmend init\n      - run: make\n`,
  );
  expect(warnings[0]).toMatch(/docs\.yml stays red after/);

  expect(await driftmend(['init', '--no-workflow', '--fail-on', 'hard'], { cwd: dir })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--fail-on needs a workflow'),
  });
});

test("sets the ledger, readCode and heal.push only when told, and takes them out of a person's file again", async () => {
  const before = '\uFEFF# ours\r\nheal:\r\n  maxTurns: 3 # few\r\nmodel:   off # why';
  const dir = repoWith({ [CONFIG]: before });
  const { warnings } = await init(dir, ['--no-hooks', '--heal-push', '--ledger', '--read-code']);
  expect(warnings).toContainEqual(expect.stringContaining("CI's secrets"));
  const after = `${before.replace('few', 'few\r\n  push: true')}\r\nledger: true # set by driftmend init\r\nreadCode: true # set by driftmend init\r\n# heal.push was set by driftmend init`;
  expect(readFile(dir, CONFIG)).toBe(after);
  await init(dir, ['--no-hooks', '--no-heal-push']);
  expect(readFile(dir, CONFIG)).toBe(after.replace('push: true', 'push: false'));
  await init(dir, ['--remove']);
  expect(readFile(dir, CONFIG)).toBe(before);
});

test("records the model in the person's own file, and warns when only the rules will run", async () => {
  const dir = repoWith({});
  const HOME = scratch();
  const file = '.config/driftmend/config.yml';
  expect((await init(dir, [], { HOME })).warnings).toEqual([expect.stringMatching(/^Only the rules.*claude-cli/)]);
  const keyed = { HOME, ANTHROPIC_API_KEY: 'dummy', ANTHROPIC_BASE_URL: 'http://127.0.0.1:9' };
  expect((await init(dir, [], keyed)).warnings).toEqual([]);
  expect(treeOf(HOME)).toEqual({});

  writeFiles(HOME, { [file]: '# mine\nmodel: off # for now\nprojects: {}\n' });
  expect((await init(dir, [], keyed)).warnings).toEqual([expect.stringContaining('switched off')]);
  const PATH = scratch();
  writeFiles(PATH, { git: symlink(execFileSync('which', ['git'], { encoding: 'utf8' }).trim()) });
  const { done, warnings } = await init(dir, ['--model', 'claude-cli'], { HOME, PATH });
  expect(warnings).toEqual([expect.stringContaining('claude is not on PATH')]);
  writeFiles(PATH, { claude: '' });
  expect(await init(dir, [], { HOME, PATH })).toMatchObject({ done: [], warnings: [] });
  expect(done).toEqual([`update ${path.join(HOME, file)}`]);
  await init(dir, ['--remove'], { HOME });
  expect(readFile(HOME, file)).toBe('# mine\nmodel: claude-cli # for now\nprojects: {}\n');
});

test("the plugin has init's hooks and an agent that can only read", async () => {
  const dir = repoWith({});
  await init(dir);
  const plugin = source('hooks/hooks.json').replace(/\$\{CLAUDE_PLUGIN_ROOT\}\/dist\/hook\.js/g, bundle('hook'));
  expect(JSON.parse(plugin).hooks).toEqual(JSON.parse(readFile(dir, SETTINGS)).hooks);
  expect(source('agents/diagnostician.md')).toMatch(/^tools: Read, Grep, Glob$/m);
  const { name, version } = JSON.parse(source('package.json'));
  expect(JSON.parse(source('.claude-plugin/plugin.json'))).toMatchObject({ name, version });
  expect(JSON.parse(source('.claude-plugin/marketplace.json')).plugins).toEqual([{ name, source: './dist' }]);

  const { stdout } = await driftmend(['init', '--remove', '--no-workflow', '--dry-run'], { cwd: dir });
  expect(stdout.match(/^Would \w+ \S+/gm)).toEqual(
    [SETTINGS, '.claude/.gitignore', '.claude/drift/.gitignore'].map((file) => `Would delete ${file}`),
  );
});
