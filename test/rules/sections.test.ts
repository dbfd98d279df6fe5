import { causes, diagnosed, paragraphs, savedOnWindows, text } from './support.ts';

test('reports a heading repeated under one parent, and no other repetition', async () => {
  const repeated = paragraphs('# Guide', '## Prüfen', '## Build', '## **prüfen**:');
  const { findings, lines } = await diagnosed({
    'AGENTS.md': repeated,
    'GEMINI.md': savedOnWindows(repeated),
    'label/AGENTS.md': text('# Client', ...Array(4).fill('## Ruby')),
    'web/AGENTS.md': paragraphs(
      '## API\n### Tests\n### Good\n### Bad\n### Good',
      '## UI\n### Tests\n#### Tests',
      '```md\n## UI\n```',
      '> ## UI',
      '<example>\n## Plan\n</example>\n<example>\n## Plan\n</example>',
      '## [Name]\n## [Name]',
      '## Setup\n### Step 1: Install\n### Step 2: Start\nOr, on Windows:\n### Step 1: Install\n### Step 2: Start',
    ),
  });
  expect(lines).toEqual([
    'soft duplicate-heading AGENTS.md:7 ## **prüfen**:',
    'soft duplicate-heading GEMINI.md:7 ## **prüfen**:',
  ]);
  expect(causes(findings[0])).toEqual(['AGENTS.md:3']);
});

const policy = {
  '.github/driftmend.yml': text(
    'sections:',
    '  - path: AGENTS.md',
    '    required: [Testing, "## Security", Style]',
    '    maxLines: 2',
  ),
};

test('holds documents to the configured sections', async () => {
  const { findings, lines } = await diagnosed({
    ...policy,
    'AGENTS.md': text('## 1. 🧪 testing', '', 'a', 'b', '', '### Style', 'a', 'b', 'c', '```', '## Security', '```'),
    'web/AGENTS.md': text('a', 'b', 'c'),
  });
  expect(lines).toEqual(['soft required-section AGENTS.md:1 ## Security', 'soft section-length AGENTS.md:6 ### Style']);
  expect(findings[1].message).toBe('The section `Style` has 6 lines; `.github/driftmend.yml` allows 2.');
});

test('a change is blamed only for the section that it removes', async () => {
  const { lines } = await diagnosed(
    { ...policy, 'AGENTS.md': text('## Testing', '## Style', 'a', 'b', 'c') },
    { 'AGENTS.md': text('## Style', 'a', 'b', 'c', 'd') },
  );
  expect(lines).toEqual(['soft required-section AGENTS.md:1 Testing']);
});

test('a heading that a procedure repeats is drift only in the change that repeats it', async () => {
  const twice = '## Prompt\n\nAsk.\n\n## Prompt\n\nAsk again.\n';
  const state = { '.claude/commands/ask.md': twice };
  expect((await diagnosed(state)).lines).toEqual(['info duplicate-heading .claude/commands/ask.md:5 ## Prompt']);
  expect((await diagnosed({ 'main.go': '' }, state)).lines).toEqual([
    'soft duplicate-heading .claude/commands/ask.md:5 ## Prompt',
  ]);
  expect((await diagnosed(state, { '.claude/commands/ask.md': `${twice}\nBe brief.\n` })).lines).toEqual([]);
});
