import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { fields, GitError, git, gitOrUndefined } from '../repo/git.ts';

/** One file of a commit that leaves all other work as it is. */
export interface FileCommit {
  path: string;
  /** Its text in HEAD; undefined if it is new. */
  head?: string;
  /** Its text in the commit, and in the index afterwards. */
  committed: string;
  staged: string;
}

/** What the index needs once the commit is made. It lies in git's own folder, which a clone does not bring along. */
interface Journal {
  parent: string;
  entries: { path: string; mode: string; was?: string; committed: string; staged: string }[];
}

const OPERATIONS = {
  MERGE_HEAD: 'a merge',
  'rebase-merge': 'a rebase',
  'rebase-apply': 'a rebase',
  CHERRY_PICK_HEAD: 'a cherry-pick',
  REVERT_HEAD: 'a revert',
  BISECT_LOG: 'a bisection',
};

const gitFolder = async (root: string): Promise<string> =>
  resolve(root, (await git(root, ['rev-parse', '--git-dir'])).trimEnd());

const journalFile = async (root: string, label: string): Promise<string> =>
  join(await gitFolder(root), 'driftmend', `${label}.json`);

const trailer = (label: string): string => `Driftmend-Fix: ${label}`;

/** Why nothing can be committed at `root` now, if there is a reason. */
export async function commitObstacle(root: string): Promise<string | undefined> {
  if ((await gitOrUndefined(root, ['rev-parse', '--show-prefix'])) !== '') return 'the project is not a git repository';
  const folder = await gitFolder(root);
  const operation = Object.entries(OPERATIONS).find(([name]) => fs.existsSync(join(folder, name)));
  if (operation) return `${operation[1]} is in progress`;
  if (await git(root, ['ls-files', '--unmerged'])) return 'there are unresolved conflicts';
  if (fs.existsSync(join(folder, 'index.lock'))) return 'another git process holds index.lock';
  if (!(await gitOrUndefined(root, ['rev-parse', '--verify', 'HEAD']))) return 'the branch has no commit yet';
  const names = await Promise.all(
    ['AUTHOR', 'COMMITTER'].map((who) => gitOrUndefined(root, ['var', `GIT_${who}_IDENT`])),
  );
  return names.includes(undefined) ? 'git does not know who you are (set user.name and user.email)' : undefined;
}

/** The text of a file in HEAD or, with `''`, in the index. */
export async function storedText(root: string, where: 'HEAD' | '', path: string): Promise<string | undefined> {
  const id = await gitOrUndefined(root, ['rev-parse', '--verify', '--quiet', `${where}:./${path}`]);
  return id && git(root, ['cat-file', '-p', id]);
}

async function indexEntry(root: string, path: string): Promise<{ mode?: string; id?: string }> {
  const [mode, id] = fields(await git(root, ['ls-files', '-z', '--stage', '--', path]))[0]?.split(' ') ?? [];
  return { mode, id };
}

async function entryOf(root: string, file: FileCommit): Promise<Journal['entries'][number]> {
  const { path, head } = file;
  // The text of a tracked file is already as git stores it.
  const hashing = ['hash-object', '-w', '--stdin', head === undefined ? `--path=${path}` : '--no-filters'];
  const store = async (input: string): Promise<string> => (await git(root, hashing, { input })).trimEnd();
  const mode = (await git(root, ['ls-tree', 'HEAD', '--', path])).slice(0, 6) || '100644';
  const was = (await indexEntry(root, path)).id;
  return { path, mode, was, committed: await store(file.committed), staged: await store(file.staged) };
}

/** Brings the index in step, but for a file that has been staged anew meanwhile. */
async function updateIndex(root: string, { entries }: Journal, commit?: string): Promise<void> {
  for (const { path, mode, was, committed, staged } of entries) {
    const now = await indexEntry(root, path);
    if (now.id !== was) continue;
    // A commit hook may have formatted the file.
    const made = commit && staged === committed && (await gitOrUndefined(root, ['rev-parse', `${commit}:${path}`]));
    await git(root, ['update-index', '--add', '--cacheinfo', now.mode ?? mode, made || staged, path]);
  }
}

/** The commit that an interrupted `commitFiles` made under `label`, and a way to finish what follows it. */
export async function interruptedCommit(
  root: string,
  label: string,
): Promise<{ commit: string; finish(): Promise<void> } | undefined> {
  if ((await gitOrUndefined(root, ['rev-parse', '--git-dir'])) === undefined) return undefined;
  const file = await journalFile(root, label);
  if (!fs.existsSync(file)) return undefined;
  const journal: Journal = JSON.parse(fs.readFileSync(file, 'utf8'));
  const search = ['rev-list', '-1', '--fixed-strings', `--grep=${trailer(label)}`, `${journal.parent}..HEAD`, '--'];
  const commit = await gitOrUndefined(root, search);
  return commit ? { commit, finish: () => updateIndex(root, journal, commit) } : undefined;
}

/** Call it once the commit is on record, and no later run needs to find it. */
export async function forgetCommit(root: string, label: string): Promise<void> {
  fs.rmSync(await journalFile(root, label), { force: true });
}

/**
 * Commits these texts through an index of its own, with the person's hooks and signing, and touches no file on disk.
 * Gives neither a commit nor a refusal when HEAD has the texts already.
 */
export async function commitFiles(
  root: string,
  label: string,
  message: string,
  files: readonly FileCommit[],
): Promise<{ commit?: string; refusal?: string }> {
  const parent = (await git(root, ['rev-parse', 'HEAD'])).trimEnd();
  const journal: Journal = { parent, entries: await Promise.all(files.map((file) => entryOf(root, file))) };
  if (files.every(({ head, committed }) => head === committed)) {
    await updateIndex(root, journal);
    return {};
  }
  const file = await journalFile(root, label);
  writeFileSync(file, JSON.stringify(journal));
  const index = `${file}.index`;
  // Hooks get the person's own environment, and not the one that suits our questions to git.
  const { LC_ALL, GIT_OPTIONAL_LOCKS, GIT_LITERAL_PATHSPECS } = process.env;
  const env = { GIT_INDEX_FILE: index, LC_ALL, GIT_OPTIONAL_LOCKS, GIT_LITERAL_PATHSPECS };
  const clear = (): void => {
    for (const left of [index, `${index}.lock`]) fs.rmSync(left, { force: true });
  };
  try {
    clear();
    // Starting from the real index keeps its cached file times, and its sparse checkout.
    const real = join(await gitFolder(root), 'index');
    if (fs.existsSync(real)) fs.cpSync(real, index, { preserveTimestamps: true });
    await git(root, ['read-tree', '--reset', parent], { env });
    for (const { mode, committed, path } of journal.entries)
      await git(root, ['update-index', '--add', '--cacheinfo', mode, committed, path], { env });
    await git(root, ['commit', '--quiet', '--file=-'], { env, input: `${message}\n\n${trailer(label)}\n` });
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    await forgetCommit(root, label);
    return { refusal: error.message.replace(/: $/, ', as it does when a hook refuses') };
  } finally {
    clear();
  }
  const commit = (await git(root, ['rev-parse', 'HEAD'])).trimEnd();
  await updateIndex(root, journal, commit);
  return { commit };
}
