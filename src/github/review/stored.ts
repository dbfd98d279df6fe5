// Between proposals and version 1 of the markers that keep them.
import type { DiagnosedFinding } from '../../proposals/finding.ts';
import type { Proposal } from '../../proposals/proposal.ts';
import type { MarkerRecord, StoredProposal } from './marker.ts';

/** A proposal on a pull request. `head` is the commit whose lines it speaks of. */
export type PullProposal = Proposal & { finding: DiagnosedFinding; head: string };

type Decoded<Stored> = Omit<Stored, 'findings'> & { proposals: PullProposal[] };

export type CommentRecord = Decoded<MarkerRecord<'comment'>>;
export type SummaryRecord = Decoded<MarkerRecord<'summary'>>;

export function decode<Stored extends { findings: StoredProposal[] }>(
  { findings, ...rest }: Stored,
  pull: number,
): Decoded<Stored> {
  const proposals = findings.map(({ head, proposedAt, decision, ...finding }): PullProposal => {
    const { status = 'pending', at: decidedAt, by: decidedBy, commit, reason, command } = decision ?? {};
    const origin = { kind: 'pull', pull } as const;
    return { id: finding.id, finding, origin, head, proposedAt, status, decidedAt, decidedBy, commit, reason, command };
  });
  return { ...rest, proposals };
}

export function encode(proposal: PullProposal): StoredProposal {
  const {
    finding,
    head,
    proposedAt,
    status,
    decidedAt: at = proposedAt,
    decidedBy: by,
    commit,
    reason,
    command,
  } = proposal;
  if (status === 'pending' || status === 'approved') return { ...finding, head, proposedAt };
  return { ...finding, head, proposedAt, decision: { status, at, by, commit, reason, command } };
}
