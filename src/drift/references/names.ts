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

/** The files and their folders. A long history is cut down to the `names` that will be asked for. */
export function withFolders(files: readonly string[], names?: ReadonlySet<string>): Set<string> {
  const folders = new Set<string>();
  const paths = new Set<string>();
  const add = (path: string): unknown => (names?.has(nameOf(path)) ?? true) && paths.add(path);
  for (const file of files) {
    add(file);
    for (let folder = folderOf(file); !folders.has(folder); folder = folderOf(folder)) {
      folders.add(folder);
      add(folder);
    }
  }
  return paths;
}
