import path from 'node:path';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { repoWith, symlink, writeFiles } from '../support/repo.ts';

const SKILL = '---\nname: ship\ndescription: Ships.\n---\n';
const rule = (globs) => `---\npaths: ${JSON.stringify(globs)}\n---\n`;

async function loads(cwd, ...args) {
  const { code, stdout } = await driftmend(['loads', '--format', 'json', ...args], { cwd });
  expect(code).toBe(0);
  return JSON.parse(stdout);
}
const rows = (readings) => readings.map(({ agent, when, path, bytes }) => `${agent} ${when} ${path} ${bytes}`);
const inContext = (readings) => readings.filter((reading) => reading.inContext).map(({ path }) => path);

const SHOP = {
  'CLAUDE.md': '@AGENTS.md\n@package.json\n\n<!-- Not for the agent. -->\n',
  'AGENTS.md': 'Be brief.\n',
  'package.json': '{}\n',
  '.claude/rules/ts.md': `\uFEFF${rule(['**/*.ts', '!**/*.test.ts']).replaceAll('\n', '\r\n')}`,
  '.claude/rules/css.md': rule(['web/*.css']),
  '.claude/skills/ship/SKILL.md': SKILL,
  '.claude/skills/group/deep/SKILL.md': SKILL,
  'api/CLAUDE.md': symlink('AGENTS.md'),
  'api/AGENTS.md': 'Log it.\n',
  'api/cart.ts': '',
  'api/cart.test.ts': '',
  'web/main.css': '',
  'examples/blog/CLAUDE.md': 'Blog.\n',
  'examples/blog/skills/post/SKILL.md': SKILL,
};

test('the root shows all that may load, a folder what holds there, and a file what is read for it', async () => {
  const dir = repoWith(SHOP);
  const all = await loads(dir);
  expect(rows(all.filter(({ agent }) => agent === 'claude' || agent === 'codex'))).toEqual([
    'claude always CLAUDE.md 27',
    'claude always package.json 3',
    'claude always AGENTS.md 10',
    'claude folder api/CLAUDE.md 8',
    'claude folder examples/blog/CLAUDE.md 6',
    'claude globs .claude/rules/css.md 29',
    'claude globs .claude/rules/ts.md 49',
    'claude demand .claude/skills/ship/SKILL.md 39',
    'claude never .claude/skills/group/deep/SKILL.md 0',
    'codex always AGENTS.md 10',
    'codex folder api/AGENTS.md 8',
  ]);
  const start = ['CLAUDE.md', 'package.json', 'AGENTS.md'];
  const at = (place, cwd = dir) => loads(cwd, place, '--agent', 'claude');
  expect(inContext(await at('api/cart.ts'))).toEqual([...start, 'api/CLAUDE.md', '.claude/rules/ts.md']);
  expect(inContext(await at('api/cart.test.ts'))).toEqual([...start, 'api/CLAUDE.md']);
  expect(inContext(await at(path.join(dir, 'examples/blog'), scratch()))).toEqual([
    ...start,
    'examples/blog/CLAUDE.md',
  ]);
  const web = await at('.', path.join(dir, 'web'));
  expect([inContext(web), rows(web.filter(({ when }) => when === 'globs' || when === 'folder'))]).toEqual([
    start,
    ['claude globs .claude/rules/css.md 29'],
  ]);

  const audit = await driftmend(['audit', '--collect-only', '--format', 'json', '--home', scratch()], { cwd: dir });
  expect(JSON.parse(audit.stdout).metrics.injectBytes).toBe(27 + 3 + 10);
  expect((await driftmend(['loads', 'api/cart.ts'], { cwd: dir })).stdout).toMatchInlineSnapshot(`
   "Claude Code reads 97 bytes when working on api/cart.ts
     At every start
            27  CLAUDE.md     project instructions
             3  package.json  imported by CLAUDE.md
            10  AGENTS.md     imported by CLAUDE.md
     Added for api/cart.ts
             8  api/CLAUDE.md        for work in api/, a link to api/AGENTS.md
            49  .claude/rules/ts.md  for **/*.ts, !**/*.test.ts
     Only when used
            39  .claude/skills/ship/SKILL.md  skill
     Not loaded
       .claude/skills/group/deep/SKILL.md
         Claude Code does not load this skill: it looks only one folder below \`.claude/skills\`. Move its folder to \`.claude/skills/deep\`.

   Codex reads 18 bytes when working on api/cart.ts
     At every start
            10  AGENTS.md  project instructions
     Added for api/cart.ts
             8  api/AGENTS.md  when started in api/

   Cursor, Windsurf and Cline read 18 bytes when working on api/cart.ts
     At every start
            10  AGENTS.md  project instructions
     Added for api/cart.ts
             8  api/AGENTS.md  for work in api/

   Copilot reads 72 bytes when working on api/cart.ts
     At every start
            10  AGENTS.md  project instructions
            54  CLAUDE.md  project instructions
     Added for api/cart.ts
             8  api/AGENTS.md  for work in api/

   Gemini CLI reads nothing here

   Sizes are bytes. Not counted: files outside the project, and the descriptions that announce what is used later.
   \`--agent NAME\` lists every file of one agent: claude, codex, gemini, cursor, copilot, windsurf, cline.
   "
  `);
});

test('each file that does not load says why, also where its finding is silenced', async () => {
  const dir = repoWith({
    '.github/driftmend.yml': 'ignore:\n  - path: "**"\n',
    '.claude/settings.json': JSON.stringify({
      claudeMdExcludes: ['**/off.md'],
    }),
    '.codex/config.toml': 'project_doc_max_bytes = 12\n',
    'CLAUDE.md': '@docs/1.md\n@docs/gone.md\n',
    ...Object.fromEntries([1, 2, 3, 4].map((hop) => [`docs/${hop}.md`, `@${hop + 1}.md\n`])),
    'docs/5.md': 'Far.\n',
    'docs/more.md': 'More.\n',
    'AGENTS.md': 'Be brief.\nAnd be kind.\n',
    'gemini.md': 'Hello.\n',
    'api/AGENTS.md': 'Log it.\n',
    'ops/AGENTS.md': 'See CLAUDE.md.\n',
    'web/CLAUDE.md': symlink('gone.md'),
    'big/CLAUDE.md': 'x'.repeat(4 * 1024 * 1024 + 1),
    '.claude/agents/nameless.md': '---\ndescription: Helps.\n---\n',
    '.claude/rules/dead.md': rule(['lib/**']),
    '.claude/rules/off.md': '@../../docs/more.md\n',
    '.claude/skills/flat.md': SKILL,
    '.claude/skills/_off/old/SKILL.md': SKILL,
    'skills/loose/SKILL.md': SKILL,
  });
  const all = await loads(dir);
  const missed = all.filter(({ when }) => when === 'never');
  expect(Object.fromEntries(missed.map(({ agent, path, why }) => [`${agent} ${path}`, why]))).toEqual(
    Object.fromEntries(
      Object.entries({
        'claude .claude/agents/nameless.md': 'without `name`',
        'claude .claude/rules/dead.md': 'No file matches `lib/**`',
        'claude .claude/rules/off.md': 'claudeMdExcludes',
        'claude .claude/skills/_off/old/SKILL.md': 'only one folder below',
        'claude .claude/skills/flat.md': 'a skill is a folder',
        'claude AGENTS.md': '`CLAUDE.md` exists',
        'claude api/AGENTS.md': '`CLAUDE.md` exists',
        'claude big/CLAUDE.md': 'more than 4,194,304 bytes',
        'claude docs/5.md': '4 hops',
        'claude docs/gone.md': 'Imported at CLAUDE.md:2',
        'claude ops/AGENTS.md': 'loads in its place',
        'codex ops/AGENTS.md': 'none are left',
        'claude skills/loose/SKILL.md': 'once it is installed',
        'claude web/CLAUDE.md': 'symlink to `web/gone.md`',
        'codex api/AGENTS.md': 'none are left',
        'gemini gemini.md': 'letter case',
      }).map(([key, words]) => [key, expect.stringContaining(words)]),
    ),
  );
  const read = (reader) => all.filter(({ agent, when }) => agent === reader && when !== 'never');
  expect(read('claude').map(({ path }) => path)).toEqual(['CLAUDE.md', ...[1, 2, 3, 4].map((hop) => `docs/${hop}.md`)]);
  expect(read('codex')).toMatchObject([{ bytes: 12, note: expect.stringMatching(/^Cut on line 2, and 11 bytes/) }]);
});

test('what does not load is cut to five rows, unless one agent is asked for', async () => {
  const hidden = [...'abcdefg'].map((name) => [`${name}/AGENTS.md`, `Mind the ${name}.\n`]);
  const cwd = repoWith({ 'CLAUDE.md': 'Be brief.\n', ...Object.fromEntries(hidden) });
  const shown = async (...args) =>
    (await driftmend(['loads', ...args], { cwd })).stdout.match(/does not read|and \d more/g);
  expect(await shown()).toEqual([...Array(5).fill('does not read'), 'and 2 more']);
  expect(await shown('--agent', 'claude')).toEqual(Array(7).fill('does not read'));
});

test('a folder without git works, and bad input names its remedy', async () => {
  const cwd = scratch();
  expect(await loads(cwd)).toEqual([]);
  writeFiles(cwd, { 'GEMINI.md': 'Hello.\n', 'test/fixtures/a.ts': '' });
  expect(
    await driftmend(['loads', 'test/fixtures/a.ts', '--agent', 'gemini'], {
      cwd,
    }),
  ).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Gemini CLI reads 7 bytes when working on test\/fixtures\/a.ts\n/),
    stderr: expect.stringContaining('Documents there are not shown'),
  });
  for (const [args, words] of [
    [['--agent', 'emacs'], 'claude, codex, gemini, cursor, copilot, windsurf, cline'],
    [['gone.ts'], 'gone.ts does not exist'],
  ])
    expect(await driftmend(['loads', ...args], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(words),
    });
});
