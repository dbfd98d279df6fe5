import type { Origin, Proposal } from '../confirm/proposal.ts';
import { loadProposals, proposalFile, proposalPath } from '../confirm/records.ts';
import { siteOf } from '../confirm/site.ts';
import type { DiagnosedFinding } from '../drift/diagnosis.ts';
import { readText, type Snapshot } from '../repo/snapshot.ts';
import { withQueueLock } from './lock.ts';
import { localRecords, writeRecords } from './records.ts';

/** Queues the hard and soft findings of `snapshot` that are not waiting or rejected already, and gives the new entries. */
export async function enqueue(
  root: string,
  snapshot: Snapshot,
  findings: readonly DiagnosedFinding[],
  origin: Origin,
): Promise<Proposal[]> {
  const proposedAt = new Date().toISOString();
  const proposals: Proposal[] = [];
  for (const { id, diff: _, ...finding } of findings.filter(({ severity }) => severity !== 'info')) {
    const site = finding.fix && siteOf((await readText(snapshot, finding.fix.path)) ?? '', finding.fix);
    proposals.push({ id, status: 'pending', finding, origin, proposedAt, site });
  }
  if (proposals.length === 0) return [];

  return withQueueLock(root, async () => {
    const home = localRecords(root);
    const queued = new Map((await loadProposals(home)).records.map((proposal) => [proposal.id, proposal]));
    const fresh = proposals.flatMap((proposal): Proposal[] => {
      const old = queued.get(proposal.id);
      // A damaged file may hold a person's edits.
      if (!old) return home.entries.has(proposalPath(proposal.id)) ? [] : [proposal];
      if (old.status === 'rejected') return [];
      if (old.status !== 'pending' && old.status !== 'approved') return [proposal];
      // An approval was given for the section as it was.
      const isOutdated = proposal.site !== undefined && proposal.site.section !== old.site?.section;
      return isOutdated ? [{ ...proposal, proposedAt: old.proposedAt }] : [];
    });
    writeRecords(root, new Map(fresh.map(proposalFile)));
    return fresh;
  });
}
