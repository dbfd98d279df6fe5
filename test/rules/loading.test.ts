import { symlink } from '../support/repo.ts';
import { causes, diagnosed, savedOnWindows, text } from './support.ts';

const SHARED = 'Write tests.\n';
const OWN = 'Plan first.\n';

describe('hidden-document', () => {
  test('a standing split is advice, and an import, link, pointer or copy is nothing', async () => {
    const pair = (folder, claude, agents = SHARED) => ({
      [`${folder}/CLAUDE.md`]: claude,
      [`${folder}/AGENTS.md`]: agents,
    });
    const { lines } = await diagnosed({
      ...pair('split', OWN),
      ...pair('import', '@AGENTS.md\n'),
      ...pair('link', 'Lies [das](AGENTS.md).\n'),
      ...pair('symlink', symlink('AGENTS.md')),
      ...pair('reverse', OWN, symlink('CLAUDE.md')),
      ...pair('pointer', OWN, 'See CLAUDE.md.\n'),
      ...pair('copy', savedOnWindows(SHARED)),
      'override/AGENTS.md': SHARED,
      'override/AGENTS.override.md': OWN,
    });
    expect(lines).toEqual([
      'info hidden-document override/AGENTS.md:1 AGENTS.override.md',
      'info hidden-document split/AGENTS.md:1 CLAUDE.md',
    ]);
  });

  test('a change that hides a file is drift, and an edit to a hidden file is not', async () => {
    const agents = Object.fromEntries(
      ['a', 'a/deep', 'b', 'c', 'd', 'e'].map((folder) => [`${folder}/AGENTS.md`, SHARED]),
    );
    const { findings, lines } = await diagnosed(
      { ...agents, 'b/CLAUDE.md': '@AGENTS.md\n', 'c/CLAUDE.md': symlink('AGENTS.md'), 'e/CLAUDE.md': OWN },
      {
        'a/CLAUDE.md': OWN,
        'b/CLAUDE.md': OWN,
        'c/CLAUDE.md': OWN,
        'd/AGENTS.override.md': OWN,
        'e/AGENTS.md': 'New.\n',
      },
    );
    expect(lines).toEqual([
      'hard hidden-document a/AGENTS.md:1 CLAUDE.md',
      'soft hidden-document a/deep/AGENTS.md:1 CLAUDE.md',
      'hard hidden-document b/AGENTS.md:1 CLAUDE.md',
      'hard hidden-document c/AGENTS.md:1 CLAUDE.md',
      'soft hidden-document d/AGENTS.md:1 AGENTS.override.md',
    ]);
    expect(causes(findings[0])).toEqual(['a/CLAUDE.md:1']);
  });
});

describe('codex-limit', () => {
  /** Lines of 1 KiB each, in two-byte letters. */
  const kib = (count) => `${'é'.repeat(511)}.\n`.repeat(count);

  test('says where Codex cuts a nested file when the root grows', async () => {
    const { findings, lines } = await diagnosed(
      { 'AGENTS.md': kib(20), 'web/AGENTS.md': kib(12), 'api/AGENTS.md': kib(8) },
      { 'AGENTS.md': kib(24) },
    );
    expect(lines).toEqual(['hard codex-limit web/AGENTS.md:9 ']);
    expect(causes(findings[0])).toEqual(['AGENTS.md:1']);
    expect(findings[0].message).toBe(
      'Codex cuts this file on line 9 of 12: it reads 32,768 bytes of instructions in all, and 24,576 go to `AGENTS.md`. This file has 12,288.',
    );
  });

  test('a cut that only moves is not new', async () => {
    const { lines } = await diagnosed({ 'AGENTS.md': kib(40) }, { 'AGENTS.md': `# Guide\n\n${kib(40)}` });
    expect(lines).toEqual([]);
  });

  test("follows the project's own limit", async () => {
    const { lines } = await diagnosed({
      '.codex/config.toml': 'project_doc_max_bytes = 40_960\n',
      'AGENTS.md': kib(41),
      'web/AGENTS.md': SHARED,
    });
    expect(lines).toEqual(['hard codex-limit AGENTS.md:41 ', 'info codex-limit web/AGENTS.md:1 ']);
  });
});

test('an AGENTS.md inside a skill is no standing instruction', async () => {
  const { lines } = await diagnosed({
    'CLAUDE.md': OWN,
    'pnpm-lock.yaml': '',
    '.claude/skills/react/SKILL.md': OWN,
    '.claude/skills/react/AGENTS.md': text('Run `npm ci`.', '', SHARED.repeat(3000)),
  });
  expect(lines).toEqual([]);
});

test('reports import cycles and the fifth hop, but no diamond, shortcut or pair of commands', async () => {
  const chain = (folder) =>
    Object.fromEntries([1, 2, 3, 4, 5].map((hop) => [`${folder}/${hop}.md`, hop < 5 ? `@${hop + 1}.md\n` : OWN]));
  const { findings, lines } = await diagnosed({
    'cycle/CLAUDE.md': '@a.md\n',
    'cycle/a.md': savedOnWindows(text('Siehe', '@CLAUDE.md')),
    'deep/CLAUDE.md': '@1.md\n',
    ...chain('deep'),
    'shortcut/CLAUDE.md': '@1.md @5.md @2.md\n',
    ...chain('shortcut'),
    '.claude/commands/a.md': '@b.md\n',
    '.claude/commands/b.md': '@a.md\n',
  });
  expect(lines).toEqual(['soft import-cycle cycle/a.md:2 @CLAUDE.md', 'hard import-depth deep/4.md:1 @5.md']);
  expect(findings.map(causes)).toEqual([
    ['cycle/CLAUDE.md:1'],
    ['deep/CLAUDE.md:1', 'deep/1.md:1', 'deep/2.md:1', 'deep/3.md:1'],
  ]);
});

describe('bad-frontmatter', () => {
  const headed = (...fields) => text('---', ...fields, '---', 'Review.');

  test('reports only what the agent cannot use', async () => {
    const { lines } = await diagnosed({
      'a.ts': '',
      '.agents/skills/a/SKILL.md': headed('name: a'),
      '.claude/agents/late.md': `\n${headed('name: late', 'description: Reviews')}`,
      '.claude/agents/nameless.md': savedOnWindows(headed('description: Reviews')),
      '.claude/agents/notes.md': SHARED,
      '.claude/skills/open/SKILL.md': text('---', 'name: open', 'Review.'),
      '.claude/skills/quote/SKILL.md': headed('name: quote', 'description: "Reviews'),
      '.windsurf/rules/a.md': headed('trigger: glob'),
      '.claude/agents/README.md': SHARED,
      '.claude/agents/empty.md': '',
      '.claude/agents/colon.md': savedOnWindows(
        headed('name: colon', 'description: Use when: asked', 'user: "hi"', 'user: "ho"'),
      ),
      '.claude/commands/hint.md': headed('argument-hint: [a] [b]', 'description: "Ship" it'),
      '.claude/commands/ruler.md': text('---', '', 'Review.'),
      '.claude/skills/bare/SKILL.md': SHARED,
      '.cursor/rules/a.mdc': headed('description:', 'globs: *.ts', 'alwaysApply: false'),
    });
    expect(lines).toEqual([
      'hard bad-frontmatter .agents/skills/a/SKILL.md:1 ---',
      'hard bad-frontmatter .claude/agents/late.md:2 ---',
      'hard bad-frontmatter .claude/agents/nameless.md:1 ---',
      'info bad-frontmatter .claude/agents/notes.md:1 ',
      'hard bad-frontmatter .claude/skills/open/SKILL.md:1 ---',
      'hard bad-frontmatter .claude/skills/quote/SKILL.md:3 description:',
      'hard bad-frontmatter .windsurf/rules/a.md:2 trigger:',
    ]);
  });

  test("a change that strips an agent's frontmatter is drift", async () => {
    const path = '.claude/agents/a.md';
    const { lines } = await diagnosed({ [path]: headed('name: a', 'description: Reviews') }, { [path]: 'Review.\n' });
    expect(lines).toEqual([`hard bad-frontmatter ${path}:1 `]);
  });
});
