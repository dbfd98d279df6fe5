import fs from 'node:fs';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { crowded, documentsIn, person, REPAIRED } from './local-support.ts';
import { homeWith } from './support.ts';

const ID = 'repair-00000000';
const ENTRY = `.claude/drift/repairs/${ID}.json`;
const CODE = { 'CLAUDE.md': '# Shop\n', 'src/main.js': 'run();\n', '.claude/settings.json': '{}\n' };

const planted = (file, more) =>
  JSON.stringify({
    ...{ version: 1, id: ID, status: 'approved', place: 'project', project: '/', proposedAt: '2026-01-01T00:00:00Z' },
    repairs: [{ target: 'CLAUDE.md', summary: 'Tidy', reason: '', revert: '', measure: 'drift', before: 1, after: 0 }],
    files: [{ before: CODE[file] ?? null, path: file, after: 'planted\n' }],
    ...more,
  });

test.concurrent('entries that would write code, settings, a workflow or outside the project are refused, also unattended', async () => {
  const refusals = Object.entries({
    'src/main.js': 'is not an instruction document',
    '.claude/settings.json': 'more than its Stop hooks',
    '.github/workflows/new.yml': 'is no place for a new document',
    '.claude/rules/new.md': 'is a symlink',
    '../beside.md': 'is damaged; remove it',
  });
  const elsewhere = scratch();
  const dir = repoWith({ ...CODE, '.claude/rules': symlink(elsewhere) });
  const { run } = person(dir);
  for (const [index, [file, message]] of refusals.entries()) {
    const id = `repair-${index}`;
    writeFiles(dir, { [ENTRY.replace(ID, id)]: planted(file, { id }) });
    expect(await run('apply', id, '--yes')).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  }
  await run('audit', '--apply');
  expect([documentsIn(dir), fs.readdirSync(elsewhere)]).toEqual([CODE, []]);
});

test.concurrent('an entry that came with a clone is ignored, and none in a project reaches the home folder', async () => {
  const [dir, home] = [repoWith({ ...CODE, [ENTRY]: planted('CLAUDE.md') }), homeWith()];
  const { run } = person(dir, { HOME: home });
  expect((await run('audit', '--apply')).stdout).toContain('git tracks it');
  git(dir, 'rm', '--quiet', '--cached', ENTRY);
  writeFiles(dir, { [ENTRY]: planted('.claude/rules/new.md', { place: 'home' }) });
  expect((await run('apply', ID, '--yes')).code).toBe(2);
  expect([documentsIn(dir), fs.readdirSync(home)]).toEqual([CODE, []]);
});

/** Two backups, the entry begun, the log, two files, the entry closed. */
const STEPS = 7;

test('cut short at any step, a repair loses no text, and the next run finishes it', async () => {
  const NODE_OPTIONS = `--import ${new URL('../queue/copy-at-steps.js', import.meta.url)}`;
  const [original, STATES] = [repoWith(crowded()), scratch()];
  const [{ id }] = (await person(original).json('audit')).entries;
  await person(original, { NODE_OPTIONS, STATES }).run('apply', id, '--yes');

  async function finish(step, index) {
    const dir = `${STATES}/${step}`;
    // The lock is left behind too, and has had its time to go stale.
    fs.utimesSync(`${dir}/.claude/drift/lock.lock`, 0, 0);
    expect(Object.values(documentsIn(dir))).toEqual(expect.arrayContaining(Object.values(crowded())));
    const again = index % 3 === 2 ? ['audit', '--apply'] : ['apply', id, '--yes'];
    expect(await person(dir).run(...again)).toMatchObject({ code: 0, stderr: '' });
    expect(documentsIn(dir)).toEqual(REPAIRED);
    expect(readFile(dir, '.claude/drift/repairs/changes.log').match(/applied \S+/g)).toEqual([`applied ${id}`]);
  }
  expect(await Promise.all(fs.readdirSync(STATES).sort().map(finish))).toHaveLength(STEPS);
});
