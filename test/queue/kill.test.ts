import fs from 'node:fs';
import path from 'node:path';
import { AFTER, BEFORE, BREACH, MENDED } from '../diagnostician/support.ts';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { dirty, entryPath, events, queued, run, SUBJECT, subjects, versions } from './support.ts';

const NODE_OPTIONS = `--import ${new URL('kill-at-step.js', import.meta.url)}`;
/** Backup, document, journal, own index, commit, real index, event, status. */
const STEPS = 8;

test('killed at any step, apply leaves a whole file, and running it again finishes', async () => {
  const staged = (text) => text.replace('# Shop\n', '# Shop\n\nStaged.\n');
  const fixed = AFTER.replace(BREACH, MENDED);
  const original = repoWith({ 'CLAUDE.md': BEFORE });
  writeFiles(original, { 'CLAUDE.md': staged(BEFORE) });
  git(original, 'add', '.');
  writeFiles(original, { 'CLAUDE.md': staged(AFTER) });
  const [id] = await queued(original);

  async function killAt(step) {
    const dir = scratch();
    fs.cpSync(original, dir, { recursive: true });
    const { code } = await driftmend(['apply', id, '--yes'], { cwd: dir, env: { NODE_OPTIONS, KILL_AT: `${step}` } });
    const left = readFile(dir, 'CLAUDE.md');
    expect(await run(dir, 'apply', id, '--yes')).toMatchObject({ code: 0, stderr: '' });
    expect(versions(dir)).toEqual([fixed, staged(fixed), staged(fixed)]);
    expect([subjects(dir), dirty(dir)]).toEqual([[SUBJECT, 'state'], 'M  CLAUDE.md\n']);
    expect(events(dir)).toMatchObject([{ outcome: 'accepted', commit: git(dir, 'rev-parse', 'HEAD').trim() }]);
    expect(readFile(dir, entryPath(id))).toContain('status: applied');
    expect(fs.readdirSync(path.join(dir, '.git/driftmend')).filter((name) => name.endsWith('.json'))).toEqual([]);
    return [code, left];
  }
  // The last run is not killed, which shows that no step was left out.
  expect(await Promise.all(Array.from({ length: STEPS + 1 }, (_, n) => killAt(n + 1)))).toEqual([
    ...Array(2).fill([null, staged(AFTER)]),
    ...Array(STEPS - 2).fill([null, staged(fixed)]),
    [0, staged(fixed)],
  ]);
}, 120_000);
