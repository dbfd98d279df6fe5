import MarkdownIt from 'markdown-it';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { WRITER } from '../github/fixture.ts';
import { runAction } from '../github/runner.ts';
import { startGitHub } from '../github/stand-in.ts';
import { commit, git, repoWith } from '../support/repo.ts';

/** A test of a pull request that changes `base` by `change`. `script` is the model's, or a list of conflicts. */
export const withPull =
  ({ base, change, script, github: options, pull: details, branch = 'topic' }, body) =>
  async () => {
    const dir = repoWith(base);
    git(dir, 'switch', '--quiet', '--create', branch);
    commit(dir, change);
    const github = await startGitHub(dir, options);
    const model = script && (await startAnthropic(Array.isArray(script) ? scriptedDiagnostician(script) : script));
    const pull = github.openPull({ head: branch, ...details });
    const server = options?.enterprise && {
      GITHUB_API_URL: `${github.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${github.url}/api/graphql`,
      GITHUB_SERVER_URL: options.webUrl,
    };
    const run = ({ env = model?.env, ...more } = {}) =>
      runAction(github, { event: pull.event(), env: { ...server, ...env }, ...more });
    const push = (files) => {
      git(dir, 'restore', '--source', 'HEAD', '--staged', '--worktree', '.');
      commit(dir, files);
    };
    /** Posts a comment, or a reply in `thread`, and delivers its event. `again` delivers it once more. */
    const command = async (login, text, { thread, ...more } = {}) => {
      const { event } = thread ? pull.reply(login, thread.id, text) : pull.comment(login, text);
      const eventName = thread ? 'pull_request_review_comment' : 'issue_comment';
      const again = () => run({ event, eventName, token: github.token(WRITER), ...more });
      return { ...(await again()), again };
    };
    const read = (path) => git(dir, 'show', `${branch}:${path}`);
    try {
      await body({ dir, github, model, pull, run, command, push, read });
    } finally {
      await model?.close();
      await github.close();
    }
  };

export const markdown = new MarkdownIt({ html: true, linkify: true });

export const fences = (body, info) =>
  markdown
    .parse(body, {})
    .filter((token) => token.type === 'fence' && token.info === info)
    .map((token) => token.content);

/** A comment without the marker that opens it. */
export const visible = ({ body }) => body.slice(body.indexOf('\n\n') + 2);

/** Every review comment as one line: where it is, and how it gives its fix. */
export const placed = (pull) =>
  pull.reviewComments.map(({ path, start_line, line, side, body }) => {
    const form = ['suggestion', 'diff'].find((info) => fences(body, info).length > 0) ?? 'no fix';
    return `${path}:${start_line ? `${start_line}-` : ''}${line} ${side} ${form}`;
  });

export const writes = (github) =>
  github.requests
    .filter(({ method, path }) => method !== 'GET' && path !== '/graphql')
    .map(({ method, path, status }) => `${method} ${path.replace('/repos/acme/widgets/', '')} ${status}`);

/** Our answers to commands, in the order given, without the link back. */
export const answers = (pull) =>
  [...pull.reviewComments, ...pull.issueComments]
    .filter(({ user, body }) => user.type === 'Bot' && body.startsWith('<!-- driftmend:answer '))
    .sort((a, b) => a.id - b.id)
    .map((comment) => visible(comment).replace(/\n\n<sub>In answer.*/, ''));

export const idIn = ({ body }) => /<sub>[\w-]+ `([\w-]+)`/.exec(body)[1];

export const LEDGER_ON = { '.github/driftmend.yml': 'ledger: true\n' };

/** The ledger's commit subjects, and the texts of its files by folder. */
export function ledger(dir) {
  const paths = git(dir, 'ls-tree', '-r', '--name-only', 'driftmend/data').trim().split('\n');
  const under = (folder) =>
    paths
      .filter((path) => path.startsWith(`drift/${folder}/`))
      .map((path) => git(dir, 'show', `driftmend/data:${path}`));
  return {
    commits: git(dir, 'log', '--format=%s', 'driftmend/data').trim().split('\n'),
    statuses: under('queue').map((text) => /^status: (\w+)/m.exec(text)[1]),
    events: under('events').map((text) => JSON.parse(text)),
    answers: under('answers'),
  };
}

export const said = ({ annotations }) => annotations.map(({ level, message }) => `${level}: ${message}`);

export const filler = (lines) => Array.from({ length: lines }, (_, index) => `Note ${index}.\n`).join('');

/** Line 4 contradicts line 3. */
export const TABS = {
  base: { 'CLAUDE.md': '# Style\n\n- Indent with tabs.\n' },
  change: { 'CLAUDE.md': '# Style\n\n- Indent with tabs.\n- Indent scripts with spaces, like all code.\n' },
  script: [
    {
      path: 'CLAUDE.md',
      quote: 'Indent scripts with spaces, like all code.',
      otherQuote: 'Indent with tabs.',
      rationale: 'Code cannot be indented both ways.',
      replacement: 'Indent scripts with tabs too.',
    },
  ],
};

/** A rename that leaves line 3 stale, beside an edit that puts that line in the diff. */
export const RENAME = {
  base: { 'CLAUDE.md': '# Map\n\nStart at `src/old.ts`.\n', 'src/old.ts': filler(20), 'src/other.ts': 'other\n' },
  change: {
    'CLAUDE.md': '# Map\n\nStart at `src/old.ts`.\n\nBe brief.\n',
    'src/old.ts': null,
    'src/new.ts': filler(20),
  },
};
