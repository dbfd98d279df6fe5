import fs from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { MAX_FILE_BYTES } from '../limits.ts';
import { pathWithin } from '../local/paths.ts';
import { hasGit, rootAround } from '../local/root.ts';
import { ancestry, folderOf } from '../repo/tree.ts';
import { type Fields, sessionFolder, textOf } from './event.ts';

/** Where a write to `file` lands, also if the file, its folder or a link's target is yet to be made. */
function realTarget(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(file) === file) throw error;
    const folder = realTarget(dirname(file));
    const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? realTarget(resolve(folder, fs.readlinkSync(file))) : join(folder, basename(file));
  }
}

/** The session's project. A worktree or repository inside it takes its place while the agent works there. */
export async function sessionRoot(event: Fields): Promise<string> {
  const root = await rootAround(sessionFolder(event));
  const cwd = pathWithin(root, realTarget(resolve(textOf(event.cwd) || root))) ?? '';
  return join(root, ancestry(cwd).find((folder) => hasGit(join(root, folder))) ?? '');
}

/** The real path of `file` in the project, unless it lies outside or in another repository. */
export function pathInProject(root: string, file: string): string | undefined {
  const path = pathWithin(root, realTarget(file));
  if (!path) return undefined;
  // Without git every file is listed, which a home folder has too many for.
  if (!hasGit(root)) return dirname(root) === root || root === realTarget(homedir()) ? undefined : path;
  return ancestry(folderOf(path)).some((folder) => folder !== '' && hasGit(join(root, folder))) ? undefined : path;
}

/** A file's text: undefined if there is none, and false if it is no file or too large to check. */
export function textOnDisk(root: string, path: string): string | undefined | false {
  const stats = fs.statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return undefined;
  return stats.isFile() && stats.size <= MAX_FILE_BYTES && fs.readFileSync(join(root, path), 'utf8');
}
