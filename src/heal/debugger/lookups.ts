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
import { joinPath } from '../../repo/tree.ts';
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

/** A path under a folder of installed packages, with the package's own folder if it names one. */
const INSTALLED = /^(.*?(?:^|\/)(?:node_modules|site-packages))(?:$|\/(?:@[^/]+\/)?([^/@]+)?)/;

/** Installed packages are in no commit, so a look-up there is answered from the disk or not at all. */
const orInstalled =
  (scene: Scene, name: string): Tools[string] =>
  async (lookup) => {
    const path = joinPath('', lookup.path) ?? '';
    const [folder, , packageName] = INSTALLED.exec(path) ?? [];
    const code = folder === undefined ? scene : packageName && (await scene.installed?.(folder));
    const answer = code ? await fileTools(code)[name]?.(lookup) : undefined;
    if (answer) return answer;
    if (!scene.installed) return tagged('result', 'Installed packages cannot be read here.');
    return tagged('result', 'Name the folder of one installed package, such as node_modules/zod.');
  };

/** The debugger can also read the whole log, the change since the last green run, and what its host adds. */
export const debuggerTools = (scene: Scene): Tools => ({
  ...Object.fromEntries(Object.keys(fileTools(scene)).map((name) => [name, orInstalled(scene, name)])),
  log: (lookup) => log(scene, lookup),
  change: (lookup) => change(scene, lookup),
  ...Object.fromEntries(Object.entries(scene.hostTools ?? {}).map(([name, { answer }]) => [name, answer])),
});

/** What the system prompt cannot say, since it differs from host to host. */
export const hostGuide = ({ installed, hostTools = {} }: Scene): string =>
  [
    ...(installed
      ? ['read, search and list also work in the folder of an installed package, such as node_modules/zod.']
      : []),
    ...Object.entries(hostTools).map(([name, { guide }]) => `There is also the look-up ${name}: ${guide}`),
  ].join('\n');
