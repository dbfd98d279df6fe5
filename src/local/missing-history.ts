import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { git } from '../repo/git.ts';
import { hasGit } from './root.ts';

/** A clone without old commits, or without their trees. */
export type MissingHistory = 'shallow' | 'treeless';

const REMEDIES: Record<MissingHistory, string> = {
  shallow: 'Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.',
  treeless: 'Clone with `--filter=blob:none` instead.',
};

export const historyGap = (missing: MissingHistory): string =>
  `This clone is ${missing}, so paths that were moved or deleted earlier may go unnoticed. ${REMEDIES[missing]}`;

/** Reads git's own files, since every check asks and a process costs more than most rules. */
export async function missingHistory(root: string): Promise<MissingHistory | undefined> {
  if (!hasGit(root)) return undefined;
  const own = join(root, '.git');
  const isWorktree = !fs.existsSync(join(own, 'config'));
  const store = isWorktree ? resolve(root, (await git(root, ['rev-parse', '--git-common-dir'])).trimEnd()) : own;
  if (fs.existsSync(join(store, 'shallow'))) return 'shallow';
  const config = fs.readFileSync(join(store, 'config'), 'utf8');
  return /^[ \t]*partialclonefilter *=.*tree:/im.test(config) ? 'treeless' : undefined;
}
