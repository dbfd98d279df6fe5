import { groupedBy } from '../grouped.ts';
import { fields, pathspecsFor } from './git.ts';
import { gitPast } from './git-past.ts';
import type { GitReader } from './git-reader.ts';
import type { History, Removal } from './history.ts';
import { rawRows } from './raw-diff.ts';
import { renameShortlist } from './rename-shortlist.ts';
import { ancestry } from './tree.ts';

const MAX_COMMITS = 5000;
/** A stretch of history is at most this share of its distance from HEAD. */
const STRETCH = 1 / 4;
const EMPTY_BLOB = /^(?:e69de29bb2d1d643|473a0f4c3be8a936)/;
/** A weaker likeness among the shortlisted names may hide a better one elsewhere in the commit. */
const CLOSE_RENAME = /^R(?:09\d|100)$/;
/** Stands for the working tree's changes, which follow HEAD. */
const UNCOMMITTED = 'uncommitted';

interface Step extends Removal {
  commit: string;
  status: string;
  blob: string;
}

/** Consecutive commits, newest first, and the files that are at the last but not at the first. */
interface Stretch {
  commits: string[];
  removed: string[];
}

function parseSteps(output: string): Step[] {
  return rawRows(output).map(({ commit = UNCOMMITTED, status, path, renamedTo, before, after }) => {
    const { blob } = status === 'A' ? after : before;
    // Git pairs any two empty files.
    return { commit, status, blob, path, renamedTo: EMPTY_BLOB.test(blob) ? undefined : renamedTo };
  });
}

/** Reads the deletions of `--name-status -z` output, by commit. */
function parseRemoved(output: string): Map<string, string[]> {
  const rows = fields(output);
  let paths: string[] = [];
  const removed = new Map<string, string[]>();
  for (let index = 0; index < rows.length; index++) {
    if (rows[index] === 'D') paths.push(rows[++index] ?? '');
    else {
      paths = [];
      removed.set(rows[index] ?? '', paths);
    }
  }
  return removed;
}

/** Cuts a line of commits into stretches that share their ends and grow with their age. */
function cut(commits: readonly string[]): string[][] {
  const stretches: string[][] = [];
  for (let start = 0; start < commits.length - 1; ) {
    const end = start + Math.max(1, Math.floor(start * STRETCH));
    stretches.push(commits.slice(start, end + 1));
    start = end;
  }
  return stretches;
}

const commitOf = (pair: string): string => pair.slice(0, pair.indexOf(' '));

const pairsOf = (commits: readonly string[]): string[] =>
  commits.slice(1).map((parent, at) => `${commits[at]} ${parent}`);

/**
 * The removals on a local repository's first-parent line. Comparing every commit with its parent takes seconds in a
 * large repository, so only the ends of a few dozen stretches are compared, and a stretch is opened when a path in it
 * is asked for. A file that came and went within one stretch is not seen.
 */
export function gitHistory(reader: GitReader): History {
  const { head, cache, runOnce } = reader;
  const RAW = ['--raw', '-z', '--no-abbrev', '--diff-filter=DR'];
  const diffUncommitted = (renames: string): Promise<string | undefined> =>
    reader.diffUncommitted(['--diff-filter=DR', renames]);
  const diffPairs = async (pairs: string[], options: string[]): Promise<string | undefined> =>
    pairs.length === 0 ? '' : runOnce(['diff-tree', '--stdin', '-r', ...RAW, ...options], `${pairs.join('\n')}\n`);

  async function findStretches(): Promise<Stretch[]> {
    const uncommitted = reader.uncommitted();
    const line = head && (await runOnce(['rev-list', '--first-parent', `--max-count=${MAX_COMMITS}`, head, '--']));
    const stretches = cut(line?.split('\n') ?? []);
    const ends = stretches.map((commits) => `${commits[0]} ${commits.at(-1)}`);
    const removed = parseRemoved((await diffPairs(ends, ['--no-renames', '--name-status'])) ?? '');
    const deletions = parseSteps(await uncommitted).filter(({ status }) => status === 'D');
    return [
      { commits: [UNCOMMITTED], removed: deletions.map(({ path }) => path) },
      ...stretches.map((commits) => ({ commits, removed: removed.get(commits[0] ?? '') ?? [] })),
    ];
  }

  /** Where file contents are not at hand, only unchanged files can be followed. */
  async function withRenames(diff: (renames: string) => Promise<string | undefined>): Promise<Step[]> {
    return parseSteps((await diff('-M')) ?? (await diff('-M100%')) ?? '');
  }

  const renamesIn = (pairs: string[], paths: string[] = []): Promise<Step[]> =>
    withRenames((renames) => diffPairs(pairs, [renames, '--', ...paths]));

  /** The steps of the commits in `pairs`. A mass move is first searched among the likeliest names. */
  async function stepsOf(pairs: string[], isWanted: (path: string) => boolean): Promise<Step[]> {
    const changes = parseSteps((await diffPairs(pairs, ['--no-renames', '--diff-filter=A'])) ?? '');
    const followed = new Map<string, Step[]>();
    for (const [commit, steps] of groupedBy(changes, (step) => step.commit)) {
      const removed = steps.filter(({ status }) => status === 'D');
      const added = steps.filter(({ status }) => status === 'A');
      const wanted = removed.map(({ path }) => path).filter(isWanted);
      const shortlist = renameShortlist(wanted, removed, added);
      const found =
        shortlist &&
        (await renamesIn(
          pairs.filter((pair) => commitOf(pair) === commit),
          shortlist,
        ));
      if (found && wanted.every((path) => found.some((step) => step.path === path && CLOSE_RENAME.test(step.status))))
        followed.set(commit, found);
    }
    const rest = await renamesIn(pairs.filter((pair) => !followed.has(commitOf(pair))));
    const byCommit = groupedBy([...rest, ...[...followed.values()].flat()], (step) => step.commit);
    return pairs.flatMap((pair) => byCommit.get(commitOf(pair)) ?? []);
  }

  async function removals(paths: readonly string[]): Promise<Removal[]> {
    const wanted = new Set(paths);
    const isWanted = (path: string): boolean => ancestry(path).some((prefix) => wanted.has(prefix));
    const opened = (await stretches()).filter(({ removed }) => removed.some(isWanted));
    const pairs = opened.flatMap(({ commits }) => pairsOf(commits));
    const pathspecs = pathspecsFor([...wanted]);
    const deletions = parseSteps((await diffPairs(pairs, ['--no-renames', '--', ...pathspecs])) ?? '');
    const commits = new Set(deletions.filter(({ path }) => isWanted(path)).map(({ commit }) => commit));
    // A rename shows only when the whole commit is compared, since the new name lies outside the paths.
    const removing = pairs.filter((pair) => commits.has(commitOf(pair)));
    const steps = [
      ...(opened[0]?.commits[0] === UNCOMMITTED ? await withRenames(diffUncommitted) : []),
      ...(await stepsOf(removing, isWanted)),
    ];
    return steps
      .filter(({ path }) => isWanted(path))
      .map(({ path, renamedTo, commit }) =>
        commit === UNCOMMITTED ? { path, renamedTo } : { path, renamedTo, commit },
      );
  }

  let found: Promise<Stretch[]> | undefined;
  const stretches = (): Promise<Stretch[]> => (found ??= findStretches());
  // Checking a fix asks again about the paths that are still stale.
  const answers = new Map<string, Promise<Removal[]>>();
  return {
    cache,
    head,
    past: gitPast(reader),
    removedFiles: async () => (await stretches()).flatMap(({ removed }) => removed),
    async removals(paths) {
      const unasked = paths.filter((path) => !answers.has(path));
      if (unasked.length > 0) {
        const answer = removals(unasked);
        for (const path of unasked) answers.set(path, answer);
      }
      const wanted = new Set(paths);
      const all = await Promise.all(new Set(paths.map((path) => answers.get(path) ?? [])));
      return all.flat().filter(({ path }) => ancestry(path).some((prefix) => wanted.has(prefix)));
    },
  };
}
