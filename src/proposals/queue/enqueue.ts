import { type Edit, editsOverlap } from '../../repo/edit.ts';
import { readText, type Snapshot } from '../../repo/snapshot.ts';
import { withQueueLock } from '../disk/lock.ts';
import { localRecords, writeRecords } from '../disk/records.ts';
import { type DiagnosedFinding, fingerprint, isByModel } from '../finding.ts';
import { isOpen, type Origin, type Proposal } from '../proposal.ts';
import { editedBody } from '../proposal-file.ts';
import { proposalFile, proposalPath } from '../records.ts';
import { locateFix, siteOf, textHash } from '../site.ts';
import { currentBranch, entryText, loadEntries } from './entries.ts';

async function propose(
  root: string,
  snapshot: Snapshot,
  findings: readonly DiagnosedFinding[],
  source: Origin,
): Promise<Proposal[]> {
  const proposedAt = new Date().toISOString();
  const isHook = source.kind === 'hook';
  const origin = isHook ? { ...source, after: textHash(await readText(snapshot, source.path)) } : source;
  // A hook looks at an edit that is not made yet.
  const seenOn = isHook ? undefined : await currentBranch(root);
  return Promise.all(
    findings.map(async ({ id, diff: _, ...finding }): Promise<Proposal> => {
      const site = finding.fix && siteOf((await readText(snapshot, finding.fix.path)) ?? '', finding.fix);
      return { id, status: 'pending', finding, origin, proposedAt, seenOn, site };
    }),
  );
}

/** Queues the hard and soft findings of `snapshot` that are not waiting or rejected already, and gives the new entries. */
export async function enqueue(
  root: string,
  snapshot: Snapshot,
  findings: readonly DiagnosedFinding[],
  origin: Origin,
): Promise<Proposal[]> {
  const faults = findings.filter(({ severity }) => severity !== 'info');
  if (faults.length === 0) return [];
  const proposals = await propose(root, snapshot, faults, origin);
  const documents = await snapshot.read(faults.flatMap(({ fix }) => fix?.path ?? []));
  const placeOf = (proposal: Proposal): Edit | undefined =>
    locateFix(documents.get(proposal.finding.fix?.path ?? '')?.text ?? '', proposal);

  return withQueueLock(root, async () => {
    const files = localRecords(root).entries;
    const { records } = await loadEntries(root);
    const queued = new Map(records.map((proposal) => [proposal.id, proposal]));
    // Repeats of one fault are numbered, so mending the first gives the next another id.
    const isWaiting = ({ id, finding }: Proposal): boolean =>
      records.some((old) => {
        const place = isOpen(old) && old.id !== id && old.id.startsWith(fingerprint(finding)) && placeOf(old);
        return place && finding.fix && editsOverlap(place, finding.fix);
      });
    // A hook numbers only the repeats that its edit adds, so the id may belong to one that waits at another place.
    const taken = new Set(proposals.map(({ id }) => id));
    const renumbered = (proposal: Proposal): Proposal => {
      const numbered = (n: number): string => `${fingerprint(proposal.finding)}-${n}`;
      let n = 2;
      while (taken.has(numbered(n)) || files.has(proposalPath(numbered(n)))) n++;
      taken.add(numbered(n));
      return { ...proposal, id: numbered(n) };
    };
    const fresh = proposals.flatMap((proposal): Proposal[] => {
      if (isWaiting(proposal)) return [];
      const old = queued.get(proposal.id);
      // A damaged file may hold a person's edits.
      if (!old) return files.has(proposalPath(proposal.id)) ? [] : [proposal];
      if (old.status === 'rejected') return [];
      if (!isOpen(old)) return [proposal];
      const { fix, rule } = proposal.finding;
      if (!fix) return [];
      const place = placeOf(old);
      // An approval was given for the section as it was.
      if (!place) return [{ ...proposal, proposedAt: old.proposedAt }];
      // A model may mend the same contradiction on its other side.
      return isByModel({ rule }) || editsOverlap(place, fix) ? [] : [renumbered(proposal)];
    });
    const fileOf = (proposal: Proposal): [string, string] => {
      const [path, text] = proposalFile(proposal);
      const edited = queued.has(proposal.id) && editedBody(entryText(root, proposal.id));
      return [path, edited ? `${text}\n## Your earlier version\n\n${edited}\n` : text];
    };
    writeRecords(root, new Map(fresh.map(fileOf)));
    return fresh;
  });
}
