// What the rules say that Claude Code does not load, it does not.
import { brief } from '../support/cli.ts';
import { writeFiles } from '../support/repo.ts';
import { person } from './support.ts';

const skill = (name) => `---\nname: ${name}\ndescription: About ${name}.\n---\nDo it.\n`;
const hooks = (...commands) => ({
  SessionStart: [{ hooks: commands.map((command) => ({ type: 'command', command })) }],
});

test('the rules report what a session lacks, and nothing that it has', async () => {
  const { project, claude, session, run } = await person();
  const plugins = ['gone', 'kit'].map((name) => ({ name, source: `./${name}` }));
  writeFiles(project, {
    'CLAUDE.md': null,
    'claude.md': 'SEEN-claude\n',
    'agents.md': 'SEEN-agents\n',
    '.claude/skills/kiln-good/SKILL.md': skill('kiln-good'),
    '.claude/skills/kiln-flat.md': skill('kiln-flat'),
    '.claude/skills/kiln-lower/skill.md': skill('kiln-lower'),
    '.claude/skills/group/kiln-deep/SKILL.md': skill('kiln-deep'),
    '.claude/settings.json': JSON.stringify({ hooks: hooks('sh say.sh project', 'sh .claude/say.sh gone') }),
    '.mcp.json': JSON.stringify({ mcpServers: { gone: { command: 'node', args: ['server.js'] } } }),
    'say.sh': 'echo "SEEN-$1"\n',
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'shop', owner: { name: 'Shop' }, plugins }),
    'kit/.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', commands: './gone.md' }),
    'kit/hooks/hooks.json': JSON.stringify({
      hooks: hooks('sh "$CLAUDE_PLUGIN_ROOT/own.sh" plugin', 'sh "$CLAUDE_PLUGIN_ROOT/say.sh" gone'),
    }),
    'kit/own.sh': 'echo "SEEN-$1"\n',
    'kit/skills/kiln-good/SKILL.md': skill('kiln-good'),
    'kit/skills/kiln-flat.md': skill('kiln-flat'),
  });
  await claude(['plugin', 'marketplace', 'add', project]);
  await expect(claude(['plugin', 'install', 'gone@shop'])).rejects.toThrow('Source path does not exist');
  const { sent, loaded } = await session([], { flags: ['--plugin-dir', 'kit'] });
  expect(sent.match(/SEEN-\w+/g).sort()).toEqual(['SEEN-plugin', 'SEEN-project']);
  expect(loaded.skills.filter((name) => name.includes('kiln')).sort()).toEqual(['kiln-good', 'kit:kiln-good']);
  expect(loaded.mcp_servers).toMatchObject([{ name: 'gone', status: 'failed' }]);
  expect(loaded.plugin_errors).toMatchObject([{ type: 'path-not-found' }]);

  expect(brief(await run('check', '--model', 'off'))).toEqual([
    'hard dead-plugin-path .claude-plugin/marketplace.json:1 ./gone',
    'hard missing-script .claude/settings.json:1 .claude/say.sh',
    'hard misplaced-skill .claude/skills/group/kiln-deep/SKILL.md:1 SKILL.md',
    'hard misplaced-skill .claude/skills/kiln-flat.md:1 kiln-flat.md',
    'hard misplaced-skill .claude/skills/kiln-lower/skill.md:1 skill.md',
    'hard missing-script .mcp.json:1 server.js',
    'hard misnamed-document agents.md:1 agents.md',
    'hard misnamed-document claude.md:1 claude.md',
    'hard dead-plugin-path kit/.claude-plugin/plugin.json:1 ./gone.md',
    'hard missing-script kit/hooks/hooks.json:1 say.sh',
    'hard misplaced-skill kit/skills/kiln-flat.md:1 kiln-flat.md',
  ]);
});

test('`loads` names the files that a session has, before and after it reads a file', async () => {
  const { project, session, run } = await person();
  const marked = (path, more = '') => ({ [path]: `${more}SEEN:${path}:\n` });
  writeFiles(project, {
    ...marked('CLAUDE.md', '@docs/style.md and @data.json\n\n'),
    ...marked('docs/style.md'),
    ...marked('data.json'),
    ...marked('AGENTS.md'),
    ...marked('.claude/rules/all.md'),
    ...marked('.claude/rules/off.md'),
    ...marked('.claude/rules/ts.md', '---\npaths: ["src/**/*.ts"]\n---\n'),
    ...marked('.claude/rules/docs.md', '---\npaths: ["docs/**"]\n---\n'),
    ...marked('src/CLAUDE.md'),
    ...marked('web/CLAUDE.md'),
    '.claude/settings.json': JSON.stringify({ claudeMdExcludes: ['**/rules/off.md'] }),
    '.claude/skills/kiln-good/SKILL.md': skill('kiln-good'),
    '.claude/skills/_off/kiln-deep/SKILL.md': skill('kiln-deep'),
    'skills/kiln-loose/SKILL.md': skill('kiln-loose'),
  });
  const read = { tool: 'Read', input: { file_path: `${project}/src/loans.ts` } };
  for (const [place, calls] of [
    ['.', []],
    ['src/loans.ts', [read]],
  ]) {
    const { sent, loaded } = await session(calls);
    const readings = await run('loads', place, '--agent', 'claude');
    const paths = (wanted) =>
      readings
        .filter(wanted)
        .map(({ path }) => path)
        .sort();
    expect(paths(({ inContext }) => inContext)).toEqual([...new Set(sent.match(/(?<=SEEN:)[^:]+/g))].sort());
    expect(paths(({ when }) => when === 'demand')).toEqual(
      loaded.skills.filter((name) => name.includes('kiln')).map((name) => `.claude/skills/${name}/SKILL.md`),
    );
  }
});

test("a status line's script is looked for in the project", async () => {
  const { project, converse } = await person();
  writeFiles(project, {
    '.claude/settings.json': JSON.stringify({ statusLine: { type: 'command', command: 'sh line.sh' } }),
    'line.sh': 'echo Overdue\n',
  });
  const { code } = await converse([
    [/Overdue/, '/exit'],
    [/exit/, '\r'],
  ]);
  expect(code).toBe(0);
});
