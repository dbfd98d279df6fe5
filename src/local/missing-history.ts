import fs from 'node:fs';
import { join } from 'node:path';
import { gitOrUndefined } from '../repo/git.ts';
import { hasGit } from './root.ts';

/** A clone without old commits, or without their trees. */
export type MissingHistory = 'shallow' | 'treeless';

const REMEDIES: Record<MissingHistory, string> = {
  shallow: 'Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.',
  treeless: 'Clone with `--filter=blob:none` instead.',
};

export const historyGap = (missing: MissingHistory): string =>
  `This clone is ${missing}, so paths that were moved or deleted earlier may go unnoticed. ${REMEDIES[missing]}`;

/** Spares an ordinary clone two processes. In a worktree `.git` is a file, and git is asked. */
function isPlainlyWhole(root: string): boolean {
  const [config, shallow] = [join(root, '.git', 'config'), join(root, '.git', 'shallow')];
  return fs.existsSync(config) && !fs.existsSync(shallow) && !/partialclone/i.test(fs.readFileSync(config, 'utf8'));
}

export async function missingHistory(root: string): Promise<MissingHistory | undefined> {
  if (!hasGit(root) || isPlainlyWhole(root)) return undefined;
  const [isShallow, treeFilter] = await Promise.all([
    gitOrUndefined(root, ['rev-parse', '--is-shallow-repository']),
    gitOrUndefined(root, ['config', '--get-regexp', '^remote\\..*\\.partialclonefilter$', 'tree:']),
  ]);
  if (isShallow === 'true') return 'shallow';
  return treeFilter ? 'treeless' : undefined;
}
