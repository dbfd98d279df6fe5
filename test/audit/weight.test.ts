import { wasteLines, weightRows } from '../../src/audit/weight/wording.ts';
import { filler, movingBilling, shop } from './bloated.ts';
import { planned } from './planned.ts';

const audited = (files, injectBytes = 3500) => planned(files, { script: movingBilling(), thresholds: { injectBytes } });
const withTail = (tail) => ({ ...shop(), 'CLAUDE.md': `${shop()['CLAUDE.md']}\n${tail}\n` });
const TEXT = `## Tracker\n\n${filler('the tracker')}`;
const wasteOf = ({ starts }) => starts[0].waste.map(({ kind, title, line, endLine }) => [kind, title, line, endLine]);

test.each([
  ['<!-- BEGIN TRACK-RUNTIME (auto-managed; do not edit) -->', '<!-- END TRACK-RUNTIME -->', 'TRACK-RUNTIME'],
  ['<!-- BEGIN TRACK SETUP v:1 hash:6c -->', '<!-- END TRACK SETUP -->', 'TRACK SETUP'],
  ['<!-- track:init:start -->', '<!-- track:init:end -->', 'track:init'],
  ['<!-- BEGIN track:rules -->', '<!-- END track:rules -->', 'track:rules'],
  ['<!--TRACK START-->', '<!--TRACK END-->', 'TRACK'],
  ['<!-- This section is maintained by the coding agent via track -->', '<!-- track:1 -->', 'Tracker'],
])("the bulk behind %s is named, and the project's own sections stay", async (start, end, name) => {
  const files = withTail(`${start}\n${TEXT}\n${end}`);
  const audit = await audited({ ...files, 'CLAUDE.md': `\uFEFF${files['CLAUDE.md'].replaceAll('\n', '\r\n')}` });

  expect([audit.repairs, wasteOf(audit)]).toEqual([[], [['generated', name, 91, 134]]]);
  expect(wasteLines(audit)).toEqual([
    expect.stringMatching(/^`CLAUDE.md:91-134`: .*\(1,8\d\d bytes, 3\d% of what Claude Code/),
  ]);
  expect(audit.needsHuman).toEqual([
    expect.stringMatching(/1,8\d\d of those bytes are generated, .* need not move\.$/),
  ]);
});

test.each([
  ['<!-- prettier-ignore-start -->', '<!-- prettier-ignore-end -->'],
  ['<!-- MANUAL ADDITIONS START -->', '<!-- MANUAL ADDITIONS END -->'],
  ['<!-- Start here -->', ''],
  ['<!-- This section is maintained by the platform team -->', ''],
  ['```md\n<!-- X:START -->', '<!-- X:END -->\n```'],
])("%j marks no tool's block", async (start, end) => {
  const audit = await audited(withTail(`${start}\n${TEXT}\n${end}`));

  expect([audit.repairs.length, wasteOf(audit)]).toEqual([1, []]);
});

test('sections still move where they are too large by themselves, and every agent has its before and after', async () => {
  const text = withTail(`<!-- X:START -->\n${TEXT}\n<!-- X:END -->`)['CLAUDE.md'];
  const audit = await audited({ 'CLAUDE.md': text, 'AGENTS.md': '# Short\n' }, 3000);
  const [before, after] = [text.length, audit.changed['CLAUDE.md'].length];
  const marks = '<!-- X:START --><!-- X:END -->'.length;

  expect(weightRows(audit).map(({ label, bytes, after }) => [label, bytes, after])).toEqual([
    ['Claude Code', before - marks, after - marks],
    ['CLAUDE.md', before - marks, after - marks],
    ['X (generated)', TEXT.length + 1, TEXT.length + 1],
    ['Billing', 1643, 99],
    ['Search', 1602, 1602],
    ['Shop', 25, 25],
    ['Copilot', before + 8, after + 8],
    ['CLAUDE.md', before, after],
    ['AGENTS.md', 8, 8],
    ['Codex, Cursor, Windsurf, Cline', 8, 8],
  ]);
});

test('a section full of stale references is named, and is not hidden behind a link', async () => {
  const links = ['rates', 'taxes', 'refunds'].map((name) => `- See [${name}](src/billing/${name}.md).`).join('\n');
  const audit = await audited(
    shop('', `## Billing\n\n### Map\n\n${links}\n\n### Facts\n\n${filler('billing')}\n`),
    3000,
  );

  expect(wasteOf(audit)).toEqual([['stale', 'Map', 7, 12]]);
  expect([audit.repairs.length, audit.changed['CLAUDE.md']]).toEqual([1, expect.stringContaining(links)]);
});

test('a copy that differs by a line is named for the agent that loads both', async () => {
  const text = shop()['CLAUDE.md'];
  const { starts } = await audited({ 'AGENTS.md': text, 'CLAUDE.md': text.replace('Fact 3', 'Fact three') }, 9000);

  expect(starts.flatMap(({ agent, waste }) => waste.map((one) => ({ agent, ...one })))).toMatchObject([
    { agent: 'copilot', kind: 'copy', line: 1, endLine: 89 },
  ]);
});

test('a heading goes with the last of its duplicate subsections', async () => {
  const shared = `## Billing\n\n### Facts\n\n${filler('billing')}\n`;
  const { changed } = await audited(
    { 'CLAUDE.md': `${shared}\n### More\n\nText.\n`, '.claude/rules/own.md': `## Own\n\nMine.\n\n${shared}` },
    3000,
  );

  expect(Object.entries(changed).map(([path, text]) => [path, text.trimEnd()])).toEqual([
    ['.claude/rules/own.md', '## Own\n\nMine.'],
  ]);
});
