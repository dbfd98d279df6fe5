import { groupedBy } from '../../grouped.ts';
import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import { ancestry, folderOf, isWithin, nameOf } from '../../repo/tree.ts';
import { type Evidence, isExact } from './evidence.ts';
import { type Candidate, type Missing, type Resolution, resolutionsOf } from './missing.ts';
import { bare, describesRepository, extensionOf, hasExtension, isTemplate, type Reference } from './reference.ts';
import { siblingsOf } from './siblings.ts';

const NEARBY_LINES = 12;
const RUNS = /(?:^\s*|`|\$ |&& |\b(?:node|tsx|bash|sh|python3?|ruby|source) )$/;
const SCRIPT = /^\.\/[^/]+\.(?:sh|bat|ps1|py)$/;
/** A dot-folder other than those that people fill by hand. Its tool makes files there as it runs. */
const TOOL_FOLDER = /^\.(?!(?:github|claude|agents?|codex|cursor|gemini|windsurf)\/)[\w-]+\//;

/** How well its surroundings show that a name was meant to be real. */
type Support = 'firm' | 'weak' | undefined;

/** One reading of a missing reference, split where it leaves the tree. */
interface Reading extends Candidate {
  /** The deepest folder of it that exists. */
  folder: string;
  /** How many of the written folders exist. */
  depth: number;
  /** What would lie below them. */
  rest: string;
}

function read(place: Candidate, { tree }: Setup): Reading {
  const folder = ancestry(folderOf(place.path)).find((above) => tree.kindOf(above) === 'folder') ?? '';
  const depth = isWithin(folder, place.base) ? ancestry(folder).length - ancestry(place.base).length : 0;
  return { ...place, folder, depth, rest: place.path.slice(folder.length).replace(/^\//, '') };
}

const filesByExtension = memoized(({ snapshot }: Setup) => groupedBy(snapshot.entries.keys(), extensionOf));
const foldersOf = memoized((files: string[]) => new Set(files.map(folderOf)));

/** Whether a file has the extension: one in `folder`, or any. */
function hasKind(setup: Setup, extension: string, folder?: string): boolean {
  const files = filesByExtension(setup).get(extension);
  return files !== undefined && (folder === undefined || foldersOf(files).has(folder));
}

/** The lines on which a document names something that exists, by each folder above it. */
const foldersCited = memoized(({ found }: Resolution): Map<string, number[]> => {
  const cited = new Map<string, number[]>();
  for (const [{ line }, path] of found) {
    for (const folder of ancestry(folderOf(path))) {
      const lines = cited.get(folder) ?? [];
      lines.push(line);
      cited.set(folder, lines);
    }
  }
  return cited;
});

/** `@scope/pkg`, `@someone` and `../../issues` are no files, and `example.com/a.html` is a web address. */
function namesFile({ form, text, path }: Reference, hasFolder: boolean): boolean {
  const tail = bare(path);
  if (form === 'import') {
    return /^\.\.?\/|\.(?:md|mdc|mdx|txt)$/.test(text) || (text.includes('/') && hasFolder && hasExtension(tail));
  }
  return (
    (hasExtension(tail) || tail !== path.replace(/^(?:\.\.?\/)+/, '')) &&
    !/^[\w-]+\.(?:[\w.-]+\/|(?:com|org|net|io|dev)$)/.test(path)
  );
}

/** Most of the names drawn or listed beside it exist. */
function isAmongReal(missing: Missing, { rest, depth }: Reading, setup: Setup): boolean {
  const { document, reference } = missing;
  const isFile = reference.parents ? hasExtension(rest) : hasExtension(rest) && hasKind(setup, extensionOf(rest));
  const isFolder = reference.path.endsWith('/') || (!reference.parents && depth > 0 && !rest.includes('.'));
  if ((!isFile && !isFolder) || (rest.includes('/') && depth === 0)) return false;
  if (!reference.parents && !describesRepository(document) && depth === 0) return false;
  const { found, missing: absent } = siblingsOf(missing, setup);
  return found >= 2 * absent + 1;
}

/** It starts along folders that exist, in a document that knows them. */
function leadsIntoTree({ document, reference }: Missing, { folder, depth, rest }: Reading, setup: Setup): Support {
  const { line, column, form, path } = reference;
  const extension = hasExtension(rest) ? extensionOf(rest) : undefined;
  const isBesideItsKind = depth > 0 && !rest.includes('/') && !!extension && hasKind(setup, extension, folder);
  const isSpelledOut = extension ? hasKind(setup, extension) : path.endsWith('/');
  const isFirm = isBesideItsKind || (depth > 1 && isSpelledOut) || SCRIPT.test(path);
  // With neither an extension nor a final slash, the last part is as often a function or a route.
  const isWeak = isSpelledOut ? depth > 0 : depth > 1 && !rest.includes('.');
  if (!isFirm && !isWeak) return undefined;
  // An argument is as often a sample as a real file; the script that a command runs is real.
  const before = document.markdown.lines[line - 1]?.slice(Math.max(0, column - 20), column) ?? '';
  if (form === 'word' && !RUNS.test(before)) return undefined;
  if (describesRepository(document)) return isFirm ? 'firm' : 'weak';
  const isNear = (other: number): boolean => Math.abs(other - line) <= NEARBY_LINES;
  const isVouchedFor = folder.includes('/') && foldersCited(resolutionsOf(setup)(document)).get(folder)?.some(isNear);
  return isFirm && isVouchedFor ? 'firm' : undefined;
}

/** Tools keep their settings in a dot-folder, and put there documents about whichever project they are used in. */
const isAboutSettings = ({ document, reference }: Missing, { folder }: Reading): boolean =>
  nameOf(document.scope).startsWith('.') || (!reference.parents?.length && nameOf(folder).startsWith('.'));

/** A project that a tool has unpacked in its dot-folder. The copy may leave out files that the original links to. */
const isInstalled = ({ scope }: Document): boolean =>
  ancestry(folderOf(scope)).some((folder) => nameOf(folder).startsWith('.'));

function supportFor(missing: Missing, reading: Reading, setup: Setup): Support {
  const { document, reference } = missing;
  if (isTemplate(document)) return undefined;
  if (isExact(reference) && !namesFile(reference, !reading.rest.includes('/'))) return undefined;
  if (isInstalled(document)) return isExact(reference) ? 'weak' : undefined;
  if (isExact(reference)) return 'firm';
  if (isAboutSettings(missing, reading) || TOOL_FOLDER.test(bare(reference.path))) return undefined;
  if (isAmongReal(missing, reading, setup)) return 'firm';
  return reference.parents?.length ? undefined : leadsIntoTree(missing, reading, setup);
}

/** With no history to go on: the reference is surrounded by things that exist. */
export function neverThere(missing: Missing, setup: Setup): Evidence | undefined {
  const { reference, places } = missing;
  const [first] = places;
  if (!first || reference.partial || reference.path.startsWith('/')) return undefined;
  // A lone name says nothing of its folder, so only its being listed can speak for it.
  if (!isExact(reference) && !reference.path.includes('/') && siblingsOf(missing, setup).found === 0) return undefined;
  const reading = places.map((place) => read(place, setup)).reduce((a, b) => (b.depth > a.depth ? b : a));
  const support = supportFor(missing, reading, setup);
  if (!support) return undefined;
  const { base, path } = isExact(reference) ? first : reading;
  return { base, path, kind: 'absent', doubtful: support === 'weak' };
}
