import { gitEdits } from './git-edits.ts';
import type { GitReader } from './git-reader.ts';
import { listVersions, type Stored } from './git-versions.ts';
import { gitWriters } from './git-writers.ts';
import type { Past, PathTest, Version } from './history.ts';

/** The most old files that are read at once. */
const MAX_VERSIONS = 4000;

/** Old texts from a local repository. */
export function gitPast(reader: GitReader): Past {
  const { cache, head, run } = reader;

  async function read(versions: readonly Stored[]): Promise<Version[]> {
    if (versions.length === 0) return [];
    const texts = await reader.blobs(versions.slice(0, MAX_VERSIONS).map(({ blob }) => blob));
    return versions.map(({ path, commits, blob }) => ({ path, commits, text: texts?.get(blob)?.text ?? '' }));
  }

  /** Reading every version takes seconds, so a file's others are read only if its newest or oldest has the words. */
  async function versionsWith(words: RegExp, commits: readonly string[], isWanted: PathTest): Promise<Version[]> {
    const files = [...(await listVersions(reader, commits))].flatMap(([path, versions]) =>
      isWanted(path) ? [versions] : [],
    );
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
    return read([...(await listVersions(reader, commits, paths)).values()].flat());
  }

  async function filesAt(paths: readonly string[], commits: readonly string[]): Promise<Map<string, Set<string>>> {
    if (commits.length === 0 || paths.length === 0) return new Map();
    const files = await listVersions(reader, commits, paths);
    return new Map([...files].map(([path, all]) => [path, new Set(all.flatMap((version) => [...version.commits]))]));
  }

  return {
    ...gitWriters(reader),
    reachesBack: async () => head !== undefined && (await run(['rev-list', '--count', '-2', head, '--'])) === '2',
    versionsWith,
    versionsOf,
    filesAt,
    editsOf: (paths, word) => gitEdits(reader, paths, word),
  };
}
