import { loadConfig } from '../../src/config/load.ts';
import { brief, check } from '../support/cli.ts';
import { repoWith, symlink } from '../support/repo.ts';

const CONFIG = '.github/driftmend.yml';
const texts = ({ findings }) => findings.map((finding) => finding.text);

test('comments silence a line, the next line, a table, a rule or a file', async () => {
  const dir = repoWith({
    'CLAUDE.md': [
      '[a](./same-line.md) <!-- driftmend-ignore -->',
      '[b](./after-same-line.md)',
      '',
      '<!-- driftmend-ignore: the release job brings it -->',
      '- [c](./next-line.md)',
      '- [d](./line-after-next.md)',
      '',
      '<!-- driftmend-ignore -->',
      '',
      '| Page |',
      '| --- |',
      '| [e](./row-one.md) |',
      '| [f](./row-two.md) |',
      '',
      '[g](./named-rule.md) <!-- driftmend-ignore broken-link -->',
      '[h](./other-rule.md) <!-- driftmend-ignore stale-command -->',
      '[i](./only-shown.md) needs `<!-- driftmend-ignore -->`',
    ].join('\n'),
    'web/CLAUDE.md': '[j](./whole-file.md)\n\n<!-- driftmend-ignore-file -->\n',
  });
  expect(texts(await check(dir))).toEqual([
    './after-same-line.md',
    './line-after-next.md',
    './other-rule.md',
    './only-shown.md',
  ]);
});

const IGNORES = `# Ours
references:
  # - docs/voice.md
ignore:
  - path: api\\**
  - rule: broken-link
    text: docs/old/*
  - rule: stale-command
    path: CLAUDE.md
`;
test('configuration silences by document, rule and text', async () => {
  const dir = repoWith({
    [CONFIG]: `\uFEFF${IGNORES.replaceAll('\n', '\r\n')}`,
    'CLAUDE.md': '[a](docs/old/intro.md) [b](docs/billing.md)\n',
    'api/CLAUDE.md': '[c](./routes.md)\n',
    'docs/index.md': '',
  });
  expect(brief(await check(dir))).toEqual(['hard broken-link CLAUDE.md:1 docs/billing.md']);
});

test.each([
  ['CR alone', IGNORES, IGNORES.replaceAll('\n', '\r')],
  ['blank lines and comments', IGNORES, `\n---\n${IGNORES.replaceAll('\n', ' \t# Why\n\n')}`],
  ['a tab after the colon', 'model: off', 'model:\toff\t\n'],
  ['nothing', undefined, ''],
  ['only comments', undefined, '\uFEFF# Nothing yet\r\n\r\n'],
])('a configuration saved with %s is read like a clean one', async (_, clean, saved) => {
  expect(await loadConfig(saved)).toEqual(await loadConfig(clean));
});

test.each([
  ['heal:\n\tpush: true\n', ':2: not valid YAML: Tabs are not allowed as indentation'],
  ['model: off\nignroe: []\n', ':2: ignroe: unknown key'],
  ['model: off\n\ncontext: all\n', ':3: context: Invalid option: expected one of "related"|"named"'],
  ['ignore:\n  - path: a\n  - rule: stale\n', ':3: ignore[1].rule: Invalid option'],
  ['sections:\n  - required: [A]\n', ':2: sections[0].path: Invalid input: expected string'],
  ['references:\n  - docs/*.md\n  - "!docs/private.md"\n', ':3: references[1]: a glob cannot start with "!"'],
  ['model: off\nmodel: on\n', ':2: not valid YAML'],
  ['documents:\n  include:\n    - *.md\n', ':3: not valid YAML: put quotes around'],
])('bad configuration names the key and line: %j', async (config, message) => {
  await expect(loadConfig(config)).rejects.toThrow(CONFIG + message);
});

test('a folder or file named without a wildcard is excluded or silenced', async () => {
  const names = ['old/a/CLAUDE.md', 'api/CLAUDE.md', 'older/CLAUDE.md', 'CLAUDE.md', 'GEMINI.md'];
  const dir = repoWith({
    [CONFIG]: 'documents:\n  exclude: [old, GEMINI.md]\nignore:\n  - path: api\n  - path: CLAUDE.md\n',
    ...Object.fromEntries(names.map((name) => [name, '[Plan](./plan.md)\n'])),
  });
  expect(brief(await check(dir))).toEqual(['hard broken-link older/CLAUDE.md:1 ./plan.md']);
});

test('a comment shown in a code block or span silences nothing else', async () => {
  const shown = '```md\n<!-- driftmend-ignore-file -->\n<!-- driftmend-ignore -->\n```\n';
  const dir = repoWith({
    'CLAUDE.md': `${shown}[Plan](./plan.md)\n\nWrite \`text <!-- driftmend-ignore-file -->\`.\n`,
  });
  expect(texts(await check(dir))).toEqual(['./plan.md']);
});

test('the configuration may be a symlink', async () => {
  const dir = repoWith({
    [CONFIG]: symlink('../tools/drift.yml'),
    'tools/drift.yml': 'ignore:\n  - rule: broken-link\n',
    'CLAUDE.md': '[Plan](./plan.md)\n',
  });
  expect(brief(await check(dir))).toEqual([]);
});
