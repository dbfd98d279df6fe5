import type { Setup } from '../../instructions/setup.ts';
import type { History } from '../../repo/history.ts';
import { compact } from '../../text/markdown.ts';
import { fatesOf } from '../references/moves.ts';
import type { Entry } from './file.ts';

type Side = Pick<Entry, 'path' | 'text'>;

/**
 * The entries under the paths that their documents have now; an entry that has not moved is the same object. It takes
 * evidence, since the same words in another document may be a new fault.
 */
export async function followRenames(entries: readonly Entry[], setup: Setup, history: History): Promise<Entry[]> {
  const { documents, snapshot } = setup;
  const sides = entries.flatMap((entry): Side[] => (entry.other ? [entry, entry.other] : [entry]));
  const gone = sides.map(({ path }) => path).filter((path) => !snapshot.entries.has(path));
  const fates = await fatesOf(gone, history, setup);
  const real = new Map([...documents.values()].flatMap(({ path, names }) => names.map((name) => [name, path])));

  /** Git sees no rename where the old name stays behind, as a symlink or as an import of the new one. */
  function placeOf({ path: old, text }: Side): string {
    const renamed = fates.get(old)?.movedTo ?? old;
    const path = real.get(renamed) ?? renamed;
    const holds = (one = ''): boolean => compact(documents.get(one)?.text ?? '').includes(compact(text));
    const imported = documents.get(path)?.imports.find(({ target }) => holds(target))?.target;
    if (!imported || holds(path)) return path;
    // Words that already have an entry there did not move: they stood in both, and one was mended.
    return sides.some((side) => side.path === imported && side.text === text) ? path : imported;
  }

  return entries.map((entry) => {
    const path = placeOf(entry);
    const other = entry.other && { ...entry.other, path: placeOf(entry.other) };
    return path === entry.path && other?.path === entry.other?.path ? entry : { ...entry, path, other };
  });
}
