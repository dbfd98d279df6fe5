import fs from 'node:fs';
import { drain } from './drain.ts';
import { withGuardedGit } from './guarded-git.ts';

// The detached process that src/proposals/queue/captures-start.ts starts.
const [root = '', task] = process.argv.slice(2);

void withGuardedGit(async () => {
  if (task === 'offer') await (await import('./diagnose-edit.ts')).acceptOffer(root, fs.readFileSync(0, 'utf8'));
  await drain(root, task === 'insist');
});
