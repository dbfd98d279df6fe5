import * as z from 'zod';
import { isWithin, joinPath, nameOf, topOf } from '../repo/tree.ts';
import { type Codebase, fitted, gutter, isSecretFile, openSource, showLines } from './material.ts';
import { tagged } from './tagged.ts';

/** The most characters, lines and matches in the result of one look-up. */
export const ROOM = 12_000;
export const MAX_LINES = 300;
export const MAX_HITS = 50;
const MAX_HITS_IN_FILE = 10;
const MAX_HIT_CHARS = 240;
export const GENERATED = /(?:^|\/)(?:dist|vendor|node_modules)\/|(?:\.lock|-lock\.\w+|\.min\.\w+|\.map|\.sum)$/;
export const BINARY = /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz|jar|woff2?|ttf|wasm|mp[34])$/i;

/** Without the bounds of a safe integer, which would reach the model as the field's description. */
export const lineNumber = (): z.ZodInt => z.int().meta({ minimum: undefined, maximum: undefined });

// Flat, and with no enumeration: the API limits unions, and may change the case of an enumerated value.
export const lookupSchema = z.object({
  tool: z.string(),
  path: z.string(),
  text: z.string(),
  from: lineNumber(),
  to: lineNumber(),
});

export type Lookup = z.infer<typeof lookupSchema>;

/** Each answers one kind of look-up, in a bounded size. */
export type Tools = Record<string, (lookup: Lookup) => Promise<string>>;

/** Files that a model may look through. */
export interface Searchable extends Codebase {
  /** The most files that one search reads, since each can cost a part of a request. */
  searchLimit: number;
  /** The paths that the question is about. They and their neighbours are searched first. */
  leads: readonly string[];
}

export function rangeOf({ from, to }: Lookup): [number, number] {
  const first = Math.max(1, from);
  return [first, Math.min(to >= first ? to : Number.POSITIVE_INFINITY, first + MAX_LINES - 1)];
}

export const holding = (text: string): ((line: string) => boolean) => {
  const wanted = text.toLowerCase();
  return (line) => line.toLowerCase().includes(wanted);
};

export function within(paths: Iterable<string>, folder: string): string[] {
  const root = joinPath('', folder);
  return root === undefined ? [] : [...paths].filter((path) => isWithin(path, root)).sort();
}

async function read(code: Searchable, lookup: Lookup): Promise<string> {
  const source = await openSource(code, lookup.path);
  return 'fault' in source ? tagged('result', source.fault) : showLines(source, ...rangeOf(lookup), ROOM);
}

async function search(code: Searchable, { path: folder, text }: Lookup): Promise<string> {
  if (text.trim() === '') return tagged('result', 'A search needs text.');
  const { snapshot, searchLimit, leads } = code;
  const holds = holding(text);
  const tops = new Set(leads.map(topOf));
  // Where not every file can be read, the likely ones go first.
  const rank = (path: string): number =>
    GENERATED.test(path) ? 3 : holds(nameOf(path)) || leads.includes(path) ? 0 : tops.has(topOf(path)) ? 1 : 2;
  const paths = within(snapshot.entries.keys(), folder)
    .filter((path) => snapshot.entries.get(path) === 'file' && !isSecretFile(path) && !BINARY.test(path))
    .map((path) => ({ path, rank: rank(path) }))
    .sort((a, b) => a.rank - b.rank);
  const contents = await snapshot.read(paths.slice(0, searchLimit).map(({ path }) => path));
  const matching = [...contents].filter(([, content]) => holds(content.text ?? '')).map(([path]) => path);
  const rows: string[] = [];
  for (const path of matching.slice(0, MAX_HITS)) {
    const source = await openSource(code, path);
    if ('fault' in source) continue;
    const hits = source.lines.flatMap((line, index) =>
      holds(line) ? [`${path}:${gutter(index + 1, line.slice(0, MAX_HIT_CHARS))}`] : [],
    );
    const shown = matching.length === 1 ? MAX_HITS : MAX_HITS_IN_FILE;
    rows.push(...hits.slice(0, shown), ...(hits.length > shown ? [`(${hits.length - shown} more in ${path})`] : []));
    if (rows.length >= MAX_HITS) break;
  }
  const notes = [
    rows.length === 0 && 'No match.',
    rows.length >= MAX_HITS && `(${matching.length} files match; narrow the search for the rest)`,
    paths.length > searchLimit && `(only ${searchLimit} of ${paths.length} files were searched; name a folder)`,
  ];
  return tagged('result', [fitted(rows, ROOM), ...notes].filter(Boolean).join('\n'));
}

/** The paths under a folder, with deep folders reduced to a count until they fit. */
export function listing(all: Iterable<string>, folder: string, room: number): string {
  const paths = within(all, folder);
  for (let depth = 12; ; depth--) {
    const counts = new Map<string, number>();
    for (const path of paths) {
      const parts = path.split('/');
      const row = parts.length > depth ? `${parts.slice(0, depth).join('/')}/` : path;
      counts.set(row, (counts.get(row) ?? 0) + 1);
    }
    const rows = [...counts].map(([row, count]) => (row.endsWith('/') ? `${row} (${count} files)` : row));
    const shallowest = depth <= folder.split('/').filter((part) => part !== '' && part !== '.').length + 1;
    if (shallowest || rows.join('\n').length < room) return fitted(rows, room) || 'No files.';
  }
}

async function list({ snapshot }: Searchable, { path, text }: Lookup): Promise<string> {
  return tagged('result', listing([...snapshot.entries.keys()].filter(holding(text)), path, ROOM));
}

/** Read, search and list, over any snapshot. Files that may hold secrets are never opened. */
export const fileTools = (code: Searchable): Tools => ({
  read: (lookup) => read(code, lookup),
  search: (lookup) => search(code, lookup),
  list: (lookup) => list(code, lookup),
});

/** For the system prompt of a question that has them. */
export const FILE_TOOLS_GUIDE = `- read: lines \`from\` to \`to\` of the file \`path\`.
- search: the lines that hold \`text\`, in the folder or file \`path\`. Plain text on one line, in any case; not a pattern.
- list: the files in the folder \`path\` whose path holds \`text\`.`;
