import { groupedBy } from '../grouped.ts';
import { memoized } from '../memoized.ts';
import { ancestry, nameOf } from '../repo/tree.ts';
import type { Sighting } from './discover.ts';
import type { Document } from './document.ts';
import { hiderOf, isPartOfSkill, type Load } from './loading.ts';
import type { Setup } from './setup.ts';

/** An AGENTS.md whose text does not reach an agent, because the agent reads `hider` in its place. */
export interface Hidden {
  agent: 'claude' | 'codex';
  document: Document;
  sighting: Sighting;
  hider: Sighting;
}

/** Copies differ in their titles and in a few lines for one agent. */
const COPIED_SHARE = 0.8;
const POINTER_LINES = 10;

const filledLines = ({ markdown }: Document): string[] => markdown.lines.map((line) => line.trim()).filter(Boolean);

/** By agent and scope. The documents of the root meet every hidden file below, so each group is indexed once. */
const standingLoads = memoized((loads: readonly Load[]) =>
  groupedBy(
    loads.filter(({ when }) => when !== 'demand'),
    ({ agent, scope }) => `${agent} ${scope}`,
  ),
);
const documentsOf = memoized((group: Load[]) => [...new Set(group.map(({ document }) => document))]);
const textOf = memoized((documents: Document[]) => documents.map(({ text }) => text).join('\n'));
const linesIn = memoized((documents: Document[]) => new Set(documents.flatMap(filledLines)));

/** Whether what the agent does read includes the document, sends it there, or repeats it. */
export function reaches({ loads }: Setup, { agent, document, sighting, hider }: Hidden): boolean {
  const read = ancestry(sighting.scope).flatMap((scope) => {
    const group = standingLoads(loads).get(`${agent} ${scope}`);
    return group ? [{ documents: documentsOf(group), name: sighting.name.slice(scope.length).replace(/^\//, '') }] : [];
  });
  if (read.some(({ documents, name }) => documents.includes(document) || textOf(documents).includes(name))) return true;
  const lines = filledLines(document);
  if (lines.length <= POINTER_LINES && document.text.includes(nameOf(hider.name))) return true;
  const copied = lines.filter((line) => read.some(({ documents }) => linesIn(documents).has(line)));
  return copied.length >= COPIED_SHARE * lines.length;
}

export function hiddenDocuments(setup: Setup): Hidden[] {
  const hidden = new Map<string, Hidden>();
  for (const sighting of setup.sightings) {
    const document = setup.documents.get(sighting.path);
    for (const agent of ['claude', 'codex'] as const) {
      const hider = sighting.agents.includes(agent) && hiderOf(agent, sighting, setup.sightings);
      const key = `${agent} ${sighting.path}`;
      if (!document || !hider || hidden.has(key) || !setup.documents.has(hider.path)) continue;
      const candidate = { agent, document, sighting, hider };
      if (!isPartOfSkill(sighting, setup.sightings) && !reaches(setup, candidate)) hidden.set(key, candidate);
    }
  }
  return [...hidden.values()];
}
