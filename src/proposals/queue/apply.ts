import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../errors.ts';
import { editsOverlap } from '../../repo/edit.ts';
import { withQueueLock } from '../disk/lock.ts';
import { FIX_COMMIT_SUBJECT, isOpen, type Proposal } from '../proposal.ts';
import { locateFix, siteOf } from '../site.ts';
import { type ApplyPlan, type FixedDocument, planApply } from './apply-plan.ts';
import { backUp, backupPath, writeWithBackup } from './backup.ts';
import { commitFiles, forgetCommit, interruptedCommit } from './commit.ts';
import { findEntry, loadEntries, personAt, reviseEntry, settleEntry } from './entries.ts';

export interface Applied {
  /** One for each document, with the entries that mended it. Those that shared a fix are among them. */
  documents: { path: string; backup: string; ids: string[] }[];
  commit?: string;
  /** Why the fixes are not committed. Without this or `commit`, HEAD needed no change. */
  obstacle?: string;
}

/** Each fix has a backup under its own key, by which a run that was cut short is recognised. */
function writeDocument(root: string, { taken }: ApplyPlan, { path, text, fixed }: FixedDocument): string {
  const ones = taken.filter(({ fix }) => fix.path === path);
  const [first = '', ...rest] = new Set(ones.map(({ key }) => key));
  if (!ones.some(({ isWritten }) => isWritten)) {
    for (const key of rest) backUp(root, key, new Map([[path, text]]));
    writeWithBackup(root, first, new Map([[path, fixed]]));
  }
  return backupPath(first, path);
}

async function commitFixes(root: string, plan: ApplyPlan): Promise<Pick<Applied, 'commit' | 'obstacle'>> {
  const { commit: planned, label, taken } = plan;
  if ('obstacle' in planned) return planned;
  if ('made' in planned) {
    await (await interruptedCommit(root, label))?.finish();
    return { commit: planned.made };
  }
  // The rationale may be a model's, and would mention people or close issues from a commit message.
  const mends = taken.map(({ proposal }) => `Mends ${proposal.id} (${proposal.finding.rule}).`);
  const message = `${FIX_COMMIT_SUBJECT}\n\n${mends.join('\n')}`;
  const { commit, refusal } = await commitFiles(root, label, message, planned.files);
  return { commit, obstacle: refusal };
}

/** A fix changes its section, which must not make the other entries there look outdated. */
function carryOver(root: string, others: readonly Proposal[], { path, fixes, text, fixed }: FixedDocument): void {
  for (const other of others) {
    const place = other.finding.fix?.path === path && locateFix(text, other);
    if (!place || fixes.some((fix) => editsOverlap(place, fix))) continue;
    const line = fixes
      .filter((fix) => fix.line < place.line)
      .reduce((moved, { before, after }) => moved + after.length - before.length, place.line);
    const { section } = siteOf(fixed, { ...place, line });
    if (section !== other.site?.section) reviseEntry(root, other.id, { section });
  }
}

/** Does what a person agreed to, and nothing else. Each step can be repeated, and the entries are closed last. */
export const applyPlan = (root: string, agreed: ApplyPlan): Promise<Applied> =>
  withQueueLock(root, async () => {
    const queue = await loadEntries(root);
    const proposals = agreed.taken.map(({ proposal }) => findEntry(queue, proposal.id));
    const plan = await planApply(root, (!agreed.isAll && proposals[0]) || proposals);
    if (
      plan.leftOut.length > 0 ||
      !isDeepStrictEqual([plan.documents, plan.commit], [agreed.documents, agreed.commit])
    ) {
      const paths = agreed.documents.map(({ path }) => path).join(', ');
      const entries = agreed.isAll ? 'the queue' : proposals[0]?.id;
      throw new UserError(`${paths}, the repository or ${entries} changed while you were deciding. Look at it again.`);
    }

    const written = plan.documents.map((document) => ({ document, backup: writeDocument(root, plan, document) }));
    const { commit, obstacle } = await commitFixes(root, plan);
    const others = queue.records.filter((one) => !proposals.includes(one) && (isOpen(one) || one.status === 'retired'));
    const decidedBy = await personAt(root);
    const documents = written.map(({ document, backup }) => {
      const { path, text, fixes } = document;
      const own = proposals.filter(({ finding }) => finding.fix?.path === path);
      const sharing = others.filter((other) => {
        const place = isOpen(other) && other.finding.fix?.path === path && locateFix(text, other);
        return fixes.some((fix) => isDeepStrictEqual(place, fix));
      });
      carryOver(root, others, document);
      for (const healed of [...sharing, ...own]) settleEntry(root, healed, { status: 'applied', decidedBy, commit });
      return { path, backup, ids: [...own, ...sharing].map(({ id }) => id) };
    });
    if (commit) await forgetCommit(root, plan.label);
    return { documents, commit, obstacle };
  });
