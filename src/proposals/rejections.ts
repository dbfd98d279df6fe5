import type { Rejection } from './finding.ts';
import type { Proposal } from './proposal.ts';

const decidedAt = (proposal: Proposal): number => Date.parse(proposal.decidedAt ?? proposal.proposedAt);

/** What the diagnosis must not raise again, newest first. */
export const rejectionsIn = (proposals: readonly Proposal[]): Rejection[] =>
  proposals
    .filter(({ status }) => status === 'rejected')
    .sort((a, b) => decidedAt(b) - decidedAt(a))
    .map(({ finding, reason = '' }) => ({ finding, reason }));
