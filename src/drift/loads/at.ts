// What each agent reads when it works at one place in a tree.
import { AGENTS } from '../../instructions/document.ts';
import { standingOf } from '../../instructions/kinds.ts';
import { ruleGlobMatcher } from '../../instructions/rule-globs.ts';
import type { Setup } from '../../instructions/setup.ts';
import { isWithin } from '../../repo/tree.ts';
import type { RuleInputs } from '../run-rules.ts';
import { loadedReadings } from './loaded.ts';
import { missedReadings } from './missed.ts';
import type { Reading } from './reading.ts';

/** A file or folder, from the root. */
export interface Place {
  path: string;
  isFile: boolean;
}

export interface ReadingAt extends Reading {
  /** The agent has it whatever it does at the place. */
  inContext: boolean;
}

const ORDER: Reading['when'][] = ['always', 'folder', 'globs', 'demand', 'never'];

function matcherOf({ globs = [], scope }: Reading): (path: string) => boolean {
  const matchers = (some: string[]) => some.map((glob) => ruleGlobMatcher(glob.replace(/^!/, ''), [scope]));
  const wanted = matchers(globs.filter((glob) => !glob.startsWith('!')));
  const unwanted = matchers(globs.filter((glob) => glob.startsWith('!')));
  return (path) => wanted.some((matches) => matches(path)) && !unwanted.some((matches) => matches(path));
}

/** Keeps what holds at a place or anywhere below it. */
function narrowed(readings: readonly Reading[], { path, isFile }: Place, { snapshot }: Setup): ReadingAt[] {
  const files = isFile ? [path] : [...snapshot.entries.keys()].filter((file) => isWithin(file, path));
  return readings.flatMap((reading) => {
    const { when, scope } = reading;
    const isAbove = isWithin(path, scope);
    if (!isAbove && !isWithin(scope, path)) return [];
    // An example's or a template's files were never meant to load from above.
    if (!isAbove && when === 'never' && standingOf(scope) !== 'live') return [];
    if (when !== 'globs') return { ...reading, inContext: isAbove && (when === 'always' || when === 'folder') };
    // From the root, a rule for files that git ignores is shown too.
    return path === '' || files.some(matcherOf(reading)) ? { ...reading, inContext: isFile } : [];
  });
}

/** A file counts once for an agent, however many links and imports lead to it, and is then not missed. */
function distinct(readings: readonly ReadingAt[], { tree }: Setup): ReadingAt[] {
  const seen = new Set<string>();
  return readings.filter(({ agent, path, when, scope, globs, inContext }) => {
    const file = `${agent} ${tree.real(path) ?? path}`;
    const [had, shown, way] = [`had ${file}`, `shown ${file}`, `${when} ${file}\0${scope}\0${globs}`];
    if (seen.has(had) || seen.has(when === 'never' ? shown : way)) return false;
    for (const key of [shown, way, ...(inContext ? [had] : [])]) seen.add(key);
    return true;
  });
}

/** By agent, then the surest first. */
export async function readingsAt(
  setup: Setup,
  place: Place,
  inputs: RuleInputs,
): Promise<{ readings: ReadingAt[]; notes: string[] }> {
  const context = { ...inputs, setup, documents: [...setup.documents.values()] };
  const [missed, { readings, notes }] = await Promise.all([missedReadings(context), loadedReadings(context)]);
  const sorted = narrowed([...missed, ...readings], place, setup).sort(
    (a, b) =>
      AGENTS.indexOf(a.agent) - AGENTS.indexOf(b.agent) ||
      Number(b.inContext) - Number(a.inContext) ||
      ORDER.indexOf(a.when) - ORDER.indexOf(b.when) ||
      Number(a.scope > b.scope) - Number(a.scope < b.scope),
  );
  return { readings: distinct(sorted, setup), notes };
}
