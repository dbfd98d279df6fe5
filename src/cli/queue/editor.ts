import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { log } from '@clack/prompts';
import { UserError } from '../../errors.ts';
import { openProject } from '../../local/project.ts';
import { inline } from './show.ts';

export function edit(file: string): void {
  const isWindows = process.platform === 'win32';
  const editor = process.env.VISUAL || process.env.EDITOR || (isWindows ? 'notepad' : 'vi');
  // The setting may hold arguments, so a shell reads it. The file's name stays out of the command.
  const command = `${editor} "${isWindows ? '%DRIFTMEND_FILE%' : '$DRIFTMEND_FILE'}"`;
  const { status } = spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DRIFTMEND_FILE: file },
  });
  if (status !== 0) log.warn(inline(`${editor} failed. Set VISUAL or EDITOR to your editor.`));
}

/** An entry may name any path, and only a file of the project is opened for it. */
export async function documentFile(root: string, path: string): Promise<string> {
  if ((await openProject(root)).snapshot.entries.get(path) === 'file') return join(root, path);
  throw new UserError(`${path} is not a plain file of this project. Mend it yourself.`);
}
