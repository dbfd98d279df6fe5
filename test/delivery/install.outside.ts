import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { placed, RENAME } from '../action/support.ts';
import { scriptedHealer } from '../anthropic/healer.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { startGitHub } from '../github/stand-in.ts';
import { attemptWith, brokenSum } from '../heal/local-support.ts';
import { SETTINGS } from '../init/support.ts';
import { closing } from '../model/support.ts';
import { brief } from '../support/cli.ts';
import { bundle, cleanEnv, node, scratch } from '../support/process.ts';
import { commit, git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { npmEnv, outputOf, release, tool } from './support.ts';

const npm = npmEnv();
const published = release();
let packed = null;
let tarball = '';
beforeAll(async () => {
  const folder = scratch();
  [packed] = JSON.parse(await outputOf(['npm', 'pack', '--json', published], { cwd: folder, env: npm }));
  tarball = path.join(folder, packed.filename);
});

async function until(condition) {
  for (let tries = 0; tries < 300 && !(await condition()); tries++) await sleep(200);
}

/** Does as Claude Code would with the hooks that `init` wrote, for an edit that breaks a link. Gives the next session's notice. */
async function editThroughHooks(cwd, env) {
  const { hooks } = JSON.parse(readFile(cwd, SETTINGS));
  const send = (hook_event_name, event) => {
    const [{ command, args }] = hooks[hook_event_name][0].hooks;
    const input = JSON.stringify({ cwd, hook_event_name, ...event });
    return outputOf([command, ...args], { cwd, env: { ...env, CLAUDE_PROJECT_DIR: cwd }, input });
  };
  const content = `${readFile(cwd, 'CLAUDE.md')}\nRead [the guide](guide.md).\n`;
  await send('PreToolUse', { tool_name: 'Write', tool_input: { file_path: path.join(cwd, 'CLAUDE.md'), content } });
  writeFiles(cwd, { 'CLAUDE.md': content });
  const queue = path.join(cwd, '.claude/drift/queue');
  await until(() => fs.existsSync(queue) && fs.readdirSync(queue).some((name) => name.endsWith('.md')));
  return send('SessionStart', { source: 'startup', session_id: 'next' });
}

test('the package holds only what runs', () => {
  const chunks = fs.readdirSync(path.dirname(bundle('chunks/cli'))).map((name) => `dist/chunks/${name}`);
  const plugin = [
    '.claude-plugin/plugin.json',
    'agents/diagnostician.md',
    'hooks/hooks.json',
    'skills/self-heal/SKILL.md',
  ];
  expect(packed.files.map((file) => file.path).sort()).toEqual(
    [
      ...['LICENSE', 'README.md', 'package.json', 'action.yml', 'app.yml'],
      '.claude-plugin/marketplace.json',
      'skills/mend-drift/SKILL.md',
      ...plugin.flatMap((name) => [name, `dist/${name}`]),
      ...['action.js', 'app.js', 'cli.js', 'hook.js', 'package.json', 'THIRD-PARTY-NOTICES.txt'].map(
        (name) => `dist/${name}`,
      ),
      ...chunks,
    ].sort(),
  );
});

describe.each([
  ['npm pack', () => tarball, process.execPath],
  ['a git URL', () => `git+file://${published}`, node],
])('installed from %s', (_, spec, runtime) => {
  const prefix = scratch();
  const env = { PATH: `${prefix}/bin:${path.dirname(runtime)}:${cleanEnv.PATH}` };
  const driftmend = async (cwd, [command, ...args], more) => {
    const run = await tool(['driftmend', command, '--format', 'json', ...args], { cwd, env: { ...env, ...more } });
    if (run.code === 2) throw new Error(run.stderr);
    return JSON.parse(run.stdout);
  };
  beforeAll(() => outputOf(['npm', 'install', '--global', '--prefix', prefix, spec()], { env: npm }));

  test('check, audit, init and its hooks run', async () => {
    const dir = repoWith(RENAME.base, RENAME.change);
    expect(brief(await driftmend(dir, ['check']))).toEqual(['hard stale-path CLAUDE.md:3 src/old.ts']);
    const { metrics } = await driftmend(dir, ['audit', '--collect-only']);
    expect(metrics.injectBytes).toBe(RENAME.change['CLAUDE.md'].length);
    await driftmend(dir, ['init']);
    expect(await editThroughHooks(dir, env)).toContain('1 proposal pending');
    expect(await driftmend(dir, ['queue'])).toMatchObject([{ status: 'pending', path: 'CLAUDE.md' }]);
  });

  test('heal runs', async () => {
    const model = await closing(startAnthropic(scriptedHealer([attemptWith('a + b')])));
    const { outcome } = await driftmend(brokenSum(), ['heal', '--', 'node', 'check.js'], model.env);
    expect(outcome).toBe('healed');
  });

  test("the App makes its database, reviews a fork's pull request and stops", async () => {
    const dir = repoWith(RENAME.base);
    git(dir, 'switch', '--quiet', '--create', 'topic');
    commit(dir, RENAME.change);
    const github = await closing(startGitHub(dir));
    const { appId, privateKey, webhookSecret } = github.installApp();
    const settings = {
      APP_ID: appId,
      PRIVATE_KEY: privateKey,
      WEBHOOK_SECRET: webhookSecret,
      HOST: '127.0.0.1',
      PORT: 0,
    };
    const app = spawn('driftmend-app', {
      cwd: scratch(),
      env: { ...cleanEnv, ...env, ...settings, GITHUB_API_URL: github.url },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(app, 'exit');
    const log = [];
    readline.createInterface(app.stdout).on('line', (line) => log.push(JSON.parse(line)));
    try {
      await until(() => app.exitCode !== null || log.some(({ port }) => port));
      expect(log).toContainEqual(expect.objectContaining({ port: expect.any(Number) }));
      github.deliverTo(`http://127.0.0.1:${log.find(({ port }) => port).port}/api/github/webhooks`);
      const pull = github.openPull({ head: 'topic', author: 'stranger', fork: true });
      await until(() => pull.issueComments.length > 0);
      expect(placed(pull)).toEqual(['CLAUDE.md:3 RIGHT suggestion']);
    } finally {
      app.kill();
      await ended;
    }
    expect(app.exitCode).toBe(0);
  });
});

test('the hooks that init wrote through npx outlast its cache', async () => {
  const cwd = repoWith(RENAME.base);
  const env = { HOME: scratch() };
  await outputOf(['npx', '--yes', `file:${tarball}`, 'init'], { cwd, env: { ...npm, ...env } });
  fs.rmSync(path.join(npm.npm_config_cache, '_npx'), { recursive: true });
  expect(await editThroughHooks(cwd, env)).toContain('1 proposal pending');
});

test('under pre-commit, a first commit passes, and one that makes an instruction stale is stopped', async () => {
  const hooks = [{ id: 'driftmend', language_version: 'system' }];
  const config = { repos: [{ repo: published, rev: git(published, 'rev-parse', 'HEAD').trim(), hooks }] };
  const cwd = repoWith();
  const options = { cwd, env: { ...npm, HOME: scratch() } };
  const tryCommit = (files) => {
    writeFiles(cwd, files);
    git(cwd, 'add', '--all');
    return tool(['git', 'commit', '--all', '--message', 'Change'], options);
  };
  await outputOf(['pre-commit', 'install'], options);
  const passed = { code: 0, stderr: expect.stringMatching(/Driftmend\.+Passed/) };
  expect(await tryCommit({ ...RENAME.base, '.pre-commit-config.yaml': JSON.stringify(config) })).toMatchObject(passed);
  expect(await tryCommit({ 'src/old.ts': null, 'src/new.ts': RENAME.base['src/old.ts'] })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Driftmend\.+Failed.*src\/old\.ts.*src\/new\.ts/s),
  });
  expect(await tryCommit({ 'CLAUDE.md': '# Map\n\nStart at `src/new.ts`.\n' })).toMatchObject(passed);
});
