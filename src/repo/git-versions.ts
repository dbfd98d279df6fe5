// Which files were otherwise at some commits than they are now.

import { groupedBy } from '../grouped.ts';
import { pathspecsFor } from './git.ts';
import type { GitReader } from './git-reader.ts';
import { ifPresent, rawRows, type Side } from './raw-diff.ts';
import { kindOfMode } from './snapshot.ts';
import { ancestry } from './tree.ts';

/** A version of a file that has not been read yet. */
export interface Stored {
  path: string;
  blob: string;
  commits: ReadonlySet<string>;
}

/** A link is no version of the file that took its place. */
const isVersionOf = (old: Side, now: Side | undefined): boolean =>
  !now || (kindOfMode(old.mode) === kindOfMode(now.mode) && (old.blob !== now.blob || old.mode !== now.mode));

/**
 * The versions that HEAD does not have, from new to old. Each commit is compared with the next newer one and not with
 * HEAD, so git meets each change once.
 */
async function committedVersions(
  { head, runOnce }: GitReader,
  commits: readonly string[],
  pathspecs: readonly string[],
): Promise<Stored[]> {
  const line = (await runOnce(['rev-list', '--no-walk', '--stdin'], `${commits.join('\n')}\n`))?.split('\n') ?? [];
  const pairs = line.map((commit, at) => `${commit} ${line[at - 1] ?? head}\n`);
  const output = await runOnce(
    ['diff-tree', '--stdin', '-r', '-z', '--no-renames', '--', ...pathspecs],
    pairs.join(''),
  );
  const spans: { path: string; blob: string; from: number; to?: number }[] = [];
  const files = new Map<string, { atHead?: Side; span?: (typeof spans)[number] }>();
  for (const { commit = '', path, before, after } of rawRows(output ?? '')) {
    const [own, other] = [ifPresent(after), ifPresent(before)];
    const { atHead, span: newer } = files.get(path) ?? { atHead: other };
    const from = line.indexOf(commit);
    if (newer) newer.to = from;
    const span = own && isVersionOf(own, atHead) ? { path, blob: own.blob, from } : undefined;
    if (span) spans.push(span);
    files.set(path, { atHead, span });
  }
  return spans.map(({ path, blob, from, to }) => ({ path, blob, commits: new Set(line.slice(from, to)) }));
}

/** The files at or under `paths` that differ from the working tree at some of the commits, each with its versions from new to old. */
export async function listVersions(
  reader: GitReader,
  commits: readonly string[],
  paths: readonly string[] = [],
): Promise<Map<string, Stored[]>> {
  const pathspecs = pathspecsFor(paths);
  const [committed, uncommitted] = await Promise.all([
    committedVersions(reader, commits, pathspecs),
    reader.uncommitted(),
  ]);
  const wanted = new Set(paths);
  const isWanted = ({ path }: { path: string }): boolean =>
    wanted.size === 0 || ancestry(path).some((prefix) => wanted.has(prefix));
  const older = groupedBy(committed.filter(isWanted), ({ path }) => path);
  // A file with uncommitted changes was as HEAD has it, but for the commits that say otherwise.
  const atHead = rawRows(uncommitted).flatMap(({ path, before, after }) => {
    const [old, now] = [ifPresent(before), ifPresent(after)];
    if (!old || !isVersionOf(old, now) || !isWanted({ path })) return [];
    const isOtherwise = (commit: string): boolean => older.get(path)?.some((one) => one.commits.has(commit)) ?? false;
    return { path, blob: old.blob, commits: new Set(commits.filter((commit) => !isOtherwise(commit))) };
  });
  return groupedBy([...atHead, ...[...older.values()].flat()], ({ path }) => path);
}
