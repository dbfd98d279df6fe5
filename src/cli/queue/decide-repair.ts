import { UserError } from '../../errors.ts';
import { queueRoot, readRepairs } from '../../proposals/queue/queue.ts';
import { applyRepair, rejectRepair, requireApplicable, revertRepair } from '../../proposals/queue/repairs/apply.ts';
import type { RepairEntry } from '../../proposals/queue/repairs/entry.ts';
import { findRepair } from '../../proposals/queue/repairs/store.ts';
import { homeOf } from '../home.ts';
import { confirmed } from './ask.ts';
import type { ApplyOptions } from './decide.ts';
import { isTerminal } from './show.ts';
import { changeLines, madeLines, reasonLines } from './show-repair.ts';

const entryNamed = async (id: string, home: string | undefined): Promise<RepairEntry> =>
  findRepair(await readRepairs(queueRoot('.'), homeOf(home)), id);

/** Only the person's word counts here: the status in a file may be anyone's. */
async function agrees(id: string, question: string, yes: boolean | undefined): Promise<boolean> {
  if (!yes && !isTerminal()) throw new UserError(`${id} needs your consent. Pass --yes, or use a terminal.`);
  if (yes || (await confirmed(question))) return true;
  console.log('Nothing was changed.');
  return false;
}

export async function applyNamed(id: string, { yes, revert, home }: ApplyOptions): Promise<number> {
  const entry = await entryNamed(id, home);
  if (revert) {
    if (entry.status === 'pending' || entry.status === 'retired') throw new UserError(`${id} was never applied.`);
    const files = entry.files.map(({ path, before, after }) => ({ path, before: after, after: before }));
    console.log([...changeLines({ ...entry, files }), ''].join('\n'));
    if (!(await agrees(id, 'Revert it?', yes))) return 1;
    await revertRepair(entry);
    console.log(`Reverted ${id}. The audit will not propose it again.`);
  } else if (entry.status === 'applied') console.log(`${id} is applied already.`);
  else {
    await requireApplicable(entry);
    console.log([...changeLines(entry), '', ...reasonLines(entry), ''].join('\n'));
    if (!(await agrees(id, 'Apply it?', yes))) return 1;
    console.log(madeLines(await applyRepair(entry)).join('\n'));
  }
  return 0;
}

export async function rejectNamed(id: string, reason: string, home: string | undefined): Promise<number> {
  await rejectRepair(await entryNamed(id, home), reason);
  console.log(`Rejected ${id}. The audit will not propose it again.`);
  return 0;
}
