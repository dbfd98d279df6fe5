import { commit, git, repoWith } from '../support/repo.ts';
import { startWorld } from './support.ts';

export const PATIENCE_MS = 120_000;
export const NETWORK = 'Error: read ECONNRESET';
export const typeError = (what) => `src/sum.ts(1,1): error TS2322: ${what}`;

/** `check.sh` that fails with `line`: always, or in a run's first attempt only. */
export const failing = (line) => ({ 'check.sh': `echo '${line}'\nexit 1\n` });
export const failingOnce = (line) => ({
  'check.sh': `[ "$GITHUB_RUN_ATTEMPT" = 1 ] || exit 0\necho '${line}'\nexit 1\n`,
});

export const job = (more = {}) => ({
  'runs-on': 'ubuntu-latest',
  steps: [{ uses: 'actions/checkout@v7' }, { name: 'Check', run: 'sh check.sh' }],
  ...more,
});

export const workflow = (jobs, on = ['pull_request']) => ({
  '.github/workflows/ci.yml': JSON.stringify({ name: 'CI', on, jobs }),
});

/** A world with a green `main`, whose model finds that no change to the code can help. */
export async function startIntake(on, options) {
  const dir = repoWith({ ...workflow({ test: job() }, on), 'check.sh': 'exit 0\n' });
  const world = await startWorld(dir, options);
  const { github, app } = world;
  github.addUser('maintainer');

  function commitTo(branch, change, message) {
    const exists = git(dir, 'branch', '--list', branch) !== '';
    git(dir, 'switch', '--quiet', '--discard-changes', ...(exists ? [branch] : ['--create', branch, 'main']));
    commit(dir, change, message ?? `Change ${branch}`);
  }
  const runsOn = (branch) => github.runs.filter(({ head_branch }) => head_branch === branch);

  return {
    ...world,
    dir,
    commitTo,
    runsOn,
    attemptsOn: (branch) => runsOn(branch).map(({ run_attempt, conclusion }) => `${run_attempt} ${conclusion}`),
    /** The class of each incident that was opened. */
    incidentsOn: (branch) =>
      app.logs.filter((log) => log.msg === 'Opened an incident' && log.branch === branch).map((log) => log.class),
    push(branch, change, message) {
      commitTo(branch, change, message);
      github.push(branch);
    },
    propose(head, change, details) {
      commitTo(head, change);
      return github.openPull({ head, author: 'maintainer', ...details });
    },
    async rerun({ id }) {
      const token = github.token({ login: 'maintainer', permissions: { actions: 'write' } });
      const url = `${github.url}/repos/acme/widgets/actions/runs/${id}/rerun-failed-jobs`;
      const headers = { authorization: `token ${token}`, 'x-github-api-version': '2022-11-28' };
      const reply = await fetch(url, { method: 'POST', headers });
      expect(reply.status).toBe(201);
    },
  };
}
