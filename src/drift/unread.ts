import { plural } from '../text/plural.ts';
import type { Finding } from './finding.ts';

/** A plain sentence if documents were skipped, whose findings alone would leave the verdict at `none`. */
export function unreadGap(findings: readonly Pick<Finding, 'rule'>[]): string | undefined {
  const { length } = findings.filter(({ rule }) => rule === 'unread-document');
  return length === 0 ? undefined : `${plural(length, 'instruction document')} could not be checked.`;
}
