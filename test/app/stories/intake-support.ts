import { startStory } from '../story.ts';

export const NETWORK = 'Error: read ECONNRESET';
export const typeError = (what) => `src/sum.ts(1,1): error TS2322: ${what}`;

/** `check.sh` that fails with `line`: always, or in a run's first attempt only. */
export const failing = (line) => ({ 'check.sh': `echo '${line}'\nexit 1\n` });
export const failingOnce = (line) => ({
  'check.sh': `[ "$GITHUB_RUN_ATTEMPT" = 1 ] || exit 0\necho '${line}'\nexit 1\n`,
});

export const job = (more = {}) => ({
  'runs-on': 'ubuntu-latest',
  steps: [{ uses: 'actions/checkout@v7' }, { name: 'Check', run: '. ./check.sh' }],
  ...more,
});

export const workflow = (jobs, on = ['pull_request']) => ({
  '.github/workflows/ci.yml': JSON.stringify({ name: 'CI', on, jobs }),
});

/** A world with a green `main`, whose model finds that no change to the code can help. */
export async function startIntake(open, on) {
  const world = await startStory(open, { ...workflow({ test: job() }, on), 'check.sh': 'exit 0\n' });
  const { github } = world;
  return Object.assign(world, {
    async rerun({ id }) {
      const token = github.token({ login: 'maintainer', permissions: { actions: 'write' } });
      const url = `${github.url}/repos/acme/widgets/actions/runs/${id}/rerun-failed-jobs`;
      const headers = { authorization: `token ${token}`, 'x-github-api-version': '2022-11-28' };
      const reply = await fetch(url, { method: 'POST', headers });
      expect(reply.status).toBe(201);
    },
  });
}
