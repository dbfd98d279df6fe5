import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { localRecords } from '../../src/proposals/disk/records.ts';
import { repoWith } from '../support/repo.ts';

test('the records are listed while another process takes and frees the lock', async () => {
  const dir = repoWith({ '.claude/drift/queue/a.md': '' });
  const script = `const lock = '.claude/drift/lock.lock';
    fs.writeSync(1, 'started');
    for (;;) { fs.mkdirSync(lock); fs.rmdirSync(lock); }`;
  const other = spawn(process.execPath, ['-e', script], { cwd: dir });
  try {
    await once(other.stdout, 'data');
    const listings = Array.from({ length: 2000 }, () => [...localRecords(dir).entries.keys()].join());
    expect([...new Set(listings)]).toEqual(['drift/queue/a.md']);
  } finally {
    other.kill();
    await once(other, 'exit');
  }
});
