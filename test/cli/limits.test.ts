import { DEFAULT_CONFIG } from '../../src/config/config.ts';
import { loadConfig } from '../../src/config/load.ts';
import { loadSetup } from '../../src/instructions/setup.ts';
import { cachedSnapshot } from '../../src/repo/snapshot.ts';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { repoWith, symlink, writeFiles } from '../support/repo.ts';

const CONFIG = '.github/driftmend.yml';
const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));

function checked(files) {
  const cwd = scratch();
  writeFiles(cwd, files);
  return driftmend(['check', '--model', 'off'], { cwd });
}

test('each skipped document is named with its remedy, and the run does not pass', async () => {
  const { code, stdout } = await checked({
    'CLAUDE.md': '@1.md\n',
    ...many(21, (n) => [`${n + 1}.md`, `@${n + 2}.md\n`]),
    '4.md': '<!-- driftmend-ignore import-depth -->\n@5.md\n',
    'big/CLAUDE.md': 'a\n'.repeat(600_000),
    'dense/CLAUDE.md': '# A\n[a](b) @c d.ts `make e`\n'.repeat(8001),
    'mac/CLAUDE.md': '# Rules\r\r[Plan](./plan.md)\r',
    'stray/CLAUDE.md': '# Rules\nOne\rtwo.\n',
    'wide/CLAUDE.md': Buffer.from('\uFEFF# Rules\n', 'utf16le'),
  });
  expect([...stdout.matchAll(/^(\S+)\n +1 +info +unread-document .*\. (.*)/gm)].map((match) => match.slice(1))).toEqual(
    [
      ['21.md', 'Import it from nearer the top.'],
      ['big/CLAUDE.md', 'Split it to have it checked.'],
      ['dense/CLAUDE.md', 'Split it to have it checked.'],
      ['mac/CLAUDE.md', 'Save it with LF or CRLF.'],
      ['wide/CLAUDE.md', 'Save it as UTF-8 to have it checked.'],
    ],
  );
  expect(stdout).toContain('5 instruction documents could not be checked.');
  expect(stdout).not.toMatch(/no drift/i);
  expect(code).toBe(2);
});

test('more documents than the limit are refused before any is read', async () => {
  const entries = new Map(Array.from({ length: 10_001 }, (_, n) => [`.claude/commands/${n}.md`, 'file']));
  const snapshot = cachedSnapshot(entries, () => Promise.reject(new Error('read')));
  await expect(loadSetup(snapshot, DEFAULT_CONFIG)).rejects.toThrow('more than 10,000 instruction documents. List');
});

const LINKED = { ...many(101, (n) => [`a/${n}/CLAUDE.md`, '']), ...many(1000, (n) => [`l${n}`, symlink('a')]) };
const BOMB = Array.from({ length: 9 }, (_, n) => `a${n}: &a${n} [${n ? `*a${n - 1}, `.repeat(9) : ''}x]\n`).join('');
const FULL = 'a'.repeat(2 ** 20);

test.each([
  ['more than 67,108,864 bytes of instruction documents. List', many(65, (n) => [`${n}/CLAUDE.md`, FULL])],
  ['more than 2,500,000 lines of instruction', many(3, (n) => [`${n}/CLAUDE.md`, '\n'.repeat(840_000)])],
  ['more than 750,000 paths, links, headings and', many(19, (n) => [`${n}/CLAUDE.md`, 'a/b '.repeat(40_000)])],
  ['links to folders lead to more than 100,000 text files. List', LINKED],
  ['has more than 131,072 bytes. Shorten it', { [CONFIG]: `${FULL}\n` }],
  ['is a link that leads to no file of this repository', { [CONFIG]: symlink('../../outside.yml') }],
])('the run stops with: %s', async (message, files) => {
  expect(await checked(files)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test.each([
  ['has more than 131,072 bytes. Shorten it', '# a\n'.repeat(40_000)],
  ['its aliases repeat too much. Write', BOMB],
  ['reaches 100 levels of nesting. Close', '['.repeat(130_000)],
  ['reaches 100 levels of nesting. Close', `references:\n${'- '.repeat(100)}a\n`],
  ['is not UTF-8 text. Save it', Buffer.from('\uFEFFmodel: off\n', 'utf16le').toString()],
  [':1: references[0]: the glob is too long', `references: ["${'{a,b}'.repeat(201)}"]`],
])('a configuration is refused with: %s', async (message, text) => {
  await expect(loadConfig(text)).rejects.toThrow(message);
});

test('a rule is still checked when its frontmatter nests deeper than the stack', async () => {
  const rule = `---\npaths: ${'['.repeat(31_000)}\n---\n[Plan](./plan.md)\n`;
  const { code, stdout } = await checked({ '.claude/rules/a.md': rule });
  expect([code, stdout]).toEqual([1, expect.stringContaining('4  hard  broken-link')]);
});

test('the guard refuses a patch that is too large to read', async () => {
  const cwd = repoWith({});
  writeFiles(
    cwd,
    many(9, (n) => [`${n}.js`, FULL]),
  );
  const { code, stdout } = await driftmend(['guard', '--base', 'HEAD'], { cwd });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^8\.js:1 oversized-patch\n.*more than 8,388,608 bytes/)]);
});
