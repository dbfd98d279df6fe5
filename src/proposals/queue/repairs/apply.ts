import { isDeepStrictEqual } from 'node:util';
import { homePlace } from '../../../audit/local/home.ts';
import { scopeFault } from '../../../audit/repair/scope.ts';
import { loadConfig } from '../../../config/load.ts';
import { UserError } from '../../../errors.ts';
import { loadSetup } from '../../../instructions/setup.ts';
import { openProject } from '../../../local/project.ts';
import { overlay, type Patch } from '../../../repo/patch.ts';
import { keepOutOfGit } from '../../disk/drift-folder.ts';
import { withQueueLock } from '../../disk/lock.ts';
import { isOpen } from '../../proposal.ts';
import { backUp } from '../backup.ts';
import type { RepairEntry } from './entry.ts';
import { obstacleTo, writeFiles } from './files.ts';
import { backupFolder, logApplied, logReverted, revertCommand } from './log.ts';
import { decide, entryPath, findRepair, loadRepairs } from './store.ts';

const sideOf = ({ files }: RepairEntry, side: 'before' | 'after'): Patch =>
  new Map(files.map((file) => [file.path, file[side]]));

/** Whatever the entry says of itself. A project's configuration has no say in the home folder. */
async function requireScope(entry: RepairEntry): Promise<void> {
  const { snapshot, config } =
    entry.place === 'home'
      ? { ...homePlace(entry.root), config: await loadConfig(undefined) }
      : await openProject(entry.root);
  const setup = await loadSetup(overlay(snapshot, sideOf(entry, 'before')), config);
  const fault = await scopeFault(setup, sideOf(entry, 'after'));
  if (fault) throw new UserError(`${entry.id} is out of an audit's scope: ${fault.replace(/\.$/, '')}. Reject it.`);
}

/** Writes nothing. Throws a UserError if the entry cannot be applied. */
export async function requireApplicable(entry: RepairEntry): Promise<void> {
  const { id, status, place } = entry;
  if (status === 'retired') throw new UserError(`${id} is retired: a later audit had no need of it.`);
  if (status === 'rejected')
    throw new UserError(`${id} is rejected. To reopen it, delete ${entryPath(place, id)} and run \`driftmend audit\`.`);
  if (!isOpen(entry)) throw new UserError(`${id} is ${status} already.`);
  const obstacle = obstacleTo(entry);
  if (obstacle) throw new UserError(`${id} cannot be applied: ${obstacle}. Run \`driftmend audit\` for a fresh one.`);
  await requireScope(entry);
}

/** Runs `work` on the entry as it is stored now, unless that is no longer what the person saw. */
const withEntry = (seen: RepairEntry, work: (entry: RepairEntry) => Promise<RepairEntry>): Promise<RepairEntry> =>
  withQueueLock(seen.root, async () => {
    const entry = findRepair(await loadRepairs(seen.root, seen.place), seen.id);
    if (isDeepStrictEqual(entry.files, seen.files)) return work(entry);
    throw new UserError(`${seen.id} changed while you were deciding. Look at it again.`);
  });

/** Each step can be repeated, and the entry is closed last. */
export const applyRepair = (agreed: RepairEntry): Promise<RepairEntry> =>
  withEntry(agreed, async (entry) => {
    if (entry.status === 'applied') return entry;
    await requireApplicable(entry);
    const { root, id, files } = entry;
    keepOutOfGit(root, 'backups');
    backUp(root, id, new Map(files.flatMap(({ path, before }) => (before === null ? [] : [[path, before]]))));
    // The log comes first, so that it says how to revert even half a repair.
    logApplied(entry.status === 'approved' ? entry : decide(entry, 'approved'));
    writeFiles(root, files);
    return decide(entry, 'applied');
  });

/** Puts the files back, and rejects the entry: otherwise the next `audit --apply` would make it again. */
export const revertRepair = (agreed: RepairEntry): Promise<RepairEntry> =>
  withEntry(agreed, async (entry) => {
    const { root, id, status, files, reason = 'Reverted.' } = entry;
    if (status === 'pending' || status === 'retired') throw new UserError(`${id} was never applied.`);
    const obstacle = obstacleTo(entry, 'has changed since');
    if (obstacle)
      throw new UserError(`${id} cannot be reverted: ${obstacle}. Its backups are in ${backupFolder(entry)}.`);
    await requireScope(entry);
    const rejected = status === 'rejected' ? entry : decide(entry, 'rejected', reason);
    writeFiles(
      root,
      files.map(({ path, before, after }) => ({ path, before: after, after: before })),
    );
    logReverted(rejected);
    return rejected;
  });

export const rejectRepair = (seen: RepairEntry, reason: string): Promise<RepairEntry> =>
  withEntry(seen, async (entry) => {
    if (entry.status !== 'applied' && entry.status !== 'approved') return decide(entry, 'rejected', reason);
    throw new UserError(`${entry.id} has changed files already. \`${revertCommand(entry)}\` undoes that.`);
  });
