import fs from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../../local/project.ts';
import { hasGit } from '../../local/root.ts';
import { writeWhole } from '../../local/write-whole.ts';
import { commitSnapshot } from '../../repo/commit.ts';
import { diskSnapshot, folderSnapshot, relativePath } from '../../repo/folder.ts';
import { gitOrUndefined } from '../../repo/git.ts';
import type { Patch } from '../../repo/patch.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { folderOf } from '../../repo/tree.ts';
import { LEDGER_BRANCH } from '../records.ts';
import { driftFolder, linkOnTheWay, recordFolder } from './drift-folder.ts';

/** The files in one folder under `.claude`, which ends in `/`. */
export const recordsIn = (root: string, folder: string): Snapshot =>
  linkOnTheWay(root, folder) ? diskSnapshot(root, new Map()) : folderSnapshot(join(root, '.claude'), folder);

/** The records of the project at `root`, as they are now. Creates nothing. */
export const localRecords = (root: string): Snapshot => recordsIn(root, 'drift/');

/** The incidents of the project at `root`, as they are now. Creates nothing. */
export const localIncidents = (root: string): Snapshot => recordsIn(root, 'memory/incidents/');

/** Whether git sees a file that should belong to one machine, wherever links lead: it may have come with a clone. */
export function isSeenByGit({ root, snapshot }: Project, path: string): boolean {
  const file = join(root, path);
  if (!hasGit(root) || !fs.existsSync(file)) return false;
  return snapshot.entries.has(path) || snapshot.entries.has(relativePath(root, fs.realpathSync.native(file)));
}

/** A record's text, or none. A link could lead to any file, and is not followed. */
export function readRecord(root: string, path: string): string {
  const file = join(root, '.claude', path);
  if (linkOnTheWay(root, folderOf(path))) return '';
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8') : '';
}

/** Writes each record whole or not at all. */
export function writeRecords(root: string, patch: Patch): void {
  for (const [path, text] of patch) {
    const [top = '', ...folders] = path.split('/');
    const name = folders.pop() ?? '';
    const file = join(top === 'drift' ? driftFolder(root, ...folders) : recordFolder(root, top, ...folders), name);
    // The library would write through a link, which a cloned repository could aim at any file.
    if (text === null || fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink())
      fs.rmSync(file, { force: true });
    if (text !== null) writeWhole(file, text);
  }
}

/** The ledger as it was last fetched, if the repository has one. */
export async function fetchedLedger(root: string): Promise<Snapshot | undefined> {
  const refs = [`refs/remotes/*/${LEDGER_BRANCH}`, `refs/heads/${LEDGER_BRANCH}`];
  const commit = await gitOrUndefined(root, [
    'for-each-ref',
    '--sort=-committerdate',
    '--count=1',
    '--format=%(objectname)',
    ...refs,
  ]);
  return commit ? commitSnapshot(root, commit) : undefined;
}
