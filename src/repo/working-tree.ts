import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { UserError } from '../errors.ts';
import type { Change, ChangedFile } from './change.ts';
import { commitSnapshot } from './commit.ts';
import { diskSnapshot } from './folder.ts';
import { fields, git, gitOrUndefined } from './git.ts';
import { overlay } from './patch.ts';
import { type EntryKind, kindOfMode, type Snapshot } from './snapshot.ts';

export interface WorkingTree extends Snapshot {
  readonly root: string;
  readonly untracked: readonly string[];
}

/** The files on disk that git tracks or does not ignore, and the ignored ones that match `unignored` (gitignore patterns). */
export async function workingTree(root: string, unignored: readonly string[]): Promise<WorkingTree> {
  const [index, replaced, others] = await Promise.all([
    git(root, ['ls-files', '-z', '-t', '--stage', '--deleted']),
    git(root, ['diff-files', '--raw', '-z', '--diff-filter=DT', '--ignore-submodules']),
    git(root, [
      'ls-files',
      '-z',
      '--others',
      '--exclude-standard',
      ...unignored.map((pattern) => `--exclude=!${pattern}`),
    ]),
  ]);
  const entries = new Map<string, EntryKind>();
  for (const row of fields(index)) {
    const path = row.slice(row.indexOf('\t') + 1);
    if (row.startsWith('R')) entries.delete(path);
    else entries.set(path, kindOfMode(row.slice(2, 8)));
  }
  // The index does not know of a file that became a link or a folder, or the reverse, until that is staged.
  for (const [, mode = '', path = ''] of replaced.matchAll(/:\d+ (\d+) [^\0]+\0([^\0]+)\0/g)) {
    if (mode === '000000') entries.delete(path);
    else entries.set(path, kindOfMode(mode));
  }
  // git lists a repository inside this one as a folder.
  const untracked = fields(others).filter((path) => !path.endsWith('/'));
  for (const path of untracked) {
    const stats = fs.lstatSync(join(root, path), { throwIfNoEntry: false });
    if (stats) entries.set(path, stats.isSymbolicLink() ? 'symlink' : 'file');
  }
  return { ...diskSnapshot(root, entries), root, untracked };
}

/** The commit at which HEAD left `ref`. */
export async function mergeBase(root: string, ref: string): Promise<string> {
  const commit = await gitOrUndefined(root, ['merge-base', '--end-of-options', ref, 'HEAD']);
  if (commit) return commit;
  throw new UserError(
    `HEAD and "${ref}" have no commit in common here. Check the name; in a shallow clone, run git fetch --unshallow first.`,
  );
}

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted' };

async function diffFiles(root: string, commit: string, env?: NodeJS.ProcessEnv): Promise<ChangedFile[]> {
  const rows = fields(await git(root, ['diff', '--name-status', '-z', '--find-renames', '-l0', commit, '--'], { env }));
  const files: ChangedFile[] = [];
  for (let index = 0; index < rows.length; index += 2) {
    const [letter = '', path = '', to = ''] = rows.slice(index, index + 3);
    if (letter.startsWith('R')) {
      files.push({ path: to, status: 'renamed', from: path });
      index++;
    } else files.push({ path, status: STATUSES[letter] ?? 'modified' });
  }
  return files;
}

/** git pairs a deleted file only with one that its index knows, so the new files are announced in a copy of the index. */
async function diffWithUntracked(root: string, commit: string, untracked: readonly string[]): Promise<ChangedFile[]> {
  const folder = fs.mkdtempSync(join(tmpdir(), 'driftmend-'));
  try {
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    const index = resolve(root, (await git(root, ['rev-parse', '--git-path', 'index'])).trimEnd());
    fs.cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    const input = untracked.join('\0');
    await git(root, ['add', '--intent-to-add', '--sparse', '--pathspec-from-file=-', '--pathspec-file-nul'], {
      env,
      input,
    });
    return await diffFiles(root, commit, env);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** What the working tree changes from `commit`. */
export async function changeSince(tree: WorkingTree, commit: string): Promise<Change> {
  const { root, untracked } = tree;
  const [committed, tracked, notIgnored] = await Promise.all([
    commitSnapshot(root, commit),
    diffFiles(root, commit),
    untracked.length === 0 ? '' : git(root, ['ls-files', '-z', '--others', '--exclude-standard']),
  ]);
  const added = new Set(fields(notIgnored).filter((path) => tree.entries.has(path)));
  const files =
    added.size > 0 && tracked.some((file) => file.status === 'deleted')
      ? await diffWithUntracked(root, commit, [...added])
      : [...tracked, ...[...added].map((path): ChangedFile => ({ path, status: 'added' }))];

  // An ignored file is in no commit, and so is no part of a change: it stands on both sides.
  const ignored = await tree.read(untracked.filter((path) => !added.has(path) && tree.entries.get(path) === 'file'));
  const personal = new Map([...ignored].map(([path, { text }]) => [path, text ?? null]));
  return { before: personal.size === 0 ? committed : overlay(committed, personal), files };
}
