import { groupedBy } from '../../grouped.ts';
import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import { folderOf, joinPath, nameOf, type Tree } from '../../repo/tree.ts';
import { basesOf } from './bases.ts';
import { referencesOf } from './extract.ts';
import { indexNames } from './names.ts';
import { hasExtension, type Reference } from './reference.ts';

const MODULE_EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.py', '.rs', '.rb', '.h', '.hpp', '.cpp'];

/** One reading of a reference. */
export interface Candidate {
  base: string;
  /** From the root, through symlinks. */
  path: string;
}

/** A reference that is at none of the places where it could be. */
export interface Missing {
  document: Document;
  reference: Reference;
  /** Likeliest first. */
  places: Candidate[];
}

export interface Resolution {
  missing: Missing[];
  /** The references that resolve, with the path of each. */
  found: Map<Reference, string>;
}

export const namesIn = memoized(({ snapshot, tree }: Setup) => indexNames(snapshot.entries.keys(), tree.folders));

/** A module is named without its extension, or with the one that it has once compiled. */
function isModule({ form, path: written }: Reference, path: string, tree: Tree): boolean {
  if (form === 'link' || form === 'import' || written.endsWith('/')) return false;
  if (!tree.folders.has(folderOf(path))) return false;
  if (!hasExtension(path)) return MODULE_EXTENSIONS.some((extension) => tree.kindOf(path + extension) === 'file');
  return form !== 'word' && /^\.\.?\/.*\.js$/.test(written) && tree.kindOf(path.replace(/js$/, 'ts')) === 'file';
}

/** The names of files and folders that hold a space, by their first and their last word. */
const spacedNames = memoized(({ snapshot, tree }: Setup) => {
  const names = new Set([...snapshot.entries.keys(), ...tree.folders].filter((path) => path.includes(' ')).map(nameOf));
  const ends = [...names].flatMap((name) =>
    name.includes(' ')
      ? [name.replace(/\.? .*/, ''), name.slice(name.lastIndexOf(' ') + 1)].map((word) => ({ word, name }))
      : [],
  );
  return groupedBy(ends, ({ word }) => word);
});

/** Words are cut at spaces, so a real name that has one leaves pieces which look missing. */
function isPieceOfName({ path, line }: Reference, { markdown }: Document, setup: Setup): boolean {
  const names = spacedNames(setup);
  if (names.size === 0) return false;
  const pieces = [nameOf(path), path.replace(/\/.*/, '')].flatMap((word) => names.get(word) ?? []);
  return pieces.some(({ name }) => !path.includes(name) && markdown.lines[line - 1]?.includes(name));
}

function resolveAll(document: Document, setup: Setup): Resolution {
  const { tree } = setup;
  const bases = basesOf(tree)(document);
  const { missing, found }: Resolution = { missing: [], found: new Map() };
  for (const reference of referencesOf(document)) {
    const relative = reference.path.replace(/^\//, '');
    const places: Candidate[] = [];
    for (const base of bases.of(reference)) {
      const written = joinPath(base, relative);
      if (written === undefined) continue;
      const path = tree.real(written) ?? written;
      if (tree.kindOf(path) !== 'missing' || isModule(reference, path, tree)) {
        found.set(reference, path);
        break;
      }
      places.push({ base, path });
    }
    if (found.has(reference) || places.length === 0 || isPieceOfName(reference, document, setup)) continue;
    missing.push({ document, reference, places });
  }
  return { missing, found };
}

/** Resolves the references of a document, once for all rules. */
export const resolutionsOf = memoized((setup: Setup) => memoized((document: Document) => resolveAll(document, setup)));
