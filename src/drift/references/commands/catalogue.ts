import { groupedBy } from '../../../grouped.ts';
import { standingOf } from '../../../instructions/kinds.ts';
import { memoized } from '../../../memoized.ts';
import { globMatcher } from '../../../repo/glob.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { ancestry, folderOf, joinPath, pathIn } from '../../../repo/tree.ts';
import { readManifests, type UnreadManifest } from '../../manifest-text.ts';
import { bare } from '../reference.ts';
import type { Call } from './calls.ts';
import type { Runner } from './invocation.ts';
import { MANIFEST_NAMES, type Manifest, parseManifest, runnerOf } from './manifests.ts';

/** The manifests of one tree that have been read, by path. */
export type Catalogue = ReadonlyMap<string, Manifest>;

export async function readCatalogue(snapshot: Snapshot, paths: readonly string[]): Promise<Catalogue> {
  const texts = await readManifests(snapshot, paths);
  return new Map(
    await Promise.all([...texts].map(async ([path, text]) => [path, await parseManifest(path, text)] as const)),
  );
}

/** The manifest that a tool uses when started in `folder`. Only make does not look upwards. */
export function manifestFor(runner: Runner, folder: string, exists: (path: string) => boolean): string | undefined {
  return (runner === 'make' ? [folder] : ancestry(folder))
    .flatMap((at) => MANIFEST_NAMES[runner].map((name) => pathIn(at, name)))
    .find(exists);
}

/** A manifest with all that it includes, and whether that is everything it declares. */
function findParts(manifest: Manifest, catalogue: Catalogue): { parts: Manifest[]; open: boolean } {
  const parts = new Set([manifest]);
  let open = false;
  for (const part of parts) {
    open ||= part.open;
    for (const include of part.includes) {
      const globs = [manifest, part].flatMap(({ path }) => joinPath(folderOf(path), include) ?? []);
      const matches = [...catalogue.keys()].filter(globMatcher(globs)).flatMap((path) => catalogue.get(path) ?? []);
      open ||= matches.length === 0;
      for (const match of matches) if (runnerOf(match.path) === runnerOf(manifest.path)) parts.add(match);
    }
  }
  return { parts: [...parts], open };
}

const partsIn = memoized((catalogue: Catalogue) => memoized((manifest: Manifest) => findParts(manifest, catalogue)));

/** Whether a manifest, or a file that it includes, may declare more than can be read. */
export const isOpen = (manifest: Manifest, catalogue: Catalogue): boolean => partsIn(catalogue)(manifest).open;

/** The manifest, or the part of it, that declares `name`. */
export const declarer = (manifest: Manifest, name: string, catalogue: Catalogue): Manifest | undefined =>
  partsIn(catalogue)(manifest).parts.find(
    ({ tasks, patterns }) =>
      tasks.has(name) || patterns.some(([start, end]) => name.startsWith(start) && name.endsWith(end)),
  );

/** The packages by each word that selects them: name, name without its scope, and folder. */
const packagesOf = memoized((catalogue: Catalogue) => {
  const packages = [...catalogue.values()].filter(({ path }) => runnerOf(path) === 'package');
  const named = packages.flatMap((manifest) => {
    const { path, packageName = '' } = manifest;
    return [packageName, packageName.replace(/^@[^/]*\//, ''), folderOf(path)].map((name) => ({ name, manifest }));
  });
  return { all: packages, byName: groupedBy(named, ({ name }) => name) };
});

function selectedBy(filter: string, catalogue: Catalogue): Manifest[] {
  const { byName } = packagesOf(catalogue);
  const wanted = bare(filter);
  const names = /[*?(]/.test(wanted) ? [...byName.keys()].filter(globMatcher([wanted])) : [wanted].filter(Boolean);
  return [...new Set(names.flatMap((name) => byName.get(name) ?? []).map(({ manifest }) => manifest))];
}

/** The manifests in which `call` would look for its name, if started in any of `folders`. */
export function manifestsFor(call: Call, folders: readonly string[], catalogue: Catalogue): Manifest[] {
  if (call.filters.length > 0) return call.filters.flatMap((filter) => selectedBy(filter, catalogue));
  if (call.recursive) return packagesOf(catalogue).all;
  const paths = folders.map((folder) => manifestFor(call.runner, folder, (path) => catalogue.has(path)));
  return [...new Set(paths)].flatMap((path) => catalogue.get(path ?? '') ?? []);
}

/** A manifest that cannot be read and may declare the name that `call` runs. */
export function unreadFor(call: Call, folders: readonly string[], catalogue: Catalogue): UnreadManifest | undefined {
  const manifests = manifestsFor(call, folders, catalogue);
  // A package that cannot be read has no name for a filter to select.
  const isAnyPackage = call.filters.length > 0 ? manifests.length === 0 : call.recursive;
  const candidates = isAnyPackage
    ? packagesOf(catalogue).all.filter(({ path }) => standingOf(folderOf(path)) === 'live')
    : manifests.flatMap((manifest) => partsIn(catalogue)(manifest).parts);
  return candidates.find(({ unread }) => unread)?.unread;
}
