import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../../errors.ts';
import { holds } from '../../local/paths.ts';
import { writeWhole } from '../../local/write-whole.ts';

/** Proposals and events may be committed. Everything else here belongs to one machine. */
export const DRIFT_GITIGNORE = '/*\n!/.gitignore\n!/queue/\n!/events/\n';

const isLink = (file: string): boolean => fs.existsSync(file) && fs.lstatSync(file).isSymbolicLink();

/** A person may keep files elsewhere through a link. One that git tracks came with the clone, and is not trusted. */
function isTrackedLinkOut(root: string, path: string): boolean {
  const link = join(root, path);
  if (!isLink(link)) return false;
  const isInside = (file: string): boolean => holds(fs.realpathSync.native(root), fs.realpathSync.native(file));
  if (isInside(link) || !isInside(dirname(link))) return false;
  const args = ['-C', dirname(link), '-c', 'core.fsmonitor=', 'ls-files', '--', `:(icase)${basename(link)}`];
  // Not from the project, where Windows would look for a `git.exe` first.
  return spawnSync('git', args, { cwd: dirname(process.execPath), windowsHide: true }).stdout?.length > 0;
}

export function refuseTrackedLink(root: string, path: string): void {
  if (isTrackedLinkOut(root, path))
    throw new UserError(`${path} is a symlink out of the project, and git tracks it. Replace it, or untrack it.`);
}

/** The link on the way to a folder under `.claude` that `recordFolder` would refuse. What lies behind it is no record. */
export function linkOnTheWay(root: string, folder: string): string | undefined {
  if (isTrackedLinkOut(root, '.claude')) return '.claude';
  const names = ['.claude', ...folder.split('/').filter(Boolean)];
  return names.map((_, at) => names.slice(0, at + 1).join('/')).find((path, at) => at > 0 && isLink(join(root, path)));
}

/** Makes a folder under `.claude`, and gives its path. A link could lead out of the project, and is refused. */
export function recordFolder(root: string, ...names: string[]): string {
  refuseTrackedLink(root, '.claude');
  let folder = join(root, '.claude');
  for (const name of names) {
    folder = join(folder, name);
    fs.mkdirSync(folder, { recursive: true });
    if (fs.lstatSync(folder).isSymbolicLink()) throw new UserError(`${folder} is a symlink. Replace it with a folder.`);
  }
  return folder;
}

/** Makes `.claude/drift`, or a folder in it, and gives its path. */
export function driftFolder(root: string, ...names: string[]): string {
  const folder = recordFolder(root, 'drift', ...names);
  const ignore = join(root, '.claude', 'drift', '.gitignore');
  if (!fs.lstatSync(ignore, { throwIfNoEntry: false })) writeWhole(ignore, DRIFT_GITIGNORE);
  return folder;
}

/** Makes a folder in `.claude/drift` private, and ignored whatever the repository's own rules say. */
export function keepOutOfGit(root: string, name: string): void {
  const folder = driftFolder(root, name);
  const ignore = join(folder, '.gitignore');
  fs.chmodSync(folder, 0o700);
  if (fs.lstatSync(ignore, { throwIfNoEntry: false })?.isFile() && fs.readFileSync(ignore, 'utf8') === '*\n') return;
  fs.rmSync(ignore, { force: true });
  fs.writeFileSync(ignore, '*\n');
}
