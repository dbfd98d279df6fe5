// A CI job's checkout as a place for fixers. The job's tools are installed there, so nothing is copied.

import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { join } from 'node:path';
import { type IndexEnv, treeWith, withIndex } from '../../repo/build-commit.ts';
import { git, gitBytes, gitLine, gitOrUndefined } from '../../repo/git.ts';
import type { Patch } from '../../repo/patch.ts';
import { rawRows } from '../../repo/raw-diff.ts';
import { kindOfMode, type Snapshot } from '../../repo/snapshot.ts';
import { authorsChange } from '../local/authors-change.ts';
import { logAt, runCommand } from '../local/run.ts';
import type { Ran } from '../state.ts';
import { triage } from '../triage/triage.ts';
import type { Workbench } from './mend.ts';

export interface Checkout {
  root: string;
  head: string;
  snapshot: Snapshot;
  /** For logs, outside the checkout. */
  folder: string;
  check: string;
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
  say(text: string): void;
}

export interface CheckoutBench extends Workbench {
  /** The patch for `git apply`, with full blob ids. */
  diff(patch: Patch): Promise<string>;
}

/** The tree of all that is on disk and not ignored. */
async function record(root: string, env: IndexEnv): Promise<string> {
  // Git cannot add a nested repository that has no commit, and adds the rest all the same.
  await gitOrUndefined(root, ['add', '--all', '--ignore-errors'], { env });
  return gitLine(root, ['write-tree'], { env });
}

/** Links, submodules and binary files are no fixer's work. */
async function changesBetween(root: string, from: string, to: string): Promise<Patch> {
  const changed = new Map<string, string | null>();
  for (const { status, path, before, after } of rawRows(await git(root, ['diff-tree', '-r', '-z', from, to]))) {
    if (before.blob === after.blob || [before, after].some(({ mode }) => kindOfMode(mode) !== 'file')) continue;
    const bytes = status === 'D' ? undefined : await gitBytes(root, ['cat-file', 'blob', after.blob]);
    if (!bytes || (isUtf8(bytes) && !bytes.includes(0))) changed.set(path, bytes?.toString() ?? null);
  }
  return changed;
}

/** `base` is the head's files, with the untracked ones that the job has made. */
function benchOn(checkout: Checkout, base: string, index: IndexEnv): CheckoutBench {
  const { root, head, snapshot, folder, env, timeoutSeconds, say } = checkout;
  let runs = 0;

  /** Takes back what earlier commands wrote, and puts the patch in place. Gives the tree that is then on disk. */
  async function show(patch: Patch): Promise<string> {
    const tree = await treeWith(root, base, patch);
    await record(root, index);
    await git(root, ['read-tree', '--reset', '-u', tree], { env: index });
    // Staged, the patch does not fail a check that ends in `git diff --exit-code`.
    await git(root, ['read-tree', '--reset', await treeWith(root, head, patch)]);
    return tree;
  }

  async function execute(line: string, within: string): Promise<Ran> {
    const logFile = join(folder, `${++runs}.log`);
    const options = { cwd: join(root, within), env, logFile, timeoutSeconds };
    // As a runner does it: the first line that fails ends the script.
    const ending = await runCommand(['bash', '-e', '-c', line], options);
    const log = logAt(logFile);
    if (ending.kind === 'unstarted') return { log, run: { status: 'not-run', reason: ending.reason } };
    return { log, run: ending.kind === 'passed' ? { status: 'green' } : { status: 'red', failure: await triage(log) } };
  }

  return {
    snapshot,
    exists: (path) => fs.existsSync(join(root, path)),
    authorsChange: () => authorsChange(root, checkout.check, head),
    progress: say,
    note: say,
    async check(patch) {
      await show(patch);
      return execute(checkout.check, '.');
    },
    async run(command, within, patch) {
      const before = await show(patch);
      const { run } = await execute(command, within);
      return { changed: await changesBetween(root, before, await record(root, index)), run };
    },
    diff: async (patch) => git(root, ['diff-tree', '-p', '--full-index', head, await treeWith(root, head, patch)]),
  };
}

/** Runs `use`, and then puts the files and the index back for the job's later steps. Ignored files stay as they become. */
export const withCheckout = <Result>(
  checkout: Checkout,
  use: (bench: CheckoutBench) => Promise<Result>,
): Promise<Result> =>
  withIndex(checkout.root, { isCopy: true }, async (index) => {
    const { root, head } = checkout;
    const staged = await gitLine(root, ['write-tree']);
    const found = await record(root, index);
    try {
      // The patch is for the commit, so what the failed step has edited is set aside.
      await git(root, ['restore', '--overlay', '--worktree', `--source=${head}`, '.'], { env: index });
      return await use(benchOn(checkout, await record(root, index), index));
    } finally {
      await record(root, index);
      await git(root, ['read-tree', '--reset', '-u', found], { env: index });
      await git(root, ['read-tree', '--reset', staged]);
    }
  });
