import { requireScope } from '../../audit/local/scope.ts';
import { readQueue } from '../../drift/local/queue.ts';
import { UserError } from '../../errors.ts';
import type { Io } from '../../io.ts';
import { isByModel } from '../../proposals/finding.ts';
import { isOpen } from '../../proposals/proposal.ts';
import { planApply } from '../../proposals/queue/apply-plan.ts';
import { queueRoot } from '../../proposals/queue/queue.ts';
import { rejectEntry } from '../../proposals/queue/reject.ts';
import { revertRepair, undone } from '../../proposals/queue/repairs/apply.ts';
import { type Entry, isRepair, isRepairId, type RepairProposal } from '../../proposals/repair.ts';
import { stopIfRefused } from '../../repo/top-level.ts';
import { plural } from '../../text/plural.ts';
import { colors } from '../../text/terminal.ts';
import { homeOf } from '../home.ts';
import { confirmed } from './ask.ts';
import { attendToBacklog } from './backlog.ts';
import { changeLines } from './changes.ts';
import { entryNamed, offerOf, offerOfPlan } from './offer.ts';
import { inline, isTerminal, outdatedLine, viewOf, warnOfDamage } from './show.ts';

export interface ApplyOptions {
  all?: boolean;
  yes?: boolean;
  revert?: boolean;
  home?: string;
}

/** A person approves a finding in its file. The status of a repair only says how far applying it got. */
async function agrees(entries: readonly Entry[], question: string, yes: boolean | undefined, io: Io): Promise<boolean> {
  const entry = entries.find((one) => isRepair(one) || one.status !== 'approved');
  if (yes || !entry) return true;
  if (!isTerminal()) {
    const need = isRepair(entry)
      ? 'needs your consent. Pass --yes'
      : 'is not approved. Pass --yes, set `status: approved` in its file';
    throw new UserError(`${entry.id} ${need}, or use a terminal.`);
  }
  if (await confirmed(question)) return true;
  io.print('Nothing was changed.');
  return false;
}

async function revert(entry: RepairProposal, yes: boolean | undefined, io: Io): Promise<number> {
  io.print([...changeLines(undone(entry)), ''].join('\n'));
  if (!(await agrees([entry], 'Revert it?', yes, io))) return 1;
  await revertRepair(entry, requireScope);
  io.print(`Reverted ${entry.id}. The audit will not propose it again.`);
  return 0;
}

/** Gives 1 if a fix was left out. An audit's repair is never committed, so it is no part of this. */
async function applyAll(root: string, { yes, home }: ApplyOptions, io: Io): Promise<number> {
  const { records, damaged } = await readQueue(root, homeOf(home));
  warnOfDamage(damaged, io);
  attendToBacklog(root, { insist: false }, io);
  const waiting = records.filter(isOpen);
  const fixable = waiting.flatMap((entry) => (!isRepair(entry) && entry.finding.fix ? entry : []));
  // Where two clash, the one that a person has approved is taken.
  fixable.sort((a, b) => Number(b.status === 'approved') - Number(a.status === 'approved'));
  const plan = await planApply(root, fixable);
  const proposals = plan.taken.map(({ proposal }) => proposal);
  const unfixable = waiting.filter((entry) => !isRepair(entry) && !entry.finding.fix).length;
  // Told last, since a fix may outdate a repair.
  const rest = (): string[] => [
    ...plan.leftOut.map(({ id, reason }) => colors.yellow(inline(`Left out ${id}: ${reason}`))),
    ...waiting.filter(isRepair).map((one) => {
      const outdated = outdatedLine(one);
      return `Left out an audit's repair${outdated ? `. ${outdated}` : `: \`driftmend apply ${one.id}\` makes it.`}`;
    }),
    ...(unfixable > 0 ? [`No fix is known for ${plural(unfixable, 'proposal')}. Next: \`driftmend queue\`.`] : []),
  ];
  if (proposals.length === 0) {
    const none = 'No proposal is waiting. `driftmend check --queue` looks for new ones.';
    io.print(waiting.length > 0 ? ['Nothing was applied.', ...rest()].join('\n') : none);
  } else {
    const { changes, accept } = offerOfPlan(root, plan);
    // A rule's fix explains itself in the diff.
    const byModel = proposals.filter(({ finding }) => isByModel(finding)).map(viewOf);
    io.print([...byModel.flatMap(({ title, reasons }) => [title, ...reasons, '']), ...changes, ''].join('\n'));
    if (!(await agrees(proposals, `Apply ${plural(proposals.length, 'proposal')}?`, yes, io))) return 1;
    io.print([...(await accept()), ...rest()].join('\n'));
  }
  return plan.leftOut.length + damaged.length > 0 ? 1 : 0;
}

export async function apply(id: string | undefined, options: ApplyOptions, io: Io): Promise<number> {
  if ((id === undefined) === !options.all)
    throw new UserError('Name one entry, or pass --all for every fix. `driftmend queue` lists the entries.');
  if (id === 'all') throw new UserError('To make every fix, run `driftmend apply --all`.');
  const root = queueRoot('.');
  await stopIfRefused(root);
  if (id === undefined) return applyAll(root, options, io);
  if (options.revert && !isRepairId(id))
    throw new UserError("--revert undoes an audit's repair. Undo a fix's commit with git revert.");
  const entry = await entryNamed(root, id, options.home);
  if (options.revert && isRepair(entry)) return revert(entry, options.yes, io);
  if (entry.status === 'applied') {
    io.print(`${id} is applied already.`);
    return 0;
  }
  const { changes, accept } = await offerOf(root, entry);
  const { reasons } = viewOf(entry);
  // A repair's diff may be long, and would push its reasons off the screen.
  const shown = isRepair(entry) ? [...changes, '', ...reasons] : [...reasons, '', ...changes];
  io.print([...shown, ''].join('\n'));
  if (!(await agrees([entry], 'Apply it?', options.yes, io))) return 1;
  io.print((await accept()).join('\n'));
  return 0;
}

export async function reject(id: string, { reason, home }: { reason: string; home?: string }, io: Io): Promise<number> {
  if (reason.trim() === '') throw new UserError('--reason is empty. Say why this is a false alarm.');
  const root = queueRoot('.');
  await stopIfRefused(root);
  const entry = await rejectEntry(root, await entryNamed(root, id, home), reason.trim());
  const effect = isRepair(entry)
    ? 'The audit will not propose it again.'
    : 'It will not be raised again while its passages are unchanged.';
  io.print(`Rejected ${id}. ${effect}`);
  return 0;
}
