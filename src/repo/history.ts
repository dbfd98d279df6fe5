import type { ChangedFile } from './change.ts';

/** A file that left its path. */
export interface Removal {
  path: string;
  /** Where that step moved it. A later step may have moved it on. */
  renamedTo?: string;
}

/** What is known of files that are gone: the evidence for a stale reference and for its fix. */
export interface History {
  /** The known removals of files at or under `paths`, newest first. */
  removals(paths: readonly string[]): Promise<Removal[]>;
}

export const NO_HISTORY: History = { removals: async () => [] };

/** The removals of one change, followed by those of the history before it. */
export function historyWith(files: readonly ChangedFile[], earlier: History): History {
  const removed = files.flatMap(({ path, status, from }): Removal[] => {
    if (from !== undefined) return [{ path: from, renamedTo: path }];
    return status === 'deleted' ? [{ path }] : [];
  });
  return {
    removals: async (paths) => [
      ...removed.filter((removal) => paths.some((path) => `${removal.path}/`.startsWith(`${path}/`))),
      ...(await earlier.removals(paths)),
    ],
  };
}
