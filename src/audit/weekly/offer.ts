import type { Patch } from '../../repo/patch.ts';
import { paragraphs } from '../../text/markdown.ts';
import { patchFor } from '../audit.ts';
import { topicsIn } from './declined.ts';
import { changeOf } from './digest.ts';
import type { WeeklyAudit } from './examine.ts';
import type { AuditPost, AuditPull, Tip } from './forge.ts';
import { markerOf, rememberAnswers } from './memory.ts';
import { commitMessage, report, titleOf } from './report.ts';

const FOOTER = '<sub>Updated weekly until you push to it. Close it, and its repairs are not offered again.</sub>';

export type Offer =
  | { kind: 'none' }
  /** `pull` is ours, and shows the report. */
  | { kind: 'open'; pull: AuditPost; at: string }
  /** The branch has the repair, and a person has opened `pull` or must open one. */
  | { kind: 'pushed'; pull?: AuditPost; at: string }
  /** A person closed `pull`, which held the same repair. */
  | { kind: 'declined'; pull: AuditPost }
  /** The branch was left as it is. `outdated`: it has a person's commits, and lacks this week's repair. */
  | { kind: 'kept'; pull?: AuditPost; outdated: boolean };

/** For pull requests from before topics were recorded, which are known only by their exact lines. */
async function declinedIn({ forge, pulls }: WeeklyAudit, change: string): Promise<AuditPull | undefined> {
  for (const pull of pulls) {
    if (pull.mergedAt || pull.record?.withdrawn) continue;
    if ((pull.record?.about ?? (await forge.readTip(pull.head)).change) === change) return pull;
  }
  return undefined;
}

/** The branch has this repair, and none of its files has changed on the default branch since. */
async function isCurrent(
  { forge, base, pulls }: WeeklyAudit,
  tip: Tip,
  patch: Patch,
  change: string,
): Promise<boolean> {
  if (tip.change !== change || !tip.parent || pulls.some(({ open, head }) => !open && head === tip.commit))
    return false;
  return forge.agreeOn([...patch.keys()], tip.parent, base.commit);
}

/** Whether replacing the branch would lose nobody's work. */
const isReplaceable = async ({ forge, base, pulls }: WeeklyAudit, tip: Tip): Promise<boolean> =>
  tip.change !== undefined ||
  pulls.some(({ head, mergedAt }) => mergedAt && head === tip.commit) ||
  forge.descendsFrom(base.commit, tip.commit);

async function describe(
  week: WeeklyAudit,
  open: AuditPull | undefined,
  { commit, change = '', at }: Tip,
): Promise<Offer> {
  if (open && !open.ours) return { kind: 'pushed', pull: open, at };
  const { audit, memory, forge } = week;
  const title = titleOf(audit);
  const body = paragraphs(
    markerOf(forge, memory, { about: change, commit, topics: topicsIn(audit.repairs) }),
    report(audit, memory.history, at),
    FOOTER,
  );
  if (open && open.body !== body) {
    // A title that a person may have chosen stays for as long as the repair does.
    const renamed = open.record?.about === change ? {} : { title };
    await forge.updatePull(open.number, { body, ...renamed });
  }
  const pull = open ?? (await forge.openPull(title, body));
  return pull ? { kind: 'open', pull, at } : { kind: 'pushed', at };
}

/** Closes first: a deleted branch would close the pull request with no word of why, as if a person had declined it. */
async function withdraw({ forge, memory }: WeeklyAudit, open: AuditPull | undefined, tip: Tip): Promise<void> {
  if (open) {
    const marker = markerOf(forge, memory, { about: tip.change ?? '', withdrawn: true });
    const body = paragraphs(marker, 'Closed: the latest audit has no repair to offer.');
    await forge.updatePull(open.number, { body, state: 'closed' });
  }
  await forge.deleteBranch(tip);
}

/** Brings the branch and its one pull request in line with the audit. Safe to repeat from any point. */
export async function offerRepair(week: WeeklyAudit): Promise<Offer> {
  const { forge, audit, base, pulls } = week;
  const open = pulls.find((pull) => pull.open);
  const patch = patchFor('project', audit.repairs);
  const tip = await forge.tip();
  if (open && week.failure) return { kind: 'kept', pull: open, outdated: false };
  if (patch.size === 0) {
    if (open && !(open.ours && tip?.change)) return { kind: 'kept', pull: open, outdated: false };
    // A branch that a person merged or declined is theirs. One that we withdrew is left from a run that died.
    const isSettled = !open && pulls.some(({ head, record }) => head === tip?.commit && !record?.withdrawn);
    if (tip?.change && !isSettled && !week.failure) await withdraw(week, open, tip);
    if (week.declined && !open) await rememberAnswers(forge, pulls, week.memory);
    return week.declined ? { kind: 'declined', pull: week.declined } : { kind: 'none' };
  }

  const change = await changeOf(base.snapshot, patch);
  const declined = open ? undefined : await declinedIn(week, change);
  if (declined) return { kind: 'declined', pull: declined };
  if (tip && !(await isReplaceable(week, tip))) {
    return { kind: 'kept', pull: open, outdated: !open || (open.ours && open.record?.about !== change) };
  }
  const repair = { parent: base.commit, patch, change, topics: topicsIn(audit.repairs), message: commitMessage(audit) };
  const pushed = tip && (await isCurrent(week, tip, patch, change)) ? tip : await forge.push(repair, tip);
  if (!pushed) return { kind: 'kept', pull: open, outdated: true };
  return describe(week, open, pushed);
}
