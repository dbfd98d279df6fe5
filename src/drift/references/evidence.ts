import type { Setup } from '../../instructions/setup.ts';
import { folderOf, isWithin, pathIn } from '../../repo/tree.ts';
import { type Candidate, type Missing, namesIn } from './missing.ts';
import type { NameIndex } from './names.ts';
import { bare, describesRepository, hasExtension, type Reference } from './reference.ts';
import type { Standing } from './written.ts';

const SAMPLE_FOLDER = /(?:^|\/)_*(?:fixtures?|testdata|templates?|examples?|vendor|node_modules)_*\//;

/** Why a missing reference may be stale, and the reading of it that shows so. */
export interface Evidence extends Candidate {
  kind: 'gone' | 'case' | 'absent';
  /** For `case`: the path as it is really spelled. */
  actual?: string;
  /** For `gone`: nothing in the document leads to `base`. It was found by how the path ends. */
  searched?: boolean;
  /** For `gone`: other gone paths that end the same way, as the file's own did before its folder moved. */
  former?: string[];
  /** Several files of that name are gone, so it is not known which to follow. */
  ambiguous?: boolean;
  /** For `absent`: it is as likely to be planned as stale. For `case`: it may well mean another file. */
  doubtful?: boolean;
}

export interface Suspect extends Missing {
  evidence: Evidence;
  /** Absent if the reference is not known to have resolved while the document had it. */
  standing?: Standing;
}

/** Links and imports are followed by a program, which does not search. */
export const isExact = ({ form, anchor }: Reference): boolean =>
  form === 'link' || form === 'import' || anchor !== undefined;

export const baseOf = (path: string, tail: string): string => path.slice(0, Math.max(0, path.length - tail.length - 1));

/** The paths that a reader who searches would take the reference to mean. */
export function namesakes({ reference, places }: Missing, names: NameIndex): string[] {
  if (isExact(reference)) return [];
  const all = names.endingIn(bare(reference.path));
  if (!reference.parents?.length) return all;
  return all.filter((path) => places.some(({ base }) => isWithin(path, base)));
}

/** A name such as `build/`, with no folder before it and no extension. */
export const isWord = ({ path }: Reference): boolean => !hasExtension(bare(path)) && !bare(path).includes('/');

/** A folder, and then a file with its extension or another folder. */
const hasFolder = ({ path }: Reference): boolean => path.slice(1, -1).includes('/') && /(?:\.\w+|\/)$/.test(path);

/** The path among `gone` that a reference may have named. With `justNow`, the change being checked removed those. */
export function onceThere(missing: Missing, gone: NameIndex, setup: Setup, justNow: boolean): Evidence | undefined {
  const { document, reference, places } = missing;
  const tail = bare(reference.path);
  // `/review` is a command or a route, whatever folders there were.
  if (isWord(reference) && !isExact(reference) && /^\/[^/]*$/.test(reference.path)) return undefined;
  const place = places.find(({ path }) => gone.endingIn(path).includes(path));
  if (place) return { ...place, kind: 'gone', former: place.base === '' ? [] : namesakes(missing, gone) };

  const isSearchable = /(?:\.[a-z][\w-]*|\/)$/.test(reference.path) && !reference.path.startsWith('/');
  if (!isSearchable || reference.partial || (isWord(reference) && reference.form !== 'span' && !justNow))
    return undefined;
  const own = describesRepository(document) ? document.scope : folderOf(document.path);
  const isInReach = (base: string): boolean =>
    isWithin(base, own) ||
    (base.includes('/') && document.text.includes(base)) ||
    (justNow && reference.form === 'span');
  const [base, another] = namesakes(missing, gone)
    .map((path) => baseOf(path, tail))
    .filter((one) => !SAMPLE_FOLDER.test(`${one}/`) && isInReach(one));
  if (base === undefined || namesakes(missing, namesIn(setup)).length > 0) return undefined;
  return { kind: 'gone', base, path: pathIn(base, tail), searched: true, ambiguous: another !== undefined };
}

export function wrongCase(missing: Missing, setup: Setup): Evidence | undefined {
  const { document, reference, places } = missing;
  // In prose, `Next.js` and `Client/Server` are words.
  const isSpelledOut = isExact(reference) || reference.form === 'span' || hasFolder(reference);
  if (!isSpelledOut || reference.partial) return undefined;
  // A lone name means a file close by. One further up that is spelled otherwise is another file.
  const isLone = !isExact(reference) && !bare(reference.path).includes('/');
  for (const place of places.filter(({ base }) => !isLone || isWithin(base, document.scope))) {
    const [actual, another] = namesIn(setup).ignoringCase(place.path);
    if (actual === undefined || another !== undefined) continue;
    // A document about a product is often named after that product's file.
    if (actual === document.path && !isExact(reference)) return undefined;
    return { ...place, kind: 'case', actual, doubtful: isLone };
  }
  return undefined;
}
