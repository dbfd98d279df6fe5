import type { Setup } from '../../instructions/setup.ts';
import { folderOf, isWithin, nameOf, pathIn } from '../../repo/tree.ts';
import { isShell } from './extract.ts';
import { type Candidate, type Missing, namesIn } from './missing.ts';
import type { NameIndex } from './names.ts';
import { bare, describesRepository, hasExtension, type Reference } from './reference.ts';
import { siblingsOf } from './siblings.ts';
import { hedgeOf, isPlaceholder } from './wording.ts';

const SAMPLE_FOLDER = /(?:^|\/)_*(?:fixtures?|testdata|templates?|examples?|vendor|node_modules)_*\//;

/** Why a missing reference is taken to be stale, and the reading of it that shows so. */
export interface Evidence extends Candidate {
  kind: 'gone' | 'case' | 'absent';
  /** For `case`: the path as it is really spelled. */
  actual?: string;
  /** Several files of that name are gone, so it is not known which to follow. */
  ambiguous?: boolean;
  /** For `absent`: it is as likely to be planned as stale. */
  doubtful?: boolean;
}

export interface Suspect extends Missing {
  evidence: Evidence;
}

/** Links and imports are followed by a program, which does not search. */
export const isExact = ({ form, anchor }: Reference): boolean =>
  form === 'link' || form === 'import' || anchor !== undefined;

const baseOf = (path: string, tail: string): string => path.slice(0, Math.max(0, path.length - tail.length - 1));

/** The paths that a reader who searches would take the reference to mean. */
export function namesakes({ reference, places }: Missing, names: NameIndex): string[] {
  if (isExact(reference)) return [];
  const all = names.endingIn(bare(reference.path));
  if (!reference.parents?.length) return all;
  return all.filter((path) => places.some(({ base }) => isWithin(path, base)));
}

/** A name such as `build/`, with no folder before it and no extension. */
const isWord = ({ path }: Reference): boolean => !hasExtension(bare(path)) && !bare(path).includes('/');

/** A folder, and then a file with its extension or another folder. */
const hasFolder = ({ path }: Reference): boolean => path.slice(1, -1).includes('/') && /(?:\.\w+|\/)$/.test(path);

/** Drawings, sample output and one-word names are as often about some other project. */
function isAboutHere(missing: Missing, setup: Setup): boolean {
  const { document, reference, places } = missing;
  const { parents = [], form, block } = reference;
  const [top] = parents;
  if (top !== undefined) {
    if (parents.length > 1 || places.some(({ base }) => `/${base}`.endsWith(`/${bare(top)}`))) return true;
    const beside = siblingsOf(missing, setup);
    return beside.found >= beside.missing;
  }
  if (describesRepository(document) || isExact(reference)) return true;
  return !isWord(reference) && !(form === 'word' && block?.kind === 'code' && !isShell(block));
}

/** Whether a reference meant the file that was once just where it points. */
function meantPlace(missing: Missing, place: Candidate, setup: Setup, certain: boolean): boolean {
  const { document, reference } = missing;
  const tail = bare(reference.path);
  const hedge = hedgeOf(document, reference);
  // Deleting a file that a document forbids, or only looks for, makes the document no less true.
  if (certain) return hedge !== 'absent' || isExact(reference) || tail.includes('/');
  if (hedge === 'absent') return false;
  if (isExact(reference) || reference.parents?.length) return true;
  // What a skill names at the root, or gives as a sample, is what most projects of its kind have or once had.
  if (!describesRepository(document) && ((place.base === '' && !tail.includes('/')) || isPlaceholder(nameOf(tail))))
    return false;
  const others = namesakes(missing, namesIn(setup));
  if (!tail.includes('/')) return !hedge && others.length === 0 && !reference.partial;
  // The document may be speaking of a package that it lies in or names, with the root's history a coincidence.
  const isMeant = (base: string): boolean =>
    !describesRepository(document) || isWithin(document.path, base) || document.text.includes(base);
  return place.base !== '' || !others.some((other) => isMeant(baseOf(other, tail)));
}

/** Whether a reference that says only how a path ends meant the one that was under `base`. */
function meantUnder(missing: Missing, base: string, certain: boolean): boolean {
  const { document, reference } = missing;
  const isNamed = base.includes('/') && document.text.includes(base);
  const hedge = hedgeOf(document, reference);
  const isSpecific = (certain && bare(reference.path).includes('/')) || (isNamed && hedge === 'output');
  if (hedge === 'absent' || (hedge && !isSpecific)) return false;
  if (reference.form !== 'span' && isWord(reference) && !certain) return false;
  const own = describesRepository(document) ? document.scope : folderOf(document.path);
  return isNamed || isWithin(base, own) || (certain && reference.form === 'span');
}

/** The path among `gone` that a reference named. With `certain`, it resolved until the change being checked. */
export function onceThere(missing: Missing, gone: NameIndex, setup: Setup, certain: boolean): Evidence | undefined {
  const { reference, places } = missing;
  const tail = bare(reference.path);
  // `/review` is a command or a route, whatever folders there were.
  if (isWord(reference) && !isExact(reference) && /^\/[^/]*$/.test(reference.path)) return undefined;
  const place = places.find(({ path }) => gone.endingIn(path).includes(path));
  if (!place && gone.endingIn(tail).length === 0) return undefined;
  if (!certain && !isAboutHere(missing, setup)) return undefined;
  if (place) return meantPlace(missing, place, setup, certain) ? { ...place, kind: 'gone' } : undefined;

  const isSearchable = (hasExtension(tail) || reference.path.endsWith('/')) && !reference.path.startsWith('/');
  if (!isSearchable || reference.partial) return undefined;
  const bases = namesakes(missing, gone)
    .map((path) => baseOf(path, tail))
    .filter((base) => !SAMPLE_FOLDER.test(`${base}/`));
  if (bases.length === 0 || namesakes(missing, namesIn(setup)).length > 0) return undefined;
  const [base, another] = bases.filter((one) => meantUnder(missing, one, certain));
  if (base === undefined) return undefined;
  return { kind: 'gone', base, path: pathIn(base, tail), ambiguous: another !== undefined };
}

export function wrongCase(missing: Missing, setup: Setup): Evidence | undefined {
  const { document, reference, places } = missing;
  // In prose, `Next.js` and `Client/Server` are words.
  const isSpelledOut = isExact(reference) || reference.form === 'span' || hasFolder(reference);
  if (!isSpelledOut || reference.partial) return undefined;
  for (const place of places) {
    const [actual, another] = namesIn(setup).ignoringCase(place.path);
    if (actual === undefined || another !== undefined) continue;
    const isMeant = namesakes(missing, namesIn(setup)).length === 0 && hedgeOf(document, reference) === undefined;
    return isMeant ? { ...place, kind: 'case', actual } : undefined;
  }
  return undefined;
}
