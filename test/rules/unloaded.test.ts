import { entries, queuedByRules, run } from '../queue/support.ts';
import { brief, check } from '../support/cli.ts';
import { commit, repoWith, symlink } from '../support/repo.ts';
import { causes, diagnosed, savedOnWindows, text } from './support.ts';

const GUIDE = { 'CLAUDE.md': '# Kiln\n' };
const SKILL = text('---', 'name: glaze', 'description: Mixes a glaze.', '---', 'Stir.');
const json = (value) => JSON.stringify(value, undefined, 2);
const hooks = (...commands) => ({
  hooks: { Stop: [{ hooks: commands.map((one) => (typeof one === 'string' ? { command: one } : one)) }] },
});
const each = (content, ...paths) => Object.fromEntries(paths.map((path) => [path, content]));

test('a skill that is flat, in other letter case or too deep names the agent that misses it', async () => {
  const { findings } = await diagnosed({
    'CLAUDE.md': 'Read `.claude/skills/named.md` first.\n',
    'kit/.claude-plugin/plugin.json': json({ name: 'kit' }),
    'listed/.claude-plugin/plugin.json': json({ name: 'listed', skills: ['./skills/group'] }),
    ...each(
      SKILL,
      '.agents/skills/lower/skill.md',
      '.claude/skills/flat.md',
      '.claude/skills/group/deep/SKILL.md',
      '.claude/skills/lower/Skill.md',
      '.claude/skills/named.md',
      'kit/skills/flat.md',
      // None of these is at fault.
      '.agents/skills/group/deep/SKILL.md',
      '.claude/skills/README.md',
      '.claude/skills/_off/old/SKILL.md',
      '.claude/skills/good/SKILL.md',
      '.claude/skills/good/part/SKILL.md',
      '.claude/skills/group/linked/SKILL.md',
      'docs/skills/page.md',
      'examples/shop/.claude/skills/flat.md',
      'listed/skills/group/deep/SKILL.md',
    ),
    '.claude/skills/linked': symlink('group/linked'),
    '.claude/skills/notes.md': '# Notes\n',
    '.claude/skills/silenced.md': `${SKILL}\n<!-- driftmend-ignore-file -->\n`,
  });
  expect(findings.map(({ severity, path, message }) => [severity, path, message])).toEqual([
    ['hard', '.agents/skills/lower/skill.md', expect.stringMatching(/^Codex .* looks for `SKILL.md`/)],
    ['hard', '.claude/skills/flat.md', expect.stringMatching(/^Claude Code .*`.claude\/skills\/flat\/SKILL.md`/)],
    ['hard', '.claude/skills/group/deep/SKILL.md', expect.stringContaining('to `.claude/skills/deep`')],
    ['hard', '.claude/skills/lower/Skill.md', expect.stringContaining('as on Linux')],
    ['info', '.claude/skills/named.md', expect.any(String)],
    ['hard', 'kit/skills/flat.md', expect.stringContaining('`kit/skills/flat/SKILL.md`')],
  ]);
});

test.each([
  ['at the root', each('Be brief.\n', 'claude.md', 'docs/agents.md'), ['hard misnamed-document claude.md:1 claude.md']],
  [
    'imported or a page',
    { 'CLAUDE.md': '@agents.md\n', 'agents.md': 'Hi.\n', 'gemini.md': '---\ntitle: G\n---\n' },
    [],
  ],
  ['in a manual', each('A model.\n', 'claude.md', 'gemini.md', 'llama.md', 'mistral.md'), []],
])('a document in other letter case, %s', async (_, files, expected) => {
  expect((await diagnosed(files)).lines).toEqual(expected);
});

test('only a script that is surely run, and that nothing would bring, is missing', async () => {
  const { findings } = await diagnosed({
    ...each('true\n', 'here.sh', 'kit/here.sh'),
    '.gitignore': 'local/\n',
    '.claude/settings.json': savedOnWindows(
      json({
        ...hooks(
          '"$CLAUDE_PROJECT_DIR"/hooks/a.sh --fast',
          'cd "$CLAUDE_PROJECT_DIR" && uv run b.py',
          { command: 'node', args: [`\${CLAUDE_PROJECT_DIR}/c.js`] },
          './here.sh logs/new.sh',
          '[ -f x.sh ] && ./x.sh',
          '[[ -f x.sh ]] && ./x.sh',
          './x.sh || true',
          'cd web && ./x.sh',
          'node dist/x.js',
          'sh local/x.sh',
          'sh $TOOLS/x.sh',
          '~/x.sh',
          '/usr/bin/x',
          'npx prettier --write x.js',
          'uv run --directory web x.py',
        ),
        statusLine: { command: 'bash line.sh' },
      }),
    ),
    '.gemini/settings.json': json(hooks('$GEMINI_PROJECT_DIR/g.sh')),
    '.mcp.json': json({
      mcpServers: {
        gone: { command: 'python3', args: ['tools/server.py'] },
        installed: { command: 'npx', args: ['-y', '@acme/server.js'] },
        elsewhere: { command: 'node', args: ['x.js'], cwd: 'web' },
      },
    }),
    'kit/.claude-plugin/plugin.json': json({ name: 'kit' }),
    'kit/hooks/hooks.json': json(hooks('$CLAUDE_PLUGIN_ROOT/p.sh', '$CLAUDE_PLUGIN_ROOT/here.sh', './theirs.sh')),
    'examples/shop/.claude/settings.json': json(hooks('./x.sh')),
    'broken/.mcp.json': '['.repeat(100_000),
  });
  expect(findings.map(({ path, line, message }) => `${path}:${line} ${message.split(' does not')[0]}`)).toEqual([
    '.claude/settings.json:7 Claude Code cannot run this hook: `hooks/a.sh`',
    '.claude/settings.json:10 Claude Code cannot run this hook: `b.py`',
    '.claude/settings.json:15 Claude Code cannot run this hook: `c.js`',
    '.claude/settings.json:59 Claude Code cannot run this status line: `line.sh`',
    '.gemini/settings.json:7 Gemini CLI cannot run this hook: `g.sh`',
    '.mcp.json:6 Claude Code cannot run this MCP server: `tools/server.py`',
    'kit/hooks/hooks.json:7 Claude Code cannot run this hook: `kit/p.sh`',
  ]);
});

test('a manifest with a dead path is reported, unless its plugin is built', async () => {
  const plugins = [
    { name: 'gone', source: './gone' },
    { name: 'kit', source: 'kit', skills: ['./skills/glaze', './skills/fire'] },
    { name: 'built', source: './dist' },
    { name: 'remote', source: { source: 'github', repo: 'acme/remote' } },
  ];
  const { lines } = await diagnosed({
    '.claude-plugin/marketplace.json': json({ metadata: { pluginRoot: './plugins' }, plugins }),
    '.claude-plugin/plugin.json': json({ name: 'built', hooks: './generated.json' }),
    'plugins/kit/.claude-plugin/plugin.json': json({ name: 'kit', agents: './potter.md' }),
    'plugins/kit/skills/glaze/SKILL.md': SKILL,
  });
  expect(lines).toEqual([
    'hard dead-plugin-path .claude-plugin/marketplace.json:8 ./gone',
    'hard dead-plugin-path .claude-plugin/marketplace.json:15 ./skills/fire',
    'hard dead-plugin-path plugins/kit/.claude-plugin/plugin.json:3 ./potter.md',
  ]);
});

test('a change answers only for what it broke, and SARIF points at the path', async () => {
  const { dir, findings, lines } = await diagnosed(
    {
      '.claude/settings.json': json(hooks('./old.sh', './vet.sh')),
      '.claude/skills/flat.md': SKILL,
      'vet.sh': 'true\n',
    },
    { 'vet.sh': null, 'tools/vet.sh': 'true\n' },
  );
  expect(lines).toEqual(['hard missing-script .claude/settings.json:10 ./vet.sh']);
  expect(findings[0].message).toContain('moved it to `tools/vet.sh`');
  expect(causes(findings[0])).toEqual(['tools/vet.sh:1']);
  const { results } = JSON.parse((await run(dir, 'check', '--base', 'HEAD~1', '--format', 'sarif')).stdout).runs[0];
  expect(results.map(({ locations }) => locations[0].physicalLocation.region)).toMatchObject([
    { startLine: 10, startColumn: 25 },
  ]);
});

test('the queue holds these findings until they are mended, and the configuration silences them', async () => {
  const dir = repoWith({ ...GUIDE, '.claude/settings.json': json(hooks('./vet.sh')), '.claude/skills/flat.md': SKILL });
  await queuedByRules(dir);
  const waiting = async () => (await entries(dir)).filter(({ status }) => status === 'pending').map(({ path }) => path);
  expect((await waiting()).sort()).toEqual(['.claude/settings.json', '.claude/skills/flat.md']);
  commit(dir, { '.claude/skills/flat.md': null, '.claude/skills/flat/SKILL.md': SKILL });
  await queuedByRules(dir);
  expect(await waiting()).toEqual(['.claude/settings.json']);
  commit(dir, { '.github/driftmend.yml': 'ignore:\n  - rule: missing-script\n    text: ./vet.sh\n' });
  expect(brief(await check(dir))).toEqual([]);
});
