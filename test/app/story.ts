import fs from 'node:fs';
import path from 'node:path';
import { visible } from '../action/support.ts';
import { Git } from '../github/git.ts';
import { scratch } from '../support/process.ts';
import { git } from '../support/repo.ts';

export const CONFIG = '.github/driftmend.yml';
export const DAY = 86_400;

export const statuses = ({ issueComments }) =>
  issueComments.filter(({ body }) => body.startsWith('<!-- driftmend:status ')).map(visible);

export const replies = ({ issueComments, reviewComments = [] }) =>
  [...issueComments, ...reviewComments]
    .filter(({ body }) => body.startsWith('<!-- driftmend:reply '))
    .map((comment) => visible(comment).replace(/\n\n<sub>In answer.*/, ''));

export const executable = (text) => ({ executable: text });

/** Commits with no process and no work tree. Files are as for `writeFiles`, or `executable`. A new branch starts at main. */
function commitIn(repository, branch, files, { message = `Change ${branch}`, author = 'test', date } = {}) {
  const parent = repository.tip(`refs/heads/${branch}`) ?? repository.tip('refs/heads/main');
  const changes = Object.entries(files).map(([name, content]) => ({
    path: name,
    mode: content?.symlink ? '120000' : content?.executable ? '100755' : '100644',
    sha: content === null ? null : repository.write('blob', content.symlink ?? content.executable ?? content),
  }));
  const person = { name: author, email: 'test@example.invalid', date };
  const [tree, parents] = [repository.writeTree(parent, changes), parent ? [parent] : []];
  const sha = repository.writeCommit({ tree, parents, author: person, committer: person, message });
  const ref = path.join(repository.dir, '.git/refs/heads', branch);
  fs.mkdirSync(path.dirname(ref), { recursive: true });
  fs.writeFileSync(ref, `${sha}\n`);
  return sha;
}

/** A world whose main holds `files`, with what people do in it. `open` is `startWorld`, or comes from `shareApp`. */
export async function startStory(open, files, options = {}) {
  const dir = scratch();
  git(dir, 'init', '--quiet', '--initial-branch', 'unborn', '--template', '');
  const repository = new Git(dir);
  const commitTo = (branch, change, details) =>
    commitIn(repository, branch, change, { date: options.date, ...details });
  commitTo('main', files);
  const world = await open(dir, options);
  const { github, app, until, settled } = world;
  github.addUser('maintainer');
  const runsOn = (branch) => github.runs.filter(({ head_branch }) => head_branch === branch);

  return Object.assign(world, {
    commitTo,
    runsOn,
    attemptsOn: (branch) => runsOn(branch).map(({ run_attempt, conclusion }) => `${run_attempt} ${conclusion}`),
    /** The class of each incident that was opened. */
    incidentsOn: (branch) =>
      app.logs.filter((log) => log.msg === 'Opened an incident' && log.branch === branch).map((log) => log.class),
    refs: (prefix) => git(dir, 'for-each-ref', '--format=%(refname)', prefix).split('\n').filter(Boolean),
    /** Gives the commit. */
    push(branch, change, details) {
      commitTo(branch, change, details);
      return github.push(branch);
    },
    propose(head, change, details) {
      commitTo(head, change);
      return github.openPull({ head, author: 'maintainer', ...details });
    },
    /** A run that CI did not make. */
    finish: (details) => github.announceRun(github.addRun(details)),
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
        run: . ./check.sh
`;

const CHECK = `if [ -f flaky ] && [ "$GITHUB_RUN_ATTEMPT" = 1 ]; then echo 'Error: read ECONNRESET'; exit 1; fi
[[ $(<sum.txt) == *'total = 4'* ]] && exit 0
echo 'sum.txt:1:1: error TS2322: the total is wrong'
exit 1
`;

export const BROKEN = { 'sum.txt': 'total = 5\n' };
export const MENDED = { 'sum.txt': 'total = 4\n' };

/** A project whose CI wants `total = 4`, and fails its first attempt where there is a file `flaky`. It words the total otherwise than a fix will, so that a fix is no revert. */
export const TOTAL = { '.github/workflows/ci.yml': WORKFLOW, 'check.sh': CHECK, 'sum.txt': 'the total = 4\n' };

export const settingTo = (total) => ({
  path: 'sum.txt',
  quote: 'total = 5',
  cause: 'The total is miscounted.',
  remedy: `Make it ${total}.`,
  edits: [{ path: 'sum.txt', find: 'total = 5', replace: `total = ${total}` }],
});

export const startTotal = (open, files, options) =>
  startStory(open, { ...TOTAL, ...files }, { script: [settingTo(4)], ...options });
