import * as z from 'zod';
import { tagged } from '../../model/tagged.ts';
import { splitLines } from '../../repo/edit.ts';
import { isWithin, joinPath, nameOf, topOf } from '../../repo/tree.ts';
import { MASK, redact } from '../../text/redact.ts';
import { fileDiff } from '../implementer/diff.ts';
import { logLines } from '../triage/lines.ts';
import type { Workspace } from '../workspace.ts';
import { fitted, gutter, isSecretFile, openSource, type Repository, showLines } from './material.ts';

export const MAX_LOOKUPS = 6;
const ROOM = 12_000;
const MAX_LINES = 300;
const MAX_HITS = 50;
const MAX_HITS_IN_FILE = 10;
const MAX_HIT_CHARS = 240;
const MAX_DIFFED_FILES = 20;
const GENERATED = /(?:^|\/)(?:dist|vendor|node_modules)\/|(?:\.lock|-lock\.\w+|\.min\.\w+|\.map|\.sum)$/;
const BINARY = /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz|jar|woff2?|ttf|wasm|mp[34])$/i;

/** Without the bounds of a safe integer, which would reach the model as the field's description. */
export const lineNumber = (): z.ZodInt => z.int().meta({ minimum: undefined, maximum: undefined });

// Flat, and with no enumeration: the API limits unions, and may change the case of an enumerated value.
export const lookupSchema = z.object({
  tool: z.string().describe('read, search, list, log or change'),
  path: z.string(),
  text: z.string(),
  from: lineNumber(),
  to: lineNumber(),
});

export type Lookup = z.infer<typeof lookupSchema>;

/** The failing commit and its log. `leads` are the paths that the log names. */
export type Scene = Workspace & Repository & { leads: readonly string[] };

function rangeOf({ from, to }: Lookup): [number, number] {
  const first = Math.max(1, from);
  return [first, Math.min(to >= first ? to : Number.POSITIVE_INFINITY, first + MAX_LINES - 1)];
}

const holding = (text: string): ((line: string) => boolean) => {
  const wanted = text.toLowerCase();
  return (line) => line.toLowerCase().includes(wanted);
};

function within(paths: Iterable<string>, folder: string): string[] {
  const root = joinPath('', folder);
  return root === undefined ? [] : [...paths].filter((path) => isWithin(path, root)).sort();
}

async function read(scene: Scene, lookup: Lookup): Promise<string> {
  const source = await openSource(scene, lookup.path);
  return 'fault' in source ? tagged('result', source.fault) : showLines(source, ...rangeOf(lookup), ROOM);
}

async function search(scene: Scene, { path: folder, text }: Lookup): Promise<string> {
  if (text.trim() === '') return tagged('result', 'A search needs text.');
  const { snapshot, searchLimit, leads } = scene;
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
    const source = await openSource(scene, path);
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

async function list({ snapshot }: Scene, { path, text }: Lookup): Promise<string> {
  return tagged('result', listing([...snapshot.entries.keys()].filter(holding(text)), path, ROOM));
}

async function log(scene: Scene, lookup: Lookup): Promise<string> {
  const [from, to] = rangeOf(lookup);
  const holds = holding(lookup.text);
  const found: [number, string][] = [];
  let total = 0;
  let matches = 0;
  let inKey = false;
  for await (const batch of logLines(scene.log)) {
    for (const raw of batch) {
      total++;
      // A range may start below the line by which a private key is recognised.
      if (raw.includes('PRIVATE KEY')) inKey = raw.includes('-----BEGIN') && !raw.includes('-----END');
      const line = inKey ? raw.replace(/[A-Za-z\d+/=]{16,}/g, MASK) : raw;
      if (total < from || (lookup.text === '' ? total > to : !holds(line))) continue;
      if (matches++ < (lookup.text === '' ? MAX_LINES : MAX_HITS)) found.push([total, line]);
    }
  }
  const masked = (await redact(found.map(([, line]) => line).join('\n'))).split('\n');
  const rows = found.map(([number], index) => gutter(number, masked[index] ?? ''));
  const more = matches > found.length ? `; ${matches - found.length} more match, so raise \`from\`` : '';
  return tagged('log', `${fitted(rows, ROOM) || 'No such line.'}\n(the log has ${total} lines${more})`);
}

async function change({ sinceGreen, snapshot, leads }: Scene, { path: folder }: Lookup): Promise<string> {
  const known = await sinceGreen();
  if (!known) return tagged('result', 'The last green run is not known.');
  const wanted = new Set(
    within(
      known.files.map(({ path }) => path),
      folder,
    ),
  );
  const files = known.files.filter(({ path }) => wanted.has(path));
  const rank = (path: string): number => (GENERATED.test(path) ? 2 : leads.includes(path) ? 0 : 1);
  const diffed = files
    .filter(({ path, from = path }) => !isSecretFile(path) && !isSecretFile(from) && !BINARY.test(path))
    .sort((a, b) => rank(a.path) - rank(b.path))
    .slice(0, MAX_DIFFED_FILES);
  const before = await known.before.read(diffed.map(({ path, from = path }) => from));
  const after = await snapshot.read(diffed.map(({ path }) => path));
  const diffs: string[] = [];
  for (const { path, from = path } of diffed) {
    const [old, now] = [before.get(from), after.get(path)];
    if ([old, now].some((content) => content && (content.text?.includes('\0') ?? true))) continue;
    const diff = fileDiff(path, old && (await redact(old.text ?? '')), await redact(now?.text ?? ''));
    diffs.push(fitted(splitLines(diff), Math.max(ROOM / diffed.length, ROOM / 4)));
  }
  const names = files.map(({ path, status, from }) => `${status} ${path}${from ? ` (from ${from})` : ''}`);
  return tagged('change', `${fitted(names, ROOM / 4) || 'Nothing changed.'}\n${fitted(diffs, ROOM + 1000)}`);
}

const TOOLS = new Map(Object.entries({ read, search, list, log, change }));

/** Answers one look-up, in a bounded size. */
export async function lookUp(scene: Scene, lookup: Lookup): Promise<string> {
  const tool = TOOLS.get(lookup.tool.toLowerCase());
  return tool ? tool(scene, lookup) : tagged('result', `The tools are ${[...TOOLS.keys()].join(', ')}.`);
}
