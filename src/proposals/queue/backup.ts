import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../errors.ts';
import type { Project } from '../../local/project.ts';
import { writeWhole } from '../../local/write-whole.ts';
import { applyEdit, type Edit, withEditsMade } from '../../repo/edit.ts';
import { readText } from '../../repo/snapshot.ts';
import { recordsIn, writeRecords } from '../disk/records.ts';
import type { Proposal } from '../proposal.ts';
import { fixKey, locateFix } from '../site.ts';
import { editsOf } from '../together.ts';
import { loadEntries } from './entries.ts';

const folderOf = (label: string): string => `drift/backups/${label}/`;

/** The ending keeps a backup from being taken for an instruction document. */
const backupRecord = (label: string, path: string): string => `${folderOf(label)}${path}.bak`;

export const backupPath = (label: string, path: string): string => `.claude/${backupRecord(label, path)}`;

export const backupsPath = (label: string): string => `.claude/${folderOf(label)}`;

const readBackup = (root: string, label: string, path: string): Promise<string | undefined> =>
  readText(recordsIn(root, folderOf(label)), backupRecord(label, path));

export function backUp(root: string, label: string, texts: ReadonlyMap<string, string>): void {
  writeRecords(root, new Map([...texts].map(([path, text]) => [backupRecord(label, path), text])));
}

/** Writes a file whole or not at all. Without `mode` it keeps its own. */
export function replaceFile(file: string, text: string, mode?: number): void {
  // With a fixed name, the next run clears away what a killed one left.
  const temporary = `${file}.driftmend-tmp`;
  fs.rmSync(temporary, { force: true });
  writeWhole(file, text, { tmpCreate: () => temporary, mode });
}

/** The text of a project's file. Throws a UserError if replacing it would damage it, or write elsewhere. */
export function readReplaceable(root: string, path: string): string {
  const file = join(root, path);
  if (fs.realpathSync.native(dirname(file)) !== dirname(join(fs.realpathSync.native(root), path)))
    throw new UserError(`${path} lies behind a symlink. Make the fix by hand.`);
  const bytes = fs.readFileSync(file);
  if (!isUtf8(bytes)) throw new UserError(`${path} is not UTF-8, and writing would damage it. Save it as UTF-8.`);
  return bytes.toString();
}

/**
 * Replaces existing files of the project, each whole or not at all and with its mode, once all are backed up under
 * `label`. The paths are real ones, so the symlinks that lead to them stay.
 */
export function writeWithBackup(root: string, label: string, texts: ReadonlyMap<string, string>): void {
  backUp(root, label, new Map([...texts.keys()].map((path) => [path, readReplaceable(root, path)])));
  for (const [path, text] of texts) replaceFile(join(root, path), text);
}

/** The backup that `apply` made for a proposal's fix, and the fix in it. */
async function backupFor(root: string, proposal: Proposal): Promise<{ backup: string; fix: Edit } | undefined> {
  const key = fixKey(proposal);
  const backup = key && (await readBackup(root, key, proposal.finding.fix?.path ?? ''));
  const fix = backup ? locateFix(backup, proposal) : undefined;
  return backup && fix ? { backup, fix } : undefined;
}

/** The document as it was before a proposal's fix, if `apply` has written that fix and nothing has changed since. */
export async function textBeforeFix({ root, snapshot }: Project, proposal: Proposal): Promise<string | undefined> {
  const own = await backupFor(root, proposal);
  if (!own) return undefined;
  const { backup, fix } = own;
  const now = await readText(snapshot, fix.path);
  if (applyEdit(backup, fix) === now) return backup;
  // The fixes that `apply --all` wrote with it have the same backup.
  const neighbours = (await loadEntries(root)).records.filter(({ finding }) => finding.fix?.path === fix.path);
  const backups = await Promise.all(neighbours.map((other) => backupFor(root, other)));
  const fixes = editsOf(backups.flatMap((other) => (other?.backup === backup ? other : [])));
  return now !== undefined && withEditsMade(backup, fixes) === now ? backup : undefined;
}
