import { visible } from '../action/support.ts';
import { scriptedHealer } from '../anthropic/healer.ts';
import { commit, git, repoWith } from '../support/repo.ts';
import { startWorld } from './support.ts';

const WORKFLOW = `name: CI
on:
  push:
    branches: [main, 'driftmend/**']
  pull_request:
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Check
        run: sh check.sh
`;

const CHECK = `if [ -f flaky ] && [ "$GITHUB_RUN_ATTEMPT" = 1 ]; then echo 'Error: read ECONNRESET'; exit 1; fi
grep -q 'total = 4' sum.txt && exit 0
echo 'sum.txt:1:1: error TS2322: the total is wrong'
exit 1
`;

export const BROKEN = { 'sum.txt': 'total = 5\n' };
export const MENDED = { 'sum.txt': 'total = 4\n' };

export const settingTo = (total) => ({
  path: 'sum.txt',
  quote: 'total = 5',
  cause: 'The total is miscounted.',
  remedy: `Make it ${total}.`,
  edits: [{ path: 'sum.txt', find: 'total = 5', replace: `total = ${total}` }],
});

export const statuses = ({ issueComments }) =>
  issueComments.filter(({ body }) => body.startsWith('<!-- driftmend:status ')).map(visible);

export const replies = ({ issueComments }) =>
  issueComments
    .filter(({ body }) => body.startsWith('<!-- driftmend:reply '))
    .map((comment) => visible(comment).replace(/\n\n<sub>In answer.*/, ''));

/** A world whose CI wants `total = 4`. The model follows `world.script`, which a test may replace. */
export async function startStory({ files = {}, ...options } = {}) {
  const dir = repoWith({ '.github/workflows/ci.yml': WORKFLOW, 'check.sh': CHECK, ...MENDED, ...files });
  const story = { dir, script: scriptedHealer([settingTo(4)]) };
  const world = await startWorld(dir, { ...options, script: (...request) => story.script(...request) });
  const { github, until, settled } = world;
  github.addUser('maintainer');

  function commitTo(branch, change) {
    const exists = git(dir, 'branch', '--list', branch) !== '';
    git(dir, 'switch', '--quiet', '--discard-changes', ...(exists ? [branch] : ['--create', branch, 'main']));
    commit(dir, change);
  }

  return Object.assign(story, world, {
    push(branch, change) {
      commitTo(branch, change);
      github.push(branch);
    },
    propose(head, change, details) {
      commitTo(head, change);
      return github.openPull({ head, author: 'maintainer', ...details });
    },
    /** Waits for the pull request's status comment to hold `text`, and gives it. */
    status: (pull, text) => until(() => statuses(pull).find((status) => status.includes(text))),
    /** Comments, and gives the App's answer. */
    async say(pull, login, text) {
      const { length } = replies(pull);
      pull.comment(login, text);
      const answer = await until(() => replies(pull)[length]);
      await settled();
      return answer;
    },
  });
}
