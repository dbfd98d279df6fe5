import { ancestry, nameOf } from '../repo/tree.ts';
import type { Sighting } from './discover.ts';
import type { Agent, Document } from './document.ts';
import { fieldsOf, globsOf } from './frontmatter.ts';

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

function triggerOf(agent: Agent, { kind }: Sighting, document: Document): Trigger {
  if (kind === 'memory') return { when: 'always' };
  if (kind !== 'rule') return { when: 'demand' };
  const fields = fieldsOf(document.markdown);
  switch (agent) {
    case 'cursor':
      return String(fields.alwaysApply) === 'true' ? { when: 'always' } : byGlobs(fields.globs, 'demand');
    case 'copilot':
      return byGlobs(fields.applyTo, 'demand');
    case 'windsurf':
      if (fields.trigger === 'glob') return byGlobs(fields.globs, 'demand');
      return { when: (fields.trigger ?? 'always_on') === 'always_on' ? 'always' : 'demand' };
    default:
      return byGlobs(fields.paths, 'always');
  }
}

/** The document that `agent` reads in place of an AGENTS.md, if there is one. */
export function hiderOf(agent: Agent, { name, scope }: Sighting, sightings: readonly Sighting[]): Sighting | undefined {
  if (nameOf(name) !== 'AGENTS.md') return undefined;
  if (agent === 'codex')
    return sightings.find((other) => other.scope === scope && nameOf(other.name) === 'AGENTS.override.md');
  if (agent !== 'claude') return undefined;
  const folders = ancestry(scope);
  return sightings.find(
    (other) => /^CLAUDE(?:\.local)?\.md$/.test(nameOf(other.name)) && folders.includes(other.scope),
  );
}

/** A load and those of its imports, each by its shortest chain. */
function withImports(first: Load, documents: ReadonlyMap<string, Document>): Load[] {
  const loads = new Map([[first.document.path, first]]);
  for (const load of loads.values()) {
    if (load.via.length === MAX_IMPORT_HOPS) continue;
    for (const { target = '' } of load.document.imports) {
      const document = documents.get(target);
      if (document && !loads.has(target))
        loads.set(target, { ...load, document, name: target, via: [...load.via, load.document] });
    }
  }
  return [...loads.values()];
}

const FOLLOWS_IMPORTS: readonly Agent[] = ['claude', 'gemini', 'cursor'];

export function loadsOf(sightings: readonly Sighting[], documents: ReadonlyMap<string, Document>): Load[] {
  return sightings.flatMap((sighting) => {
    const { name, path, scope, agents } = sighting;
    const document = documents.get(path);
    if (!document) return [];
    const readers: readonly Agent[] = name === 'CLAUDE.md' || name === 'GEMINI.md' ? [...agents, 'copilot'] : agents;
    return readers
      .filter((agent) => !hiderOf(agent, sighting, sightings))
      .flatMap((agent) => {
        const load: Load = { agent, document, name, scope, via: [], ...triggerOf(agent, sighting, document) };
        return FOLLOWS_IMPORTS.includes(agent) ? withImports(load, documents) : [load];
      });
  });
}
