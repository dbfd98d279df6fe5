import fs from 'node:fs';
import { drain } from './drain.ts';

// The detached process that src/proposals/queue/captures-start.ts starts.
const [root = '', task] = process.argv.slice(2);

// Git would run a file monitor that the repository's settings name, and Windows a `git` in the project's folder.
const settings = Number(process.env.GIT_CONFIG_COUNT ?? 0);
Object.assign(process.env, {
  GIT_CONFIG_COUNT: settings + 1,
  [`GIT_CONFIG_KEY_${settings}`]: 'core.fsmonitor',
  [`GIT_CONFIG_VALUE_${settings}`]: '',
  NoDefaultCurrentDirectoryInExePath: '1',
});

async function main(): Promise<void> {
  if (task === 'offer') await (await import('./diagnose-edit.ts')).acceptOffer(root, fs.readFileSync(0, 'utf8'));
  await drain(root, task === 'insist');
}

void main();
