import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { join } from 'node:path';
import { type IndexEnv, treeWith, withIndex } from '../../repo/build-commit.ts';
import { commitSnapshot } from '../../repo/commit.ts';
import { fields, git, gitBytes, gitLine } from '../../repo/git.ts';
import type { Patch } from '../../repo/patch.ts';
import type { Workbench } from '../fixers/mend.ts';
import { commitAsPerson } from './commits.ts';
import type { Copy } from './copy.ts';
import { remove } from './mirror.ts';
import type { VerifierOptions } from './verifier.ts';

export interface WorkbenchOptions extends VerifierOptions {
  copy: Copy;
  authorsChange: Workbench['authorsChange'];
}

/** The failing commit with the fixers' patch. */
export async function commitWith({ root, folder, commit }: VerifierOptions, patch: Patch): Promise<string> {
  if (patch.size === 0) return commit;
  const tree = await treeWith(root, commit, patch, join(folder, 'index'));
  return commitAsPerson(root, tree, commit, "Run the project's fixers");
}

/** The scratch copy as a place for fixers. They are the project's own code, so they run outside the sandbox. */
export async function openWorkbench(options: WorkbenchOptions): Promise<Workbench> {
  const { root, folder, copy, checks, run, progress, note, authorsChange } = options;
  // The person's repository reads the copy, since it has their filters and line endings.
  const repository = { GIT_DIR: await gitLine(root, ['rev-parse', '--absolute-git-dir']), GIT_WORK_TREE: copy.path };
  const inCopy = (index: IndexEnv, args: string[], paths: string[] = []): Promise<string> =>
    git(copy.path, ['-c', 'core.fsmonitor=false', ...args], {
      env: { ...repository, ...index },
      input: paths.join('\0'),
    });

  /** Links and submodules are no fixer's work. */
  async function listed(index: IndexEnv, ...kinds: string[]): Promise<string[]> {
    const paths = fields(await inCopy(index, ['ls-files', '-z', '--exclude-standard', ...kinds]));
    return paths.filter((path) => fs.lstatSync(join(copy.path, path), { throwIfNoEntry: false })?.isFile() ?? true);
  }

  /** Takes back what earlier runs wrote. Ignored files stay, since the check may have installed the fixer. */
  async function tidy(index: IndexEnv, commit: string): Promise<void> {
    await inCopy(index, ['read-tree', commit]);
    await inCopy(index, ['update-index', '-q', '--ignore-submodules', '--refresh']);
    for (const path of await listed(index, '--others')) remove(join(copy.path, path));
    await inCopy(index, ['checkout-index', '--force', '-z', '--stdin'], await listed(index, '--modified'));
  }

  async function changes(index: IndexEnv): Promise<Patch> {
    const paths = await listed(index, '--modified', '--others');
    await inCopy(index, ['update-index', '--add', '--remove', '-z', '--stdin'], paths);
    const changed = new Map<string, string | null>();
    for (const path of paths) {
      const isThere = fs.existsSync(join(copy.path, path));
      const bytes = isThere && (await gitBytes(root, ['cat-file', 'blob', `:0:${path}`], { env: index }));
      if (!bytes || isUtf8(bytes)) changed.set(path, bytes ? bytes.toString() : null);
    }
    return changed;
  }

  return {
    snapshot: await commitSnapshot(root, options.commit),
    exists: (path) => fs.existsSync(join(copy.path, path)),
    authorsChange,
    progress,
    note,
    async check(patch) {
      progress('  Running the check again');
      return run(checks.target, await commitWith(options, patch), false);
    },
    async run(command, within, patch) {
      const commit = await commitWith(options, patch);
      return withIndex(root, { file: join(folder, 'index') }, async (index) => {
        await tidy(index, commit);
        const ran = await run({ command, folder: within, name: command, keepsCopy: true }, commit, false);
        return { changed: await changes(index), run: ran.run };
      });
    },
  };
}
