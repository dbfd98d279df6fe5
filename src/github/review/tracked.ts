import { type DiagnosedFinding, type Finding, faultOf } from '../../proposals/finding.ts';
import { isOpen, settle } from '../../proposals/proposal.ts';
import type { Posted, PostedComment } from './posted.ts';
import type { PullProposal } from './stored.ts';

/** A fault that comes back is a new proposal under the same id. */
export const keyOf = ({ id, proposedAt }: PullProposal): string => `${id} ${proposedAt}`;

/** A fix, wherever its lines have moved. */
export const changeOf = ({ fix }: Finding): string => JSON.stringify(fix && [fix.path, fix.before, fix.after]);

/** An open proposal takes over the decision that another copy of it has. */
export const withDecision = (one: PullProposal, copy: PullProposal | undefined): PullProposal =>
  isOpen(one) && copy && !isOpen(copy) ? settle(one, copy) : one;

/** Every proposal on the pull request, oldest first. Where the summary has one too, its fix is the newer. */
export function trackedIn({ comments, summary }: Posted): PullProposal[] {
  const all = new Map<string, PullProposal>();
  for (const one of [...comments.flatMap(({ proposals }) => proposals), ...(summary?.record?.proposals ?? [])]) {
    all.set(keyOf(one), withDecision(one, all.get(keyOf(one))));
  }
  return [...all.values()].sort((a, b) => Date.parse(a.proposedAt) - Date.parse(b.proposedAt));
}

/** Makes proposals of a pull request's findings. Those that are open already keep their date. */
export function tracker(
  posted: Posted,
  { number, head }: { number: number; head: string },
): (finding: DiagnosedFinding) => PullProposal {
  const open = trackedIn(posted).filter(isOpen);
  const dates = new Map(open.map(({ id, proposedAt }) => [id, proposedAt]));
  const now = new Date().toISOString();
  const shared = { status: 'pending', origin: { kind: 'pull', pull: number }, head } as const;
  return (finding) => ({ ...shared, id: finding.id, finding, proposedAt: dates.get(finding.id) ?? now });
}

type Likeness = (finding: DiagnosedFinding, old: DiagnosedFinding, comment?: PostedComment) => boolean;

const LIKENESSES: Likeness[] = [
  // Findings on a whole document quote nothing, and differ only in what they say.
  (finding, old) => finding.text === '' && finding.message === old.message,
  ({ path, line }, _, comment) => comment?.anchor?.path === path && comment.anchor.end === line,
  (finding, old) => finding.fix !== undefined && changeOf(finding) === changeOf(old),
  (finding, old) => finding.id === old.id,
];

/** Copies of one fault are numbered in order, so mending the first would hand its id to the second. This prevents it. */
export function withPostedIds(findings: readonly DiagnosedFinding[], posted: Posted): DiagnosedFinding[] {
  const free = new Set(trackedIn(posted).filter(isOpen));
  const homes = new Map(posted.comments.flatMap((home) => home.proposals.map((one) => [keyOf(one), home] as const)));
  const ids = new Map<DiagnosedFinding, string>();
  for (const alike of LIKENESSES) {
    for (const finding of findings.filter((one) => !ids.has(one))) {
      const old = [...free].find(
        (one) => faultOf(one) === faultOf(finding) && alike(finding, one.finding, homes.get(keyOf(one))),
      );
      if (old && free.delete(old)) ids.set(finding, old.id);
    }
  }
  const taken = new Set([...ids.values(), ...[...free].map(({ id }) => id)]);
  return findings.map((finding) => {
    let id = ids.get(finding) ?? finding.id;
    for (let count = 2; !ids.has(finding) && taken.has(id); count++) id = `${faultOf(finding)}-${count}`;
    taken.add(id);
    return { ...finding, id };
  });
}
