import { planned } from './planned.ts';
import { agentFile } from './support.ts';

const summaries = ({ repairs }) => repairs.map(({ summary }) => summary);

test('archived and duplicate agents leave the loaded folder, but one that is still called stays', async () => {
  const files = {
    'CLAUDE.md': 'Before a release, ask @agent-tidy.\n',
    '.claude/agents/review.md': agentFile('review'),
    '.claude/agents/review copy.md': agentFile('review'),
    '.claude/agents/.archive/lint.md': agentFile('lint'),
    '.claude/agents/.archive/tidy.md': agentFile('tidy'),
    '.claude/agents/plan.md': '---\nname: plan\ndescription: Plans.\nstatus: Deprecated\n---\nPlan.\n',
  };
  const result = await planned(files, { thresholds: { agentsLoaded: 2 } });

  expect(result.repairs.map(({ before, after }) => [before, after])).toEqual([
    [5, 4],
    [4, 3],
    [3, 2],
  ]);
  expect(result.needsHuman).toEqual([
    '`.claude/agents/.archive/tidy.md` is archived and stays loaded, as `CLAUDE.md` still calls it.',
  ]);
  expect(result.changed).toEqual({
    '.claude/agents/.archive/lint.md': null,
    '.claude/agents-archive/.archive/lint.md': agentFile('lint'),
    '.claude/agents/plan.md': null,
    '.claude/agents-archive/plan.md': files['.claude/agents/plan.md'],
    '.claude/agents/review copy.md': null,
  });
});

test.each([
  ['clean', (text) => text],
  ['CRLF and BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('a section that loads twice goes, and the same words under another heading stay (%s)', async (_, saved) => {
  const style = '## Style\n\n- Indent with two spaces, and end each file with a newline.\n\n';
  const rest = '## Server\n\n### Tests\n\nRun them all.\n\n## Client\n\n### Tests\n\nRun them all.\n';
  const files = {
    'CLAUDE.md': saved(`# Shop\n\n${style}${rest}`),
    '.claude/rules/style.md': saved(`# Rules\n\n${style}## Logs\n\nWrite JSON.\n`),
  };
  const result = await planned(files, { thresholds: { injectBytes: 230 } });

  // Copilot reads CLAUDE.md and not the rule, so that copy stays.
  expect(summaries(result)).toEqual(['Remove 1 duplicate section from `.claude/rules/style.md`']);
  expect(result.changed).toEqual({ '.claude/rules/style.md': saved('# Rules\n\n## Logs\n\nWrite JSON.\n') });
});

const TYPES = '## Types\n\nAnnotate them all.\n';

test.each([
  ['under two titles', { 'CLAUDE.md': `# Server\n\n${TYPES}\n# Client\n\n${TYPES}` }],
  [
    'in rules on two subjects',
    { '.claude/rules/a.md': `# Python\n\n${TYPES}`, '.claude/rules/b.md': `# Ruby\n\n${TYPES}` },
  ],
  ['in other tags', { 'CLAUDE.md': '## A\n\n<good>\n\nvar\n\n</good>\n\n## A\n\n<bad>\n\nvar\n\n</bad>\n' }],
  ['indented otherwise', { 'CLAUDE.md': '## A\n\n```\na:\n  b: 1\n```\n\n## A\n\n```\na:\nb: 1\n```\n' }],
  [
    'under a heading that is linked to',
    { 'CLAUDE.md': TYPES, '.claude/rules/a.md': TYPES, 'README.md': '[Types](.claude/rules/a.md#types)' },
  ],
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
  expect(summaries(await planned(files, { thresholds: { injectBytes: 10 } }))).toEqual([]);
});

test('text that only a personal file repeats stays in the shared one', async () => {
  const text = '## Style\n\n- Indent with two spaces.\n';
  const files = { 'CLAUDE.md': `# Shop\n\n${text}`, 'CLAUDE.local.md': text };

  expect(summaries(await planned(files, { thresholds: { injectBytes: 60 } }))).toEqual([
    'Remove 1 duplicate section from `CLAUDE.local.md`',
  ]);
});

test('nothing moves to a folder that git ignores, where the team would lose it', async () => {
  const files = {
    '.gitignore': '.claude/*\n!.claude/agents/\n',
    '.claude/agents/old/lint.md': agentFile('lint'),
  };
  const result = await planned(files, { thresholds: { agentsLoaded: 0 } });

  expect(result.needsHuman).toContainEqual(expect.stringContaining('git ignores `.claude/agents-archive/old/lint.md`'));
  expect(result.changed).toEqual({});
});
