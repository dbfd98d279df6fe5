import { type Cache, cached } from './cache.ts';
import { readBlobs } from './commit.ts';
import { GitError, gitLine } from './git.ts';
import type { FileContent } from './snapshot.ts';

/** A partial clone would fetch each object that it lacks. Older git knows only the second variable. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };

type Run = (args: string[], input?: string) => Promise<string | undefined>;

/** Asks git about the past. An answer is undefined where git lacks the objects, as in a partial clone. */
export interface GitReader {
  /** The id of the commit that is checked out, if there is one yet. */
  head?: string;
  cache: Cache;
  run: Run;
  /** For a command that names commits by their ids and looks at nothing else, so that its answer never changes. */
  runOnce: Run;
  /** Compares HEAD with the working tree, as `--raw -z` rows. */
  diffUncommitted(options: string[]): Promise<string | undefined>;
  /** That comparison with no renames, made once. */
  uncommitted(): Promise<string>;
  blobs(ids: readonly string[]): Promise<Map<string, FileContent> | undefined>;
}

/** With `isStaged`, the index stands for the working tree, and git need not look at every file again. */
export function gitReader(root: string, head: string | undefined, cache: Cache, isStaged: boolean): GitReader {
  function lacking(error: unknown): undefined {
    if (!(error instanceof GitError)) throw error;
    cache.distrustRun();
  }
  const run: Run = (args, input) =>
    gitLine(root, args, { input, env: OFFLINE }).catch((error: unknown) =>
      // That is how grep says that it found nothing.
      error instanceof GitError && error.message === 'git grep failed: ' ? '' : lacking(error),
    );
  const diffUncommitted = (options: string[]): Promise<string | undefined> =>
    run(['diff-index', '--raw', '-z', '--no-abbrev', ...options, ...(isStaged ? ['--cached'] : []), 'HEAD', '--']);
  let uncommitted: Promise<string | undefined> | undefined;
  return {
    diffUncommitted,
    async uncommitted() {
      uncommitted ??= diffUncommitted(['--no-renames']);
      return (await uncommitted) ?? '';
    },
    head,
    cache,
    run,
    runOnce: (args, input) => cached(cache, ['git', args, input], () => run(args, input)),
    blobs: (ids) => readBlobs(root, new Map(ids.map((id) => [id, id])), [...new Set(ids)], OFFLINE).catch(lacking),
  };
}
