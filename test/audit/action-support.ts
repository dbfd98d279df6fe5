import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { runAction } from '../github/runner.ts';
import { startGitHub } from '../github/stand-in.ts';
import { scratch } from '../support/process.ts';
import { git, repoWith, writeFiles } from '../support/repo.ts';
import { agentFile } from './support.ts';

export const BRANCH = 'driftmend/audit';
export const CONFIG = '.github/driftmend.yml';

/** Those of examples/driftmend-audit.yml. */
export const PERMISSIONS = { contents: 'write', 'pull-requests': 'write', issues: 'write' };

export const scheduledRun = (github, { permissions = PERMISSIONS, inputs, env } = {}) =>
  runAction(github, {
    eventName: 'schedule',
    event: { schedule: '30 8 * * 0' },
    token: github.token({ permissions }),
    inputs: { mode: 'audit', ...inputs },
    env,
  });

export const archived = (...names) =>
  Object.fromEntries(names.map((name) => [`.claude/agents/.archive/${name}.md`, agentFile(name)]));

/** One agent too many, which takes no model to repair. */
export const crowded = (config = '') => ({
  'CLAUDE.md': '# Rules\n\nBe brief.\n',
  [CONFIG]: `audit:\n  thresholds:\n    agentsLoaded: 1\n${config}`,
  '.claude/agents/helper.md': agentFile('helper'),
  ...archived('old'),
});

/** A folder with a branch's files. */
export function checkOut(dir, branch) {
  const copy = scratch();
  git(copy, 'clone', '--quiet', '--branch', branch, dir, '.');
  return copy;
}

/** A person's commit on a branch. Amending keeps the last commit's author and message. */
export function pushTo({ dir, github }, branch, files, { amend = false } = {}) {
  const copy = checkOut(dir, branch);
  writeFiles(copy, files);
  git(copy, 'add', '--all');
  git(copy, 'commit', '--quiet', ...(amend ? ['--amend', '--no-edit'] : ['--message', 'Change']));
  git(dir, 'fetch', '--quiet', '--update-head-ok', copy, `+${branch}:${branch}`);
  return github.push(branch);
}

/** All that a person could be notified of, and where each branch is. */
export const posts = ({ dir, github }) => ({
  branches: git(dir, 'for-each-ref', '--format=%(refname:short) %(objectname)'),
  posts: [...github.pulls, ...github.issues].map(({ state, title, body, issueComments }) => ({
    state,
    title,
    body,
    issueComments: [...issueComments],
  })),
});

export const rowsOf = ({ body }) =>
  body
    .replace(/^(\| [^|:]+): [^|]+/gm, '$1 ')
    .split('\n')
    .filter((line) => /^\| (?:`[a-z]\w+`|Standing drift) \| [*\d]/.test(line));

/** Stands for Discord and Slack. Any other path is gone. */
async function startChat() {
  const messages = [];
  const server = http.createServer(async (request, response) => {
    const { content, text } = await json(request);
    const isKnown = ['/discord', '/slack'].includes(request.url);
    if (isKnown) messages.push(content ?? text);
    response.writeHead(isKnown ? 204 : 404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { messages, server, url: `http://127.0.0.1:${server.address().port}` };
}

export const withSchedule =
  ({ files, script, github: options }, body) =>
  async () => {
    const dir = repoWith(files);
    const github = await startGitHub(dir, options);
    const model = script && (await startAnthropic(script));
    const chat = await startChat();
    const run = ({ inputs, env, ...more } = {}) =>
      scheduledRun(github, {
        inputs: { 'discord-webhook': `${chat.url}/discord`, ...inputs },
        env: { ...model?.env, ...env },
        ...more,
      });
    try {
      await body({ dir, github, model, chat, run, answers: new Map() });
    } finally {
      chat.server.close();
      await model?.close();
      await github.close();
    }
  };
