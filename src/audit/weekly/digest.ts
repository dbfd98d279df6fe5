import { splitLines } from '../../repo/edit.ts';
import type { Patch } from '../../repo/patch.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { digest } from '../../text/digest.ts';

export const digestOf = (value: unknown): string => digest(JSON.stringify(value), 16);

/** Names a repair by the lines that it removes and adds, so that an edit elsewhere in a file leaves it the same. */
export async function changeOf(snapshot: Snapshot, patch: Patch): Promise<string> {
  const files = await snapshot.read([...patch.keys()]);
  const changes = [...patch.keys()].sort().map((path) => {
    const before = new Set(splitLines(files.get(path)?.text ?? ''));
    const after = new Set(splitLines(patch.get(path) ?? ''));
    return [path, [...before].filter((line) => !after.has(line)), [...after].filter((line) => !before.has(line))];
  });
  return digestOf(changes);
}
