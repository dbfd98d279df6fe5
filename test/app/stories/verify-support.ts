import { CONFIG, executable, startStory } from '../story.ts';

/** Prints TAP for each `*.test.sh`, which gives a name and a condition to `check`. */
const RUNNER = `. ./sum.sh
check() { if eval "$2"; then echo "ok $((++count)) - $1"; else echo "not ok $((++count)) - $1"; code=1; fi; }
echo 'TAP version 13'
for file in *.test.sh; do . "./$file"; done
echo "1..$count"
exit $code
`;

export const TEST = '. ./run-tests.sh';

export const workflow = (on, job = {}, otherJobs = {}) => ({
  '.github/workflows/ci.yml': JSON.stringify({
    name: 'CI',
    on,
    jobs: {
      test: {
        'runs-on': 'ubuntu-latest',
        steps: [{ uses: 'actions/checkout@v4' }, { name: 'Test', run: TEST }],
        ...job,
      },
      ...otherJobs,
    },
  }),
});

export const sumBy = (expression) => ({ 'sum.sh': executable(`sum() { a=$1 b=$2; total=$((${expression})); }\n`) });

export const sumTest = (name, condition) => `check '${name}' '${condition}'\n`;

export const attemptWith = (replace, more) => ({
  path: 'sum.sh',
  quote: 'a - b',
  cause: 'sum subtracts.',
  remedy: 'Add the numbers.',
  scope: 'sum',
  summary: 'add the numbers',
  edits: [{ path: 'sum.sh', find: 'a - b', replace }],
  ...more,
});

/** A world whose `main` is green and has no workflow. Each story breaks `sum` on a branch of its own. A fix writes `a + b`, which is no revert. */
export async function startSums(open, heal, script = [attemptWith('a + b')]) {
  const files = { [CONFIG]: JSON.stringify({ heal }), 'run-tests.sh': RUNNER, ...sumBy('b + a') };
  const world = await startStory(open, files, { script });
  const { github, until } = world;

  return Object.assign(world, {
    breakOn: (branch, more) =>
      world.push(branch, {
        ...sumBy('a - b'),
        'sum.test.sh': sumTest(`adds on ${branch}`, 'sum 2 2; ((total == 4))'),
        ...more,
      }),
    attemptBranches: () => world.refs('refs/heads/driftmend').filter((ref) => ref.includes('/attempt-')),
    attemptRuns: () => github.runs.filter((run) => run.head_branch.includes('/attempt-')),
    branchesFor: (sha) => world.refs(`refs/heads/driftmend/heal/${sha.slice(0, 7)}*/*`),
    configure: (heal, more) => world.push('main', { [CONFIG]: JSON.stringify({ heal }), ...more }),
    saidOn: (sha, words) =>
      until(() => github.commitComments.find((one) => one.commit_id === sha && one.body.includes(words))),
    issueWith: (words) => until(() => github.issues.find(({ body }) => body.includes(words))),
    async fixFor(branch) {
      const fix = await until(() =>
        github.pulls.find((pull) => pull.base === branch && !pull.draft && pull.state === 'open'),
      );
      await world.settled();
      return fix;
    },
  });
}
