import { groupedBy } from '../../grouped.ts';
import type { Document } from '../../instructions/document.ts';
import type { Change } from '../../repo/change.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { folderOf, isWithin } from '../../repo/tree.ts';
import { loadCarried } from '../references/carried.ts';
import { DENIAL, type Mention } from '../toolchain/mentions.ts';
import { type Dependency, dependenciesOf, isManifest, loadManifests, type Manifest } from './manifests.ts';
import { isDistinctive, keyOf, type Naming, namingsOf, spellingsOf } from './naming.ts';

/** A document's mention of dependencies that a manifest no longer declares as it did. */
export interface Suspect extends Naming {
  were: [Dependency, ...Dependency[]];
}

/** What `then` declared and the same manifest of `now` does not, or at another version. */
function departures(then: readonly Manifest[], now: readonly Manifest[]): Dependency[] {
  const idOf = ({ manifest, name, version }: Dependency): string => `${manifest.path}\0${name}\0${version}`;
  const kept = new Set(dependenciesOf(now).map(idOf));
  const unread = new Set(now.filter(({ dependencies }) => !dependencies).map(({ path }) => path));
  return dependenciesOf(then).filter((old) => !kept.has(idOf(old)) && !unread.has(old.manifest.path));
}

/** A manifest bears on the documents above it and below it, not on those of a sibling project. */
function bearsOn({ manifest, ecosystem }: Dependency, { scope }: Document): boolean {
  const folder = folderOf(manifest.path);
  return ecosystem === 'action' || isWithin(folder, scope) || isWithin(scope, folder);
}

/** Finds the mentions of `departed`. `heldAt` says whether one of them was declared when a line was written. */
function suspectFinder(
  departed: readonly Dependency[],
  heldAt: (old: Dependency, mention: Mention) => boolean,
): (document: Document) => Suspect[] {
  const spelled = departed.flatMap((old) => spellingsOf(old).map((spelling) => ({ old, spelling })));
  const spellings = [...new Set(spelled.map(({ spelling }) => spelling))];
  const byKey = groupedBy(spelled, ({ spelling }) => keyOf(spelling));
  return (document) =>
    namingsOf(document, spellings).flatMap((naming): Suspect[] => {
      const { written, mention } = naming;
      // Without its tag, `postgres` is a program and not an image.
      const isTagged = mention.match[0][written.length] === ':' || isDistinctive(written);
      const [first, ...rest] = (byKey.get(keyOf(written)) ?? [])
        .map(({ old }) => old)
        .filter((old) => heldAt(old, mention) && bearsOn(old, document) && (old.ecosystem !== 'image' || isTagged));
      return first ? [{ ...naming, were: [first, ...rest] }] : [];
    });
}

/** The mentions of what a change took from the manifests. */
export async function suspectsOfChange(
  documents: readonly Document[],
  snapshot: Snapshot,
  change: Change,
): Promise<Suspect[]> {
  const paths = change.files.map(({ path, from }) => from ?? path).filter(isManifest);
  if (paths.length === 0) return [];
  const [then, now] = await Promise.all([loadManifests(change.before, paths), loadManifests(snapshot, paths)]);
  const departed = departures(then, now);
  if (departed.length === 0) return [];
  const suspects = documents.flatMap(suspectFinder(departed, () => true));
  const carried = await loadCarried([...new Set(suspects.map(({ mention }) => mention.document))], change);
  // A line that the change itself wrote often tells of what it replaced.
  return suspects.filter(
    ({ mention: { document, line, before, after } }) =>
      carried.line(document, line) || !DENIAL.test(`${before} ${after}`),
  );
}
