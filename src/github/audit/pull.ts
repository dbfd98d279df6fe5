import { patchFor } from '../../audit/audit.ts';
import type { Audit } from '../../audit/result.ts';
import { commitMessage, report, titleOf } from '../../audit/weekly/report.ts';
import type { Patch } from '../../repo/patch.ts';
import { paragraphs } from '../../text/markdown.ts';
import { explained, isDenied } from '../api.ts';
import type { CommitSnapshot } from '../snapshot.ts';
import { createOnce, NO_RETRY } from '../write.ts';
import { type Base, branchTip, changeOf, isReplaceable, pushRepair, readTip, swapBranch, type Tip } from './branch.ts';
import { type Memory, markerOf } from './memory.ts';
import { AUDIT_BRANCH, type AuditPull, type Home, listPulls, type Post } from './posted.ts';

const FOOTER = '<sub>Updated weekly until you push to it. Close it, and the same repair is not offered again.</sub>';

/** What delivering an audit works from. */
export interface AuditDelivery extends Home {
  audit: Audit;
  base: Base;
  openCommit(commit: string): Promise<CommitSnapshot>;
  pulls: AuditPull[];
  issue?: Post;
  /** Its history ends with this audit. */
  memory: Memory;
  /** A model failed, so repairs that it made in an earlier week may be missing. */
  incomplete: boolean;
  warn(message: string): void;
}

export type Offer =
  | { kind: 'none' }
  /** `pull` is ours, and shows the report. */
  | { kind: 'open'; pull: Post; at: string }
  /** The branch has the repair, and a person has opened `pull` or must open one. */
  | { kind: 'pushed'; pull?: Post; at: string }
  /** A person closed `pull`, which held the same repair. */
  | { kind: 'declined'; pull: Post }
  /** The branch was left as it is. `outdated`: it has a person's commits, and lacks this week's repair. */
  | { kind: 'kept'; pull?: Post; outdated: boolean };

const reading = <T>(requests: Promise<T>): Promise<T> =>
  explained(`read \`${AUDIT_BRANCH}\``, 'contents: read', requests);

async function declinedIn({ repository, pulls }: AuditDelivery, change: string): Promise<AuditPull | undefined> {
  for (const pull of pulls) {
    if (pull.mergedAt || pull.record?.withdrawn) continue;
    if ((pull.record?.about ?? (await readTip(repository, pull.head)).change) === change) return pull;
  }
  return undefined;
}

/** The branch has this repair, and none of its files has changed on the default branch since. */
async function isCurrent(
  { base, pulls, openCommit }: AuditDelivery,
  tip: Tip,
  patch: Patch,
  change: string,
): Promise<boolean> {
  if (tip.change !== change || !tip.parent || pulls.some(({ open, head }) => !open && head === tip.commit))
    return false;
  const { files } = await openCommit(tip.parent);
  return [...patch.keys()].every((path) => files.get(path)?.id === base.snapshot.files.get(path)?.id);
}

/** Gives nothing where the repository's settings keep Actions from opening one. */
async function openPull(delivery: AuditDelivery, title: string, body: string): Promise<Post | undefined> {
  const { api, name } = delivery.repository;
  const find = async (): Promise<Post | undefined> => (await listPulls(delivery)).find(({ open }) => open);
  async function create(): Promise<Post> {
    const request = { ...name, ...NO_RETRY, head: AUDIT_BRANCH, base: delivery.defaultBranch, title, body };
    const { data } = await api.rest.pulls.create(request);
    return { number: data.number, url: data.html_url, open: true, title, body };
  }
  try {
    return await createOnce(create, find);
  } catch (error) {
    if (isDenied(error) && /not permitted to create/i.test((error as Error).message)) return undefined;
    throw error;
  }
}

async function describe(
  delivery: AuditDelivery,
  open: AuditPull | undefined,
  { commit, change = '', at }: Tip,
): Promise<Offer> {
  if (open && !open.ours) return { kind: 'pushed', pull: open, at };
  const { audit, memory, repository } = delivery;
  const title = titleOf(audit);
  const body = paragraphs(markerOf(memory, { about: change, commit }), report(audit, memory.history, at), FOOTER);
  if (open && open.body !== body) {
    // A title that a person may have chosen stays for as long as the repair does.
    const renamed = open.record?.about === change ? {} : { title };
    await repository.api.rest.pulls.update({ ...repository.name, pull_number: open.number, body, ...renamed });
  }
  const pull = open ?? (await openPull(delivery, title, body));
  return pull ? { kind: 'open', pull, at } : { kind: 'pushed', at };
}

/** Closes first: a deleted branch would close the pull request with no word of why, as if a person had declined it. */
async function withdraw({ repository, memory }: AuditDelivery, open: AuditPull | undefined, tip: Tip): Promise<void> {
  if (open) {
    const marker = markerOf(memory, { about: tip.change ?? '', withdrawn: true });
    const body = paragraphs(marker, 'Closed: the latest audit has no repair to offer.');
    const request = { ...repository.name, pull_number: open.number, body, state: 'closed' as const };
    await explained('close the pull request', 'pull-requests: write', repository.api.rest.pulls.update(request));
  }
  await explained(`delete \`${AUDIT_BRANCH}\``, 'contents: write', swapBranch(repository, tip.commit));
}

/** Brings the branch and its one pull request in line with the audit. Safe to repeat from any point. */
export async function offerRepair(delivery: AuditDelivery): Promise<Offer> {
  const { repository, audit, base, pulls } = delivery;
  const open = pulls.find((pull) => pull.open);
  const patch = patchFor('project', audit.repairs);
  const tip = await reading(branchTip(repository));
  if (open && delivery.incomplete) return { kind: 'kept', pull: open, outdated: false };
  if (patch.size === 0) {
    if (open && !(open.ours && tip?.change)) return { kind: 'kept', pull: open, outdated: false };
    // A branch that a person merged or declined is theirs. One that we withdrew is left from a run that died.
    const isSettled = !open && pulls.some(({ head, record }) => head === tip?.commit && !record?.withdrawn);
    if (tip?.change && !isSettled && !delivery.incomplete) await withdraw(delivery, open, tip);
    return { kind: 'none' };
  }

  const change = await changeOf(base.snapshot, patch);
  const declined = open ? undefined : await reading(declinedIn(delivery, change));
  if (declined) return { kind: 'declined', pull: declined };
  if (tip && !(await reading(isReplaceable(repository, tip, base, pulls)))) {
    return { kind: 'kept', pull: open, outdated: !open || (open.ours && open.record?.about !== change) };
  }
  const repair = { patch, change, message: commitMessage(audit) };
  const pushed =
    tip && (await isCurrent(delivery, tip, patch, change))
      ? tip
      : await explained(`push \`${AUDIT_BRANCH}\``, 'contents: write', pushRepair(repository, base, repair, tip));
  if (!pushed) return { kind: 'kept', pull: open, outdated: true };
  return explained('open the pull request', 'pull-requests: write', describe(delivery, open, pushed));
}
