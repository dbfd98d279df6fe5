import { answers, idIn, placed, RENAME, TABS, visible } from '../../action/support.ts';
import { RETRIES, scriptedChecker } from '../../anthropic/claims.ts';
import { scriptedDiagnostician } from '../../anthropic/diagnostician.ts';
import { scriptedHealer } from '../../anthropic/healer.ts';
import { WRITER } from '../../github/fixture.ts';
import { runAction } from '../../github/runner.ts';
import { git } from '../../support/repo.ts';
import { BROKEN, CONFIG, DAY, replies, startTotal, statuses } from '../story.ts';
import { scene } from './shared.ts';

const STRANGER = { author: 'stranger', fork: true };
const FILES = { ...RENAME.base, 'docs/CLAUDE.md': TABS.base['CLAUDE.md'], [CONFIG]: 'heal:\n  push: true\n' };
const story = scene((open) => startTotal(open, FILES));

const summaryOf = (pull) => pull.issueComments.find(({ body }) => body.startsWith('<!-- driftmend:summary '));

story(
  "a stranger's fork gets the retry, and a diagnosis on a maintainer's word, and nothing is pushed or filed",
  async (world) => {
    const { github, anthropic, dir, say } = world;
    const pull = world.propose('patch-1', { ...BROKEN, flaky: '' }, STRANGER);
    await world.status(pull, 'until someone with write access comments `/driftmend heal`');
    expect(github.runs.filter((run) => run.head_sha === pull.headSha)).toMatchObject([{ run_attempt: 2 }]);
    expect(await say(pull, 'stranger', '/driftmend heal')).toMatch(/^Only people with write access/);
    expect(anthropic.requests).toEqual([]);

    expect(await say(pull, 'maintainer', '/driftmend heal')).toBe('Working on 1 failure.');
    const held = await world.status(pull, 'This patch is unverified');
    expect(held).toContain('+total = 4');
    expect(held).not.toContain('/driftmend verify');
    expect(await say(pull, 'maintainer', '/driftmend verify')).toMatch(/^A fork's code is never pushed/);

    world.script = scriptedHealer([{ notCode: 'The runner is broken.' }]);
    world.push('patch-1', { flaky: null });
    await world.status(pull, 'until someone with write access comments');
    await say(pull, 'maintainer', '/driftmend heal');
    expect(await world.status(pull, 'needs a person')).toContain('The runner is broken');
    expect([statuses(pull).length, github.issues, git(dir, 'branch', '--list', 'driftmend/*')]).toEqual([1, [], '']);
  },
);

story(
  "a stranger's fork gets the rules alone until a maintainer asks, and the Action repeats nothing",
  async (world) => {
    const { github, anthropic, app, until, settled } = world;
    world.script = scriptedDiagnostician([{ ...TABS.script[0], path: 'docs/CLAUDE.md' }]);
    const asked = anthropic.requests.length;
    const pull = world.propose('patch-2', { ...RENAME.change, 'docs/CLAUDE.md': TABS.change['CLAUDE.md'] }, STRANGER);
    expect((await until(() => summaryOf(pull))).body).toContain('write access comments `/driftmend review`');
    expect([placed(pull), anthropic.requests.length]).toEqual([['CLAUDE.md:3 RIGHT suggestion'], asked]);

    await world.say(pull, 'maintainer', '/driftmend review');
    await until(() => pull.reviewComments.length === 2);
    const [stale, conflict] = pull.reviewComments;
    const token = github.token(WRITER);
    await runAction(github, { event: pull.event(), token });
    const { event } = pull.comment('maintainer', `/driftmend reject ${idIn(conflict)} Scripts are special`);
    await runAction(github, { event, eventName: 'issue_comment', token });
    await until(() => answers(pull).length > 0);
    pull.acceptSuggestions(stale.id);
    await until(() => visible(stale).startsWith('**Healed'));
    await settled();
    expect(answers(pull)).toEqual([expect.stringMatching(/^Rejected/)]);
    const bots = [...pull.reviewComments, ...pull.issueComments].filter(({ user }) => user.type === 'Bot');
    expect(bots.map(({ user }) => user.login)).toEqual(Array(5).fill(app.login));
  },
);

story(
  "the App reviews Dependabot, and leaves the Action the repository's own pull requests and those it has reviewed",
  async (world) => {
    const { github, app, until, settled } = world;
    world.script = scriptedDiagnostician([]);
    const own = world.propose('own', RENAME.change);
    const bump = world.propose('bump', RENAME.change, { author: 'dependabot[bot]' });
    await until(() => summaryOf(bump));
    await settled();
    expect([placed(bump), own.reviewComments, own.issueComments]).toEqual([['CLAUDE.md:3 RIGHT suggestion'], [], []]);

    github.deliverTo(undefined);
    const taken = world.propose('taken', { ...RENAME.change, 'more.txt': '' }, STRANGER);
    await runAction(github, { event: taken.event(), token: github.token(WRITER) });
    github.deliverTo(app.webhookUrl);
    taken.comment('maintainer', `/driftmend reject ${idIn(taken.reviewComments[0])} It is meant`);
    await settled();
    const authors = [...taken.reviewComments, ...taken.issueComments].map(({ user }) => user.login);
    expect(authors).toEqual(['github-actions[bot]', 'github-actions[bot]', 'maintainer']);
  },
);

story('a `/driftmend review` that only the sweep finds is followed by its review', async (world) => {
  const { github, app } = world;
  world.script = scriptedDiagnostician([{ ...TABS.script[0], path: 'docs/CLAUDE.md' }]);
  const pull = world.propose('patch-3', { ...RENAME.change, 'docs/CLAUDE.md': TABS.change['CLAUDE.md'] }, STRANGER);
  await world.settled();
  expect(pull.reviewComments).toHaveLength(1);
  github.deliverTo(undefined);
  pull.comment('maintainer', '/driftmend review');
  await world.pass(DAY);
  github.deliverTo(app.webhookUrl);
  expect(replies(pull)).toEqual([expect.stringMatching(/^A model may now review/)]);
  expect(pull.reviewComments).toHaveLength(2);
});

const reading = scene((open) => startTotal(open, { ...RETRIES.base, [CONFIG]: 'readCode: true\n' }));

reading("with `readCode`, a fork's code reaches the model only on a maintainer's word", async (world) => {
  const { anthropic, until } = world;
  world.script = scriptedChecker([RETRIES.statement]);
  const pull = world.propose('patch-1', RETRIES.change, STRANGER);
  await world.settled();
  expect(anthropic.requests).toEqual([]);

  await world.say(pull, 'maintainer', '/driftmend review');
  expect((await until(() => summaryOf(pull))).body).toContain('Checked 1 of 1 statement against the code.');
  expect(placed(pull)).toEqual(['src/upload.ts:2 RIGHT diff']);
  expect(JSON.stringify(anthropic.requests)).not.toContain('only-in-env');
});
