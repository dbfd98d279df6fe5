// When a document came to say something. A reference is judged by the tree that its writer saw.
import type { Document } from '../../instructions/document.ts';
import type { History } from '../../repo/history.ts';
import { folderOf, nameOf, pathIn } from '../../repo/tree.ts';
import type { Span } from './reference.ts';

/** `worked`: it resolved when its line was written. `reworded`: it did when an earlier line with it was. */
export type Standing = 'worked' | 'reworded';

/** The commits that wrote a line, and those that wrote any line with the same reference. */
export interface Writers {
  line: string[];
  all: string[];
}

const MAX_FORMER_NAMES = 8;

/** What a document keeps of its path when it moves. A skill goes by its folder. */
const titleOf = (path: string): string =>
  nameOf(path) === 'SKILL.md' ? nameOf(folderOf(path)) : nameOf(path).replace(/\..*/, '');

/** A document, and the files in which its text may have stood earlier. */
function namesOf({ path, scope }: Document, removed: readonly string[]): string[] {
  const memories = [scope, ''].flatMap((folder) => [pathIn(folder, 'CLAUDE.md'), pathIn(folder, 'AGENTS.md')]);
  const moved = removed.filter((other) => titleOf(other) === titleOf(path)).slice(0, MAX_FORMER_NAMES);
  return [...new Set([path, ...memories, ...moved])];
}

/** Whether a line has the text, and not as part of a longer path or name. */
export function says(line: string, text: string): boolean {
  const parts = line.split(text);
  return parts.slice(1).some((after, at) => !/[\w/-]$/.test(parts[at]?.slice(-1) ?? '') && !/^[\w:-]\w/.test(after));
}

/** Dates text in these documents, with one question to history. */
export async function loadWriters(
  documents: readonly Document[],
  history: History,
): Promise<(document: Document, span: Span) => Writers> {
  if (!history.past || documents.length === 0) return () => ({ line: [], all: [] });
  const removed = [...new Set(await history.removedFiles())].filter((path) => /\.mdc?$/.test(path));
  const names = new Map([...new Set(documents)].map((document) => [document, namesOf(document, removed)]));
  const writers = await history.past.writersOf([...new Set([...names.values()].flat())]);
  return (document, { line, text }) => {
    const files = (names.get(document) ?? []).flatMap((name) => writers.get(name) ?? []);
    const saying = files.flatMap((lines) => [...lines].filter(([one]) => one.includes(text) && says(one, text)));
    const same = saying.filter(([one]) => one.trim() === document.markdown.lines[line - 1]?.trim());
    return { line: same.map(([, commit]) => commit), all: saying.map(([, commit]) => commit) };
  };
}

export function standingOf({ line, all }: Writers, resolvedAt: (commit: string) => boolean): Standing | undefined {
  if (line.some(resolvedAt)) return 'worked';
  return all.some(resolvedAt) ? 'reworded' : undefined;
}
