import fs from 'node:fs';
import { basename, join, posix } from 'node:path';
import { pathWithin } from '../../local/paths.ts';
import { withIndex } from '../../repo/build-commit.ts';
import { commitSnapshot } from '../../repo/commit.ts';
import { fields, git } from '../../repo/git.ts';
import { OUR_FILES } from './commits.ts';

import { Mirror, remove } from './mirror.ts';
import { borrowedAt, borrowObjects, readRepositories, writeRepository } from './repository.ts';

/** Ignored files that hold credentials, or that are the agent's and not the project's. */
const LEFT_BEHIND =
  /(?:^|\/)(?:\.env(?:rc|\.(?!test|example)[^/]+)?|\.claude\/(?:drift|worktrees|settings\.local\.json)(?:\/.*)?)$/;

/** The scratch copy in which checks run. */
export interface Copy {
  /** Where it is on disk. */
  path: string;
  /** Whether checks see it at the project's own path. */
  isMounted: boolean;
  /** The person's git objects, which it borrows: the project's, then each submodule's. */
  objects: string[];
  /** Ignored files that were not copied, since they may hold secrets. */
  withheld: string[];
  /** What its links lead to outside the project. */
  outside: ReadonlySet<string>;
  /** The folders elsewhere that it has in place of a link, each with the link's path from the root. */
  adopted: ReadonlyMap<string, string>;
  /** Links through which a check still reaches the person's files. */
  exits: ReadonlySet<string>;
  /** If it is not mounted, the files that hold the project's path. */
  tied: ReadonlySet<string>;
  /** Makes it the project as on disk, with the changes of `commit` and nothing left of an earlier run. */
  reset(commit: string): Promise<void>;
}

/** What git ignores, and the few files that stay out of the copy. */
async function listUncopied(root: string): Promise<{ ignored: string[]; skipped: string[] }> {
  const list = async (...options: string[]): Promise<string[]> =>
    fields(await git(root, ['ls-files', '-z', '--others', '--exclude-standard', ...options]));
  const [listed, untracked] = await Promise.all([list('--ignored', '--directory'), list()]);
  const bare = (path: string): string => path.replace(/\/$/, '');
  const opened = (path: string): string[] =>
    basename(path) === '.claude' ? fs.readdirSync(join(root, path)).map((name) => `${path}/${name}`) : [path];
  const ignored = listed.map(bare).flatMap(opened);
  const repositories = untracked.filter((path) => path.endsWith('/')).map(bare);
  const personal = [...ignored, ...repositories].filter((path) => LEFT_BEHIND.test(path));
  return { ignored, skipped: [...new Set(personal), ...untracked.filter((path) => OUR_FILES.test(path))] };
}

/** Plans a copy, inside `folder`, of the project that `start` records. Nothing is copied until the first reset. */
export async function planCopy(root: string, folder: string, start: string, isMounted: boolean): Promise<Copy> {
  const path = join(folder, 'copy', basename(root));
  const [{ ignored, skipped }, repositories] = await Promise.all([listUncopied(root), readRepositories(root)]);
  const gitFolders = repositories.map((repository) => posix.join(repository.folder, '.git'));
  const leftOut = new Set([gitFolders, pathWithin(root, folder) ?? [], skipped].flat());
  const mirror = new Mirror({ root, copy: path, isMounted, leftOut, ignored });
  // These are written anew for every later run, or a cache that goes by times would keep an earlier attempt's build.
  const everFixed = new Set<string>();

  /** Writes what `commit` changes, and takes back what the person has edited since `start`. */
  async function writeChanges(commit: string): Promise<void> {
    const changes = ['diff-tree', '-r', '-z', '--name-only', start, commit];
    for (const name of fields(await git(root, changes))) everFixed.add(name);
    if (everFixed.size + mirror.edited.size === 0) return;
    for (const name of fields(await git(root, [...changes, '--diff-filter=D']))) remove(join(path, name));
    const { entries } = await commitSnapshot(root, commit);
    const names = [...new Set([...everFixed, ...mirror.edited])].filter((name) => entries.has(name));
    // The person's repository writes the files, since it has their filters and line endings.
    await withIndex(root, { file: join(folder, 'index') }, async (env) => {
      await git(root, ['read-tree', commit], { env });
      const input = names.map((name) => `${name}\0`).join('');
      await git(root, ['checkout-index', '--force', `--prefix=${path}/`, '-z', '--stdin'], { env, input });
    });
  }

  /** Git sees a fix as the person would take it: as a commit, or as one more edit if they have uncommitted work. */
  async function writeRepositories(commit: string): Promise<void> {
    for (const repository of repositories) {
      const isCommitted = !repository.folder && repository.head === start && commit !== start;
      await writeRepository(path, repository, isCommitted ? commit : undefined);
    }
    if (!isMounted) return;
    for (const [index, repository] of repositories.entries()) {
      fs.mkdirSync(join(path, borrowedAt(index)), { recursive: true });
      borrowObjects(join(path, repository.folder), join(root, borrowedAt(index)));
    }
  }

  return {
    path,
    isMounted,
    objects: repositories.map(({ objects }) => objects),
    withheld: skipped.filter((name) => basename(name).startsWith('.env')),
    outside: mirror.outside,
    adopted: mirror.adopted,
    exits: mirror.exits,
    tied: mirror.tied,
    async reset(commit) {
      await mirror.restore();
      await writeChanges(commit);
      await writeRepositories(commit);
    },
  };
}
