// A search of all the code is remembered batch by batch, so that after an edit only the edited file's batch is read.
import { groupedBy } from '../../grouped.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { folderOf } from '../../repo/tree.ts';
import { digest } from '../../text/digest.ts';

const BATCHES = 64;

export interface Batch {
  paths: string[];
  /** Stands for the paths and their contents, where git knows those. */
  id?: string;
}

/** Goes by the folder alone, so that no other file's coming or going moves a file to another batch. */
function batchOf(path: string): number {
  const folder = folderOf(path);
  let sum = 0;
  for (let index = 0; index < folder.length; index++) sum += folder.charCodeAt(index);
  return sum % BATCHES;
}

export function batchesOf(snapshot: Snapshot, all: readonly string[]): Batch[] {
  const idOf = (path: string): string | undefined => snapshot.idOf?.(path);
  return [...groupedBy(all, (path) => (idOf(path) ? batchOf(path) : undefined))].map(([number, paths]) =>
    number === undefined ? { paths } : { paths, id: digest(paths.map((path) => `${path}\0${idOf(path)}`).join(), 32) },
  );
}
