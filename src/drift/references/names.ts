import { folderOf, nameOf } from '../../repo/tree.ts';

/** Paths and their folders, found by how they end. */
export interface NameIndex {
  /** The paths that are `tail` or end in `/tail`. */
  endingIn(tail: string): string[];
  /** The paths that differ from `path` at most in letter case. */
  ignoringCase(path: string): string[];
}

export function indexNames(...groups: Iterable<string>[]): NameIndex {
  const byName = new Map<string, string[]>();
  for (const paths of groups) {
    for (const path of paths) {
      const name = nameOf(path).toLowerCase();
      const namesakes = byName.get(name);
      if (namesakes) namesakes.push(path);
      else byName.set(name, [path]);
    }
  }
  const named = (path: string): string[] => byName.get(nameOf(path).toLowerCase()) ?? [];
  return {
    endingIn: (tail) => named(tail).filter((path) => path === tail || path.endsWith(`/${tail}`)),
    ignoringCase: (path) => named(path).filter((other) => other.toLowerCase() === path.toLowerCase()),
  };
}

export function withFolders(files: readonly string[]): Set<string> {
  const paths = new Set<string>();
  for (const file of files) for (let path = file; !paths.has(path); path = folderOf(path)) paths.add(path);
  return paths;
}
