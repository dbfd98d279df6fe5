import fs from 'node:fs';
import path from 'node:path';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { captures, edit, hook, QUIET, queued, sessionStart, settled, tool, write } from './support.ts';

const DOCUMENT = '# Shop\n\nFirst.\n\nSecond.\n';
/** Without the note of where a session began, which is in git's own folder. */
const listing = (dir) =>
  fs
    .readdirSync(dir, { recursive: true })
    .filter((name) => !name.startsWith('.git/'))
    .sort();

async function allQuiet(dir, events, env) {
  expect(await Promise.all(events.map((event) => hook(dir, event, env)))).toEqual(events.map(() => QUIET));
}

test('each tool, and each way of being a document, leads to an entry for what the edit introduces', async () => {
  const dir = repoWith({
    'CLAUDE.md': `${DOCUMENT}\n@docs/imported.md\n\n[old fault](docs/old.md)\n`,
    'docs/imported.md': DOCUMENT,
    'docs/configured.md': DOCUMENT,
    '.github/driftmend.yml': 'documents:\n  include: [docs/configured.md]\n',
    'crlf/CLAUDE.md': `\uFEFF${DOCUMENT.replaceAll('\n', '\r\n')}`,
    'all/CLAUDE.md': 'X(HERE1.md)\n\nX(HERE2.md)\n',
    'linked/CLAUDE.md': symlink('notes.md'),
    'linked/notes.md': DOCUMENT,
    'multi/AGENTS.md': DOCUMENT,
  });
  const steps = [
    { old_string: 'First.', new_string: 'Third.' },
    { old_string: 'Third.', new_string: '[m](multi.md)' },
  ];
  await allQuiet(dir, [
    // Were `$&` expanded, the link would be on line 5.
    edit(dir, 'CLAUDE.md', 'First.\n\nSecond.', '$& [p](prices.md)'),
    edit(dir, 'docs/imported.md', 'First.', '[i](invoices.md)'),
    edit(dir, 'docs/configured.md', 'First.', '[c](carts.md)'),
    edit(dir, 'crlf/CLAUDE.md', 'First.\n\nSecond.', 'First.\n\n[r](refunds.md)'),
    edit(dir, 'all/CLAUDE.md', 'X', '[x]', { replace_all: true }),
    edit(dir, 'linked/CLAUDE.md', 'First.', '[l](ledger.md)'),
    tool('MultiEdit', path.join(dir, 'multi/AGENTS.md'), { edits: steps }),
    write(dir, '.claude/rules/größe.md', '[n](shipping.md)\n'),
    edit(dir, 'fresh/CLAUDE.md', '', '[f](freight.md)\n'),
  ]);
  expect(await queued(dir)).toEqual([
    'broken-link .claude/rules/größe.md:1 shipping.md',
    'broken-link CLAUDE.md:3 prices.md',
    'broken-link all/CLAUDE.md:1 HERE1.md',
    'broken-link all/CLAUDE.md:3 HERE2.md',
    'broken-link crlf/CLAUDE.md:5 refunds.md',
    'broken-link docs/configured.md:3 carts.md',
    'broken-link docs/imported.md:3 invoices.md',
    'broken-link fresh/CLAUDE.md:1 freight.md',
    'broken-link linked/notes.md:3 ledger.md',
    'broken-link multi/AGENTS.md:3 multi.md',
  ]);
  expect(captures(dir)).toEqual([]);
  expect(git(dir, 'status', '--short')).toBe('?? .claude/\n');
});

test('the queue is at the root from a subfolder, in a worktree, and without git', async () => {
  const dir = repoWith({ 'CLAUDE.md': DOCUMENT, 'web/main.ts': '', '.gitignore': 'trees/\n' });
  const [web, tree, plain] = [path.join(dir, 'web'), path.join(dir, 'trees/one'), scratch()];
  git(dir, 'worktree', 'add', '--quiet', tree);
  writeFiles(plain, { 'CLAUDE.md': DOCUMENT, 'web/main.ts': '' });
  const fault = (root, name, cwd) => ({ ...edit(root, 'CLAUDE.md', 'First.', `[x](${name}.md)`), cwd });
  await Promise.all([
    hook(web, fault(dir, 'started-below', web)),
    hook(web, fault(dir, 'no-variable', web), { CLAUDE_PROJECT_DIR: '' }),
    hook(dir, fault(tree, 'worktree', tree)),
    hook(plain, fault(plain, 'no-git', path.join(plain, 'web'))),
  ]);
  expect([await queued(dir), await queued(tree), await queued(plain)]).toEqual([
    ['broken-link CLAUDE.md:3 no-variable.md', 'broken-link CLAUDE.md:3 started-below.md'],
    ['broken-link CLAUDE.md:3 worktree.md'],
    ['broken-link CLAUDE.md:3 no-git.md'],
  ]);
  expect(listing(web)).toEqual(['main.ts']);
});

test('other files, other projects and edits that do not apply leave no file and cost no call', async () => {
  const [outside, temporary] = [scratch(), scratch()];
  writeFiles(outside, { 'CLAUDE.md': DOCUMENT });
  const dir = repoWith({
    'CLAUDE.md': DOCUMENT,
    'README.md': DOCUMENT,
    'main.ts': DOCUMENT,
    'test/fixtures/CLAUDE.md': DOCUMENT,
    'AGENTS.md': symlink(path.join(outside, 'CLAUDE.md')),
  });
  git(dir, 'init', '--quiet', 'clone');
  const before = listing(dir);
  const anthropic = await startAnthropic(() => ({ answer: { conflicts: [] } }));
  const fault = '[x](gone.md)';
  const events = [
    ...['README.md', 'main.ts', 'test/fixtures/CLAUDE.md', 'AGENTS.md'].map((name) => edit(dir, name, 'First.', fault)),
    edit(outside, 'CLAUDE.md', 'First.', fault),
    write(dir, 'clone/CLAUDE.md', fault),
    ...['Absent.', '.', ''].map((old) => edit(dir, 'CLAUDE.md', old, fault)),
    write(dir, 'CLAUDE.md', DOCUMENT),
    sessionStart('one'),
  ];
  await allQuiet(dir, events, { ...anthropic.env, TMPDIR: temporary });
  await settled(dir).finally(anthropic.close);
  expect([listing(dir), listing(outside), listing(temporary)]).toEqual([before, ['CLAUDE.md'], []]);
  expect(anthropic.requests).toEqual([]);
});

test('ignored folders are left alone, a personal document is not, and no file monitor runs', async () => {
  const dir = repoWith({ '.gitignore': 'tmp/\nCLAUDE.local.md\n' });
  git(dir, 'config', 'core.fsmonitor', 'touch ran; false');
  await allQuiet(dir, [
    write(dir, 'tmp/CLAUDE.md', '[x](orders.md)\n'),
    write(dir, 'CLAUDE.local.md', '[y](stock.md)\n'),
  ]);
  expect(await queued(dir)).toEqual(['broken-link CLAUDE.local.md:1 stock.md']);
  expect(fs.readdirSync(dir).sort()).toEqual(['.claude', '.git', '.gitignore']);
});

test('whatever the input, it exits 0, prints nothing and writes nothing', async () => {
  // A file in the folder's place cannot be written to, even by root.
  const dir = repoWith({ 'CLAUDE.md': DOCUMENT, '.claude': 'a file', 'AGENTS.md/file': '' });
  const file = path.join(dir, 'CLAUDE.md');
  const before = listing(dir);
  const events = [
    ...['', 'not JSON', 'null', '[]'],
    { hook_event_name: 'PreToolUse', tool_input: 7 },
    tool('Edit', file, { old_string: 1, new_string: null }),
    tool('MultiEdit', file, { edits: [null] }),
    write(dir, 'CLAUDE.md', 'x'.repeat(20_000_000)),
    write(dir, 'AGENTS.md', 'a folder'),
    write(dir, 'a\0/CLAUDE.md', 'no such name'),
    { ...sessionStart({}), cwd: 7 },
    edit(dir, 'CLAUDE.md', 'First.', 'Unwritable.'),
  ];
  const runs = await Promise.all(events.map((event) => hook(dir, event)));
  expect(runs.map(({ code, stdout }) => [code, stdout])).toEqual(events.map(() => [0, '']));
  expect(runs.at(-1).stderr).toMatch(/^driftmend: the hook did nothing: .*ENOTDIR/);
  expect([listing(dir), readFile(dir, 'CLAUDE.md')]).toEqual([before, DOCUMENT]);
});
