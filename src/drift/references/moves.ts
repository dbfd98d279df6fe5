import { groupedBy } from '../../grouped.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { History, Removal } from '../../repo/history.ts';
import { folderOf, isWithin, nameOf } from '../../repo/tree.ts';
import { baseOf } from './evidence.ts';
import { namesIn } from './missing.ts';

const MAX_STEPS = 8;
/** A folder has one new place if no more than this share of its moved files went elsewhere. */
const STRAYS = 1 / 10;
const MAX_PLACES = 3;
const TURNOVER = { commits: 3, files: 2 };
const KEEPER = /(?:^|\/)\.(?:gitkeep|keep|gitignore)$/;
const RETIRED = /^(?:archived?|archives|attic|backups?|bak|deprecated|disabled|legacy|obsolete|old|retired|unused)$/;
const ENTRY_FILE = /^(?:index|__init__|mod|SKILL)\.\w+$/;

/** What became of a path that is gone. */
export interface Fate {
  /** The file itself, or one that the folder held. */
  file: string;
  /** Each path that it has left, from the first on, with the commit that did it, if that is known. */
  steps: Pick<Removal, 'path' | 'commit'>[];
  /** Where it is now, if renames lead to something that exists. */
  movedTo?: string;
  /**
   * An old rename kept neither the folder nor any word of the name, or one other file has that name now.
   * Git also reports a split or a merger so. Or the file was put away.
   */
  doubtful?: boolean;
  /** The folders among which a folder's files were shared out, fullest first. */
  splitInto?: string[];
  /** The one place that has its name or its files' names, where no rename gives the answer. */
  lookAlike?: string;
  /** A folder that work fills and empties. Git shows none while it is empty. */
  ranEmpty?: boolean;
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

/** `docs/archive/spec.md` is where a file was put away, and no path to send an agent to. */
const isPutAway = (from: string, to: string): boolean =>
  wordsOf(`${to}/`).some((word) => RETIRED.test(word) && !wordsOf(`${from}/`).includes(word));

/** The folder that a file went to, whatever date it bears. Nothing if the file was deleted. */
const wayOf = ({ renamedTo }: Removal): string | undefined => renamedTo && folderOf(renamedTo).replace(/\d+/g, '');

/** Its files left one by one and the last like others, as finished plans do, or its last were only there to keep it. */
function ranEmpty(path: string, removals: readonly Removal[]): boolean {
  if (removals.some((one) => one.path === path)) return false;
  // Each file counts once: history tells of a committed change's removals again.
  const left = [...groupedBy(removals, (one) => one.path).values()]
    .map(([newest]) => newest)
    .filter(({ renamedTo }) => !renamedTo || !isWithin(renamedTo, path));
  const latest = [...groupedBy(left, ({ commit }) => commit).values()].slice(0, TURNOVER.commits);
  const [last, ...earlier] = latest;
  if (last?.every((one) => KEEPER.test(one.path) && !one.renamedTo)) return true;
  if (latest.length < TURNOVER.commits || latest.some((files) => files.length > TURNOVER.files)) return false;
  const ways = earlier.flat().map(wayOf);
  return last?.some((one) => ways.includes(wayOf(one))) === true;
}

/** Where one step took a file or a folder: to one place, to several, or nowhere. */
function nextPaths(path: string, removals: readonly Removal[]): string[] {
  const own = removals.find((removal) => removal.path === path);
  if (own) return own.renamedTo === undefined ? [] : [own.renamedTo];
  // Files that left long before say nothing about where the folder went in this change.
  const recent = removals.some((removal) => removal.inChange) ? removals.filter((r) => r.inChange) : removals;
  const files = new Map(recent.toReversed().map((removal) => [removal.path, removal.renamedTo]));
  const moves = [...files].flatMap(([file, to]) =>
    to && !isWithin(to, path) ? { inside: file.slice(path.length), to } : [],
  );
  const homes = moves.map(({ inside, to }) => (to.endsWith(inside) ? to.slice(0, -inside.length) : folderOf(to)));
  const [first, ...others] = [...groupedBy(homes, (home) => home).values()].sort((a, b) => b.length - a.length);
  if (!first) return [];
  const strays = others.filter(([home]) => !isWithin(home, first[0]));
  if (strays.flat().length > moves.length * STRAYS) return [first, ...strays].map(([home]) => home);
  // A folder that keeps its name is known by what it held at the end, however many files it had lost before.
  const last = recent.filter(({ commit }) => commit === recent[0]?.commit);
  const arrived = last.filter(({ renamedTo }) => renamedTo !== undefined && isWithin(renamedTo, first[0]));
  const movedWhole = nameOf(first[0]) === nameOf(path) && arrived.length * 2 > last.length;
  return movedWhole || first.length * 2 > files.size ? [first[0]] : [];
}

/** The one file of the same name, or the one folder that has most of the same files. */
function lookAlikeOf(path: string, removals: readonly Removal[], setup: Setup): string | undefined {
  const names = namesIn(setup);
  const telling = removals.filter((removal) => !nameOf(removal.path).startsWith('.git'));
  const insides = new Set(telling.map((removal) => removal.path.slice(path.length + 1)));
  const places = [...insides].flatMap((inside) =>
    inside === '' ? names.endingIn(nameOf(path)) : names.endingIn(inside).map((file) => baseOf(file, inside)),
  );
  const likely = [...groupedBy(places, (place) => place)].filter(([, files]) => files.length * 2 > insides.size);
  return likely.length === 1 ? likely[0]?.[0] : undefined;
}

/** The folder that took a file's name, as when a module is cut into parts. */
function folderInPlaceOf(path: string, { tree }: Setup): string | undefined {
  const stem = path.replace(/(?<=[^/])\.\w+$/, '');
  return stem !== path && tree.folders.has(stem) ? stem : undefined;
}

/** Git calls the largest part a rename. Only the folder's entry file, or its only file, stands for the whole. */
const isOnePart = (file: string, folder: string, { snapshot }: Setup): boolean =>
  isWithin(file, folder) &&
  !ENTRY_FILE.test(file.slice(folder.length + 1)) &&
  [...snapshot.entries.keys()].some((other) => other !== file && isWithin(other, folder));

/** Follows each path through its renames, asking history once for each step of the longest chain. */
export async function fatesOf(paths: readonly string[], history: History, setup: Setup): Promise<Map<string, Fate>> {
  const { tree, snapshot } = setup;
  const fates = new Map<string, Fate>();
  let trails = [...new Set(paths)].map((origin) => ({ origin, path: origin }));
  for (let step = 0; step < MAX_STEPS && trails.length > 0; step++) {
    const all = await history.removals(trails.map(({ path }) => path));
    trails = trails.flatMap(({ origin, path }) => {
      const removals = all.filter((removal) => isWithin(removal.path, path));
      const fate = fates.get(origin) ?? { file: removals[0]?.path ?? origin, steps: [] };
      fates.set(origin, fate);
      fate.steps.push({ path, commit: removals[0]?.commit });
      fate.ranEmpty ??= ranEmpty(path, removals);
      if (fate.ranEmpty) return [];
      const [next, ...others] = nextPaths(path, removals);
      const folder = folderInPlaceOf(path, setup);
      if (folder !== undefined && (next === undefined || isOnePart(next, folder, setup))) {
        fate.lookAlike = folder;
        return [];
      }
      if (next === undefined || others.length > 0) {
        const places = [next ?? [], others].flat().filter((place) => place !== '' && tree.folders.has(place));
        if (places.length > 1) fate.splitInto = places.slice(0, MAX_PLACES);
        else fate.lookAlike = places[0] ?? lookAlikeOf(path, removals, setup);
        return [];
      }
      const own = removals.find((removal) => removal.path === path);
      if (own && !own.inChange && !isRecognisable(path, next)) fate.doubtful = true;
      if (tree.kindOf(next) === 'missing') return [{ origin, path: next }];
      fate.movedTo = next;
      if (isPutAway(origin, next)) fate.doubtful = true;
      const [namesake, another] = own && nameOf(next) !== nameOf(origin) ? namesIn(setup).endingIn(nameOf(origin)) : [];
      if (namesake !== undefined && another === undefined && !own?.inChange) fate.doubtful = true;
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
