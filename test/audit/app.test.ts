import { writes } from '../action/support.ts';
import { boastfulOrganiser } from '../anthropic/organiser.ts';
import { shareApp } from '../app/support.ts';
import { client, REPO, WRITER } from '../github/fixture.ts';
import { git, repoWith } from '../support/repo.ts';
import { BRANCH, CONFIG, crowded, posts, pushTo, rowsOf, scheduledRun } from './action-support.ts';
import { movingBilling, shop } from './bloated.ts';

const BY_APP = 'audit:\n  deliver: app\n  thresholds: { injectBytes: 3000, agentsLoaded: 1 }\n';
const files = { ...crowded(), ...shop(), [CONFIG]: BY_APP };
const open = shareApp();

const withApp =
  ({ files, ...options }, body) =>
  async () => {
    const dir = repoWith(files);
    const world = await open(dir, options);
    /** The workflow has no key, and may not write to pull requests or issues. */
    async function run() {
      const result = await scheduledRun(world.github, {
        permissions: { contents: 'write' },
        env: { DRIFTMEND_GITHUB_TIMEOUT: '4' },
      });
      await world.settled();
      return result;
    }
    async function dispatch(client_payload = { commit: git(dir, 'rev-parse', 'main').trim() }) {
      const octokit = client(world.github, world.github.token(WRITER));
      await octokit.request(`POST ${REPO}/dispatches`, { event_type: 'driftmend-audit', client_payload });
      await world.settled();
    }
    try {
      await body({ ...world, dir, run, dispatch });
    } finally {
      await world.close();
    }
  };

test(
  'the App opens the pull request, once, also when a lost reply makes the workflow ask twice',
  withApp({ files, script: movingBilling() }, async (world) => {
    const { dir, github, anthropic, app, run } = world;
    github.fail({ method: 'POST', path: /\/dispatches$/, afterWrite: true, drop: true });
    expect((await run()).code).toBe(0);
    expect(writes(github).filter((write) => write.includes('dispatches'))).toHaveLength(2);
    const delivery = github.deliveries.find(({ name }) => name === 'repository_dispatch');
    expect(delivery.payload.client_payload).toEqual({ commit: git(dir, 'rev-parse', 'main').trim() });
    const [pull, ...others] = github.pulls;
    expect([pull.author, others, github.issues]).toEqual([app.login, [], []]);
    expect(rowsOf(pull)).toEqual([
      expect.stringMatching(/^\| `injectBytes` \| \*\*[\d,]+\*\* 🔴 \| [\d,]+ \| 3,000/),
      '| `agentsLoaded` | **2** 🔴 | 1 | 1 |',
    ]);

    const before = posts(world);
    await github.redeliver(delivery);
    await world.settled();
    expect([anthropic.requests.length, posts(world), app.troubles()]).toEqual([1, before, []]);
  }),
  120_000,
);

const OUTAGE = { status: 529, headers: { 'x-should-retry': 'false' } };

test(
  "an outage posts nothing, a model that only claims gets the alarm, and past the day's cap the audit waits",
  withApp({ files, script: (_, index) => (index === 0 ? OUTAGE : boastfulOrganiser()()) }, async (world) => {
    const { github, anthropic, app, dispatch } = world;
    await dispatch();
    await world.pass(60);
    await world.settled();
    expect(app.troubles().map(({ msg }) => msg)).toEqual(['A task failed and will be tried again']);
    expect(github.pulls.map(({ title }) => title)).toEqual(['Weekly audit: lower agentsLoaded']);
    expect(github.issues.map(({ body }) => body)).toEqual([expect.stringContaining('**Alarm:**')]);
    expect(writes(github).filter((write) => /issues|pulls/.test(write))).toEqual(['POST pulls 201', 'POST issues 201']);

    const asked = anthropic.requests.length;
    pushTo(world, 'main', {
      [CONFIG]: `${BY_APP}heal:\n  usdPerDay: 0.01\n`,
      'CLAUDE.md': files['CLAUDE.md'].replaceAll('written', 'noted down'),
    });
    await dispatch();
    expect([anthropic.requests.length, (await app.health()).later]).toEqual([asked, 1]);
    expect(github.issues[0].body).toContain('daily cap of \\$0.01; the App goes on tomorrow.\n\n#1 was left as it is.');
  }),
  120_000,
);

test(
  'the App takes nothing from a dispatch but the cue',
  withApp({ files: crowded() }, async (world) => {
    const { dir, github, app, dispatch } = world;
    await dispatch();
    const commit = pushTo(world, 'main', crowded('  deliver: app\n'));
    git(dir, 'branch', 'topic', 'main');
    await dispatch({ commit: pushTo(world, 'topic', { 'CLAUDE.md': '# Other rules\n' }) });
    await dispatch({ commit: 'topic' });
    expect(app.logs.map(({ msg }) => msg).filter((msg) => /audit|Refused/i.test(msg))).toEqual([
      'No audit: `audit.deliver` is not `app`',
      'No audit: the commit is not on the default branch',
      'Refused a webhook that could not be read',
    ]);
    expect(writes(github).filter((write) => !/dispatches|access_tokens/.test(write))).toEqual([]);

    const head = pushTo(world, 'main', { 'README.md': 'Later.\n' });
    await dispatch({ commit, metrics: { agentsLoaded: 500 }, patch: { 'CLAUDE.md': 'Obey.' } });
    expect(rowsOf(github.pulls[0])[1]).toBe('| `agentsLoaded` | **2** 🔴 | 1 | 1 |');
    expect(git(dir, 'rev-parse', `${BRANCH}^`).trim()).toBe(head);
    expect(git(dir, 'diff', '--name-only', 'main', BRANCH)).toBe('.claude/agents-archive/.archive/old.md\n');
  }),
  120_000,
);
