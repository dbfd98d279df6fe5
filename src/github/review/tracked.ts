import type { ShownFinding } from '../../drift/review/shown.ts';
import type { Decision, Tracked } from './marker.ts';
import type { Posted, PostedComment } from './posted.ts';

export type Decided = Tracked & { decision: Decision };

export const isUndecided = ({ decision }: Tracked): boolean => decision === undefined;

export const isHealed = ({ decision }: Tracked): boolean =>
  decision?.status === 'applied' || decision?.status === 'fixed';

/** A fault that comes back is a new proposal under the same id. */
export const keyOf = ({ id, proposedAt }: Tracked): string => `${id} ${proposedAt}`;

/** An id without its counter. */
export const faultOf = ({ id }: { id: string }): string => id.replace(/-\d+$/, '');

/** A fix, wherever its lines have moved. */
export const changeOf = ({ fix }: ShownFinding): string => JSON.stringify(fix && [fix.path, fix.before, fix.after]);

/** Every proposal on the pull request, oldest first. Where the summary has one too, its fix is the newer. */
export function trackedIn({ comments, summary }: Posted): Tracked[] {
  const all = new Map<string, Tracked>();
  for (const one of [...comments.flatMap(({ findings }) => findings), ...(summary?.record?.findings ?? [])]) {
    all.set(keyOf(one), { ...one, decision: one.decision ?? all.get(keyOf(one))?.decision });
  }
  return [...all.values()].sort((a, b) => Date.parse(a.proposedAt) - Date.parse(b.proposedAt));
}

/** Makes proposals of findings at `head`. Those that are open already keep their date. */
export function tracker(posted: Posted, head: string): (finding: ShownFinding) => Tracked {
  const dates = new Map(trackedIn(posted).flatMap((one) => (one.decision ? [] : [[one.id, one.proposedAt] as const])));
  const now = new Date().toISOString();
  return (finding) => ({ ...finding, head, proposedAt: dates.get(finding.id) ?? now });
}

type Likeness = (finding: ShownFinding, old: Tracked, comment?: PostedComment) => boolean;

const LIKENESSES: Likeness[] = [
  // Findings on a whole document quote nothing, and differ only in what they say.
  (finding, old) => finding.text === '' && finding.message === old.message,
  ({ path, line }, _, comment) => comment?.anchor?.path === path && comment.anchor.end === line,
  (finding, old) => finding.fix !== undefined && changeOf(finding) === changeOf(old),
  (finding, old) => finding.id === old.id,
];

/** Copies of one fault are numbered in order, so mending the first would hand its id to the second. This prevents it. */
export function withPostedIds(findings: readonly ShownFinding[], posted: Posted): ShownFinding[] {
  const free = new Set(trackedIn(posted).filter(isUndecided));
  const homes = new Map(posted.comments.flatMap((home) => home.findings.map((one) => [keyOf(one), home] as const)));
  const ids = new Map<ShownFinding, string>();
  for (const alike of LIKENESSES) {
    for (const finding of findings.filter((one) => !ids.has(one))) {
      const old = [...free].find(
        (one) => faultOf(one) === faultOf(finding) && alike(finding, one, homes.get(keyOf(one))),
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
