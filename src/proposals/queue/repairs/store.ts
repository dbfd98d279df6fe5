// A place keeps its own entries: so a project's files never reach the home folder, nor the home folder's text a project.
import fs from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../../errors.ts';
import { fields, gitOrUndefined } from '../../../repo/git.ts';
import { keepOutOfGit, linkOnTheWay } from '../../disk/drift-folder.ts';
import { writeRecords } from '../../disk/records.ts';
import type { Loaded } from '../../records.ts';
import { formatEntry, parseEntry, type RepairEntry, shownPath } from './entry.ts';

type Place = RepairEntry['place'];

const FOLDER = '.claude/drift/repairs';

export const entryPath = (place: Place, id: string): string => shownPath({ place }, `${FOLDER}/${id}.json`);

/** Oldest first. */
export async function loadRepairs(root: string, place: Place): Promise<Loaded<RepairEntry>> {
  const loaded: Loaded<RepairEntry> = { records: [], damaged: [] };
  const folder = join(root, FOLDER);
  if (linkOnTheWay(root, 'drift/repairs') || !fs.existsSync(folder) || !fs.statSync(folder).isDirectory())
    return loaded;
  const tracked = place === 'project' ? fields((await gitOrUndefined(folder, ['ls-files', '-z'])) ?? '') : [];
  for (const file of fs.readdirSync(folder, { withFileTypes: true })) {
    const id = /^(repair-\w+)\.json$/.exec(file.name)?.[1];
    if (!id || !file.isFile()) continue;
    try {
      if (tracked.includes(file.name))
        throw new UserError('git tracks it, so it may have come with a clone. Remove it with git rm.');
      const entry = parseEntry(fs.readFileSync(join(folder, file.name), 'utf8'), root, id);
      if (entry.place === place) loaded.records.push(entry);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      loaded.damaged.push(`${entryPath(place, id)}: ${error.message}`);
    }
  }
  loaded.records.sort((a, b) => Date.parse(a.proposedAt) - Date.parse(b.proposedAt));
  return loaded;
}

export function findRepair({ records, damaged }: Loaded<RepairEntry>, id: string): RepairEntry {
  const found = records.find((entry) => entry.id === id);
  if (found) return found;
  throw new UserError(
    damaged.find((message) => message.includes(`/${id}.json:`)) ??
      `There is no entry ${id} here. \`driftmend queue --all\` lists them; if the audit had --home, pass that too.`,
  );
}

// Whoever changes an entry holds the queue's lock at its root.

export function saveRepair(entry: RepairEntry): RepairEntry {
  keepOutOfGit(entry.root, 'repairs');
  writeRecords(entry.root, new Map([[`drift/repairs/${entry.id}.json`, formatEntry(entry)]]));
  return entry;
}

export function removeRepair({ root, id }: RepairEntry): void {
  writeRecords(root, new Map([[`drift/repairs/${id}.json`, null]]));
}

export const decide = (entry: RepairEntry, status: RepairEntry['status'], reason?: string): RepairEntry =>
  saveRepair({ ...entry, status, decidedAt: new Date().toISOString(), reason });
