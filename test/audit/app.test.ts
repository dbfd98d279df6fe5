import { writes } from '../action/support.ts';
import { boastfulOrganiser, scriptedOrganiser } from '../anthropic/organiser.ts';
import { startWorld } from '../app/support.ts';
import { client, REPO, WRITER } from '../github/fixture.ts';
import { git, repoWith } from '../support/repo.ts';
import { BRANCH, CONFIG, checkOut, crowded, posts, pushTo, rowsOf, scheduledRun } from './action-support.ts';
import { bloatedFiles, linesLost } from './bloated.ts';

const BY_APP = 'audit:\n  deliver: app\n';
const files = { ...bloatedFiles(), [CONFIG]: BY_APP };

const withApp =
  ({ files, ...options }, body) =>
  async () => {
    const dir = repoWith(files);
    const world = await startWorld(dir, options);
    /** The workflow has no key, and may not write to pull requests or issues. */
    async function run() {
      const result = await scheduledRun(world.github, { permissions: { contents: 'write' } });
      await world.settled();
      return result;
    }
    try {
      await body({ ...world, dir, run });
    } finally {
      await world.close();
    }
  };

test.concurrent(
  'the App opens the pull request, once, and the merged repair is green',
  withApp({ files, script: scriptedOrganiser() }, async (world) => {
    const { dir, github, anthropic, app, run } = world;
    expect((await run()).code).toBe(0);
    const delivery = github.deliveries.find(({ name }) => name === 'repository_dispatch');
    expect(delivery.payload.client_payload).toEqual({ commit: git(dir, 'rev-parse', 'main').trim() });
    const [pull] = github.pulls;
    expect([pull.author, github.issues]).toEqual([app.login, []]);
    expect(rowsOf(pull)).toEqual([
      expect.stringMatching(/^\| `injectBytes` \| \*\*[\d,]+\*\* 🔴 \| [\d,]+ \| 40,000/),
      '| `agentsLoaded` | **99** 🔴 | 42 | 60 |',
    ]);

    const [asked, before] = [anthropic.requests.length, posts(world)];
    await github.redeliver(delivery);
    await run();
    expect([anthropic.requests.length, posts(world)]).toEqual([asked, before]);

    pull.merge();
    expect(linesLost(files, checkOut(dir, 'main'))).toEqual([]);
    const merged = posts(world);
    expect((await run()).outputs.verdict).toBe('none');
    expect([posts(world), app.troubles()]).toEqual([merged, []]);
  }),
  120_000,
);

test.concurrent(
  "past the day's cap no model is asked; a model that only claims gets the alarm",
  withApp(
    { files: { ...files, [CONFIG]: `${BY_APP}heal:\n  usdPerDay: 0.01\n` }, script: boastfulOrganiser() },
    async (world) => {
      const { github, anthropic, run } = world;
      await run();
      expect(anthropic.requests).toEqual([]);
      expect(github.pulls.map(({ title }) => title)).toEqual(['Weekly audit: lower agentsLoaded']);
      expect(github.issues[0].body).toContain('Needs human: `injectBytes` stays at');

      pushTo(world, 'main', { [CONFIG]: BY_APP });
      await run();
      expect(github.issues.map(({ body }) => body)).toEqual([expect.stringContaining('**Alarm:**')]);
    },
  ),
  120_000,
);

test.concurrent(
  'the App takes nothing from a dispatch but the cue',
  withApp({ files: crowded() }, async (world) => {
    const { dir, github, app, settled } = world;
    const octokit = client(github, github.token(WRITER));
    async function dispatch(client_payload) {
      await octokit.request(`POST ${REPO}/dispatches`, { event_type: 'driftmend-audit', client_payload });
      await settled();
    }
    await dispatch({ commit: git(dir, 'rev-parse', 'main').trim() });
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
