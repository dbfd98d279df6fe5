// Preloaded into `apply`. Copies the project into STATES as a kill would leave it, before each step: a rename, which
// ends every atomic write, or a git command that changes the repository.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let steps = 0;

function watch(owner, name, isStep) {
  const original = owner[name];
  owner[name] = (...args) => {
    if (isStep(...args)) fs.cpSync('.', `${process.env.STATES}/${++steps}`, { recursive: true });
    return original(...args);
  };
}

watch(fs, 'renameSync', (file) => file.startsWith(process.cwd()));
watch(childProcess, 'execFile', (_, args) => args.includes('update-index') || args.includes('commit'));
syncBuiltinESMExports();
