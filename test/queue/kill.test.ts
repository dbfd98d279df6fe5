import fs from 'node:fs';
import path from 'node:path';
import { AFTER, BEFORE, BREACH, MENDED } from '../diagnostician/support.ts';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import {
  dirty,
  entryPath,
  events,
  FRESH,
  movedRepo,
  queuedByRules,
  queueFriday,
  run,
  STALE,
  SUBJECT,
  subjects,
  versions,
} from './support.ts';

const NODE_OPTIONS = `--import ${new URL('copy-at-steps.js', import.meta.url)}`;
/** Ignore file, backup, document, journal, own index, commit, real index, event, status. */
const STEPS = 9;

test('cut short at any step, apply leaves a whole file, and running it again finishes', async () => {
  const staged = (text) => text.replace('# Shop\n', '# Shop\n\nStaged.\n');
  const fixed = AFTER.replace(BREACH, MENDED);
  const original = repoWith({ 'CLAUDE.md': BEFORE });
  writeFiles(original, { 'CLAUDE.md': staged(BEFORE) });
  git(original, 'add', '.');
  writeFiles(original, { 'CLAUDE.md': staged(AFTER) });
  const id = queueFriday(original);
  const STATES = scratch();
  await driftmend(['apply', id, '--yes'], { cwd: original, env: { NODE_OPTIONS, STATES } });

  async function finish(step) {
    const dir = path.join(STATES, step);
    // The lock is left behind too, and has had its time to go stale.
    if (step !== '1') fs.utimesSync(path.join(dir, '.claude/drift/lock.lock'), 0, 0);
    const left = readFile(dir, 'CLAUDE.md');
    expect(await run(dir, 'apply', id, '--yes')).toMatchObject({ code: 0, stderr: '' });
    expect(versions(dir)).toEqual([fixed, staged(fixed), staged(fixed)]);
    expect([subjects(dir), dirty(dir)]).toEqual([[SUBJECT, 'state'], 'M  CLAUDE.md\n']);
    expect(events(dir)).toMatchObject([{ outcome: 'accepted', commit: git(dir, 'rev-parse', 'HEAD').trim() }]);
    expect(readFile(dir, entryPath(id))).toContain('status: applied');
    expect(fs.readdirSync(path.join(dir, '.git/driftmend')).filter((name) => name.endsWith('.json'))).toEqual([]);
    return left;
  }
  expect(await Promise.all(fs.readdirSync(STATES).sort().map(finish))).toEqual([
    ...Array(3).fill(staged(AFTER)),
    ...Array(STEPS - 3).fill(staged(fixed)),
  ]);
});

test('cut short at any step, apply --all still ends with one commit and an event for each fix', async () => {
  const original = movedRepo({ 'CLAUDE.md': STALE, 'GEMINI.md': '# Map\n\nSee `src/tax.ts`.\n' });
  const ids = await queuedByRules(original);
  const STATES = scratch();
  await driftmend(['apply', '--all', '--yes'], { cwd: original, env: { NODE_OPTIONS, STATES } });
  const steps = fs.readdirSync(STATES);
  expect(steps.length).toBeGreaterThan(STEPS);
  for (const step of steps) {
    const dir = path.join(STATES, step);
    const lock = path.join(dir, '.claude/drift/lock.lock');
    if (fs.existsSync(lock)) fs.utimesSync(lock, 0, 0);
    expect(await run(dir, 'apply', '--all', '--yes')).toMatchObject({ code: 0, stderr: '' });
    expect([versions(dir), subjects(dir), dirty(dir)]).toEqual([Array(3).fill(FRESH), [SUBJECT, 'state', 'state'], '']);
    const head = git(dir, 'rev-parse', 'HEAD').trim();
    expect(events(dir).map(({ id, commit }) => [id, commit])).toEqual(ids.toSorted().map((id) => [id, head]));
  }
}, 120_000);
