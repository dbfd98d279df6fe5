import fs from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../errors.ts';

/** Proposals and events may be committed. Everything else here belongs to one machine. */
export const DRIFT_GITIGNORE = '/*\n!/.gitignore\n!/queue/\n!/events/\n';

/** Makes `.claude/drift`, or a folder in it, and gives its path. A link could lead out of the project, and is refused. */
export function driftFolder(root: string, ...names: string[]): string {
  let folder = join(root, '.claude');
  for (const name of ['drift', ...names]) {
    folder = join(folder, name);
    fs.mkdirSync(folder, { recursive: true });
    if (fs.lstatSync(folder).isSymbolicLink()) throw new UserError(`${folder} is a symlink. Replace it with a folder.`);
  }
  const ignore = join(root, '.claude', 'drift', '.gitignore');
  if (!fs.lstatSync(ignore, { throwIfNoEntry: false })) fs.writeFileSync(ignore, DRIFT_GITIGNORE);
  return folder;
}
