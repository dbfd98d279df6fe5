import fs from 'node:fs';
import path from 'node:path';
import { AFTER, BEFORE, BREACH, diagnosed, FRIDAY, lines, MENDED } from '../diagnostician/support.ts';
import { brief, check, driftmend } from '../support/cli.ts';
import { commit, git, readFile, repoWith, symlink } from '../support/repo.ts';

const [A, B] = ['export const a = 1;\n', 'export function b() {}\n'];
const OLD = { 'src/a.ts': A, 'src/b.ts': B, 'src/gone.ts': 'let gone;\n', 'src/stays.ts': '' };
const MOVE = { 'src/a.ts': null, 'src/b.ts': null, 'src/gone.ts': null, 'lib/a.ts': A, 'lib/b.ts': B };

test('fixes combine, a document stays as it was saved, and what is left decides the exit code', async () => {
  const saved = (folder) =>
    `\uFEFF# Map\r\n\r\nSee \`${folder}/a.ts\` and \`${folder}/b.ts\`.\r\n\r\nMind \`src/gone.ts\`.\r\n\r\nStart at \`${folder}/a.ts\`.`;
  const cwd = repoWith({
    ...OLD,
    'AGENTS.md': saved('src'),
    'CLAUDE.md': symlink('AGENTS.md'),
    'web/AGENTS.md': '# Web\n',
    'README.md': '`src/a.ts`\n',
  });
  fs.chmodSync(path.join(cwd, 'AGENTS.md'), 0o755);
  commit(cwd, MOVE);
  const head = git(cwd, 'rev-parse', 'HEAD');

  const first = await driftmend(['check'], { cwd });
  expect(first.stdout).toContain('Hard drift: 4 findings in 1 document. Checked 2 instruction documents.\n');
  expect(first.stdout.match(/^ +\+ See/gm)).toHaveLength(1);
  expect(first.stdout).toMatch(/\nNext: `driftmend check --fix` mends 3 of the 4 findings\.\n$/);

  const { code, stdout } = await driftmend(['check', '--fix'], { cwd });
  expect(code).toBe(1);
  expect(stdout).toContain('- See `src/a.ts` and `src/b.ts`.\n       + See `lib/a.ts` and `lib/b.ts`.\n');
  expect(stdout).toContain(
    'Fixed 3 findings in 1 document. Nothing was committed.\nHard drift: 1 finding in 1 document.',
  );
  expect(stdout).toMatch(/`driftmend check --write-baseline`\.\n$/);
  expect(readFile(cwd, 'CLAUDE.md')).toBe(saved('lib'));
  expect(fs.statSync(path.join(cwd, 'AGENTS.md')).mode & 0o777).toBe(0o755);
  expect(git(cwd, 'status', '--porcelain', '--ignored')).toBe(' M AGENTS.md\n');
  expect(git(cwd, 'rev-parse', 'HEAD')).toBe(head);
});

test('only what the change broke, in the named folder, is fixed, and its entry in the queue is mended', async () => {
  const text = lines('See `src/a.ts`.', '', 'See `src/b.ts`.');
  const cwd = repoWith(
    { ...OLD, 'CLAUDE.md': text, 'web/CLAUDE.md': text },
    { 'src/a.ts': null, 'lib/a.ts': A },
    { 'src/b.ts': null, 'lib/b.ts': B },
  );
  await check(cwd, ['--base', 'HEAD~1', '--queue']);
  const run = await driftmend(['check', 'web', '--base', 'HEAD~1', '--fix', '--format', 'json'], { cwd });
  expect([run.code, JSON.parse(run.stdout)]).toMatchObject([
    0,
    {
      verdict: 'none',
      findings: [],
      fixed: [
        { rule: 'stale-path', text: 'src/b.ts', edit: { path: 'web/CLAUDE.md', line: 3, after: ['See `lib/b.ts`.'] } },
      ],
    },
  ]);
  expect(readFile(cwd, 'CLAUDE.md')).toBe(text);
  expect(readFile(cwd, 'web/CLAUDE.md')).toBe(text.replace('src/b', 'lib/b'));
  expect(fs.readdirSync(path.join(cwd, '.claude/drift/events'))).toHaveLength(1);
  const queue = JSON.parse((await driftmend(['queue', '--all', '--format', 'json'], { cwd })).stdout);
  expect(queue.map(({ path, status }) => `${path} ${status}`).sort()).toEqual([
    'CLAUDE.md pending',
    'web/CLAUDE.md fixed',
  ]);
});

test('a document that writing would damage is named and left, and the others are fixed', async () => {
  const latin = Buffer.from('Café: see `src/a.ts`.\n', 'latin1');
  const cwd = repoWith({ ...OLD, 'CLAUDE.md': latin, 'web/CLAUDE.md': 'See `src/a.ts`.\n' }, MOVE);
  const { code, stdout, stderr } = await driftmend(['check', '--fix', '--format', 'json'], { cwd });
  expect([code, stderr]).toEqual([1, expect.stringContaining('CLAUDE.md is not UTF-8')]);
  expect(brief(JSON.parse(stdout))).toEqual(['hard stale-path CLAUDE.md:1 src/a.ts']);
  expect(git(cwd, 'status', '--porcelain')).toBe(' M web/CLAUDE.md\n');
});

test("a model's proven fix is written beside a rule's, and no question is asked twice", async () => {
  const cwd = repoWith(
    { ...OLD, 'CLAUDE.md': BEFORE, 'web/CLAUDE.md': 'See `src/a.ts`.\n' },
    { ...MOVE, 'CLAUDE.md': AFTER },
  );
  const { findings, fixed, requests } = await diagnosed(cwd, [FRIDAY], { args: ['--fix'] });
  expect([findings, fixed.map(({ rule }) => rule)]).toEqual([[], ['stale-path', 'contradiction']]);
  expect(readFile(cwd, 'CLAUDE.md')).toBe(AFTER.replace(BREACH, MENDED));
  const questions = requests.map((request) => JSON.stringify(request.messages));
  expect(new Set(questions).size).toBe(questions.length);
  expect(questions.join()).not.toContain('See `src/a.ts`');
});

test('many notes of one rule do not bury the finding that is left to mend', async () => {
  const notes = ['a', 'b', 'c', 'd', 'e'].map((name) => [`${name}/AGENTS.md`, `Work on ${name}.\n`]);
  const cwd = repoWith({ ...Object.fromEntries(notes), 'CLAUDE.md': 'Read [this](docs/setup.md).\n' });
  const shown = ({ stdout }) => stdout.match(/^\S+\.md$/gm);
  const short = await driftmend(['check', '--fix'], { cwd });
  expect(shown(short)).toEqual(['CLAUDE.md', 'a/AGENTS.md', 'b/AGENTS.md', 'c/AGENTS.md']);
  expect(short.stdout).toMatch(/^5 notes marked info: .* --explain shows the 2 left out here\.$/m);
  expect(shown(await driftmend(['check', '--explain'], { cwd }))).toHaveLength(6);
});

test('a run in a subfolder says that it left the rest of the project alone', async () => {
  const root = repoWith({ ...OLD, 'AGENTS.md': 'See `src/a.ts`.\n', 'apps/web/AGENTS.md': '# Web\n' });
  commit(root, MOVE);
  const cwd = path.join(root, 'apps/web');
  const inside = await driftmend(['check', '--fix'], { cwd });
  expect(inside.code).toBe(0);
  expect(inside.stdout).toMatch(
    /\nOnly apps\/web\/ was checked\. `driftmend check \.\.\/\.\.` checks the whole project\.\n$/,
  );
  expect(git(root, 'status', '--short')).toBe('');
  const whole = await driftmend(['check', '../..'], { cwd });
  expect(whole.code).toBe(1);
  expect(whole.stdout).not.toContain('Only ');
  await driftmend(['check', '--write-baseline'], { cwd: root });
  expect((await driftmend(['check'], { cwd })).stdout).not.toContain('baseline');
});
