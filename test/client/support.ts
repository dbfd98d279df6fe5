// The real Claude Code client, with a scripted model behind it.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { outputOf } from '../delivery/support.ts';
import { closing } from '../model/support.ts';
import { driftmend } from '../support/cli.ts';
import { cleanEnv, node, scratch } from '../support/process.ts';
import { repoWith, symlink, writeFiles } from '../support/repo.ts';
import { onTerminal } from '../terminal/support.ts';

// Never one from PATH, which may be a person's own.
const CLAUDE = process.env.DRIFTMEND_TEST_CLAUDE;
if (!CLAUDE || !fs.existsSync(CLAUDE))
  throw new Error('Run `.ci/tools FOLDER`, and set DRIFTMEND_TEST_CLAUDE to FOLDER/claude.');

export const GUIDE = '# Library\n\nLoans are in `src/loans.ts`.\n\nWrite dates as day, month, year.\n';

/**
 * A person with a new home folder, a project and Claude Code. `script` answers whatever is asked outside `session`.
 * Only the client gets the dummy key, through its settings, as with a sign-in.
 */
export async function person(script) {
  const [home, bin] = [scratch(), scratch()];
  const project = repoWith({ 'CLAUDE.md': GUIDE, 'src/loans.ts': 'export {};\n' });
  let answer = script;
  const api = await closing(startAnthropic((request) => answer(request), { forClaudeCode: true }));
  writeFiles(bin, { claude: symlink(path.resolve(CLAUDE)), node: symlink(node) });
  const env = {
    HOME: home,
    TMPDIR: scratch(),
    PATH: `${bin}:${cleanEnv.PATH}`,
    ANTHROPIC_BASE_URL: api.url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    // The stand-in opens no tunnels, so a request for any other host ends there.
    HTTPS_PROXY: api.url,
    NO_PROXY: '127.0.0.1',
  };
  const saveSettings = (settings) =>
    writeFiles(home, {
      '.claude/settings.json': JSON.stringify({ apiKeyHelper: `echo ${api.env.ANTHROPIC_API_KEY}`, ...settings }),
    });
  saveSettings({});

  const claude = (args, input) => outputOf(['claude', ...args], { cwd: project, env, input });

  /** One session, in which the model makes `calls` in turn. `sent` is the whole conversation, as the model last saw it. */
  async function session(calls = [], { prompt = 'Carry on.', flags = [] } = {}) {
    const left = [...calls];
    let sent = '';
    answer = (request) => {
      if (!request.tools?.some(({ name }) => name === 'Bash')) return { text: 'Noted.' };
      sent = JSON.stringify(request.messages);
      return left.shift() ?? { text: 'Finished.' };
    };
    const allowed = ['--permission-mode', 'manual', '--allowedTools', 'Bash,Edit,Write'];
    const output = await claude(['--print', '--verbose', '--output-format', 'json', ...allowed, ...flags], prompt);
    const messages = JSON.parse(output);
    return {
      sent,
      loaded: messages.find(({ subtype }) => subtype === 'init'),
      denied: messages.findLast(({ type }) => type === 'result').permission_denials.map((denial) => denial.tool_input),
    };
  }

  /** An interactive session, past the questions of a first start. `keys` is as for `onTerminal`. */
  function converse(keys) {
    const known = { hasCompletedOnboarding: true, projects: { [project]: { hasTrustDialogAccepted: true } } };
    writeFiles(home, { '.claude.json': JSON.stringify(known) });
    // A screen that never shows what `keys` waits for would leave the client running.
    return onTerminal(['60', 'claude', '--permission-mode', 'manual'], {
      program: ['timeout', '--foreground'],
      cwd: project,
      env,
      keys,
    });
  }

  /** The JSON of a command of ours. */
  async function run(command, ...args) {
    const { stdout, stderr } = await driftmend([command, '--format', 'json', ...args], { cwd: project, env });
    if (stdout === '') throw new Error(stderr);
    return JSON.parse(stdout);
  }

  /** The queue, once the worker that the hook left running has added to it. */
  async function queued() {
    const folder = path.join(project, '.claude/drift/queue');
    const hasEntry = () => fs.existsSync(folder) && fs.readdirSync(folder).some((name) => name.endsWith('.md'));
    for (let tries = 0; tries < 150 && !hasEntry(); tries++) await sleep(200);
    return run('queue');
  }

  return { home, bin, project, requests: api.requests, saveSettings, claude, session, converse, run, queued };
}
