import fs from 'node:fs';
import path from 'node:path';
import { BROKEN, CONFIG, MENDED, replies, settingTo, statuses, TOTAL } from '../app/story.ts';
import { WRITER } from '../github/fixture.ts';
import { addArtifact } from '../github/routes/artifacts.ts';
import { runAction } from '../github/runner.ts';
import { scratch } from '../support/process.ts';
import { git, writeFiles } from '../support/repo.ts';
import {
  checkOut,
  commandIn,
  FILES,
  failing,
  failingMain,
  NEAT,
  patchOf,
  textAt,
  UGLY,
  upload,
} from './fix-support.ts';
import { CI, withHealing } from './heal-support.ts';
import { answers, idIn, RENAME, said, writes } from './support.ts';

const PRETTIER = path.resolve('node_modules/.bin');

const fixIn = (github, workspace, run, more, env) =>
  runAction(github, {
    eventName: 'push',
    event: {},
    inputs: { mode: 'fix', run, 'github-token': '', ...more },
    env: { GITHUB_WORKSPACE: workspace, PATH: `${PRETTIER}${path.delimiter}${process.env.PATH}`, ...env },
  });

test(
  'a formatting failure goes from red to an accepted suggestion, with no key, and a repeat doubles nothing',
  withHealing({ files: FILES }, async (world) => {
    const { dir, github, afterCi, attemptsOn } = world;
    const pull = world.propose('ugly', { 'a.js': `${UGLY}export const b = 2;\nexport function c() { return 3; }\n` });
    const workspace = checkOut(dir, pull.headSha);
    writeFiles(workspace, { 'report.txt': 'left by the job\n', 'sum.txt': 'edited by the job\n' });
    await github.ciIdle();
    const { length } = github.requests;
    const fixed = await fixIn(github, workspace, 'test -z "$INPUT_MODE"\nprettier --check a.js');
    expect(fixed).toMatchObject({ code: 0, annotations: [], outputs: { outcome: 'fixed' } });
    expect(github.requests.length).toBe(length);
    expect(git(workspace, 'status', '--short').trim().split('\n')).toEqual(['M sum.txt', '?? report.txt']);
    git(workspace, 'apply', '--check', fixed.outputs.patch);

    await upload(world, 'ugly', fs.readFileSync(fixed.outputs.patch));
    await afterCi('ugly');
    const written = writes(github).filter((write) => !/ git\//.test(write));
    await afterCi('ugly');
    await world.onSchedule();
    expect(writes(github).filter((write) => !/ git\//.test(write))).toEqual(written);
    expect([pull.reviews.length, pull.reviewComments.length, github.issues]).toEqual([1, 2, []]);
    expect(statuses(pull)).toEqual([expect.stringContaining('Accept the suggested changes')]);

    pull.acceptSuggestions(pull.reviewComments.map(({ id }) => id));
    await github.ciIdle();
    expect(textAt(dir, 'ugly', 'a.js')).toBe(`${NEAT}export const b = 2;\nexport function c() {\n  return 3;\n}\n`);
    expect(attemptsOn('ugly').at(-1)).toBe('1 success');

    const results = [];
    for (const run of ['true', 'false', '']) results.push(await fixIn(github, workspace, run));
    results.push(await fixIn(github, workspace, 'true', { 'anthropic-api-key': 'dummy' }));
    expect(results.map(({ code, outputs }) => [code, outputs])).toEqual([
      [0, { outcome: 'green', patch: '' }],
      [0, { outcome: 'unfixed', patch: '' }],
      [2, {}],
      [2, {}],
    ]);

    // In a container job, the checkout belongs to another user.
    const refused = await fixIn(github, workspace, 'true', {}, { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' });
    expect(said(refused)).toEqual([expect.stringContaining('git config --global --add safe.directory')]);
  }),
);

test(
  'a configured generator mends a shallow checkout whose check has already run it',
  withHealing(
    { files: { 'out.txt': 'stale\n', [CONFIG]: 'heal:\n  fixers: [cp sum.txt out.txt]\n' } },
    async (world) => {
      const workspace = scratch();
      git(workspace, 'clone', '--quiet', '--depth=1', '--branch=main', `file://${world.dir}`, '.');
      writeFiles(workspace, { 'out.txt': TOTAL['sum.txt'] });
      const { outputs } = await fixIn(world.github, workspace, 'cp sum.txt out.txt; git diff --exit-code');
      expect(outputs.outcome).toBe('fixed');
      expect(fs.readFileSync(outputs.patch, 'utf8')).toBe(patchOf(world.dir, 'main', { 'out.txt': TOTAL['sum.txt'] }));
    },
  ),
);

test(
  "a patch outside the diff is committed on a maintainer's `/driftmend apply`, and never to a fork or for Dependabot",
  withHealing({ files: { ...FILES, 'old.txt': 'old\n' } }, async (world) => {
    const { dir, afterCi, command } = world;
    const files = { 'a.js': NEAT, 'yarn.lock': '# lock\n', 'old.txt': null, 'über b.txt': 'no newline' };
    const pull = await failing(world, 'wide', files);
    const { headSha } = pull;
    const fork = await failing(world, 'forked', files, { author: 'stranger', fork: true });
    const bump = await failing(world, 'bump', files, { author: 'dependabot[bot]' });
    await afterCi('wide');
    expect(statuses(pull)[0]).toContain('**Review the lock files,** which the guard does not read: `yarn.lock`.');
    expect(pull.reviews).toEqual([]);

    for (const other of [fork, bump]) {
      await afterCi(other === fork ? 'forked' : 'bump');
      expect([commandIn(other), statuses(other)]).toEqual([undefined, [expect.stringContaining('`git apply`')]]);
      await command(other, 'maintainer', commandIn(pull));
      expect(replies(other)).toEqual(['Driftmend does not commit this patch. Apply it yourself.']);
    }
    const line = commandIn(pull);
    await command(pull, 'stranger', line);
    expect(git(dir, 'rev-parse', 'wide').trim()).toBe(headSha);
    await command(pull, 'maintainer', line);
    await command(pull, 'maintainer', line);
    expect(replies(pull).map((reply) => reply.slice(0, 13))).toEqual([
      'Only people w',
      'Committing th',
      'No such patch',
    ]);
    expect(git(dir, 'rev-parse', 'wide^').trim()).toBe(headSha);
    expect(git(dir, 'diff', '--full-index', headSha, 'wide').trim()).toBe(patchOf(dir, headSha, files).trim());
    expect(statuses(pull)).toEqual([expect.stringContaining("**The fixers' patch is committed**")]);
  }),
);

test(
  "`/driftmend heal` passes over the fixers' patch only where there is a model to ask",
  withHealing({ script: [settingTo(4)] }, async (world) => {
    const pull = await failing(world, 'topic', MENDED, {}, BROKEN);
    await world.afterCi('topic');
    const offered = statuses(pull);
    for (const verb of ['heal', 'stop', 'heal']) {
      const { event } = pull.comment('maintainer', `/driftmend ${verb}`);
      await world.start('issue_comment', event, { env: { ANTHROPIC_API_KEY: '' } });
      expect(statuses(pull)).toEqual(verb === 'heal' ? offered : [expect.stringContaining('**Stopped:**')]);
    }
    expect(replies(pull)[0]).toMatch(/^Working on 1 failure.\n\nThere is no model to ask: no Anthropic API key/);
    expect([commandIn(pull), pull.reviews.length]).toEqual([expect.stringContaining('patch-'), 1]);

    await world.command(pull, 'maintainer', '/driftmend heal');
    expect(statuses(pull)).toEqual([expect.stringContaining('/driftmend verify')]);
  }),
);

test(
  "commands in a review thread, a fork's too, are answered there once, by the next job",
  withHealing({ files: FILES }, async (world) => {
    const { dir, github } = world;
    const pull = await failing(world, 'thread', { 'a.js': NEAT });
    const fork = await failing(world, 'forked', { 'a.js': NEAT }, { author: 'stranger', fork: true });
    await world.afterCi('thread');
    const say = (on, login, text) => on.reply(login, on.reviewComments[0].id, text).event;
    say(fork, 'maintainer', '/driftmend stop');
    say(pull, 'stranger', commandIn(pull));
    say(pull, 'maintainer', '/driftmend verify');
    await world.onSchedule();
    const event = say(pull, 'maintainer', commandIn(pull));
    await runAction(github, { eventName: 'pull_request_review_comment', event, token: github.token(WRITER) });
    for (const _ of [1, 2]) await world.onSchedule();

    expect([replies(fork), answers(pull)]).toEqual([['Stopped work on 1 failure.'], []]);
    expect(replies({ issueComments: [], reviewComments: pull.reviewComments })).toEqual([
      expect.stringMatching(/^Only people with write/),
      'No patch is waiting here.',
      "Committing the fixers' patch.",
    ]);
    expect(textAt(dir, 'thread', 'a.js')).toBe(NEAT);
  }),
);

/** Gives a bare `apply` to both workflows. It is dated, since GitHub's times are whole seconds. */
async function applyBare({ github, start }, pull, at = new Date(Date.now() + 1000).toISOString()) {
  const { comment, event } = pull.comment('maintainer', '/driftmend apply');
  comment.created_at = at;
  await runAction(github, { eventName: 'issue_comment', event, token: github.token(WRITER) });
  await start('issue_comment', event);
}

test(
  'a bare `/driftmend apply` commits the one patch that was shown before it, and not one that took its place since',
  withHealing({ files: FILES }, async (world) => {
    const { dir, afterCi } = world;
    const pull = await failing(world, 'bare', { 'a.js': NEAT, 'first.txt': '1\n' });
    await afterCi('bare');
    const firstShownAt = pull.issueComments[0].updated_at;
    const sha = world.push('bare', { 'notes.txt': '' });
    await upload(world, 'bare', patchOf(dir, sha, { 'a.js': NEAT, 'second.txt': '2\n' }));
    // This job's sweep shows the second patch.
    await applyBare(world, pull);
    const line = commandIn(pull);
    await applyBare(world, pull, firstShownAt);
    expect(git(dir, 'rev-parse', 'bare').trim()).toBe(sha);
    await applyBare(world, pull);
    expect([replies(pull), answers(pull)]).toEqual([
      [
        'No patch of the fixers is waiting here.',
        expect.stringMatching(new RegExp(`^This comment is not newer than the patch.*\\n${line}\\n`, 's')),
        "Committing the fixers' patch.",
      ],
      [],
    ]);
    expect(git(dir, 'diff', '--name-only', sha, 'bare')).toBe('a.js\nsecond.txt\n');
  }),
);

test(
  "beside an open finding, a bare `/driftmend apply` is answered with both commands, and in its thread it is the finding's",
  withHealing({ files: { ...FILES, ...RENAME.base } }, async (world) => {
    const { dir, github } = world;
    const pull = await failing(world, 'both', { 'a.js': NEAT }, {}, { 'a.js': UGLY, ...RENAME.change });
    const { headSha } = pull;
    await runAction(github, { event: pull.event() });
    await world.afterCi('both');
    const [finding, suggestion] = pull.reviewComments;
    await applyBare(world, pull);
    expect(replies(pull)).toEqual([expect.stringMatching(/^More than one change is waiting here/)]);
    for (const line of [commandIn(pull), `/driftmend apply ${idIn(finding)}`]) expect(replies(pull)[0]).toContain(line);

    for (const { id } of [suggestion, finding]) {
      const { event } = pull.reply('maintainer', id, '/driftmend apply');
      await runAction(github, { eventName: 'pull_request_review_comment', event, token: github.token(WRITER) });
    }
    expect(answers(pull)).toEqual([
      expect.stringMatching(/^Which finding.*For the fixers' patch/s),
      expect.stringMatching(/^Applied in/),
    ]);
    expect(git(dir, 'diff', '--name-only', headSha, 'both')).toBe('CLAUDE.md\n');
  }),
);

test(
  '`heal.autofix` commits formatting at once, but not twice in a row, and nothing but formatting',
  withHealing({ files: { ...FILES, [CONFIG]: 'heal:\n  autofix: true\n' }, login: 'healer[bot]' }, async (world) => {
    const { dir, afterCi } = world;
    const stillUgly = 'export const a   = 1;\n';
    const pull = await failing(world, 'auto', { 'a.js': stillUgly });
    await afterCi('auto', { inputs: { 'wait-minutes': 0 } });
    expect(textAt(dir, 'auto', 'a.js')).toBe(stillUgly);
    await upload(world, 'auto', patchOf(dir, git(dir, 'rev-parse', 'auto').trim(), { 'a.js': NEAT }));
    await afterCi('auto');
    expect([textAt(dir, 'auto', 'a.js'), pull.reviewComments.length]).toEqual([stillUgly, 1]);

    const other = await failing(world, 'value', { 'a.js': 'export const a = 2;\n' });
    await afterCi('value');
    expect([textAt(dir, 'value', 'a.js'), other.reviewComments.length]).toEqual([UGLY, 1]);
  }),
);

test(
  'a forged patch is refused with the reason, and changes nothing',
  withHealing({ files: { ...FILES, [CONFIG]: 'heal:\n  autofix: true\n' } }, async (world) => {
    const { dir, github } = world;
    const victim = world.propose('victim', { 'a.js': 'export const v = 1\n' });
    const adding = (pull) => patchOf(dir, pull.headSha, { 'new.txt': 'new\n' });
    const forgeries = [
      [{ [CI]: `${TOTAL[CI]}      - run: env\n` }, 'This file defines the checks'],
      [{ 'a.js': `// @ts-nocheck\n${NEAT}` }, 'the guard refused it at a.js'],
      [(pull) => adding(pull).replaceAll('/new.txt', '/../new.txt'), 'a path outside the tree'],
      [(pull) => adding(pull).replaceAll('/new.txt', '/a.js/new.txt'), 'is not a plain file'],
      [(pull) => adding(pull).replace('100644', '120000'), 'only edits, adds and deletes text files'],
      [(pull) => adding(pull).replace('+new', '+other'), 'only edits, adds and deletes text files'],
      [() => patchOf(dir, victim.headSha, { 'a.js': 'export const v = 1;\n' }), 'another version of a.js'],
      [() => ' '.repeat(2 ** 20 + 1), 'it is over 1 MiB'],
    ];
    const pulls = [];
    for (const [at, [forgery]] of forgeries.entries()) pulls.push(await failing(world, `forged-${at}`, forgery));
    const heads = git(dir, 'for-each-ref', 'refs/heads');
    // Its sweep finds the later runs.
    await world.afterCi('forged-0');
    expect(pulls.map((pull) => /patch was not used: .*/.exec(statuses(pull)[0])?.[0])).toEqual(
      forgeries.map(([, reason]) => expect.stringContaining(reason)),
    );
    expect(git(dir, 'for-each-ref', 'refs/heads')).toBe(heads);
    expect([victim.issueComments, github.pulls.flatMap(({ reviews }) => reviews)]).toEqual([[], []]);
  }),
);

test(
  'a push that leaves the fault alone repeats no suggestion, and its patch is found among many artifacts and committed',
  withHealing({ files: FILES }, async (world) => {
    const { dir, github, afterCi } = world;
    const pull = await failing(world, 'twice', { 'a.js': NEAT });
    await afterCi('twice');
    const sha = world.push('twice', { 'notes.txt': '' });
    const run = (await world.ending('twice')).workflow_run;
    for (let shard = 0; shard < 100; shard++) addArtifact(github.site, run, `report-${shard}`, new Uint8Array(1));
    await upload(world, 'twice', patchOf(dir, sha, { 'a.js': NEAT }));
    await afterCi('twice');
    await world.command(pull, 'maintainer', commandIn(pull));
    expect([pull.reviews.length, replies(pull)]).toEqual([1, ["Committing the fixers' patch."]]);
    expect(textAt(dir, 'twice', 'a.js')).toBe(NEAT);
  }),
);

test(
  'a run that left no patch is asked again when its re-run fails in another way',
  withHealing(
    {
      files: {
        ...FILES,
        'check.sh': `[ "$GITHUB_RUN_ATTEMPT" = 1 ] && echo 'a.ts:1:1: error TS2307: no module' && exit 1\n${FILES['check.sh']}`,
      },
    },
    async (world) => {
      const pull = world.propose('again', { 'a.js': UGLY });
      await world.afterCi('again');
      const { id } = (await world.ending('again')).workflow_run;
      const token = world.github.token({ login: 'maintainer', permissions: { actions: 'write' } });
      const headers = { authorization: `token ${token}`, 'x-github-api-version': '2022-11-28' };
      const url = `${world.github.url}/repos/acme/widgets/actions/runs/${id}/rerun-failed-jobs`;
      expect((await fetch(url, { method: 'POST', headers })).status).toBe(201);
      await upload(world, 'again', patchOf(world.dir, pull.headSha, { 'a.js': NEAT }));
      await world.afterCi('again');
      expect([world.attemptsOn('again'), pull.reviewComments.length]).toEqual([['2 failure'], 1]);
    },
  ),
);

test(
  'a branch that failed before its pull request was opened gets its suggestions at the next schedule, and its commands at once',
  withHealing(
    { files: { ...FILES, [CI]: TOTAL[CI].replace(/ +branches.*\n.*pull_request:\n/, '') } },
    async (world) => {
      for (const branch of ['early', 'stopped'])
        await upload(world, branch, patchOf(world.dir, world.push(branch, { 'a.js': UGLY }), { 'a.js': NEAT }));
      await world.afterCi('early');
      const [early, stopped] = ['early', 'stopped'].map((head) =>
        world.github.openPull({ head, author: 'maintainer' }),
      );
      await world.command(stopped, 'maintainer', '/driftmend stop');
      await world.onSchedule();
      expect([early.reviews.length, replies(stopped)]).toEqual([1, ['Stopped work on 1 failure.']]);
    },
  ),
);

test(
  "the default branch's patch becomes a pull request, which the next one replaces and a green run withdraws",
  withHealing({ files: FILES }, async (world) => {
    const { dir, github, afterCi } = world;
    await failingMain(world, { 'a.js': NEAT, 'yarn.lock': '# lock\n' });
    await afterCi('main');
    expect(github.pulls).toMatchObject([{ base: 'main', body: expect.stringContaining('`yarn.lock`') }]);
    expect([textAt(dir, github.pulls[0].head, 'a.js'), textAt(dir, 'main', 'a.js')]).toEqual([NEAT, UGLY]);
    expect(github.commitComments).toMatchObject([{ body: expect.stringMatching(/patch:\*\* \[#1\].*Approve/s) }]);

    await failingMain(world, { 'a.js': NEAT }, { 'notes.txt': '' });
    await afterCi('main');
    expect(github.pulls.map(({ state }) => state)).toEqual(['closed', 'open']);

    world.push('main', { 'a.js': NEAT });
    await github.ciIdle();
    await world.onSchedule();
    expect([github.pulls[1].state, github.issues, world.refs('refs/heads/driftmend')]).toEqual(['closed', [], []]);
  }),
);

test(
  "where a pull request starts CI, the default branch's patch waits for a command unless it only formats",
  withHealing({ files: FILES, login: 'healer[bot]' }, async (world) => {
    const { github, afterCi } = world;
    const elsewhere = world.propose('elsewhere', { 'notes.txt': '' });
    await failingMain(world, { 'a.js': 'export const a = 2;\n' });
    await afterCi('main');
    expect([github.pulls.length, world.refs('refs/heads/driftmend')]).toEqual([1, []]);
    await world.command(elsewhere, 'maintainer', commandIn({ issueComments: github.commitComments }));
    expect([github.pulls.length, replies(elsewhere)]).toEqual([2, ["Opening a pull request with the fixers' patch."]]);

    await failingMain(world, { 'a.js': NEAT }, { 'notes.txt': '' });
    await afterCi('main');
    expect(github.pulls.map(({ state }) => state)).toEqual(['open', 'closed', 'open']);
  }),
);

test(
  "the default branch gets an issue where pull requests are refused, or where the run may have had a stranger's code",
  withHealing({ files: FILES, actionsMayNotOpenPulls: true }, async (world) => {
    const { github, afterCi } = world;
    await failingMain(world, { 'a.js': NEAT });
    await afterCi('main');
    expect(github.issues).toMatchObject([{ body: expect.stringMatching(/driftmend-fix-\d+.*git apply.*Switch on/) }]);

    github.options.actionsMayNotOpenPulls = false;
    await failingMain(world, { 'a.js': NEAT }, { 'notes.txt': '' });
    github.runs.findLast(({ path }) => path === CI).event = 'workflow_dispatch';
    await afterCi('main');
    expect(github.issues).toMatchObject([{ body: expect.stringContaining('there is no model to ask') }]);
    expect([github.pulls, world.refs('refs/heads/driftmend')]).toEqual([[], []]);
  }),
);
