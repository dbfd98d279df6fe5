import type { Finding } from '../proposals/finding.ts';
import { plural } from '../text/plural.ts';

/** A plain sentence if documents were skipped, whose findings alone would leave the verdict at `none`. */
export function unreadGap(findings: readonly Pick<Finding, 'rule' | 'path'>[]): string | undefined {
  const { size } = new Set(findings.filter(({ rule }) => rule === 'unread-document').map(({ path }) => path));
  return size === 0 ? undefined : `${plural(size, 'instruction document')} could not be checked.`;
}

export const NOT_ON_DISK = 'is not on disk. Add its folder to the sparse checkout to have it checked.';
export const LFS_POINTER = 'is a Git LFS pointer. Run `git lfs pull`, or keep the file out of LFS.';

/** A skill's word list or an imported requirements.txt, and the `._` files that macOS leaves beside others. */
const DATA = /\.txt$|(?:^|\/)\._/i;

/** Whether a document was skipped for a fault of its own. What a sparse checkout leaves out was left out on purpose. */
export const hasUnreadable = (findings: readonly Finding[]): boolean =>
  findings.some(
    ({ rule, message, path }) => rule === 'unread-document' && !message.endsWith(NOT_ON_DISK) && !DATA.test(path),
  );
