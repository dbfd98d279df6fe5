import { posix } from 'node:path';
import type { Snapshot } from './snapshot.ts';

const MAX_LINK_HOPS = 16;
/** Also as Windows writes it, on whichever system the tree is read. */
const ABSOLUTE = /^(?:[/\\]|[A-Za-z]:[/\\])/;
const NEEDS_NORMALISING = /(?:^|\/)\.{0,2}(?:\/|$)/;

/** The folder of a path, `''` for the root. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const topOf = (path: string): string => (path.includes('/') ? path.slice(0, path.indexOf('/')) : path);

export const isWithin = (path: string, folder: string): boolean =>
  folder === '' || path === folder || path.startsWith(`${folder}/`);

/** A folder and those above it, nearest first, ending with the root. */
export const ancestry = (folder: string): string[] => (folder === '' ? [''] : [folder, ...ancestry(folderOf(folder))]);

export const pathIn = (folder: string, name: string): string => (folder === '' ? name : `${folder}/${name}`);

/** `relative` seen from `folder`, as a path from the root; undefined if it is absolute or leaves the tree. */
export function joinPath(folder: string, relative: string): string | undefined {
  if (ABSOLUTE.test(relative)) return undefined;
  if (!NEEDS_NORMALISING.test(relative)) return pathIn(folder, relative);
  const path = posix.join(folder, relative).replace(/\/$/, '');
  if (path === '..' || path.startsWith('../')) return undefined;
  return path === '.' ? '' : path;
}

/** A snapshot's paths as a file system shows them: with folders, and through symlinks. */
export interface Tree {
  readonly folders: ReadonlySet<string>;
  /** Each symlink's target from the root; undefined where it leaves the tree. */
  readonly links: ReadonlyMap<string, string | undefined>;
  /** The path with every symlink in it followed; undefined if one leaves the tree or they loop. */
  real(path: string): string | undefined;
  /** `unknown` lies inside a submodule or behind a link out of the tree. */
  kindOf(path: string): 'file' | 'folder' | 'missing' | 'unknown';
}

export async function loadTree(snapshot: Snapshot): Promise<Tree> {
  const { entries } = snapshot;
  const folders = new Set(['']);
  const linkPaths: string[] = [];
  const submodules: string[] = [];
  for (const [path, kind] of entries) {
    for (let folder = folderOf(path); !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
    if (kind === 'symlink') linkPaths.push(path);
    if (kind === 'submodule') submodules.push(path);
  }
  const targets = await snapshot.read(linkPaths);
  const links = new Map(linkPaths.map((path) => [path, joinPath(folderOf(path), targets.get(path)?.text ?? '/')]));
  // Most paths start where no link lies, and need not be walked.
  const linkedTops = new Set(linkPaths.map(topOf));

  function real(path: string, hops = 0): string | undefined {
    if (!linkedTops.has(topOf(path))) return path;
    let link = path;
    while (!links.has(link) && !folders.has(link)) link = folderOf(link);
    if (!links.has(link)) return path;
    const target = links.get(link);
    if (target === undefined || hops === MAX_LINK_HOPS) return undefined;
    return real(`${target}${path.slice(link.length)}`.replace(/^\//, ''), hops + 1);
  }

  return {
    folders,
    links,
    real,
    kindOf(name) {
      const path = real(name);
      if (path === undefined) return 'unknown';
      if (folders.has(path) || entries.get(path) === 'submodule') return 'folder';
      if (entries.has(path)) return 'file';
      return submodules.some((submodule) => isWithin(path, submodule)) ? 'unknown' : 'missing';
    },
  };
}
