// Faults that the users of other checkers reported. Moved paths, look-alikes, plain bullets and `app://` links are in
// paths.test.ts; Codex's limit and a swapped lock file are in ../rules/.
import { diagnosed, pairs, skill } from '../diagnostician/support.ts';
import { check } from '../support/cli.ts';
import { repoWith } from '../support/repo.ts';
import { files, lines, outcome } from './support.ts';

test('an ignore pattern with slashes holds on every system', async () => {
  const repo = repoWith({
    ...files('docs/api/live.md', 'docs/old/live.md'),
    '.gitignore': 'docs/api/built.md\r\n',
    '.github/driftmend.yml': lines('ignore:', '  - path: packages/legacy/**'),
    'AGENTS.md': lines('Read `docs/api/built.md` and `docs/api/lost.md`.'),
    'packages/legacy/AGENTS.md': lines('Read `docs/api/lost.md`.'),
  });
  expect(outcome(await check(repo))).toEqual(['hard stale-path AGENTS.md:1 docs/api/lost.md']);
});

const DRAFTS = '- Drafts stay out of git.';
const COMMIT = 'Commit the draft when it is written.';
const STEPS = ['Before a release:', '', '1. Run the tests.', '2. Raise the version.', '3. Push the tag.'];
const SIGN = '4. Sign the archive.';
const POLICY = 'Public routes are rate limited; internal ones are exempt.';
const CLAIM = 'Every route is rate limited, as [the policy](docs/limits.md) lays down.';
const SKILL = '.claude/skills/post/SKILL.md';

// The scripted model claims a conflict only if both quotes are in its request. Its judgement is not under test.
test.concurrent.each([
  [
    'a skill commits what the root keeps untracked',
    { 'CLAUDE.md': lines(DRAFTS), ...skill('post', 'Write a draft.') },
    skill('post', COMMIT),
    { path: SKILL, quote: COMMIT, otherPath: 'CLAUDE.md', otherQuote: DRAFTS },
    `${SKILL}:5 CLAUDE.md:1`,
  ],
  [
    'a checklist gains a step in one of its two copies',
    { 'CLAUDE.md': lines(...STEPS), ...skill('post', STEPS.join('\n')) },
    { 'CLAUDE.md': lines(...STEPS, SIGN) },
    { path: 'CLAUDE.md', quote: SIGN, otherPath: SKILL, otherQuote: STEPS.slice(2).join('\n') },
    `CLAUDE.md:6 ${SKILL}:7`,
  ],
  [
    'a document widens the policy that it links to',
    { 'CLAUDE.md': lines('# Shop'), 'docs/limits.md': lines(POLICY) },
    { 'CLAUDE.md': lines('# Shop', '', CLAIM) },
    { path: 'CLAUDE.md', quote: CLAIM, otherPath: 'docs/limits.md', otherQuote: POLICY },
    'CLAUDE.md:3 docs/limits.md:1',
  ],
])('%s: the model reads both sides, and the finding cites both', async (_, before, edit, conflict, sides) => {
  const result = await diagnosed(repoWith(before, edit), [conflict]);
  expect(pairs(result)).toEqual([`hard contradiction ${sides} no fix`]);
  expect([result.findings[0].text, result.findings[0].related[0].text]).toEqual([conflict.quote, conflict.otherQuote]);
});
