// Which commit wrote each line of a file. What is known is kept, so after a new commit only that one is read.
import { groupedBy } from '../grouped.ts';
import { fitsCommandLine } from './git.ts';
import type { GitReader } from './git-reader.ts';
import type { Past } from './history.ts';

/** Each line with the commit that first wrote it. Recently written lines come first. */
type Lines = Map<string, string>;

const KEY = ['writers'];

/** Reads patches that run from new to old. */
function parseWriters(patches: string): Map<string, Lines> {
  const writers = new Map<string, Lines>();
  let commit = '';
  let written: Lines = new Map();
  for (const row of patches.split(/\r?\n/)) {
    if (/^[\da-f]{40,64}$/.test(row)) commit = row;
    else if (row.startsWith('diff --git ')) written = new Map();
    else if (row.startsWith('+++ b/')) {
      const path = row.slice('+++ b/'.length).trimEnd();
      written = writers.get(path) ?? new Map();
      writers.set(path, written);
    } else if (row.startsWith('+')) written.set(row.slice(1).replace(/^\uFEFF/, ''), commit);
  }
  return writers;
}

/**
 * Git tries each path on each commit, so a tool's folder stands for all the documents in it. Other folders change too
 * often for that.
 */
const toolFolderOr = (path: string): string => /^(?:.*?\/)??\.[^/]+(?=\/)/.exec(path)?.[0] ?? path;

export function gitWriters({ run, head, cache }: GitReader): Pick<Past, 'expect' | 'writersOf'> {
  async function writersIn(range: string, paths: readonly string[]): Promise<Map<string, Lines>> {
    const commits = await run(['rev-list', '--first-parent', range, '--', ...new Set(paths.map(toolFolderOr))]);
    const diff = ['-c', 'core.quotePath=false', 'diff-tree', '--stdin', '--root', '--diff-merges=first-parent', '-U0'];
    return parseWriters((commits && (await run([...diff, '--', ...paths], `${commits}\n`))) ?? '');
  }

  /** Whether first parents lead from `last` to `commit`, which may be gone since, as after a rebase. */
  async function leadsTo(last: string, commit: string): Promise<boolean> {
    const rows = await run(['rev-list', '--first-parent', '--parents', '--ignore-missing', last, `^${commit}`, '--']);
    return rows?.split('\n').at(-1)?.split(' ')[1] === commit;
  }

  let stored: Map<string, { upTo: string; lines: Lines }> | undefined;
  let expected: readonly string[] = [];

  async function update(paths: readonly string[], upTo: string): Promise<void> {
    stored ??= cache.get(KEY) ?? new Map();
    const known = stored;
    const isBehind = (path: string): boolean => known.get(path)?.upTo !== upTo;
    if (!paths.some(isBehind)) return;
    const all = [...new Set([...paths, ...expected])];
    const behind = (fitsCommandLine(all) ? all : paths).filter(isBehind);
    for (const [since, group] of groupedBy(behind, (path) => known.get(path)?.upTo)) {
      const goesOn = since !== undefined && (await leadsTo(upTo, since));
      const writers = await writersIn(goesOn ? `${since}..${upTo}` : upTo, group);
      for (const path of group) {
        const older = goesOn ? known.get(path)?.lines : undefined;
        known.set(path, { upTo, lines: new Map([...(writers.get(path) ?? []), ...(older ?? [])]) });
      }
    }
    cache.set(KEY, known);
  }

  // One after another, so that no rule has git read what another has just asked for.
  let turn = Promise.resolve();
  return {
    expect(paths) {
      expected = paths;
    },
    async writersOf(paths) {
      if (head === undefined || !fitsCommandLine(paths)) return new Map();
      turn = turn.then(() => update(paths, head));
      await turn;
      return new Map(
        paths.flatMap((path) => {
          const lines = stored?.get(path)?.lines;
          return lines?.size ? [[path, lines]] : [];
        }),
      );
    },
  };
}
