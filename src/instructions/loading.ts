import { groupedBy } from '../grouped.ts';
import { memoized } from '../memoized.ts';
import { ancestry, folderOf, nameOf } from '../repo/tree.ts';
import type { Sighting } from './discover.ts';
import type { Agent, Document, Import } from './document.ts';
import { type Fields, globsOf } from './frontmatter.ts';
import { isSkillTooDeep } from './misplaced.ts';

export const MAX_IMPORT_HOPS = 4;

/** One way in which an agent comes to read a document. */
export interface Load {
  agent: Agent;
  document: Document;
  /** The path under which the agent finds it. */
  name: string;
  /**
   * `always`: whenever the agent works in `scope`, which for the root is every start.
   * `globs`: when it reads a matching file. `demand`: when it is invoked or chosen by its description.
   */
  when: 'always' | 'globs' | 'demand';
  scope: string;
  /** Relative to `scope`. */
  globs?: string[];
  /** The importers that lead here, outermost first; empty when the agent loads it by itself. */
  via: Document[];
}

type Trigger = Pick<Load, 'when' | 'globs'>;

const byGlobs = (value: unknown, otherwise: Load['when']): Trigger => {
  const globs = globsOf(value);
  return globs.length > 0 ? { when: 'globs', globs } : { when: otherwise };
};

export function triggerOf(agent: Agent, { kind }: Sighting, fields: Fields = {}): Trigger {
  if (kind === 'memory') return { when: 'always' };
  if (kind !== 'rule') return { when: 'demand' };
  switch (agent) {
    case 'cursor':
      return fields.alwaysApply === true || fields.alwaysApply === 'true'
        ? { when: 'always' }
        : byGlobs(fields.globs, 'demand');
    case 'copilot':
      return byGlobs(fields.applyTo, 'demand');
    case 'windsurf':
      if (fields.trigger === 'glob') return byGlobs(fields.globs, 'demand');
      return { when: (fields.trigger ?? 'always_on') === 'always_on' ? 'always' : 'demand' };
    default:
      return byGlobs(fields.paths, 'always');
  }
}

const memoriesByScope = memoized((sightings: readonly Sighting[]) =>
  groupedBy(
    sightings.filter(({ kind }) => kind === 'memory'),
    ({ scope }) => scope,
  ),
);

/** The document that `agent` reads in place of an AGENTS.md, if there is one. */
export function hiderOf(agent: Agent, { name, scope }: Sighting, sightings: readonly Sighting[]): Sighting | undefined {
  if (nameOf(name) !== 'AGENTS.md') return undefined;
  const memoriesIn = (folder: string): Sighting[] => memoriesByScope(sightings).get(folder) ?? [];
  if (agent === 'codex') return memoriesIn(scope).find((other) => nameOf(other.name) === 'AGENTS.override.md');
  if (agent !== 'claude') return undefined;
  // The nearest comes first, and a shared file before a personal one.
  return ancestry(scope)
    .flatMap(memoriesIn)
    .filter((other) => /^CLAUDE(?:\.local)?\.md$/.test(nameOf(other.name)))
    .sort((a, b) => Number(a.name.endsWith('.local.md')) - Number(b.name.endsWith('.local.md')))[0];
}

const skillFolders = memoized(
  (sightings: readonly Sighting[]) =>
    new Set(
      sightings.flatMap(({ kind, name, copy }) =>
        kind === 'skill' && !copy && name.includes('skills/') ? folderOf(name) : [],
      ),
    ),
);

/** Published skills often carry an AGENTS.md of their own. It is reference material: no agent starts in that folder. */
export const isPartOfSkill = ({ kind, name }: Sighting, sightings: readonly Sighting[]): boolean =>
  kind === 'memory' && ancestry(name).some((folder) => skillFolders(sightings).has(folder));

/** A load and those of its imports, each by its shortest chain. */
function withImports(first: Load, documents: ReadonlyMap<string, Document>): Load[] {
  const loads = new Map([[first.document.path, first]]);
  for (const load of loads.values()) {
    if (load.via.length === MAX_IMPORT_HOPS) continue;
    for (const { target = '' } of load.document.resolvedImports) {
      const document = documents.get(target);
      if (document && !loads.has(target))
        loads.set(target, { ...load, document, name: target, via: [...load.via, load.document] });
    }
  }
  return [...loads.values()];
}

const FOLLOWS_IMPORTS: readonly Agent[] = ['claude', 'gemini', 'cursor'];

/** The agents that look for a document under this name. */
export const readersOf = ({ name, agents }: Sighting): readonly Agent[] =>
  name === 'CLAUDE.md' || name === 'GEMINI.md' ? [...agents, 'copilot'] : agents;

export async function loadsOf(
  sightings: readonly Sighting[],
  documents: ReadonlyMap<string, Document>,
): Promise<Load[]> {
  const yaml = sightings.some(({ kind }) => kind === 'rule') ? await import('./fields.ts') : undefined;
  return sightings.flatMap((sighting) => {
    const { name, path, scope } = sighting;
    const document = documents.get(path);
    if (!document || isSkillTooDeep(name)) return [];
    const fields = sighting.kind === 'rule' ? yaml?.fieldsOf(document.markdown) : undefined;
    const isReference = isPartOfSkill(sighting, sightings);
    return readersOf(sighting)
      .filter((agent) => !hiderOf(agent, sighting, sightings))
      .flatMap((agent) => {
        const trigger: Trigger = isReference ? { when: 'demand' } : triggerOf(agent, sighting, fields);
        const load: Load = { agent, document, name, scope, via: [], ...trigger };
        return FOLLOWS_IMPORTS.includes(agent) ? withImports(load, documents) : [load];
      });
  });
}

/** The ways in which each document is loaded by itself, not as an import. */
export const ownLoads = memoized((loads: readonly Load[]) =>
  groupedBy(
    loads.filter(({ via }) => via.length === 0),
    ({ document }) => document,
  ),
);

const loadsByScope = memoized((loads: readonly Load[]) => groupedBy(loads, ({ scope }) => scope));

/** The loads that hold in a folder: its own, and those of the folders above. */
const loadsOver = (loads: readonly Load[], folder: string): Load[] =>
  ancestry(folder).flatMap((scope) => loadsByScope(loads).get(scope) ?? []);

/** Whether the agent expands imports within imports. In a command or skill, an `@path` only attaches that file. */
export const expandsImports = ({ agent, when }: Load): boolean =>
  (agent === 'claude' || agent === 'gemini') && when !== 'demand';

/** How many imports in a row the agent follows from where a load began. */
export function importHops(load: Load): number {
  if (!FOLLOWS_IMPORTS.includes(load.agent)) return 0;
  return expandsImports(load) ? MAX_IMPORT_HOPS : 1;
}

/** The files that a load's own imports bring along, documents or not. */
export const followedImports = (load: Load): string[] =>
  load.via.length < importHops(load) ? load.document.resolvedImports.flatMap(({ target }) => target ?? []) : [];

/** The imports that lie one hop too deep for Claude Code, of files that it does not load there by another way. */
export function unfollowedImports(loads: readonly Load[]): { load: Load; unfollowed: Import }[] {
  const standing = loads.filter((load) => load.agent === 'claude' && expandsImports(load));
  const found = new Map<Import, Load>();
  for (const load of standing.filter(({ via }) => via.length === MAX_IMPORT_HOPS)) {
    const loaded = new Set(
      loadsOver(standing, load.scope).flatMap(({ document, via }) => [
        document.path,
        ...(via.length < MAX_IMPORT_HOPS ? document.resolvedImports.map(({ target }) => target) : []),
      ]),
    );
    for (const candidate of load.document.resolvedImports) {
      if (!loaded.has(candidate.target)) found.set(candidate, load);
    }
  }
  return [...found].map(([unfollowed, load]) => ({ load, unfollowed }));
}
