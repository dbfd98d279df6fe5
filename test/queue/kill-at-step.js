// Preloaded into `apply`. Kills the process before its KILL_AT-th step: a rename, which ends every atomic write, or a
// git command that changes the repository. A step after the commit is the first to show that it was made.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let left = Number(process.env.KILL_AT);

function count(owner, name, isStep) {
  const original = owner[name];
  owner[name] = (...args) => {
    if (isStep(...args) && --left === 0) process.kill(process.pid, 'SIGKILL');
    return original(...args);
  };
}

count(fs, 'renameSync', () => true);
count(childProcess, 'execFile', (_, args) => args.includes('update-index') || args.includes('commit'));
syncBuiltinESMExports();
