import fs from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../errors.ts';
import { fields, gitOrUndefined } from '../../repo/git.ts';
import { keepOutOfGit, linkOnTheWay } from '../disk/drift-folder.ts';
import { withQueueLock } from '../disk/lock.ts';
import { readRecord, recordsIn, writeRecords } from '../disk/records.ts';
import { healingEvent } from '../event.ts';
import { type Decision, isHealed, type Proposal, settle } from '../proposal.ts';
import { editedBody, type Revision, reviseProposal } from '../proposal-file.ts';
import { eventFile, type Loaded, loadProposals, proposalPath, QUEUE_FOLDER } from '../records.ts';
import {
  type Entry,
  formatEntry,
  isRepair,
  isRepairId,
  parseEntry,
  type RepairProposal,
  shownPath,
} from '../repair.ts';

// The queue's files. Whoever changes one holds the queue's lock.

const REPAIRS_FOLDER = 'drift/repairs';
const RETIRED_KEPT_MS = 14 * 86_400_000;

const recordPath = (id: string): string => (isRepairId(id) ? `${REPAIRS_FOLDER}/${id}.json` : proposalPath(id));

/** As the person knows it. */
export const repairFile = (place: RepairProposal['place'], id: string): string =>
  shownPath({ place }, `.claude/${recordPath(id)}`);

export const entryFile = (root: string, id: string): string => join(root, '.claude', proposalPath(id));

export const entryText = (root: string, id: string): string => readRecord(root, proposalPath(id));

/** The proposed findings as their files have them. Damaged files are named from the project's root. */
export async function loadEntries(root: string): Promise<Loaded<Proposal>> {
  const { records, damaged } = await loadProposals(recordsIn(root, `${QUEUE_FOLDER}/`));
  return { records, damaged: damaged.map((message) => message.replace(/^(?=drift\/)/gm, '.claude/')) };
}

/** Oldest first. Each place keeps its own, so a project's text never reaches the home folder, nor the reverse. */
export async function loadRepairs(root: string, place: RepairProposal['place']): Promise<Loaded<RepairProposal>> {
  const loaded: Loaded<RepairProposal> = { records: [], damaged: [] };
  const folder = join(root, '.claude', REPAIRS_FOLDER);
  if (linkOnTheWay(root, REPAIRS_FOLDER) || !fs.existsSync(folder) || !fs.statSync(folder).isDirectory()) return loaded;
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
      loaded.damaged.push(`${repairFile(place, id)}: ${error.message}`);
    }
  }
  loaded.records.sort((a, b) => Date.parse(a.proposedAt) - Date.parse(b.proposedAt));
  return loaded;
}

export function findEntry<One extends Entry>({ records, damaged }: Loaded<One>, id: string): One {
  const found = records.find((entry) => entry.id === id);
  if (found) return found;
  const missing = isRepairId(id)
    ? `There is no entry ${id} here. \`driftmend queue --all\` lists them; if the audit had --home, pass that too.`
    : `There is no entry ${id} in this project. \`driftmend queue --all\` lists them.`;
  throw new UserError(
    damaged.find((message) => message.replace(/^~\//, '').startsWith(`.claude/${recordPath(id)}`)) ?? missing,
  );
}

/** Runs `work` under the lock, on the entry as it is stored now. A repair must still be what the person saw. */
export const withEntry = <One extends Entry, Result>(
  root: string,
  seen: One,
  work: (entry: One) => Promise<Result>,
): Promise<Result> =>
  withQueueLock(isRepair(seen) ? seen.root : root, async () => {
    if (!isRepair(seen)) return work(findEntry(await loadEntries(root), seen.id) as One);
    const entry = findEntry(await loadRepairs(seen.root, seen.place), seen.id);
    if (isDeepStrictEqual(entry.files, seen.files)) return work(entry as One);
    throw new UserError(`${seen.id} changed while you were deciding. Look at it again.`);
  });

export function saveRepair(entry: RepairProposal): RepairProposal {
  keepOutOfGit(entry.root, 'repairs');
  writeRecords(entry.root, new Map([[recordPath(entry.id), formatEntry(entry)]]));
  return entry;
}

export const removeEntry = (root: string, id: string): void => writeRecords(root, new Map([[recordPath(id), null]]));

/** Whether a retired entry has been kept long enough. One that a person wrote in stays. */
export const isExpired = (root: string, entry: Entry): boolean =>
  Date.now() - Date.parse(entry.decidedAt ?? entry.proposedAt) > RETIRED_KEPT_MS &&
  (isRepair(entry) || !editedBody(entryText(root, entry.id)));

export function reviseEntry(root: string, id: string, revision: Revision): void {
  writeRecords(root, new Map([[proposalPath(id), reviseProposal(entryText(root, id), revision)]]));
}

/** Stores a decision. A healing event comes first: after a crash it is written again, never missed. */
export function settleEntry<One extends Entry>(root: string, entry: One, decision: Decision): One {
  const settled = settle(entry, decision);
  const stored: Entry = settled;
  if (isRepair(stored)) saveRepair(stored);
  else {
    const { id, status, decidedAt, decidedBy, reason } = stored;
    if (isHealed(stored)) writeRecords(root, new Map([eventFile(healingEvent(stored))]));
    reviseEntry(root, id, { status, decidedAt, decidedBy, reason });
  }
  return settled;
}

export const currentBranch = async (root: string): Promise<string> =>
  (await gitOrUndefined(root, ['branch', '--show-current'])) ?? '';

/** The name under which git knows the person. */
export const personAt = async (root: string): Promise<string | undefined> =>
  (await gitOrUndefined(root, ['var', 'GIT_AUTHOR_IDENT']))?.split(' <')[0];
