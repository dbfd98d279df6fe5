import path from 'node:path';
import { writeMarker } from '../../src/github/review/marker.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { WRITER } from '../github/fixture.ts';
import {
  activeParts,
  expectInert,
  expectNoKey,
  HOSTILE,
  HOSTILE_BRANCH,
  HOSTILE_LINE,
  HOSTILE_LINES,
  HOSTILE_NAME,
  PLANTED_KEY,
} from '../support/hostile.ts';
import { scratch } from '../support/process.ts';
import { git, symlink, writeFiles } from '../support/repo.ts';
import { answers, fences, filler, idIn, LEDGER_ON, placed, visible, withPull } from './support.ts';

const outside = scratch();
writeFiles(outside, { 'private.md': 'Private words.\n' });
const PRIVATE = path.join(outside, 'private.md');
const ESCAPE = `../../../../../../../..${PRIVATE}`;

const DOCUMENT = `docs/${HOSTILE_NAME}/CLAUDE.md`;
const TWO_LINES = `a\n${HOSTILE.command}/AGENTS.md`;
const STYLE = '# Style\n\nIndent with tabs.\n';
const NESTED_FENCE = 'Use tabs:\n\n```suggestion\n\tx\n```';
const against = { path: DOCUMENT, otherQuote: 'Indent with tabs.' };

/** A model that wants to edit a file outside the tree, and one that is no instruction document. */
const STRAY_FIXES = {
  'Use dots.': { path: ESCAPE, line: 1, quote: 'Private words.', replacement: 'Mine.' },
  'Use dashes.': { path: 'src/code.ts', line: 1, quote: 'Use commas.', replacement: 'Mine.' },
};
const withStrayFixes = (conflicts) => (request) => {
  const reply = scriptedDiagnostician(conflicts)(request);
  for (const claim of reply.answer.conflicts ?? []) claim.fix ??= STRAY_FIXES[claim.passage.quote] ?? null;
  return reply;
};

test(
  'hostile documents, names, comments and model replies stay text, and a planted key goes nowhere',
  withPull(
    {
      branch: HOSTILE_BRANCH,
      pull: { title: HOSTILE_LINE, body: HOSTILE_LINES },
      base: {
        ...LEDGER_ON,
        [DOCUMENT]: STYLE,
        [TWO_LINES]: 'See `src/old.ts`.\n',
        'src/old.ts': filler(9),
        'src/code.ts': 'Use commas.\n',
      },
      change: {
        [DOCUMENT]: `${STYLE}\nUse spaces ${HOSTILE_LINE}\n\nUse dots.\n\nUse dashes.\n`,
        'CLAUDE.md': `Run \`src/old.ts\` with ${PLANTED_KEY}.\n\n@${ESCAPE}\n\n[More](${ESCAPE})\n`,
        [`${PLANTED_KEY}/CLAUDE.md`]: 'See `src/old.ts`.\n',
        'up/CLAUDE.md': symlink(ESCAPE),
        'root/CLAUDE.md': symlink(PRIVATE),
        'src/old.ts': null,
        'src/new.ts': filler(9),
      },
      script: withStrayFixes([
        {
          ...against,
          quote: `Use spaces ${HOSTILE_LINE}`,
          rationale: `They differ. ${PLANTED_KEY}\n${HOSTILE_LINES}`,
          replacement: NESTED_FENCE,
        },
        { ...against, quote: 'Use dots.' },
        { ...against, quote: 'Use dashes.' },
      ]),
    },
    async ({ dir, github, model, pull, run, command, read }) => {
      github.addUser('maintainer');
      const head = pull.headSha;
      const readOnly = await run({
        token: github.token({ permissions: { contents: 'read', 'pull-requests': 'read' } }),
      });
      const review = await run({ token: github.token(WRITER) });
      const on = (text) => pull.reviewComments.find(({ body }) => visible({ body }).includes(text));
      expect(on('`CLAUDE.md:1`').body).toContain('looks like a secret');
      expect(fences(on('They differ.').body, 'suggestion')).toEqual([`${NESTED_FENCE}\n`]);
      expect(decodeURIComponent(on('They differ.').body)).toContain(`/${DOCUMENT}?plain=1#L5`);

      // A stranger's marker does not pass for the answer to a command.
      const { comment } = pull.comment('maintainer', `/driftmend apply ${idIn(on('They differ.'))}`);
      pull.comment('stranger', writeMarker('answer', { to: comment.node_id }));
      for (const text of ['Use dots.', 'Use dashes.']) pull.reply('maintainer', on(text).id, '/driftmend apply');
      pull.comment('maintainer', `/driftmend ${HOSTILE_LINE}`);
      const reason = `${PLANTED_KEY} ${HOSTILE_LINE}`;
      const commands = await command('maintainer', `/driftmend reject ${reason}`, { thread: on('Use dots.') });
      expect(answers(pull).sort()).toEqual(
        [/^Applied/, /^Driftmend has no such command/, /^Rejected/, /has no fix/, /has no fix/].map(
          expect.stringMatching,
        ),
      );
      expect(read(DOCUMENT)).toBe(`${STYLE}\n${NESTED_FENCE}\n\nUse dots.\n\nUse dashes.\n`);
      expect(git(dir, 'diff', '--name-only', '-z', head, pull.headSha)).toBe(`${DOCUMENT}\0`);

      const runs = [readOnly, review, commands];
      const posted = [...pull.reviews, ...pull.reviewComments, ...pull.issueComments]
        .filter(({ user }) => user.type === 'Bot')
        .map(({ body }) => body);
      const messages = git(dir, 'log', '--format=%B', `${head}..${pull.headSha}`, 'driftmend/data');
      for (const text of [...posted, readOnly.summary, review.summary, messages]) expectInert(text);
      expect(new Set(readOnly.commands.map((one) => one.command))).toEqual(new Set(['warning', 'error']));
      expect([review.commands, commands.commands]).toEqual([[], []]);
      expect(Object.keys(review.outputs)).toEqual(['verdict', 'findings', 'hard', 'soft', 'semantic', 'cost']);

      const logs = runs.map(({ stdout, stderr, summary }) => [stdout, stderr, summary]);
      const sent = [posted, logs, model.requests, git(dir, 'log', '--patch', 'driftmend/data')];
      expectNoKey(sent);
      expect(JSON.stringify(sent.slice(0, 3))).not.toContain('Private words.');
    },
  ),
);

const KEY_LINES = ['q7Zk', 'w8Xj'].map((part) => part.repeat(16));
const [BEGIN, END] = ['BEGIN', 'END'].map((word) => `-----${word} PRIVATE KEY-----`);
const KEYED = `# Style\n\nIndent with tabs.\n\nUse spaces.\n${BEGIN}\n${KEY_LINES.join('\n')}\n${END}\nUse dots.\n`;
const maskedKey = `${BEGIN}\n[REDACTED]\n[REDACTED]\n${END}`;

test(
  'a quote or a fix that runs through a key of several lines shows none of them',
  withPull(
    {
      base: { 'CLAUDE.md': '# Style\n\nIndent with tabs.\n' },
      change: { 'CLAUDE.md': KEYED },
      script: [
        { path: 'CLAUDE.md', quote: `[REDACTED]\n${END}\nUse dots.`, otherQuote: 'Indent with tabs.' },
        {
          path: 'CLAUDE.md',
          quote: `Use spaces.\n${maskedKey}\nUse dots.`,
          otherQuote: '# Style',
          replacement: `Use spaces.\n${maskedKey}\nUse tabs.`,
        },
      ],
    },
    async ({ pull, run }) => {
      const { summary } = await run();
      const texts = [summary, ...pull.reviewComments.map(visible), ...pull.issueComments.map(visible)];
      expect(KEY_LINES.filter((line) => texts.some((text) => text.includes(line)))).toEqual([]);
      expect(placed(pull)).toEqual(['CLAUDE.md:10 RIGHT no fix']);
    },
  ),
);

test('the check for inert Markdown sees each hostile string that GitHub would act on', () => {
  const active = Object.keys(HOSTILE).filter((kind) => activeParts(HOSTILE[kind]).length > 0);
  expect(active).toEqual(['mention', 'reference', 'image', 'link', 'html', 'marker']);
});
