import { readBlobs } from './commit.ts';
import { fields, fitsCommandLine, GitError } from './git.ts';
import type { Past, PathTest, Version } from './history.ts';

/** The most old files that are read at once. */
const MAX_VERSIONS = 4000;
const UNCOMMITTED = 'uncommitted';

type Stored = Omit<Version, 'text' | 'commits'> & { blob: string; commits: Set<string> };

type Run = (args: string[], input?: string) => Promise<string | undefined>;

/** Old texts from a local repository. `run` gives undefined where git lacks them, as in a partial clone. */
export function gitPast(root: string, run: Run, env: NodeJS.ProcessEnv): Past {
  async function writersOf(paths: readonly string[]): Promise<Map<string, Map<string, string>>> {
    const writers = new Map<string, Map<string, string>>();
    if (!fitsCommandLine(paths)) return writers;
    const commits = await run(['rev-list', '--first-parent', 'HEAD', '--', ...paths]);
    const diff = ['-c', 'core.quotePath=false', 'diff-tree', '--stdin', '--root', '--diff-merges=first-parent', '-U0'];
    const patches = commits && (await run([...diff, '--', ...paths], `${commits}\n`));
    let commit = '';
    let written = new Map<string, string>();
    for (const row of patches?.split(/\r?\n/) ?? []) {
      if (/^[\da-f]{40,64}$/.test(row)) commit = row;
      else if (row.startsWith('+++ b/')) {
        const path = row.slice('+++ b/'.length).trimEnd();
        written = writers.get(path) ?? new Map();
        writers.set(path, written);
      } else if (row.startsWith('+')) written.set(row.slice(1).replace(/^\uFEFF/, ''), commit);
    }
    return writers;
  }

  /** The files that differ from the working tree at some of the commits, each with its versions from new to old. */
  async function listVersions(
    commits: readonly string[],
    paths: readonly string[] = [],
  ): Promise<Map<string, Stored[]>> {
    const DIFF = ['-z', '--no-renames', '--diff-filter=AM'];
    const [head = '', newestFirst = '', uncommitted = ''] = await Promise.all([
      run(['rev-parse', 'HEAD']),
      run(['rev-list', '--no-walk', '--stdin'], `${commits.join('\n')}\n`),
      run(['diff-index', '-R', ...DIFF, 'HEAD', '--', ...paths]),
    ]);
    const pairs = newestFirst.split('\n').map((commit) => `${commit} ${head}\n`);
    const committed = (await run(['diff-tree', '--stdin', '-r', ...DIFF, '--', ...paths], pairs.join(''))) ?? '';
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
    return files;
  }

  async function read(versions: readonly Stored[]): Promise<Version[]> {
    if (versions.length === 0) return [];
    const blobs = new Map(versions.slice(0, MAX_VERSIONS).map(({ blob }) => [blob, blob]));
    const texts = await readBlobs(root, blobs, [...blobs.keys()], env).catch((error: unknown) => {
      if (!(error instanceof GitError)) throw error;
    });
    return versions.map(({ path, commits, blob }) => ({ path, commits, text: texts?.get(blob)?.text ?? '' }));
  }

  /** Reading every version takes seconds, so a file's others are read only if its newest or oldest has the words. */
  async function versionsWith(words: RegExp, commits: readonly string[], isWanted: PathTest): Promise<Version[]> {
    const files = [...(await listVersions(commits))].flatMap(([path, versions]) => (isWanted(path) ? [versions] : []));
    const hasWords = ({ path, text }: Version): boolean => words.test(text) || words.test(path);
    const isEnd = (_: Stored, at: number, all: Stored[]): boolean => at === 0 || at === all.length - 1;
    const ends = (await read(files.flatMap((versions) => versions.filter(isEnd)))).filter(hasWords);
    const telling = new Set(ends.map(({ path }) => path));
    const between = files.flatMap((versions) => versions.slice(1, -1)).filter(({ path }) => telling.has(path));
    return [...ends, ...(await read(between)).filter(hasWords)];
  }

  async function versionsOf(paths: readonly string[], commits: readonly string[]): Promise<Version[]> {
    if (commits.length === 0 || !fitsCommandLine(paths)) return [];
    return read([...(await listVersions(commits, paths)).values()].flat());
  }

  async function filesAt(paths: readonly string[], commits: readonly string[]): Promise<Map<string, Set<string>>> {
    if (commits.length === 0 || paths.length === 0) return new Map();
    const files = await listVersions(commits, fitsCommandLine(paths) ? paths : []);
    return new Map([...files].map(([path, all]) => [path, new Set(all.flatMap((version) => [...version.commits]))]));
  }

  return { writersOf, versionsWith, versionsOf, filesAt };
}
