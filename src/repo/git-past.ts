import { readBlobs } from './commit.ts';
import { fields, fitsCommandLine } from './git.ts';
import type { Past, Version } from './history.ts';

/** The most old files that are read. Those of the commits asked for first come first. */
const MAX_VERSIONS = 4000;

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

  async function versionsAt(commits: readonly string[], isWanted: (path: string) => boolean): Promise<Version[]> {
    const diff = ['diff-tree', '--stdin', '-r', '-z', '--no-renames', '--diff-filter=AM'];
    const head = await run(['rev-parse', 'HEAD']);
    const [committed = '', uncommitted = ''] = await Promise.all([
      run(diff, commits.map((commit) => `${commit} ${head}\n`).join('')),
      run(['diff-index', '-R', '-z', '--no-renames', '--diff-filter=AM', 'HEAD', '--']),
    ]);
    const rows = fields(`${committed}${head}\0${uncommitted}`);
    const versions = new Map<string, { path: string; blob: string; commits: Set<string> }>();
    let commit = '';
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] ?? '';
      if (!row.startsWith(':')) {
        commit = row;
        continue;
      }
      const [path, blob = ''] = [rows[++index] ?? '', row.split(' ')[3]];
      const key = `${blob} ${path}`;
      if (!versions.has(key) && versions.size < MAX_VERSIONS && isWanted(path))
        versions.set(key, { path, blob, commits: new Set() });
      versions.get(key)?.commits.add(commit);
    }
    // What is not yet committed was as HEAD has it at every commit that agrees with HEAD.
    for (const version of [...versions.values()].filter((one) => one.commits.has(head ?? ''))) {
      const others = [...versions.values()].filter((one) => one !== version && one.path === version.path);
      for (const asked of commits) if (!others.some((one) => one.commits.has(asked))) version.commits.add(asked);
    }
    const blobs = new Map([...versions].map(([key, { blob }]) => [key, blob]));
    const texts =
      blobs.size > 0 ? await readBlobs(root, blobs, [...blobs.keys()], env).catch(() => undefined) : undefined;
    return [...versions].map(([key, { path, commits }]) => ({ path, commits, text: texts?.get(key)?.text ?? '' }));
  }

  return { writersOf, versionsAt };
}
