import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../errors.ts';
import { documentAt, loadSetup } from '../../instructions/setup.ts';
import { openProject } from '../../local/project.ts';
import { applyEdit, type Edit, editsOverlap, splitLines } from '../../repo/edit.ts';
import { withQueueLock } from '../disk/lock.ts';
import { FIX_COMMIT_SUBJECT, isOpen, type Proposal } from '../proposal.ts';
import { fixKey, locateFix, placesOfFix, siteOf } from '../site.ts';
import { backupPath, textBeforeFix, writeWithBackup } from './backup.ts';
import { commitFiles, forgetCommit, interruptedCommit } from './commit.ts';
import { type CommitPlan, planCommit } from './commit-plan.ts';
import { findEntry, loadEntries, personAt, reviseEntry, settleEntry } from './entries.ts';

/** All that applying an entry will do, for a person to see first. */
export interface ApplyPlan {
  proposal: Proposal;
  /** At the line where it belongs now. */
  fix: Edit;
  /** The document before and after. */
  text: string;
  fixed: string;
  /** Names the backup and the commit. */
  label: string;
  /** An interrupted run wrote the document already. */
  isWritten: boolean;
  /** `made` by an interrupted run. */
  commit: CommitPlan | { made: string };
}

export interface Applied {
  backup: string;
  /** The entries that shared the fix. */
  settled: string[];
  commit?: string;
  /** Why the fix is not committed. Without this or `commit`, HEAD needed no change. */
  obstacle?: string;
}

/** Writes nothing. Throws a UserError if the entry cannot be applied. */
export async function planApply(root: string, proposal: Proposal): Promise<ApplyPlan> {
  const { id, status, finding } = proposal;
  const label = fixKey(proposal);
  if (status === 'retired') throw new UserError(`${id} is retired: its fault is not on disk, so nothing needs fixing.`);
  if (!isOpen(proposal))
    throw new UserError(`${id} is ${status} already. To reopen it, set \`status: pending\` in its file.`);
  if (!finding.fix || !label)
    throw new UserError(`${id} has no fix to apply. Edit ${finding.path} yourself, or reject the entry.`);

  const { path } = finding.fix;
  const project = await openProject(root);
  const setup = await loadSetup(project.snapshot, project.config);
  const document = documentAt(setup, path);
  if (!document)
    throw new UserError(
      `${id} would change ${path}, which is not an instruction document of this project. Reject the entry.`,
    );

  const earlier = await textBeforeFix(project, proposal);
  const text = earlier ?? document.text;
  const fix = locateFix(text, proposal);
  const fixed = fix && applyEdit(text, fix);
  if (!fix || fixed === undefined) {
    const cause =
      placesOfFix(splitLines(text), finding.fix).length > 0
        ? `The section of ${path} has changed since ${id} was proposed`
        : `The lines that ${id} removes are not in ${path}: its section has changed, or the diff's - lines were edited`;
    throw new UserError(`${cause}. Run \`driftmend check --queue\` for a fresh proposal.`);
  }
  if (fixed === text) throw new UserError(`The diff of ${id} changes nothing. Edit it, or reject the entry.`);
  const made = earlier && (await interruptedCommit(root, label))?.commit;
  const { records } = await loadEntries(root);
  const others = records.filter((other) => other.id !== id && fixKey(other) !== label);
  const commit = made ? { made } : await planCommit(root, setup, proposal, text, fix, others);
  return { proposal, fix, text, fixed, label, isWritten: earlier !== undefined, commit };
}

async function commitFix(root: string, plan: ApplyPlan): Promise<Pick<Applied, 'commit' | 'obstacle'>> {
  const { commit: planned, label, proposal } = plan;
  if ('obstacle' in planned) return planned;
  if ('made' in planned) {
    await (await interruptedCommit(root, label))?.finish();
    return { commit: planned.made };
  }
  // The rationale may be a model's, and would mention people or close issues from a commit message.
  const message = `${FIX_COMMIT_SUBJECT}\n\nMends ${proposal.id} (${proposal.finding.rule}).`;
  const { commit, refusal } = await commitFiles(root, label, message, planned.files);
  return { commit, obstacle: refusal };
}

/** A fix changes its section, which must not make the other entries there look outdated. */
function carryOver(root: string, others: readonly Proposal[], { fix, text, fixed }: ApplyPlan): void {
  for (const other of others) {
    const place = other.finding.fix?.path === fix.path && locateFix(text, other);
    if (!place || editsOverlap(place, fix)) continue;
    const line = place.line + (place.line > fix.line ? fix.after.length - fix.before.length : 0);
    const { section } = siteOf(fixed, { ...place, line });
    if (section !== other.site?.section) reviseEntry(root, other.id, { section });
  }
}

/** Does what a person agreed to, and nothing else. Each step can be repeated, and the entry is closed last. */
export const applyPlan = (root: string, agreed: ApplyPlan): Promise<Applied> =>
  withQueueLock(root, async () => {
    const { id } = agreed.proposal;
    const queue = await loadEntries(root);
    const plan = await planApply(root, findEntry(queue, id));
    const { proposal, fix, text, fixed, label } = plan;
    if (!isDeepStrictEqual([text, fixed, plan.commit], [agreed.text, agreed.fixed, agreed.commit]))
      throw new UserError(`${fix.path}, the repository or ${id} changed while you were deciding. Look at it again.`);

    if (!plan.isWritten) writeWithBackup(root, label, new Map([[fix.path, fixed]]));
    const { commit, obstacle } = await commitFix(root, plan);
    const others = queue.records.filter((other) => other.id !== id && (isOpen(other) || other.status === 'retired'));
    const sharing = others.filter((other) => isOpen(other) && isDeepStrictEqual(locateFix(text, other), fix));
    carryOver(root, others, plan);
    const decidedBy = await personAt(root);
    for (const healed of [...sharing, proposal]) settleEntry(root, healed, { status: 'applied', decidedBy, commit });
    if (commit) await forgetCommit(root, label);
    return { backup: backupPath(label, fix.path), settled: sharing.map((other) => other.id), commit, obstacle };
  });
