import type { Document } from '../../instructions/document.ts';
import { standingOf } from '../../instructions/kinds.ts';
import type { Load } from '../../instructions/loading.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import { ancestry, folderOf, isWithin } from '../../repo/tree.ts';

/** The folder of the example that a document belongs to: `examples/shop`. Undefined outside examples. */
export function exampleOf(setup: Setup, { path, scope, copy }: Document): string | undefined {
  if (!setup.examples.has(path)) return undefined;
  const folders = ancestry(standingOf(scope) === 'example' ? scope : folderOf(path)).reverse();
  const container = folders.findIndex((folder) => standingOf(folder) === 'example');
  if (container < 0) return copy === undefined ? scope : undefined;
  return folders[container + 1] ?? folders[container];
}

const loadedDocuments = memoized((loads: readonly Load[]) => new Set(loads.map(({ document }) => document)));

/** The suffix of the set of copies that a document belongs to. One that an agent loads all the same is in none. */
export const setOf = (setup: Setup, document: Document): string | undefined =>
  loadedDocuments(setup.loads).has(document) ? undefined : document.copy;

/** The documents that one may be compared with: the live ones, or those of its own example or set of copies. */
export function peersOf(setup: Setup, document: Document): Document[] {
  const example = exampleOf(setup, document);
  const set = setOf(setup, document);
  return [...setup.documents.values(), ...setup.examples.values()].filter((other) => {
    if (setOf(setup, other) !== set) return false;
    const home = exampleOf(setup, other);
    return example === undefined || home === undefined ? example === home : isWithin(example, home);
  });
}

const isPartOfSkill = (part: Document, skill: Document): boolean =>
  skill.kind === 'skill' && part.kind === 'skill-resource' && isWithin(part.path, folderOf(skill.path));

/** The documents that an agent has in its context together with this one, the surest first. */
export function loadedWith(setup: Setup, document: Document): Document[] {
  if (setOf(setup, document) !== undefined) {
    // No agent loads a copy, but its set is written to be loaded as the originals are.
    return peersOf(setup, document).filter(
      (other) => isPartOfSkill(document, other) || (other.kind === 'memory' && isWithin(document.scope, other.scope)),
    );
  }
  const own = setup.loads.filter((load) => load.document === document);
  // A guide that no agent loads by itself is read by whichever one works in its folder.
  const ways: Partial<Load>[] = own.length > 0 ? own : [{ when: 'demand' }];
  const meeting = (meets: (other: Load, scope: string, when?: Load['when']) => boolean): Document[] =>
    setup.loads
      .filter((other) =>
        ways.some(({ agent = other.agent, scope = document.scope, when }) => {
          return agent === other.agent && other.when !== 'demand' && meets(other, scope, when);
        }),
      )
      .map((load) => load.document);

  return [
    ...own.flatMap(({ via }) => via),
    ...setup.loads.filter(({ via }) => via.includes(document)).map((load) => load.document),
    ...peersOf(setup, document).filter((other) => isPartOfSkill(document, other)),
    ...meeting((other, scope) => other.when === 'always' && isWithin(scope, other.scope)),
    ...meeting(
      (other, scope, when) => when !== 'demand' && (isWithin(scope, other.scope) || isWithin(other.scope, scope)),
    ),
  ];
}

/** Orders documents by how much agents read them: at every start, in a folder or for some files, then on demand. */
export function mostLoadedFirst(setup: Setup, documents: readonly Document[]): Document[] {
  const ranks = new Map<Document, number>();
  for (const { document, when, scope } of setup.loads) {
    if (when === 'always' && scope === '') ranks.set(document, 0);
    else if (when !== 'demand' && !ranks.has(document)) ranks.set(document, 1);
  }
  const rank = (document: Document): number => (setup.examples.has(document.path) ? 3 : (ranks.get(document) ?? 2));
  return documents.toSorted((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1));
}
