import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../../errors.ts';
import { holds } from '../../local/paths.ts';
import { writeWhole } from '../../local/write-whole.ts';

/** A text is undefined where there is no file. */
export interface FileChange {
  file: string;
  before?: string;
  after?: string;
  /** What it is for, in a few words. */
  purpose: string;
}

/** The disk as it would be after the changes so far. Nothing is written until every piece has been planned. */
export interface Draft {
  read(file: string): string | undefined;
  write(file: string, text: string | undefined, purpose: string): void;
  changes(): FileChange[];
}

export const isLink = (file: string): boolean =>
  fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() === true;

/** Where a file is, or would be made, once links are followed. */
export function realFile(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync.native(file);
  if (isLink(file)) throw new UserError(`${file} is a symlink that leads nowhere. Mend or remove it.`);
  return join(realFile(dirname(file)), basename(file));
}

function readDisk(file: string): string | undefined {
  const stats = fs.statSync(realFile(file), { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new UserError(`${file} is not a file. Move it out of the way.`);
  const bytes = fs.readFileSync(file);
  const text = bytes.toString();
  // Writing it back would damage it.
  if (!bytes.equals(Buffer.from(text))) throw new UserError(`${file} is not UTF-8. Save it as UTF-8.`);
  return text;
}

export function createDraft(): Draft {
  const written = new Map<string, FileChange>();
  const read = (file: string): string | undefined => (written.has(file) ? written.get(file)?.after : readDisk(file));
  return {
    read,
    write(file, text, purpose) {
      // A link is the person's own, so what it leads to stays.
      const after = text ?? (isLink(file) ? '' : undefined);
      if (after === read(file)) return;
      const earlier = written.get(file)?.purpose;
      written.set(file, { file, before: readDisk(file), after, purpose: earlier ? `${earlier}, ${purpose}` : purpose });
    },
    changes: () => [...written.values()].filter(({ before, after }) => before !== after),
  };
}

function removeEmptyFolders(folder: string, root: string): void {
  if (folder === root || !holds(root, folder) || isLink(folder) || fs.readdirSync(folder).length > 0) return;
  fs.rmdirSync(folder);
  removeEmptyFolders(dirname(folder), root);
}

/** Writes each file whole, through a link and with the mode that it had. */
export function writeChanges(changes: readonly FileChange[], root: string): void {
  for (const { file, after } of changes) {
    if (after !== undefined) writeWhole(realFile(file), after);
    else {
      fs.rmSync(file);
      removeEmptyFolders(dirname(file), root);
    }
  }
}
