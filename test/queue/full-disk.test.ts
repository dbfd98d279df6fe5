import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { AFTER, BREACH, MENDED } from '../diagnostician/support.ts';
import { bundle, cleanEnv, node } from '../support/process.ts';
import { readFile, repoWith } from '../support/repo.ts';
import { change, dirty, entryPath, queueFriday, run, storedStatuses, versions } from './support.ts';

/** A limit on file size cuts a write short as a full disk does, and needs no privilege. A block is 512 bytes. */
const limited = (cwd, blocks, command) =>
  spawnSync('sh', ['-c', `ulimit -f ${blocks}; exec "$0" "$1" ${command}`, node, bundle('cli')], {
    cwd,
    env: cleanEnv,
    encoding: 'utf8',
  });

test('a write that is cut short names cause and remedy, loses nothing, and can be repeated', async () => {
  const text = `${'A long introduction.\n'.repeat(1000)}\n${AFTER}`;
  const dir = repoWith({ 'CLAUDE.md': text });
  fs.chmodSync(`${dir}/CLAUDE.md`, 0o444);
  const id = queueFriday(dir);
  change(dir, entryPath(id), (entry) => entry.replace('status: pending', 'status: approved'));
  expect(limited(dir, 16, `apply ${id}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^driftmend: EFBIG: .*CLAUDE\.md\.bak'\. Raise the limit .* again\.\n$/),
  });
  expect([readFile(dir, 'CLAUDE.md'), dirty(dir), storedStatuses(dir)]).toEqual([text, '', ['approved']]);

  await run(dir, 'apply', id);
  expect(versions(dir)).toEqual(Array(3).fill(text.replace(BREACH, MENDED)));
  expect(fs.statSync(`${dir}/CLAUDE.md`).mode & 0o777).toBe(0o444);
});

test('output that cannot be written is a failure', () => {
  expect(limited(repoWith({ 'CLAUDE.md': AFTER }), 0, 'check --format json > report.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^driftmend: EFBIG: .*'standard output'\. Raise the limit .*\n$/),
  });
});
