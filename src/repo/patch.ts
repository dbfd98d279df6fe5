import { cachedSnapshot, entriesWith, type Snapshot } from './snapshot.ts';

/** The new text of each file; `null` deletes it. */
export type Patch = ReadonlyMap<string, string | null>;

/** The tree that `snapshot` would be with `patch` applied. Nothing is written. */
export function overlay(snapshot: Snapshot, patch: Patch): Snapshot {
  const kinds = new Map([...patch].map(([path, text]) => [path, text === null ? undefined : ('file' as const)]));
  const patched = cachedSnapshot(entriesWith(snapshot.entries, kinds), async (paths) => {
    const contents = new Map(await snapshot.read(paths.filter((path) => !patch.has(path))));
    for (const path of paths) {
      const text = patch.get(path);
      if (typeof text === 'string') contents.set(path, { bytes: Buffer.byteLength(text), text });
    }
    return contents;
  });
  return { ...patched, idOf: (path) => (patch.has(path) ? undefined : snapshot.idOf?.(path)) };
}
