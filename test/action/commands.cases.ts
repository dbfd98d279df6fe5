import fs from 'node:fs';
import path from 'node:path';
import { textOf } from '../anthropic/stand-in.ts';
import { WRITER } from '../github/fixture.ts';
import { commit, git, symlink } from '../support/repo.ts';
import { answers, fences, filler, idIn, LEDGER_ON, ledger, RENAME, TABS, visible, withPull } from './support.ts';

const inputs = { 'fail-on': 'hard' };

test(
  'a rejection needs no ledger, leaves fail-on, and teaches the diagnostician',
  withPull(TABS, async ({ github, model, pull, run, command, push, read }) => {
    github.addUser('maintainer');
    const check = await run({ inputs });
    const [thread] = pull.reviewComments;
    const asked = model.requests.length;
    const rejection = await command('maintainer', '/driftmend reject Scripts are special, @team', { thread, inputs });
    expect([check.code, rejection.code, check.run.run_attempt, model.requests.length]).toEqual([1, 0, 2, asked]);
    expect(answers(pull)).toEqual([
      `Rejected \`${idIn(thread)}\`. It is not raised again while its passages are unchanged.\n\nThe failed check was started again.`,
    ]);
    expect(visible(thread)).toMatch(/^\*\*Rejected\*\* by `maintainer`: Scripts are special, @\u200Bteam\n/);
    expect(fences(thread.body, 'suggestion')).toEqual([]);
    expect(visible(pull.issueComments[0])).toMatch(/^### Driftmend: no finding is open\n\n<sub>/);

    push({ 'CLAUDE.md': `${read('CLAUDE.md')}- Be brief.\n` });
    const next = await run({ inputs });
    expect([next.code, next.outputs.verdict, pull.reviewComments.length]).toEqual([0, 'none', 3]);
    expect(textOf(model.requests.at(-1))).toContain('Scripts are special');
  }),
);

/** A pure rename, so that its finding lives only in the summary. */
const MOVE = {
  base: { ...RENAME.base, ...LEDGER_ON, 'CLAUDE.md': '\uFEFF# Map\r\n\r\nStart at `src/old.ts`.' },
  change: { 'src/old.ts': null, 'src/new.ts': filler(20) },
};

test(
  'apply commits a fix from the summary once, and records the healing in the same run',
  withPull(MOVE, async ({ dir, github, pull, run, command, push, read }) => {
    github.addUser('maintainer');
    fs.chmodSync(path.join(dir, 'CLAUDE.md'), 0o755);
    commit(dir, {});
    await run();
    const [summary] = pull.issueComments;
    const apply = `/driftmend apply ${idIn(summary)}`;
    expect(summary.body).toContain('Comment `/driftmend apply ID`');
    const head = pull.headSha;
    await command('maintainer', apply, { token: github.token() });
    github.protect('topic');
    await command('maintainer', apply);
    github.site.protectedRefs.pop();
    await (await command('maintainer', `Thanks.\r\n${apply}\r\n`)).again();
    const fix = pull.headSha;
    expect(answers(pull)).toEqual([
      expect.stringContaining('Add `contents: write`'),
      expect.stringMatching(/^GitHub refused the commit \(Repository rule/),
      expect.stringMatching(new RegExp(`^Applied in ${fix}.*CI waits`)),
    ]);
    expect(read('CLAUDE.md')).toBe('\uFEFF# Map\r\n\r\nStart at `src/new.ts`.');
    expect(git(dir, 'log', '--format=%an: %s', `${head}..topic`)).toBe(
      'maintainer: chore(claude-md): drift fix [healing event]\n',
    );
    expect(git(dir, 'ls-tree', 'topic', 'CLAUDE.md')).toMatch(/^100755/);
    expect(ledger(dir).events).toMatchObject([{ outcome: 'accepted', confirmedBy: 'maintainer', commit: fix }]);
    expect(summary.body).toContain(`**Healed:** accepted by \`maintainer\` in ${fix}.`);

    push({ 'README.md': 'Hello.\n' });
    expect((await run()).outputs.verdict).toBe('none');
  }),
);

test(
  'a rejection in the ledger outlasts another pull request with the same fault',
  withPull(MOVE, async ({ dir, github, pull, run, command }) => {
    github.addUser('maintainer');
    const token = github.token(WRITER);
    git(dir, 'branch', 'other');
    const other = github.openPull({ head: 'other' });
    await run({ token, event: other.event() });
    await run({ token, inputs });
    const noActions = github.token({ permissions: { contents: 'write', 'pull-requests': 'write' } });
    await command('maintainer', `/driftmend reject ${idIn(pull.issueComments[0])} It is built.`, {
      token: noActions,
      inputs,
    });
    expect(answers(pull)).toEqual([expect.stringMatching(/run it again yourself.*actions: write/)]);
    await run({ token, event: other.merge() });
    expect(ledger(dir)).toMatchObject({ statuses: ['rejected'], events: [] });
    expect(other.issueComments[0].body).toContain('**No longer reported.**');
  }),
);

test(
  'what is no command is ignored, a bad one is answered, and a push catches up on them',
  withPull(RENAME, async ({ dir, github, pull, run, command, push }) => {
    for (const login of ['maintainer', 'colleague', 'helper[bot]']) github.addUser(login);
    github.addUser('reader', 'triage');
    await run();
    const [thread] = pull.reviewComments;
    const apply = `/driftmend apply ${idIn(thread)}`;
    const quoted = [`> ${apply}`, `> Quote\n${apply}`, `\`\`\`\n${apply}\n\`\`\``, `    ${apply}`, `\`${apply}\``];
    for (const text of [...quoted, `<!--\n${apply}\n-->`, `Try ${apply}`]) pull.comment('maintainer', text);
    pull.comment('helper[bot]', apply);
    pull.comment('reader', apply);
    pull.edit('colleague', pull.comment('maintainer', 'Fine.').comment.id, apply);
    for (const text of ['aply', 'apply', 'apply 00000000', `reject ${idIn(thread)}`]) {
      pull.comment('maintainer', `/driftmend ${text}`);
    }
    pull.comment('maintainer', apply);
    push({ 'src/new.ts': null, 'src/newer.ts': filler(20) });
    const head = pull.headSha;
    await run({ token: github.token(WRITER) });

    // Our own later update hides no edit.
    pull.edit('colleague', thread.id, `${thread.body}\n\nEdited.`);
    push({ 'src/newer.ts': null, 'src/new.ts': filler(20) });
    await run();
    expect(thread.body).not.toContain('Edited.');
    await command('maintainer', '/driftmend apply', { thread });
    expect(answers(pull).map((answer) => answer.split(/[.?] /)[0])).toEqual([
      'Only people with write access can do that',
      'Someone else edited this comment, so nothing was done',
      'Driftmend has no such command',
      'Which finding',
      'This pull request has no finding `00000000`',
      'Say why, so that Driftmend can learn from it',
      'The fix no longer applies to the branch',
      'Someone else may have edited a comment that holds this proposal',
    ]);
    expect(git(dir, 'log', '--format=%s', `${head}~1..topic`)).toBe('state\nstate\n');

    const asked = github.requests.length;
    const onIssue = await run({
      eventName: 'issue_comment',
      event: { issue: { number: 1 }, comment: { body: apply } },
    });
    expect([onIssue.code, github.requests.length]).toEqual([0, asked]);
  }),
);

const IN_WORKFLOWS = '.github/workflows/CLAUDE.md';

const MAP = '# Map\n\n- Start at `src/old.ts`.\n- End at `src/old.ts` too.\n';
const MANY = {
  base: {
    ...MOVE.base,
    'CLAUDE.md': MAP,
    'GEMINI.md': MOVE.base['CLAUDE.md'],
    'web/CLAUDE.md': MAP.slice(0, 32),
    [IN_WORKFLOWS]: MAP.slice(0, 32),
  },
  change: MOVE.change,
};

test(
  'apply all makes one commit, names what it left out, and is finished by the next run if cut short',
  withPull(MANY, async ({ dir, github, pull, run, command, push, read }) => {
    github.addUser('maintainer');
    await run();
    const [summary] = pull.issueComments;
    expect(summary.body).toContain('Comment `/driftmend apply all` to make the 5 fixes in one commit.');
    push({ 'web/CLAUDE.md': '# Web\n\nSee `src/old.ts` first.\n' });
    const head = pull.headSha;
    // The commit is made, and no decision is stored.
    github.fail({ method: 'PATCH', path: /issues\/comments/, status: 422 });
    const { again } = await command('maintainer', '/driftmend apply all');
    const fix = pull.headSha;
    expect([fix === head, answers(pull)]).toEqual([false, []]);
    await again();
    await again();

    expect(git(dir, 'log', '--format=%H %an', `${head}..topic`)).toBe(`${fix} maintainer\n`);
    expect([read('CLAUDE.md'), read('GEMINI.md')]).toEqual(
      [MAP, MOVE.base['CLAUDE.md']].map((text) => text.replaceAll('old', 'new')),
    );
    expect(
      answers(pull).map((answer) =>
        answer
          .replace(/`\w{8}`/g, 'ID')
          .split('\n')
          .sort(),
      ),
    ).toEqual([
      [
        '',
        '',
        expect.stringMatching(/^- ID: It is not in that commit/),
        expect.stringMatching(/^- ID: The fix no longer applies/),
        expect.stringMatching(`^Applied in ${fix}`),
        'Left out:',
      ],
    ]);
    expect(ledger(dir).events).toMatchObject(
      Array(3).fill({ outcome: 'accepted', confirmedBy: 'maintainer', commit: fix }),
    );
  }),
);

test(
  'apply asks for no permission where none would help',
  withPull(
    {
      base: { ...RENAME.base, 'CLAUDE.md': null, [IN_WORKFLOWS]: RENAME.base['CLAUDE.md'] },
      change: { ...RENAME.change, 'CLAUDE.md': null },
    },
    async ({ github, pull, run, command }) => {
      github.addUser('maintainer');
      await run();
      await command('maintainer', `/driftmend apply ${idIn(pull.issueComments[0])}`);
      expect(answers(pull)).toEqual(['The token may not commit. Make the change by hand.']);
    },
  ),
);

/** Runs `act` just before the stand-in handles the `nth` request from now that moves or creates a branch. */
function beforeRefWrite({ requests }, nth, act) {
  let seen = 0;
  Object.defineProperty(requests, 'push', {
    configurable: true,
    value(request) {
      if (request.method !== 'GET' && request.path.includes('/git/refs') && ++seen === nth) act();
      return Array.prototype.push.call(this, request);
    },
  });
}

test(
  'apply tells the truth when the branch moves, a reply is lost or the pull request is closed',
  withPull(MOVE, async ({ dir, github, pull, run, command, push, read }) => {
    github.addUser('maintainer');
    // Another run starts the ledger first.
    beforeRefWrite(github, 1, () => {
      git(dir, 'branch', 'driftmend/data', git(dir, 'commit-tree', '-m', 'Other', 'main:src').trim());
    });
    await run({ token: github.token(WRITER) });
    expect(ledger(dir)).toMatchObject({ commits: ['Record pull request 1 [skip ci]', 'Other'], statuses: ['pending'] });

    const apply = `/driftmend apply ${idIn(pull.issueComments[0])}`;
    beforeRefWrite(github, 1, () => push({ 'README.md': 'One.\n' }));
    await command('maintainer', apply);
    expect([read('CLAUDE.md'), ledger(dir).events]).toEqual([MOVE.base['CLAUDE.md'], []]);

    // The commit lands unheard, and someone pushes on top of it before the retry.
    github.fail({ method: 'PATCH', path: /refs\/heads\/topic/, afterWrite: true, drop: true });
    beforeRefWrite(github, 2, () => push({ 'README.md': 'Two.\n' }));
    await command('maintainer', apply);
    const fix = git(dir, 'rev-parse', 'topic~1').trim();
    expect(read('CLAUDE.md')).toContain('src/new.ts');

    push({ 'CLAUDE.md': MOVE.base['CLAUDE.md'] });
    await run();
    const head = pull.headSha;
    pull.close();
    await command('maintainer', apply);
    expect(answers(pull).map((answer) => answer.split('. ')[0])).toEqual([
      'The branch moved meanwhile, so nothing was committed',
      `Applied in ${fix}`,
      'The pull request is closed',
    ]);
    expect([pull.headSha, ledger(dir).events]).toMatchObject([head, [{ outcome: 'accepted', commit: fix }]]);
  }),
);

test(
  'a check that is too old to run again is not blamed on a permission',
  withPull(RENAME, async ({ github, pull, run, command }) => {
    github.addUser('maintainer');
    (await run({ inputs })).run.created_at = '2020-01-01T00:00:00Z';
    await command('maintainer', '/driftmend reject It is built.', { thread: pull.reviewComments[0], inputs });
    expect(answers(pull)).toEqual([expect.stringMatching(/will not run the failed check again\. Push a commit/)]);
  }),
);

const LINKED = {
  base: { ...RENAME.base, 'CLAUDE.md': symlink('notes.md'), 'notes.md': RENAME.base['CLAUDE.md'] },
  change: MOVE.change,
};

for (const [what, setting, refusal] of [
  ['to a fork', { ...RENAME, pull: { fork: true } }, /^Driftmend does not commit to forks/],
  ['through a symlink', LINKED, /^`notes.md` is not an instruction document/],
]) {
  test(
    `apply does not commit ${what}`,
    withPull(setting, async ({ github, pull, run, command }) => {
      github.addUser('maintainer');
      await run();
      const head = pull.headSha;
      await command('maintainer', `/driftmend apply ${idIn(pull.reviewComments[0] ?? pull.issueComments[0])}`);
      expect([answers(pull), pull.headSha]).toEqual([[expect.stringMatching(refusal)], head]);
    }),
  );
}
