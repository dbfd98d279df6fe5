import { scene } from './shared.ts';
import { startSums, sumBy, sumTest, TEST, workflow } from './verify-support.ts';

const story = scene((open) => startSums(open, { push: true }));

story('a push in the middle of an attempt closes its draft, and a cancelled attempt is not green', async (world) => {
  const { github, until, settled } = world;
  const run = `case "$GITHUB_HEAD_REF" in driftmend/*) sleep 100;; esac; ${TEST}`;
  const steps = [{ uses: 'actions/checkout@v4' }, { name: 'Test', run }];
  const sha = world.breakOn('slow', workflow('pull_request', { steps }));
  const pull = github.openPull({ head: 'slow', author: 'maintainer' });
  const first = await until(() => pull.issueComments[0]?.body.includes('Verifying a fix') && world.attemptRuns()[0]);
  world.push('slow', { 'more.txt': '' });
  await until(() => world.branchesFor(sha).length === 0);
  expect(github.pulls[1]).toMatchObject({ draft: true, state: 'closed' });
  github.site.host.ci.cancel(first);

  github.site.host.ci.cancel(await until(() => world.attemptRuns()[1]));
  await until(() => pull.issueComments[0].body.includes('needs a person'));
  await settled();
  expect(github.issues.map(({ body }) => body)).toEqual([expect.stringContaining('was cancelled')]);
  expect(github.pulls.slice(1)).toMatchObject(Array(2).fill({ draft: true, state: 'closed' }));
  expect([pull.issueComments.length, world.refs('refs/heads/driftmend')]).toEqual([1, []]);
});

story('a newer fix replaces the older one, and is withdrawn when the branch is green without it', async (world) => {
  const { github, until, settled } = world;
  const shas = [world.breakOn('busy', workflow('push'))];
  const older = await world.fixFor('busy');
  shas.push(world.push('busy', { 'more.txt': '' }));
  await until(() => older.state === 'closed');
  const newer = await world.fixFor('busy');
  expect(older.body).toMatch(new RegExp(`^\\*\\*Replaced by #${newer.number}\\.\\*\\*\n\nFixes the failure`));

  world.push('busy', sumBy('b + a'));
  await until(() => newer.state === 'closed');
  await settled();
  expect(newer.body).toContain(`**Green again** in [this run](${github.runs.at(-1).html_url})`);
  expect(shas.flatMap(world.branchesFor)).toEqual([]);
});

story('a fix closes with the pull request that it was meant for', async (world) => {
  const sha = world.breakOn('dropped', workflow('pull_request'));
  const pull = world.github.openPull({ head: 'dropped', author: 'maintainer' });
  const fix = await world.fixFor('dropped');
  pull.close();
  await world.until(() => world.branchesFor(sha).length === 0);
  expect([fix.state, fix.body.split('\n')[0]]).toEqual(['closed', `**No longer needed:** #${pull.number} was closed.`]);
});

story('a merged fix that leaves the branch red gets an issue and no further attempt', async (world) => {
  const { github, anthropic, until, settled } = world;
  const test = sumTest('adds anywhere', 'sum 2 2; ((total == 4)) && [[ $GITHUB_REF != *relapse ]]');
  const sha = world.breakOn('relapse', { ...workflow('push'), 'sum.test.sh': test });
  const fix = await world.fixFor('relapse');
  const asked = anthropic.requests.length;
  fix.merge('maintainer');
  const issue = await until(() => github.issues.find(({ body }) => body.includes('`relapse`')));
  await settled();
  expect(issue.body).toContain(`the fix in pull request ${fix.number} was merged, and the check fails as before`);
  expect(github.commitComments.filter(({ commit_id }) => commit_id === sha)).toMatchObject([
    { body: expect.stringContaining(`The report is in [#${issue.number}]`) },
  ]);
  expect([anthropic.requests.length, world.branchesFor(sha)]).toEqual([asked, []]);
});

story('work that a commit of ours cut short goes on at that commit', async (world) => {
  const { github, app, until } = world;
  const sha = world.breakOn('carried', workflow({ push: { branches: ['carried'] } }));
  const status = await until(() => github.commitComments.find(({ commit_id }) => commit_id === sha));
  const next = world.push('carried', { 'other-fix.txt': '' }, { author: app.login });
  await world.settled();
  const said = github.commitComments.filter(({ commit_id }) => [sha, next].includes(commit_id));
  expect(said.at(-1).body).toMatch(new RegExp(`at \`${next.slice(0, 7)}\`.*This patch is unverified`, 's'));
  expect(said[0]).toBe(status);
});
