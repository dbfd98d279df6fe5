import { repoWith, symlink } from '../support/repo.ts';
import { AFTER, BEFORE, BREACH, diagnosed, FRIDAY, pairs, RULE, shownPaths } from './support.ts';

const GERMAN = [
  '.claude/agents-de/a.md',
  '.claude/skills-de/b/SKILL.md',
  'CLAUDE.de.md',
  'modes/de/c.md',
  'web/AGENTS_DE.md',
];
const OTHERS = ['AGENTS.zh-CN.md', '.claude/commands-en/a.md', 'modes/fr/c.md', 'examples/a/CLAUDE.de.md'];
const filled = (paths, text) => Object.fromEntries(paths.map((path) => [path, text]));

test.concurrent('a copy is compared with its own set, and the live documents with none', async () => {
  const files = filled([...GERMAN, ...OTHERS, 'CLAUDE.md', 'modes/c.md'], BEFORE);
  const edit = `${BEFORE}See CLAUDE.md, CLAUDE.de.md and AGENTS.zh-CN.md.\n`;
  const { requests } = await diagnosed(repoWith(files, filled(['CLAUDE.md', 'CLAUDE.de.md'], edit)));
  expect(requests.map(shownPaths).sort()).toEqual([GERMAN, ['CLAUDE.md', 'modes/c.md']]);
});

test.concurrent('a conflict between two copies is found and fixed', async () => {
  const path = '.claude/agents-fr/release.md';
  const dir = repoWith({ 'CLAUDE.fr.md': `${RULE}\n` }, { [path]: `${BREACH}\n` });
  const result = await diagnosed(dir, [{ ...FRIDAY, path, otherPath: 'CLAUDE.fr.md' }]);
  expect(pairs(result)).toEqual([`hard contradiction ${path}:1 CLAUDE.fr.md:1 fix`]);
});

test.concurrent('no rule runs on a copy, and backups and mere namesakes are not read', async () => {
  const unread = ['CLAUDE.md.bak', 'CLAUDE.old.md', '.claude/agents-backup/a.md', 'CLAUDE_SETUP.md'];
  const files = filled([...unread, 'AGENTS.template.md'], 'Read [this](docs/gone.md).\n');
  const { findings, requests } = await diagnosed(repoWith({ 'CLAUDE.md': BEFORE }, files));
  expect([findings, requests.map(shownPaths)]).toEqual([[], [['AGENTS.template.md']]]);
});

test.concurrent('a copy that is imported or linked to is live, and a named variant is still read', async () => {
  const files = {
    ...filled(['CLAUDE.en.md', 'AGENTS.ja.md', 'AGENTS.backend.md'], BEFORE),
    'CLAUDE.md': symlink('CLAUDE.en.md'),
  };
  const { requests } = await diagnosed(
    repoWith(files, { 'CLAUDE.en.md': `${AFTER}\n@AGENTS.ja.md\n\nRead AGENTS.backend.md.\n` }),
  );
  expect(requests.map(shownPaths)).toEqual([['AGENTS.backend.md', 'AGENTS.ja.md', 'CLAUDE.en.md']]);
});
