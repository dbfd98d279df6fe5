import { said, visible } from '../action/support.ts';
import { scriptedOrganiser } from '../anthropic/organiser.ts';
import { git } from '../support/repo.ts';
import { archived, BRANCH, crowded, posts, pushTo, rowsOf, withSchedule } from './action-support.ts';
import { bloatedFiles } from './bloated.ts';

const states = (list) => list.map(({ state }) => state);
const tipOf = (dir) => git(dir, 'rev-parse', BRANCH).trim();

test.concurrent(
  "the one pull request follows the default branch, until it has a person's commit",
  withSchedule({ files: crowded() }, async (world) => {
    const { dir, github, run } = world;
    await run();
    const head = pushTo(world, 'main', archived('older'));
    await run();
    expect(github.pulls.map((pull) => rowsOf(pull)[1])).toEqual(['| `agentsLoaded` | **3** 🔴 | 1 | 1 |']);
    expect(git(dir, 'rev-parse', `${BRANCH}^`).trim()).toBe(head);

    const theirs = pushTo(world, BRANCH, { 'notes.md': 'Mine.\n' }, { amend: true });
    pushTo(world, 'main', archived('oldest'));
    await run();
    expect([tipOf(dir), states(github.pulls)]).toEqual([theirs, ['open']]);
    expect(visible(github.issues[0])).toMatch(/^- This week's repair was not pushed, .* Merge #1, or close it/);
  }),
);

test.concurrent(
  'a closed repair is not offered again, another is, and one that is no longer needed is withdrawn',
  withSchedule({ files: crowded() }, async (world) => {
    const { dir, github, run } = world;
    await run();
    github.pulls[0].close('contributor');
    git(dir, 'branch', '--delete', '--force', BRANCH);
    pushTo(world, 'main', { 'CLAUDE.md': '# Rules\n\nBe very brief.\n' });
    const before = posts(world);
    expect((await run()).summary).toContain('was closed, and holds the same repair');
    expect(posts(world)).toEqual(before);

    pushTo(world, 'main', archived('older'));
    await run();
    expect(states(github.pulls)).toEqual(['closed', 'open']);

    pushTo(world, 'main', Object.fromEntries(Object.keys(archived('old', 'older')).map((path) => [path, null])));
    await run();
    expect([states(github.pulls), git(dir, 'branch', '--list', BRANCH)]).toEqual([['closed', 'closed'], '']);
    expect(visible(github.pulls[1])).toBe('Closed: the latest audit has no repair to offer.');
  }),
);

test.concurrent(
  'where Actions may not open pull requests, the issue has a compare link and names the setting',
  withSchedule({ files: crowded(), github: { actionsMayNotOpenPulls: true } }, async (world) => {
    const { github, chat, run } = world;
    const link = `${github.site.web}/compare/main...${BRANCH}?expand=1`;
    const setting = 'Allow GitHub Actions to create and approve pull requests';
    const first = await run();
    expect([first.code, ...said(first)]).toEqual([
      0,
      `warning: Open the repair at ${link}, or switch on "${setting}".`,
    ]);
    for (const text of [link, setting, 'Change log']) expect(github.issues[0].body).toContain(text);
    expect(chat.messages[0]).toContain(link);

    const before = posts(world);
    await run();
    expect(posts(world)).toEqual(before);

    github.options.actionsMayNotOpenPulls = false;
    await run();
    expect([states(github.pulls), states(github.issues)]).toEqual([['open'], ['closed']]);
  }),
);

test.concurrent(
  'a missing permission is named, and neither a lost reply nor a dead webhook loses or repeats anything',
  withSchedule({ files: crowded() }, async ({ github, chat, run }) => {
    const denied = await run({ permissions: { contents: 'read', 'pull-requests': 'write', issues: 'write' } });
    expect([denied.code, ...said(denied)]).toEqual([2, expect.stringContaining('Add `contents: write`')]);
    expect(denied.summary).toContain('`agentsLoaded`');
    expect(chat.messages[0]).toContain('Nothing could be delivered');

    github.fail({ method: 'POST', path: /\/pulls$/, afterWrite: true, status: 502 });
    const result = await run({ inputs: { 'slack-webhook': `${chat.url}/gone` } });
    expect([result.code, states(github.pulls), ...said(result)]).toEqual([
      0,
      ['open'],
      'warning: The slack webhook answered 404, so it was not told. Check its address.',
    ]);
    expect(chat.messages[1]).toContain(`${github.site.web}/pull/1`);
  }),
);

test.concurrent(
  "a week without the model's answer leaves its earlier repair on offer",
  withSchedule({ files: bloatedFiles(), script: scriptedOrganiser() }, async (world) => {
    const { dir, github, run } = world;
    await run();
    const [tip, body] = [tipOf(dir), github.pulls[0].body];
    pushTo(world, 'main', { 'CLAUDE.md': `${git(dir, 'show', 'main:CLAUDE.md')}\n- One more note.\n` });
    const refused = await run({ env: { ANTHROPIC_API_KEY: 'expired' } });
    expect(said(refused)).toEqual([expect.stringMatching(/^warning: The model's repairs may be missing: /)]);
    expect([tipOf(dir), github.pulls[0].body]).toEqual([tip, body]);
  }),
);
