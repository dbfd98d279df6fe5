import type { Setup } from '../../instructions/setup.ts';
import type { History, Removal } from '../../repo/history.ts';
import { folderOf, isWithin, nameOf } from '../../repo/tree.ts';

const MAX_STEPS = 8;

/** What became of a path that is gone. */
export interface Fate {
  /** The file itself, or one that the folder held. */
  file: string;
  /** The commit that last removed it, if that is known. */
  commit?: string;
  /** Where it is now, if renames lead to something that exists. */
  movedTo?: string;
  /** An old rename kept neither the folder nor any word of the name. Git also reports a split or a merger so. */
  doubtful?: boolean;
}

const wordsOf = (name: string): string[] =>
  name
    .replace(/(?<=.)\.[^./]*$/, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

const isRecognisable = (from: string, to: string): boolean =>
  folderOf(from) === folderOf(to) || wordsOf(nameOf(from)).some((word) => wordsOf(to).includes(word));

/** Where one step took a file, or most of a folder's files with their layout intact. */
function nextPath(path: string, removals: readonly Removal[]): string | undefined {
  const own = removals.find((removal) => removal.path === path);
  if (own) return own.renamedTo;
  // Files that left long before say nothing about where the folder went in this change.
  const recent = removals.some((removal) => removal.inChange) ? removals.filter((r) => r.inChange) : removals;
  const files = new Map(recent.toReversed().map((removal) => [removal.path, removal.renamedTo]));
  const votes = new Map<string, number>();
  for (const [file, renamedTo] of files) {
    const inside = file.slice(path.length);
    if (!renamedTo?.endsWith(inside)) continue;
    const folder = renamedTo.slice(0, -inside.length);
    votes.set(folder, (votes.get(folder) ?? 0) + 1);
  }
  return [...votes].find(([, count]) => count * 2 > files.size)?.[0];
}

/** Follows each path through its renames, asking history once for each step of the longest chain. */
export async function fatesOf(
  paths: readonly string[],
  history: History,
  { tree, snapshot }: Setup,
): Promise<Map<string, Fate>> {
  const fates = new Map<string, Fate>();
  let trails = [...new Set(paths)].map((origin) => ({ origin, path: origin }));
  for (let step = 0; step < MAX_STEPS && trails.length > 0; step++) {
    const all = await history.removals(trails.map(({ path }) => path));
    trails = trails.flatMap(({ origin, path }) => {
      const removals = all.filter((removal) => isWithin(removal.path, path));
      const fate = fates.get(origin) ?? { file: removals[0]?.path ?? origin, commit: removals[0]?.commit };
      fates.set(origin, fate);
      const next = nextPath(path, removals);
      if (next === undefined) return [];
      const own = removals.find((removal) => removal.path === path);
      if (own && !own.inChange && !isRecognisable(path, next)) fate.doubtful = true;
      if (tree.kindOf(next) === 'missing') return [{ origin, path: next }];
      fate.movedTo = next;
      return [];
    });
  }
  // git pairs any two empty files.
  const unlike = [...fates].flatMap(([origin, { movedTo }]) =>
    movedTo && !isRecognisable(origin, movedTo) ? [movedTo] : [],
  );
  const contents = await snapshot.read(unlike);
  for (const fate of fates.values()) if (contents.get(fate.movedTo ?? '')?.bytes === 0) fate.movedTo = undefined;
  return fates;
}
