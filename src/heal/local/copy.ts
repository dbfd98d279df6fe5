import fs from 'node:fs';
import { basename, join } from 'node:path';
import { pathWithin } from '../../local/paths.ts';
import { commitSnapshot } from '../../repo/commit.ts';
import { fields, git } from '../../repo/git.ts';
import { gitPath, OUR_FILES, withIndex } from './commits.ts';
import { Mirror, remove } from './mirror.ts';

/** Ignored files that hold credentials, or that are the agent's and not the project's. */
const LEFT_BEHIND =
  /(?:^|\/)(?:\.env(?:rc|\.(?!test|example)[^/]+)?|\.claude\/(?:drift|worktrees|settings\.local\.json)(?:\/.*)?)$/;

/** The variables by which git, when it runs a hook, names the person's repository. */
const OWN_REPOSITORY = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_COMMON_DIR: undefined,
};

/** Where a mounted copy has the person's git objects, since it hides their own place. */
export const BORROWED_OBJECTS = '.git/borrowed';

/** The scratch copy in which checks run. */
export interface Copy {
  /** Where it is on disk. */
  path: string;
  /** Whether checks see it at the project's own path. */
  isMounted: boolean;
  /** The person's git objects, which it borrows. */
  objects: string;
  /** Ignored files that were not copied, since they may hold secrets. */
  withheld: string[];
  /** What its links lead to outside the project. */
  outside: ReadonlySet<string>;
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

/** Checks often ask git, so the copy is a repository. It borrows objects, and has no way to the person's refs. */
async function makeRepository(root: string, { path, isMounted, objects }: Copy, commit: string): Promise<void> {
  // Its refs are written as files below, whichever format the person prefers.
  const env = {
    ...OWN_REPOSITORY,
    GIT_DEFAULT_REF_FORMAT: 'files',
    GIT_DEFAULT_HASH: commit.length === 64 ? 'sha256' : 'sha1',
  };
  await git(path, ['init', '--quiet', '--template='], { env });
  const alternates = join(path, '.git/objects/info/alternates');
  fs.writeFileSync(alternates, `${objects}\n`);
  for (const name of ['shallow', 'info/exclude']) {
    const original = await gitPath(root, name);
    if (fs.existsSync(original)) fs.cpSync(original, join(path, '.git', name), { dereference: true });
  }
  const refs = await git(root, [
    'for-each-ref',
    '--format=%(objectname) %(refname)',
    'refs/heads',
    'refs/remotes',
    'refs/tags',
  ]);
  fs.writeFileSync(join(path, '.git/packed-refs'), refs);
  fs.writeFileSync(join(path, '.git/HEAD'), `${commit}\n`);
  await git(path, ['read-tree', commit], { env });
  if (!isMounted) return;
  fs.mkdirSync(join(path, BORROWED_OBJECTS));
  fs.writeFileSync(alternates, `${join(root, BORROWED_OBJECTS)}\n`);
}

/** Plans a copy, inside `folder`, of the project that `start` records. Nothing is copied until the first reset. */
export async function planCopy(root: string, folder: string, start: string, isMounted: boolean): Promise<Copy> {
  const path = join(folder, 'copy', basename(root));
  const [{ ignored, skipped }, objects] = await Promise.all([listUncopied(root), gitPath(root, 'objects')]);
  const leftOut = new Set(['.git', pathWithin(root, folder) ?? [], skipped].flat());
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
    await withIndex(folder, async (env) => {
      await git(root, ['read-tree', commit], { env });
      const input = names.map((name) => `${name}\0`).join('');
      await git(root, ['checkout-index', '--force', `--prefix=${path}/`, '-z', '--stdin'], { env, input });
    });
  }

  const copy: Copy = {
    path,
    isMounted,
    objects,
    withheld: skipped.filter((name) => basename(name).startsWith('.env')),
    outside: mirror.outside,
    tied: mirror.tied,
    async reset(commit) {
      await mirror.restore();
      await writeChanges(commit);
      await makeRepository(root, copy, commit);
    },
  };
  return copy;
}
