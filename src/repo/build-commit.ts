// Builds commits through an index of our own, so the person's index, HEAD and files stay as they are.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { git, gitLine, gitPath } from './git.ts';
import type { Patch } from './patch.ts';

/** The environment that points git at an index. */
export type IndexEnv = { GIT_INDEX_FILE: string };

interface IndexOptions {
  /** Where it lies. In a temporary folder, unless given. */
  file?: string;
  /** Starts as a copy of the person's index, with its cached file times and its sparse checkout. Otherwise empty. */
  isCopy?: boolean;
}

/** Runs `use` with an index of its own, and removes that afterwards. */
export async function withIndex<Result>(
  root: string,
  { file, isCopy }: IndexOptions,
  use: (env: IndexEnv) => Promise<Result>,
): Promise<Result> {
  const folder = file ? '' : fs.mkdtempSync(join(tmpdir(), 'driftmend-'));
  const index = file ?? join(folder, 'index');
  const clear = (): void => {
    for (const left of [index, `${index}.lock`]) fs.rmSync(left, { force: true });
  };
  try {
    // A run that was killed may have left one.
    clear();
    const real = isCopy && (await gitPath(root, 'index'));
    if (real && fs.existsSync(real)) fs.cpSync(real, index, { preserveTimestamps: true });
    return await use({ GIT_INDEX_FILE: index });
  } finally {
    clear();
    if (folder) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Stores a text as it is or, with a path, as git's filters for that path make it. Gives the blob's id. */
export const storeBlob = (root: string, text: string, path?: string): Promise<string> =>
  gitLine(root, ['hash-object', '-w', '--stdin', path ? `--path=${path}` : '--no-filters'], { input: text });

/** The mode for a new version of a file. One that is executable in `commit` stays so. */
export const modeAfter = async (root: string, commit: string | undefined, path: string): Promise<string> =>
  commit && (await git(root, ['ls-tree', commit, '--', path])).startsWith('100755') ? '100755' : '100644';

/** Puts a blob into the index in `env`, or else into the person's. */
export async function stageBlob(root: string, path: string, mode: string, blob: string, env?: IndexEnv): Promise<void> {
  await git(root, ['update-index', '--add', '--cacheinfo', mode, blob, path], { env });
}

/** The tree of `parent`, or an empty one, with `patch` applied. */
export const treeWith = (root: string, parent: string | undefined, patch: Patch, file?: string): Promise<string> =>
  withIndex(root, { file }, async (env) => {
    if (parent) await git(root, ['read-tree', parent], { env });
    for (const [path, text] of patch) {
      if (text === null) await git(root, ['update-index', '--force-remove', '--', path], { env });
      else await stageBlob(root, path, await modeAfter(root, parent, path), await storeBlob(root, text), env);
    }
    return gitLine(root, ['write-tree'], { env });
  });

/** Makes a commit that no branch has yet, and runs no hook. `identity` holds git's variables for who made it. */
export function commitTree(
  root: string,
  { tree, parent, message }: { tree: string; parent?: string; message: string },
  identity: NodeJS.ProcessEnv,
): Promise<string> {
  // Signing could wait for a passphrase that nobody is there to type.
  const args = ['commit-tree', '--no-gpg-sign', ...(parent ? ['-p', parent] : []), tree];
  return gitLine(root, args, { env: identity, input: `${message.trimEnd()}\n` });
}
