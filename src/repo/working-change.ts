import { UserError } from '../errors.ts';
import { MAX_RENAME_CANDIDATES } from '../limits.ts';
import { withIndex } from './build-commit.ts';
import type { Change, ChangedFile, Intent } from './change.ts';
import { readBlobs } from './commit.ts';
import { fields, git, gitOrUndefined, pathspecsFor } from './git.ts';
import { stopOverlooking } from './overlooked.ts';
import { ifPresent, rawRows, type Side } from './raw-diff.ts';
import { cachedSnapshot, entriesWith, kindOfMode, type Snapshot } from './snapshot.ts';
import type { WorkingTree } from './working-tree.ts';

/** The commit at which HEAD left `ref`. */
export async function mergeBase(root: string, ref: string): Promise<string> {
  const commit = await gitOrUndefined(root, ['merge-base', '--end-of-options', ref, 'HEAD']);
  if (commit) return commit;
  // Before the first commit, everything is new.
  if (ref === 'HEAD') return (await git(root, ['hash-object', '-t', 'tree', '--stdin'], { input: '' })).trimEnd();
  const exists = await gitOrUndefined(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
  throw new UserError(
    exists
      ? `HEAD and "${ref}" have no commit in common here. In a shallow clone, run git fetch --unshallow first.`
      : `This clone has no branch or commit "${ref}". Check the name with git branch --all, or fetch it.`,
  );
}

interface Row {
  file: ChangedFile;
  /** The file as the commit has it. */
  was?: Side;
}

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted' };

const has = (rows: readonly Row[], status: ChangedFile['status']): boolean =>
  rows.some(({ file }) => file.status === status);

async function diffRows(root: string, against: string[], env?: NodeJS.ProcessEnv): Promise<Row[]> {
  const args = ['diff', '--raw', '--no-abbrev', '-z', '--find-renames', `-l${MAX_RENAME_CANDIDATES}`, ...against];
  return rawRows(await git(root, args, { env })).map(({ status, path, renamedTo, before }) => ({
    file: renamedTo
      ? { path: renamedTo, status: 'renamed', from: path }
      : { path, status: STATUSES[status] ?? 'modified' },
    was: ifPresent(before),
  }));
}

/**
 * The diff of the tracked files, given that of the index without renames. Git has just looked at every file, so it is
 * shown only those that can differ.
 */
async function diffTracked({ root, unstaged }: WorkingTree, commit: string, staged: Row[]): Promise<Row[]> {
  if (unstaged.length > 0)
    return diffRows(root, [commit, '--', ...pathspecsFor([...staged.map(({ file }) => file.path), ...unstaged])]);
  return has(staged, 'added') && has(staged, 'deleted') ? diffRows(root, ['--cached', commit, '--']) : staged;
}

/**
 * The diff from a copy of the index, in which no file is overlooked and the new ones are announced:
 * git pairs a deleted file only with one that its index knows.
 */
async function diffWithAll(
  { root, overlooked }: WorkingTree,
  commit: string,
  untracked: readonly string[],
): Promise<Row[]> {
  return withIndex(root, { isCopy: true }, async (env) => {
    await stopOverlooking(root, overlooked, env);
    const announce = ['add', '--intent-to-add', '--sparse', '--pathspec-from-file=-', '--pathspec-file-nul'];
    if (untracked.length > 0) await git(root, announce, { env, input: untracked.join('\0') });
    return diffRows(root, [commit, '--'], env);
  });
}

/** The tree with a change undone, which is quicker than listing the commit. An ignored file stands on both sides. */
function undone(tree: Snapshot & { root: string }, rows: readonly Row[]): Snapshot {
  const old = new Map(rows.flatMap(({ file, was }) => (was ? [[file.from ?? file.path, was] as const] : [])));
  const blobs = new Map([...old].map(([path, { blob }]) => [path, blob]));
  const kinds = new Map([
    ...rows.map(({ file }) => [file.path, undefined] as const),
    ...[...old].map(([path, { mode }]) => [path, kindOfMode(mode)] as const),
  ]);
  return cachedSnapshot(entriesWith(tree.entries, kinds), async (paths) => {
    const changed = paths.filter((path) => old.has(path));
    return new Map([
      ...(await tree.read(paths.filter((path) => !old.has(path)))),
      ...(changed.length > 0 ? await readBlobs(tree.root, blobs, changed) : []),
    ]);
  });
}

const MAX_MESSAGES = 100;

async function intentSince(root: string, commit: string): Promise<Intent> {
  const format = ['-z', '--format=%B', '--encoding=UTF-8', '--no-show-signature'];
  const log = await gitOrUndefined(root, [
    'log',
    ...format,
    '--no-merges',
    `-${MAX_MESSAGES}`,
    `${commit}..HEAD`,
    '--',
  ]);
  return { messages: fields(log ?? '') };
}

/** What the working tree has changed since it left `ref`. Git starts on that while the tree is still being listed. */
export async function changeSince(root: string, ref: string, listing: Promise<WorkingTree>): Promise<Change> {
  const commit = await mergeBase(root, ref);
  const [tree, staged] = await Promise.all([listing, diffRows(root, ['--no-renames', '--cached', commit, '--'])]);
  const [tracked, added] = await Promise.all([diffTracked(tree, commit, staged), tree.added()]);
  const rows =
    tree.overlooked.length > 0 || (added.length > 0 && has(tracked, 'deleted'))
      ? await diffWithAll(tree, commit, added)
      : [...tracked, ...added.map((path): Row => ({ file: { path, status: 'added' } }))];
  let intent: Promise<Intent> | undefined;
  return {
    intent: () => (intent ??= intentSince(root, commit)),
    base: commit,
    before: undone(tree, rows),
    files: rows.map(({ file }) => file),
  };
}

/** The change between two of git's trees, of which `to` stands for the working tree. */
export async function changeBetween(tree: Snapshot & { root: string }, from: string, to: string): Promise<Change> {
  const rows = await diffRows(tree.root, [from, to, '--']);
  return { before: undone(tree, rows), files: rows.map(({ file }) => file) };
}
