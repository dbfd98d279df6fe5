// Migrations keep old names, but they are also the only place that defines a table which no code has to name.
import type { Snapshot } from '../../repo/snapshot.ts';
import { anyWord, escaped, liveLines } from './code.ts';
import type { Kind } from './definitions.ts';

const MIGRATION = /(?:^|\/)migrations?\/.{0,400}(?<![./_]down)\.sql$/i;

/** A statement that takes the name away. */
function removalOf(name: string): RegExp {
  const named = String.raw`(?:\S+\.)?\W?${escaped(name)}\b`;
  const filler = String.raw`(?:(?:table|column|view|function|type|if|exists)\s+)*`;
  return new RegExp(String.raw`\b(?:drop|rename)\s+${filler}${named}|\btable\s+${filler}${named}\W+rename\s+to\b`, 'i');
}

/** Those of `all` that the database lacks: no migration has them, or the last that does removes them. */
export async function notInSchema<One extends { kind: Kind; name: string }>(
  snapshot: Snapshot,
  all: One[],
): Promise<One[]> {
  const names = new Set(all.filter(({ kind }) => kind === 'key').map(({ name }) => name));
  if (names.size === 0) return all;
  const paths = [...snapshot.entries.keys()].filter((path) => MIGRATION.test(path));
  const files = await snapshot.read(paths);
  const words = anyWord(names, 'g');
  const lastLines = new Map<string, string>();
  for (const path of paths.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))) {
    for (const line of liveLines(path, files.get(path)?.text)) {
      for (const name of line.match(words) ?? []) lastLines.set(name, line);
    }
  }
  return all.filter(({ name }) => !lastLines.has(name) || removalOf(name).test(lastLines.get(name) ?? ''));
}
