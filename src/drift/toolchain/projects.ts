import { groupedBy } from '../../grouped.ts';
import type { Document } from '../../instructions/document.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { ancestry, folderOf, isWithin, nameOf } from '../../repo/tree.ts';
import { type Mention, surroundings } from './mentions.ts';

const FOREIGN =
  /(?:^|\/)(?:\.[^/]+|node_modules|vendor|third[_-]party|_*fixtures?_*|testdata|tests?|examples?|samples?|templates?)(?:\/|$)/;

/**
 * Whether a document speaks of this repository's toolchain. Standing instructions do. Commands, agents and skills
 * in a dot-folder may, or were copied in from elsewhere. Those shipped in a plugin speak of their users' projects.
 */
export function subjectOf({ kind, names, scope }: Document): 'own' | 'perhaps' | 'foreign' {
  if (kind === 'memory' && /(?:^|\/)skills\/./.test(scope)) return 'foreign';
  if (kind === 'memory' || kind === 'rule' || kind === 'import') return 'own';
  return kind === 'guide' || names.some((name) => /(?:^|\/)\.[^/]+\//.test(name)) ? 'perhaps' : 'foreign';
}

/** The files with one of the names, by folder. */
export const manifestsByFolder = ({ entries }: Snapshot, names: readonly string[]): Map<string, string[]> =>
  groupedBy(
    [...entries.keys()].filter((path) => names.includes(nameOf(path))),
    folderOf,
  );

/** The folders whose manifests can bear a statement out. */
export interface Projects {
  /** The statement's own folder and those above it, nearest first. */
  above: string[];
  /** Projects further down that the statement's section names. */
  named: string[];
  /** Every project further down, except fixtures and the like. */
  below: string[];
}

export function projectsFor(mention: Mention, scope: string, manifests: ReadonlyMap<string, string[]>): Projects {
  const words = new Set(
    surroundings(mention)
      .toLowerCase()
      .match(/[\p{L}\d_-]+/gu),
  );
  const nested = [...manifests.keys()].filter((folder) => folder !== scope && isWithin(folder, scope));
  return {
    above: ancestry(scope).filter((folder) => manifests.has(folder)),
    named: nested.filter((folder) => words.has(nameOf(folder).toLowerCase())),
    below: nested.filter((folder) => !FOREIGN.test(folder.slice(scope.length))),
  };
}
