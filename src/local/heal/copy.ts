import fs from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { commitSnapshot } from '../../repo/commit.ts';
import { fields, git } from '../../repo/git.ts';
import { holds } from '../paths.ts';
import { gitPath, withIndex } from './commits.ts';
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

/** The scratch copy in which checks run. */
export interface Copy {
  path: string;
  /** Ignored files that were not copied, since they may hold secrets. */
  withheld: string[];
  /** What the copy needs to read elsewhere. */
  outside(): string[];
  /** Makes the copy hold `commit` and the ignored files, with nothing left of an earlier run. */
  reset(commit: string): Promise<void>;
}

const parentsOf = (path: string): string[] =>
  path.includes('/') ? [posix.dirname(path), ...parentsOf(posix.dirname(path))] : [];

/** What no commit holds: ignored files, submodules and other repositories inside this one. */
async function uncommittable(root: string, commit: string): Promise<string[]> {
  const list = ['ls-files', '-z', '--others', '--exclude-standard'];
  const [ignored, untracked, { entries }] = await Promise.all([
    git(root, [...list, '--ignored', '--directory']),
    git(root, list),
    commitSnapshot(root, commit),
  ]);
  const paths = new Set([
    ...[...fields(ignored), ...fields(untracked).filter((path) => path.endsWith('/'))].map((path) =>
      path.replace(/\/$/, ''),
    ),
    ...[...entries].flatMap(([path, kind]) => (kind === 'submodule' ? [path] : [])),
  ]);
  // git also lists a folder that is not ignored but has only ignored files, and then those files.
  const parents = new Set([...paths].flatMap(parentsOf));
  const opened = (path: string): string[] =>
    basename(path) === '.claude' ? fs.readdirSync(join(root, path)).map((name) => `${path}/${name}`) : [path];
  return [...paths].filter((path) => !parents.has(path)).flatMap(opened);
}

/** Checks often ask git, so the copy is a repository. It borrows objects, and has no way to the person's refs. */
async function makeRepository(root: string, path: string, commit: string): Promise<void> {
  const env = OWN_REPOSITORY;
  const format = commit.length === 64 ? ['--object-format=sha256'] : [];
  await git(path, ['init', '--quiet', '--template=', ...format], { env });
  fs.writeFileSync(join(path, '.git/objects/info/alternates'), `${await gitPath(root, 'objects')}\n`);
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
}

/** Plans a copy, inside `folder`, of the project at `root`. Nothing is copied until the first reset. */
export async function planCopy(root: string, folder: string, start: string): Promise<Copy> {
  const path = join(folder, 'copy', basename(root));
  const found = await uncommittable(root, start);
  const carried = new Set(found.filter((name) => !LEFT_BEHIND.test(name)));
  const parents = new Set([...carried].flatMap(parentsOf));
  const objects = await gitPath(root, 'objects');
  const mirror = new Mirror(root, path);

  const prune = (prefix: string): void => {
    for (const entry of fs.readdirSync(join(path, prefix), { withFileTypes: true })) {
      const name = prefix + entry.name;
      if (parents.has(name) && entry.isDirectory()) prune(`${name}/`);
      else if (!carried.has(name)) remove(join(path, name));
    }
  };

  const reset = async (commit: string): Promise<void> => {
    fs.mkdirSync(path, { recursive: true });
    prune('');
    for (const name of carried) await mirror.restore(name);
    // The person's repository writes the files, since it has their filters and line endings.
    await withIndex(folder, async (env) => {
      await git(root, ['read-tree', commit], { env });
      await git(root, ['checkout-index', '--all', '--force', `--prefix=${path}/`], { env });
    });
    for (const [name, kind] of (await commitSnapshot(root, commit)).entries) {
      const link = join(path, name);
      if (kind !== 'symlink' || !fs.lstatSync(link).isSymbolicLink()) continue;
      const text = fs.readlinkSync(link);
      if (!holds(path, resolve(dirname(link), text))) mirror.link(join(root, name), link, text);
    }
    await makeRepository(root, path, commit);
  };

  const withheld = found.filter((name) => !carried.has(name) && basename(name).startsWith('.env'));
  return { path, withheld, outside: () => [objects, ...mirror.outside], reset };
}
