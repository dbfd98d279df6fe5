import { plural } from '../text/plural.ts';
import type { Finding } from './finding.ts';

/** A plain sentence if documents were skipped, whose findings alone would leave the verdict at `none`. */
export function unreadGap(findings: readonly Pick<Finding, 'rule'>[]): string | undefined {
  const { length } = findings.filter(({ rule }) => rule === 'unread-document');
  return length === 0 ? undefined : `${plural(length, 'instruction document')} could not be checked.`;
}

export const NOT_ON_DISK = 'Skipped: it is not on disk. Add its folder to the sparse checkout to have it checked.';

/** A skill's word list or an imported requirements.txt, and the `._` files that macOS leaves beside others. */
const DATA = /\.txt$|(?:^|\/)\._/i;

/** Whether a document was skipped for a fault of its own. What a sparse checkout leaves out was left out on purpose. */
export const hasUnreadable = (findings: readonly Finding[]): boolean =>
  findings.some(({ rule, message, path }) => rule === 'unread-document' && message !== NOT_ON_DISK && !DATA.test(path));
