import fs from 'node:fs';
import path from 'node:path';
import { git, readFile, repoWith } from '../support/repo.ts';
import { agentFile, audit } from './support.ts';

const limits = (text) => ({ '.github/driftmend.yml': `audit:\n  thresholds: { ${text} }\n` });
const summaries = ({ repairs }) => repairs.map(({ summary }) => summary);
const changed = (dir) =>
  git(dir, 'status', '--porcelain', '--untracked-files=all', '--', '.', ':!.claude/drift', ':!.claude/.gitignore')
    .split('\n')
    .filter(Boolean);

test('archived and duplicate agents leave the loaded folder, but one that is still called stays', async () => {
  const dir = repoWith({
    ...limits('agentsLoaded: 2'),
    'CLAUDE.md': 'Before a release, ask @agent-tidy.\n',
    '.claude/agents/review.md': agentFile('review'),
    '.claude/agents/review copy.md': agentFile('review'),
    '.claude/agents/.archive/lint.md': agentFile('lint'),
    '.claude/agents/.archive/tidy.md': agentFile('tidy'),
    '.claude/agents/plan.md': '---\nname: plan\ndescription: Plans.\nstatus: Deprecated\n---\nPlan.\n',
  });
  const result = await audit(dir, ['--apply']);

  expect(result.repairs.map(({ before, after }) => [before, after])).toEqual([
    [5, 4],
    [4, 3],
    [3, 2],
  ]);
  expect(result.needsHuman).toEqual([
    '`.claude/agents/.archive/tidy.md` is archived and stays loaded, as `CLAUDE.md` still calls it.',
  ]);
  expect(fs.readdirSync(path.join(dir, '.claude/agents')).sort()).toEqual(['.archive', 'review.md']);
  expect(readFile(dir, '.claude/agents-archive/.archive/lint.md')).toBe(agentFile('lint'));
  expect((await audit(dir)).breaches).toEqual([]);
});

test.each([
  ['clean', (text) => text],
  ['CRLF and BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('a section that loads twice goes, and the same words under another heading stay (%s)', async (_, saved) => {
  const style = '## Style\n\n- Indent with two spaces, and end each file with a newline.\n\n';
  const rest = '## Server\n\n### Tests\n\nRun them all.\n\n## Client\n\n### Tests\n\nRun them all.\n';
  const dir = repoWith({
    ...limits('injectBytes: 230'),
    'CLAUDE.md': saved(`# Shop\n\n${style}${rest}`),
    '.claude/rules/style.md': saved(`# Rules\n\n${style}## Logs\n\nWrite JSON.\n`),
  });
  const result = await audit(dir, ['--apply']);

  // Copilot reads CLAUDE.md and not the rule, so that copy stays.
  expect(summaries(result)).toEqual(['Remove 1 duplicate section from `.claude/rules/style.md`']);
  expect(readFile(dir, '.claude/rules/style.md')).toBe(saved('# Rules\n\n## Logs\n\nWrite JSON.\n'));
  expect(changed(dir)).toEqual([' M .claude/rules/style.md']);
});

const TYPES = '## Types\n\nAnnotate them all.\n';

test.concurrent.each([
  ['under two titles', { 'CLAUDE.md': `# Server\n\n${TYPES}\n# Client\n\n${TYPES}` }],
  [
    'in rules on two subjects',
    { '.claude/rules/a.md': `# Python\n\n${TYPES}`, '.claude/rules/b.md': `# Ruby\n\n${TYPES}` },
  ],
  ['in other tags', { 'CLAUDE.md': '## A\n\n<good>\n\nvar\n\n</good>\n\n## A\n\n<bad>\n\nvar\n\n</bad>\n' }],
  ['indented otherwise', { 'CLAUDE.md': '## A\n\n```\na:\n  b: 1\n```\n\n## A\n\n```\na:\nb: 1\n```\n' }],
  ['in the README, which people read', { 'CLAUDE.md': `@README.md\n\n${TYPES}`, 'README.md': TYPES }],
  [
    'in a rule that the settings exclude',
    {
      '.claude/rules/a.md': TYPES,
      '.claude/rules/b.md': TYPES,
      '.claude/settings.json': '{ "claudeMdExcludes": ["**/b.md"] }',
    },
  ],
])('the same words %s are no duplicate', async (_, files) => {
  expect(summaries(await audit(repoWith({ ...limits('injectBytes: 10'), ...files })))).toEqual([]);
});

test('text that only a personal file repeats stays in the shared one', async () => {
  const text = '## Style\n\n- Indent with two spaces.\n';
  const dir = repoWith({ ...limits('injectBytes: 60'), 'CLAUDE.md': `# Shop\n\n${text}`, 'CLAUDE.local.md': text });

  expect(summaries(await audit(dir))).toEqual(['Remove 1 duplicate section from `CLAUDE.local.md`']);
});

test('a reference is fixed where git shows the rename, and otherwise left to a person', async () => {
  const code = 'export const total = (items) => items.length;\n';
  const dir = repoWith(
    {
      'CLAUDE.md': 'Totals are in `src/sum.js`.\n\nTaxes are in `src/tax.js`.\n',
      'src/sum.js': code,
      'src/tax.js': '',
    },
    { 'src/sum.js': null, 'src/total.js': code },
    { 'src/tax.js': null },
  );
  const result = await audit(dir, ['--apply']);

  expect(result.repairs).toMatchObject([{ measure: 'drift', before: 2, after: 1 }]);
  expect(result.needsHuman).toEqual([expect.stringMatching(/^`CLAUDE.md:3`: `src\/tax.js`/)]);
  expect(readFile(dir, 'CLAUDE.md')).toContain('`src/total.js`');
});

test('nothing moves to a folder that git ignores, where the team would lose it', async () => {
  const dir = repoWith({
    ...limits('agentsLoaded: 0'),
    '.gitignore': '.claude/*\n!.claude/agents/\n',
    '.claude/agents/old/lint.md': agentFile('lint'),
  });
  const result = await audit(dir, ['--apply']);

  expect(result.needsHuman).toContainEqual(expect.stringContaining('git ignores `.claude/agents-archive/old/lint.md`'));
  expect(changed(dir)).toEqual([]);
});
