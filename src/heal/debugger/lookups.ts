import {
  BINARY,
  fileTools,
  GENERATED,
  holding,
  type Lookup,
  MAX_HITS,
  MAX_LINES,
  ROOM,
  rangeOf,
  type Searchable,
  type Tools,
  within,
} from '../../model/lookups.ts';
import { fitted, gutter, isSecretFile } from '../../model/material.ts';
import { tagged } from '../../model/tagged.ts';
import type { Change } from '../../repo/change.ts';
import { splitLines, unifiedDiff } from '../../repo/edit.ts';
import { MASK, redact } from '../../text/redact.ts';
import { logLines } from '../triage/lines.ts';
import type { Workspace } from '../workspace.ts';

const MAX_DIFFED_FILES = 20;

/** The failing commit and its log. `leads` are the paths that the log names. */
export type Scene = Workspace & Searchable;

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

/** The files of a change that lie in a folder, and the diffs of the likeliest. */
export async function showChange({ snapshot, leads }: Scene, known: Change, folder = ''): Promise<string> {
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
    const diff = unifiedDiff(path, old && (await redact(old.text ?? '')), await redact(now?.text ?? ''));
    diffs.push(fitted(splitLines(diff), Math.max(ROOM / diffed.length, ROOM / 4)));
  }
  const names = files.map(({ path, status, from }) => `${status} ${path}${from ? ` (from ${from})` : ''}`);
  return tagged('change', `${fitted(names, ROOM / 4) || 'Nothing changed.'}\n${fitted(diffs, ROOM + 1000)}`);
}

async function change(scene: Scene, { path }: Lookup): Promise<string> {
  const known = await scene.sinceGreen();
  return known ? showChange(scene, known, path) : tagged('result', 'The last green run is not known.');
}

/** The debugger can also read the whole log, and the change since the last green run. */
export const debuggerTools = (scene: Scene): Tools => ({
  ...fileTools(scene),
  log: (lookup) => log(scene, lookup),
  change: (lookup) => change(scene, lookup),
});
