import { UserError } from '../../../errors.ts';
import { keepOutOfGit } from '../../disk/drift-folder.ts';
import { isOpen } from '../../proposal.ts';
import type { RepairProposal } from '../../repair.ts';
import { backUp } from '../backup.ts';
import { repairFile, settleEntry, withEntry } from '../entries.ts';
import { obstacleTo, writeFiles } from './files.ts';
import { backupFolder, logApplied, logReverted } from './log.ts';

/** Throws a UserError if a repair changes what an audit may not. The audit knows that, and passes it in. */
export type ScopeCheck = (entry: RepairProposal) => Promise<void>;

/** Writes nothing. Throws a UserError if the entry cannot be applied. */
export async function requireApplicable(entry: RepairProposal, requireScope: ScopeCheck): Promise<void> {
  const { id, status, place } = entry;
  if (status === 'retired') throw new UserError(`${id} is retired: a later audit had no need of it.`);
  if (status === 'rejected')
    throw new UserError(
      `${id} is rejected. To reopen it, delete ${repairFile(place, id)} and run \`driftmend audit\`.`,
    );
  if (!isOpen(entry)) throw new UserError(`${id} is ${status} already.`);
  const obstacle = obstacleTo(entry);
  if (obstacle) throw new UserError(`${id} cannot be applied: ${obstacle}. Run \`driftmend audit\` for a fresh one.`);
  await requireScope(entry);
}

/** Each step can be repeated, and the entry is closed last. */
export const applyRepair = (agreed: RepairProposal, requireScope: ScopeCheck): Promise<RepairProposal> =>
  withEntry(agreed.root, agreed, async (entry) => {
    if (entry.status === 'applied') return entry;
    await requireApplicable(entry, requireScope);
    const { root, id, files } = entry;
    keepOutOfGit(root, 'backups');
    backUp(root, id, new Map(files.flatMap(({ path, before }) => (before === null ? [] : [[path, before]]))));
    // The log comes first, so that it says how to revert even half a repair.
    logApplied(entry.status === 'approved' ? entry : settleEntry(root, entry, { status: 'approved' }));
    writeFiles(root, files);
    return settleEntry(root, entry, { status: 'applied' });
  });

/** The entry with each change turned round. Throws a UserError if it changed nothing. */
export function undone(entry: RepairProposal): RepairProposal {
  if (entry.status === 'pending' || entry.status === 'retired') throw new UserError(`${entry.id} was never applied.`);
  return { ...entry, files: entry.files.map(({ path, before, after }) => ({ path, before: after, after: before })) };
}

/** Puts the files back, and rejects the entry: otherwise the next `audit --apply` would make it again. */
export const revertRepair = (agreed: RepairProposal, requireScope: ScopeCheck): Promise<RepairProposal> =>
  withEntry(agreed.root, agreed, async (entry) => {
    const { root, id, status, reason = 'Reverted.' } = entry;
    const { files } = undone(entry);
    const obstacle = obstacleTo(entry, 'has changed since');
    if (obstacle)
      throw new UserError(`${id} cannot be reverted: ${obstacle}. Its backups are in ${backupFolder(entry)}.`);
    await requireScope(entry);
    const rejected = status === 'rejected' ? entry : settleEntry(root, entry, { status: 'rejected', reason });
    writeFiles(root, files);
    logReverted(rejected);
    return rejected;
  });
