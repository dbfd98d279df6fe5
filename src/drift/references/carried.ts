import type { Document } from '../../instructions/document.ts';
import type { Change } from '../../repo/change.ts';
import { splitLines } from '../../repo/edit.ts';

/** Which text a change left as it was. Such text can only go stale through what else the change did. */
export interface Carried {
  document(document: Document): boolean;
  line(document: Document, line: number): boolean;
}

export async function loadCarried(documents: readonly Document[], change: Change | undefined): Promise<Carried> {
  if (!change) return { document: () => false, line: () => false };
  const statuses = new Map(change.files.map(({ path, status }) => [path, status]));
  const edited = documents.map(({ path }) => path).filter((path) => statuses.get(path) === 'modified');
  const earlier = new Map<string, Set<string>>();
  for (const [path, { text = '' }] of await change.before.read(edited)) earlier.set(path, new Set(splitLines(text)));
  return {
    document: ({ path }) => !statuses.has(path),
    line: ({ path, markdown }, line) =>
      !statuses.has(path) || (earlier.get(path)?.has(markdown.lines[line - 1] ?? '') ?? false),
  };
}
