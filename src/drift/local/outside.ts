import fs from 'node:fs';
import { basename, parse } from 'node:path';
import { projectSettings, resolveUserPath, type UserConfig } from '../../config/user.ts';
import { MAX_FILE_BYTES } from '../../limits.ts';
import { holds } from '../../local/paths.ts';
import { relativePath } from '../../repo/folder.ts';
import type { OutsideReference } from '../diagnosis.ts';

/** A name for the file that spells out neither the home folder nor the way from the root of the disk. */
function nameOf(file: string, root: string, home: string, position: number): string {
  if (holds(home, file) && !holds(home, root)) return `~/${relativePath(home, file)}`;
  const disk = parse(root).root;
  const [top = ''] = relativePath(disk, root).split('/');
  return holds(disk + top, file) ? relativePath(root, file) : `../outside-${position}/${basename(file)}`;
}

function contentOf(file: string): { text: string } | { fault: string } {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) return { fault: 'is not a file' };
    if (stats.size > MAX_FILE_BYTES) return { fault: 'is larger than 1 MB' };
    const text = fs.readFileSync(file, 'utf8');
    return text.includes('\0') ? { fault: 'is not text' } : { text };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return { fault: code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})` };
  }
}

/** The files that the person's own configuration names for the project at `root`. */
export function outsideReferences(user: UserConfig, root: string, env: NodeJS.ProcessEnv): OutsideReference[] {
  const real = (path: string): string => resolveUserPath(path, root, env);
  const files = new Set(projectSettings(user, root, env).references.map(real));
  return [...files].map((file, index) => ({ path: nameOf(file, real('.'), real('~'), index + 1), ...contentOf(file) }));
}
