import { memoized } from '../memoized.ts';
import { nameOf } from '../repo/tree.ts';
import type { Sighting } from './discover.ts';
import type { Document } from './document.ts';
import { hiderOf, isPartOfSkill, loadsOver } from './loading.ts';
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

const linesIn = memoized((document: Document) => new Set(filledLines(document)));

/** Whether what the agent does read includes the document, sends it there, or repeats it. */
function reaches({ loads }: Setup, { agent, document, sighting, hider }: Hidden): boolean {
  const read = loadsOver(loads, sighting.scope).filter((load) => load.agent === agent && load.when !== 'demand');
  const names = (scope: string): string => sighting.name.slice(scope.length).replace(/^\//, '');
  if (read.some((load) => load.document === document || load.document.text.includes(names(load.scope)))) return true;
  const lines = filledLines(document);
  if (lines.length <= POINTER_LINES && document.text.includes(nameOf(hider.name))) return true;
  return (
    lines.filter((line) => read.some((load) => linesIn(load.document).has(line))).length >= COPIED_SHARE * lines.length
  );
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
