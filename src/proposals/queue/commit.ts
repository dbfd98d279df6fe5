import fs from 'node:fs';
import { applyPatch, structuredPatch } from 'diff';
import { writeWhole } from '../../local/write-whole.ts';
import { modeAfter, stageBlob, storeBlob, withIndex } from '../../repo/build-commit.ts';
import { fields, GitError, git, gitLine, gitOrUndefined, gitPath } from '../../repo/git.ts';
import { rawRows } from '../../repo/raw-diff.ts';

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
  entries: JournalEntry[];
}

interface JournalEntry {
  path: string;
  mode: string;
  was?: string;
  committed: string;
  staged: string;
}

const journalFile = (root: string, label: string): Promise<string> => gitPath(root, `driftmend/${label}.json`);

const headOf = (root: string): Promise<string> => gitLine(root, ['rev-parse', 'HEAD']);

const trailer = (label: string): string => `Driftmend-Fix: ${label}`;

/** The text of a file in HEAD or, with `''`, in the index. */
export async function storedText(root: string, where: 'HEAD' | '', path: string): Promise<string | undefined> {
  const id = await gitOrUndefined(root, ['rev-parse', '--verify', '--quiet', `${where}:./${path}`]);
  return id && git(root, ['cat-file', '-p', id]);
}

async function indexEntry(root: string, path: string): Promise<{ mode?: string; id?: string }> {
  const [mode, id] = fields(await git(root, ['ls-files', '-z', '--stage', '--', path]))[0]?.split(' ') ?? [];
  return { mode, id };
}

async function entryOf(root: string, file: FileCommit): Promise<JournalEntry> {
  const { path, head } = file;
  // The text of a tracked file is already as git stores it.
  const store = (text: string): Promise<string> => storeBlob(root, text, head === undefined ? path : undefined);
  const mode = await modeAfter(root, 'HEAD', path);
  const was = (await indexEntry(root, path)).id;
  return { path, mode, was, committed: await store(file.committed), staged: await store(file.staged) };
}

/** The blob to stage for a file, with what a commit hook changed in it, such as its formatting. */
async function blobToStage(root: string, { path, committed, staged }: JournalEntry, commit: string): Promise<string> {
  const made = await gitOrUndefined(root, ['rev-parse', '--verify', '--quiet', `${commit}:${path}`]);
  if (!made || made === committed) return staged;
  if (staged === committed) return made;
  const read = (id: string): Promise<string> => git(root, ['cat-file', 'blob', id]);
  const hooks = structuredPatch('', '', await read(committed), await read(made), '', '', { context: 1 });
  const text = applyPatch(await read(staged), hooks);
  return text === false ? staged : storeBlob(root, text);
}

/** The files that differ between two trees, as the second has them. A deleted one has mode 0. */
async function changesBetween(root: string, from: string, to: string): Promise<{ path: string; entry: string }[]> {
  const rows = rawRows(await git(root, ['diff-tree', '-r', '-z', '--no-renames', from, to]));
  return rows.map(({ path, after }) => ({ path, entry: `${after.mode} ${after.blob}` }));
}

/** Stages the other files that a hook put into the commit. Otherwise the next commit would undo them. */
async function stageHooksFiles(root: string, { parent, entries }: Journal, commit: string): Promise<void> {
  const changes = await changesBetween(root, parent, commit);
  const added = changes.filter(({ path }) => !entries.some((entry) => entry.path === path));
  if (added.length === 0) return;
  const staged = new Set(fields(await git(root, ['diff-index', '--cached', '--name-only', '-z', parent, '--'])));
  const input = added.map(({ path, entry }) => (staged.has(path) ? '' : `${entry}\t${path}\0`)).join('');
  await git(root, ['update-index', '-z', '--index-info'], { input });
}

/** Brings the index in step, but for a file that has been staged anew meanwhile. */
async function updateIndex(root: string, journal: Journal, commit?: string): Promise<void> {
  for (const entry of journal.entries) {
    const { path, mode, was, staged } = entry;
    const now = await indexEntry(root, path);
    if (now.id !== was) continue;
    const blob = commit ? await blobToStage(root, entry, commit) : staged;
    await stageBlob(root, path, now.mode ?? mode, blob);
  }
  if (commit) await stageHooksFiles(root, journal, commit);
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

/** The files on disk that differ from the index in `env`, or that it lacks. */
async function unstagedFiles(root: string, env: NodeJS.ProcessEnv): Promise<Set<string>> {
  const list = ['ls-files', '-z', '--modified', '--others', '--exclude-standard'];
  return new Set(fields(await git(root, list, { env })));
}

/** Commits the index in `env`. Gives the reason if git or a hook refuses, or if a hook adds the person's own work. */
async function commitIndex(
  root: string,
  parent: string,
  message: string,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const work = await unstagedFiles(root, env);
  const agreed = await gitLine(root, ['write-tree'], { env });
  try {
    await git(root, ['commit', '--quiet', '--file=-'], { env, input: message });
  } catch (error) {
    // git can also fail after the branch has moved, and the next run must then find the commit.
    if (!(error instanceof GitError) || (await headOf(root)) !== parent) throw error;
    return error.message.replace(/: $/, ', as it does when a hook refuses');
  }
  const commit = await headOf(root);
  const touched = (await changesBetween(root, agreed, commit)).filter(({ path }) => work.has(path));
  if (touched.length === 0) return undefined;
  // A careful hook formats only what is staged, and the work is then still on disk alone.
  const left = await unstagedFiles(root, env);
  const swept = touched.find(({ path }) => !left.has(path));
  if (!swept) return undefined;
  await git(root, ['update-ref', '-m', 'driftmend: a hook added other work', 'HEAD', parent, commit]);
  return `a commit hook added your uncommitted work in ${swept.path}, so the commit was taken back`;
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
  const parent = await headOf(root);
  const journal: Journal = { parent, entries: await Promise.all(files.map((file) => entryOf(root, file))) };
  if (files.every(({ head, committed }) => head === committed)) {
    await updateIndex(root, journal);
    return {};
  }
  const file = await journalFile(root, label);
  writeWhole(file, JSON.stringify(journal));
  const refusal = await withIndex(root, { file: `${file}.index`, isCopy: true }, async (index) => {
    await git(root, ['read-tree', '--reset', parent], { env: index });
    for (const { path, mode, committed } of journal.entries) await stageBlob(root, path, mode, committed, index);
    // Hooks get the person's own environment, and not the one that suits our questions to git.
    const { LC_ALL, GIT_OPTIONAL_LOCKS, GIT_LITERAL_PATHSPECS } = process.env;
    const env = { ...index, LC_ALL, GIT_OPTIONAL_LOCKS, GIT_LITERAL_PATHSPECS };
    return commitIndex(root, parent, `${message}\n\n${trailer(label)}\n`, env);
  });
  if (refusal) {
    await forgetCommit(root, label);
    return { refusal };
  }
  const commit = await headOf(root);
  await updateIndex(root, journal, commit);
  return { commit };
}
