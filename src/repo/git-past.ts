import { fields, pathspecsFor } from './git.ts';
import { gitEdits } from './git-edits.ts';
import type { GitReader } from './git-reader.ts';
import { gitWriters } from './git-writers.ts';
import type { Past, PathTest, Version } from './history.ts';
import { ancestry } from './tree.ts';

/** The most old files that are read at once. */
const MAX_VERSIONS = 4000;
const UNCOMMITTED = 'uncommitted';

type Stored = Omit<Version, 'text' | 'commits'> & { blob: string; commits: Set<string> };

/** Old texts from a local repository. */
export function gitPast(reader: GitReader): Past {
  const { head, cache, run, runOnce } = reader;

  /** The files that differ from the working tree at some of the commits, each with its versions from new to old. */
  async function listVersions(
    commits: readonly string[],
    paths: readonly string[] = [],
  ): Promise<Map<string, Stored[]>> {
    const DIFF = ['-z', '--no-renames', '--diff-filter=AM'];
    const pathspecs = pathspecsFor(paths);
    const [newestFirst = '', uncommitted = ''] = await Promise.all([
      runOnce(['rev-list', '--no-walk', '--stdin'], `${commits.join('\n')}\n`),
      run(['diff-index', '-R', ...DIFF, 'HEAD', '--', ...pathspecs]),
    ]);
    const pairs = newestFirst.split('\n').map((commit) => `${commit} ${head}\n`);
    const committed =
      (await runOnce(['diff-tree', '--stdin', '-r', ...DIFF, '--', ...pathspecs], pairs.join(''))) ?? '';
    const rows = fields(`${UNCOMMITTED}\0${uncommitted}${committed}`);
    const files = new Map<string, Stored[]>();
    let commit = '';
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] ?? '';
      if (!row.startsWith(':')) {
        commit = row;
        continue;
      }
      const [path, blob = ''] = [rows[++index] ?? '', row.split(' ')[3]];
      const versions = files.get(path) ?? [];
      files.set(path, versions);
      // A file with uncommitted changes was as HEAD has it, but for the commits that say otherwise.
      if (commit === UNCOMMITTED) versions.push({ path, blob, commits: new Set(commits) });
      else {
        versions[0]?.commits.delete(commit);
        if (versions.at(-1)?.blob !== blob) versions.push({ path, blob, commits: new Set() });
        versions.at(-1)?.commits.add(commit);
      }
    }
    if (pathspecs.length === paths.length) return files;
    const wanted = new Set(paths);
    return new Map([...files].filter(([path]) => ancestry(path).some((prefix) => wanted.has(prefix))));
  }

  async function read(versions: readonly Stored[]): Promise<Version[]> {
    if (versions.length === 0) return [];
    const texts = await reader.blobs(versions.slice(0, MAX_VERSIONS).map(({ blob }) => blob));
    return versions.map(({ path, commits, blob }) => ({ path, commits, text: texts?.get(blob)?.text ?? '' }));
  }

  /** Reading every version takes seconds, so a file's others are read only if its newest or oldest has the words. */
  async function versionsWith(words: RegExp, commits: readonly string[], isWanted: PathTest): Promise<Version[]> {
    const files = [...(await listVersions(commits))].flatMap(([path, versions]) => (isWanted(path) ? [versions] : []));
    const key = ['blobs without', String(words)];
    const without = cache.get<Set<string>>(key) ?? new Set();
    const knownBefore = without.size;
    async function thoseWithWords(all: readonly Stored[]): Promise<Version[]> {
      const unsure = all.slice(0, MAX_VERSIONS).filter(({ path, blob }) => !without.has(blob) || words.test(path));
      const versions = await read(unsure);
      const found = versions.filter(({ path, text }, at) => {
        if (words.test(text) || words.test(path)) return true;
        without.add(unsure[at]?.blob ?? '');
        return false;
      });
      const unread = all.slice(MAX_VERSIONS).filter(({ path }) => words.test(path));
      return [...found, ...unread.map(({ path, commits }) => ({ path, commits, text: '' }))];
    }
    const isEnd = (_: Stored, at: number, all: Stored[]): boolean => at === 0 || at === all.length - 1;
    const ends = await thoseWithWords(files.flatMap((versions) => versions.filter(isEnd)));
    const telling = new Set(ends.map(({ path }) => path));
    const between = files.flatMap((versions) => versions.slice(1, -1)).filter(({ path }) => telling.has(path));
    const found = [...ends, ...(await thoseWithWords(between))];
    if (without.size > knownBefore) cache.set(key, without);
    return found;
  }

  async function versionsOf(paths: readonly string[], commits: readonly string[]): Promise<Version[]> {
    if (commits.length === 0) return [];
    return read([...(await listVersions(commits, paths)).values()].flat());
  }

  async function filesAt(paths: readonly string[], commits: readonly string[]): Promise<Map<string, Set<string>>> {
    if (commits.length === 0 || paths.length === 0) return new Map();
    const files = await listVersions(commits, paths);
    return new Map([...files].map(([path, all]) => [path, new Set(all.flatMap((version) => [...version.commits]))]));
  }

  return {
    ...gitWriters(reader),
    versionsWith,
    versionsOf,
    filesAt,
    editsOf: (paths, word) => gitEdits(reader, paths, word),
  };
}
