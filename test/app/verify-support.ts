import fs from 'node:fs';
import path from 'node:path';
import { commit, git, repoWith } from '../support/repo.ts';
import { startWorld } from './support.ts';

export const CONFIG = '.github/driftmend.yml';

export const workflow = (on, job = {}, otherJobs = {}) => ({
  '.github/workflows/ci.yml': JSON.stringify({
    name: 'CI',
    on,
    jobs: {
      test: {
        'runs-on': 'ubuntu-latest',
        steps: [{ uses: 'actions/checkout@v4' }, { name: 'Test', run: 'node --test' }],
        ...job,
      },
      ...otherJobs,
    },
  }),
});

export const sumTest = (name, expression) =>
  `const { sum } = require('./sum.js');\nrequire('node:test').test('${name}', () => require('node:assert').ok(${expression}));\n`;

/** A world whose `main` is green and has no workflow. Each story breaks `sum` on a branch of its own. */
export async function startStories(config, options) {
  const dir = repoWith({ [CONFIG]: JSON.stringify(config), 'sum.js': 'exports.sum = (a, b) => a + b;\n' });
  fs.chmodSync(path.join(dir, 'sum.js'), 0o755);
  commit(dir, {});
  const world = await startWorld(dir, options);
  const { github } = world;

  function breakOn(branch, files) {
    git(dir, 'switch', '--quiet', '--create', branch);
    fs.writeFileSync(path.join(dir, 'sum.js'), 'exports.sum = (a, b) => a - b;\n');
    commit(dir, { 'sum.test.js': sumTest(`adds on ${branch}`, 'sum(2, 2) === 4'), ...files });
    git(dir, 'switch', '--quiet', 'main');
    return github.push(branch);
  }

  /** Pushes one more commit to a branch. */
  function pushTo(branch, files, author) {
    git(dir, 'switch', '--quiet', branch);
    commit(dir, files);
    if (author) git(dir, 'commit', '--quiet', '--amend', '--no-edit', '--author', `${author} <bot@example.com>`);
    git(dir, 'switch', '--quiet', 'main');
    return github.push(branch);
  }

  const refs = (prefix) => git(dir, 'for-each-ref', '--format=%(refname)', prefix).split('\n').filter(Boolean);
  const attemptBranches = () => refs('refs/heads/driftmend').filter((ref) => ref.includes('/attempt-'));
  const attemptRuns = () => github.runs.filter((run) => run.head_branch.includes('/attempt-'));

  async function fixFor(branch) {
    const fix = await world.until(() =>
      github.pulls.find((pull) => pull.base === branch && !pull.draft && pull.state === 'open'),
    );
    await world.settled();
    return fix;
  }

  return { ...world, dir, breakOn, pushTo, refs, attemptBranches, attemptRuns, fixFor };
}
