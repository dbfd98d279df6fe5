import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import { folderOf, joinPath, type Tree } from '../../repo/tree.ts';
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

function resolveAll(document: Document, tree: Tree): Resolution {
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
    if (!found.has(reference) && places.length > 0) missing.push({ document, reference, places });
  }
  return { missing, found };
}

/** Resolves the references of a document, once for all rules. */
export const resolutionsOf = memoized(({ tree }: Setup) =>
  memoized((document: Document) => resolveAll(document, tree)),
);
