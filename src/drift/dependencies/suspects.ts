import { groupedBy } from '../../grouped.ts';
import type { Document } from '../../instructions/document.ts';
import { memoized } from '../../memoized.ts';
import type { Change } from '../../repo/change.ts';
import type { Past } from '../../repo/history.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { folderOf, isWithin } from '../../repo/tree.ts';
import { loadCarried } from '../references/carried.ts';
import { DENIAL, type Mention } from '../toolchain/mentions.ts';
import {
  type Dependency,
  dependenciesOf,
  isManifest,
  loadManifests,
  type Manifest,
  parseManifest,
} from './manifests.ts';
import { isDistinctive, keyOf, type Naming, namingsOf, spellingsOf } from './naming.ts';

/** A document's mention of dependencies that a manifest no longer declares as it did. */
export interface Suspect extends Naming {
  were: [Dependency, ...Dependency[]];
}

/** What `then` declared and the same manifest of `now` does not, or at another version. */
function departures(then: readonly Manifest[], now: readonly Manifest[]): Dependency[] {
  const kept = new Map(
    now.map(({ path, dependencies }) => [path, dependencies && groupedBy(dependencies, ({ name }) => name)]),
  );
  return dependenciesOf(then).filter(({ manifest: { path }, name, version }) => {
    const isUnread = kept.has(path) && !kept.get(path);
    return (
      !isUnread &&
      !kept
        .get(path)
        ?.get(name)
        ?.some((one) => one.version === version)
    );
  });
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

/** What the manifests declared when the lines of some documents were written. */
interface Origins {
  writerOf(document: Document, line: string | undefined): string;
  /** Each old manifest, with the commits that had it. */
  earlier: Map<Manifest, ReadonlySet<string>>;
}

async function findOrigins(documents: readonly Document[], manifests: string[], past: Past): Promise<Origins> {
  const writers = await past.writersOf(documents.map(({ path }) => path));
  const writerOf = ({ path }: Document, line = ''): string => writers.get(path)?.get(line) ?? '';
  const written = documents.flatMap((document) =>
    document.markdown.lines.filter((line) => /\w\w/.test(line)).map((line) => writerOf(document, line)),
  );
  const commits = [...new Set(written)].filter(Boolean);
  const earlier = new Map<Manifest, ReadonlySet<string>>();
  for (const version of await past.versionsOf(manifests, commits))
    earlier.set(await parseManifest(version.path, version.text), version.commits);
  return { writerOf, earlier };
}

/** By document. Proving a fix runs the rule again, and the past is the same. */
const knownOrigins = memoized((_: Past) => new Map<string, Promise<Origins>>());

/** The mentions of what today's manifests declared when their line was written, and have lost since. */
export async function suspectsOfPast(
  documents: readonly Document[],
  snapshot: Snapshot,
  past: Past,
): Promise<Suspect[]> {
  const manifests = [...snapshot.entries.keys()].filter(isManifest);
  if (manifests.length === 0) return [];
  const known = knownOrigins(past);
  const unasked = documents.filter(({ path }) => !known.has(path));
  if (unasked.length > 0) {
    const origins = findOrigins(unasked, manifests, past);
    for (const { path } of unasked) known.set(path, origins);
  }
  const suspects: Suspect[] = [];
  for (const [origins, group] of groupedBy(documents, ({ path }) => known.get(path))) {
    if (!origins) continue;
    const { writerOf, earlier } = await origins;
    const now = await loadManifests(snapshot, [...new Set([...earlier.keys()].map(({ path }) => path))]);
    const heldAt = ({ manifest }: Dependency, { document, line }: Mention): boolean =>
      earlier.get(manifest)?.has(writerOf(document, document.markdown.lines[line - 1])) ?? false;
    suspects.push(...group.flatMap(suspectFinder(departures([...earlier.keys()], now), heldAt)));
  }
  return suspects;
}
