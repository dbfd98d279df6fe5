import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { resolveUserPath } from '../../config/user.ts';
import { linkOnTheWay } from '../disk/drift-folder.ts';
import type { Loaded } from '../records.ts';
import type { RepairProposal } from '../repair.ts';

/** The audit's entries for a project and, if one is given, a home folder. Loads nothing when there is none. */
export async function readRepairs(root: string, home?: string): Promise<Loaded<RepairProposal>> {
  const at = async (top: string | undefined, place: RepairProposal['place']): Promise<Loaded<RepairProposal>> =>
    top !== undefined && fs.existsSync(join(top, '.claude', 'drift', 'repairs')) && !linkOnTheWay(top, 'drift/repairs')
      ? (await import('./entries.ts')).loadRepairs(fs.realpathSync.native(top), place)
      : { records: [], damaged: [] };
  const both = await Promise.all([at(root, 'project'), at(home, 'home')]);
  return { records: both.flatMap(({ records }) => records), damaged: both.flatMap(({ damaged }) => damaged) };
}

/** The project whose queue serves a folder: the nearest with records or a repository, or else the folder itself. */
export function queueRoot(from: string): string {
  const start = fs.realpathSync.native(from);
  const home = resolveUserPath('~', start, process.env);
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (fs.existsSync(join(folder, '.git'))) return folder;
    if (folder !== home && fs.existsSync(join(folder, '.claude', 'drift'))) return folder;
  }
  return start;
}
