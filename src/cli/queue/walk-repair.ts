import { log, select } from '@clack/prompts';
import { UserError } from '../../errors.ts';
import { applyRepair, rejectRepair, requireApplicable } from '../../proposals/queue/repairs/apply.ts';
import type { RepairEntry } from '../../proposals/queue/repairs/entry.ts';
import { colors } from '../../text/terminal.ts';
import { inline } from './show.ts';
import { changeLines, madeLines, reasonLines, targetOf } from './show-repair.ts';
import { orRefusal, rejectStep, type Step, warn, wrapped } from './step.ts';

/** Moved sections make a diff of thousands of lines, which is then shown on request. */
const MAX_UNASKED_LINES = 60;

export async function visitRepair(entry: RepairEntry, position: string): Promise<Step> {
  const refusal = await orRefusal(() => requireApplicable(entry));
  const changes = changeLines(entry);
  const isLong = changes.length > MAX_UNASKED_LINES;
  const title = [position, colors.bold(inline(targetOf(entry))), colors.dim(entry.id)].join('  ');
  log.step(wrapped([title, ...reasonLines(entry), ...(isLong ? [] : ['', ...changes])]));
  if (refusal instanceof UserError) warn(refusal);

  const choice = await select({
    message: 'What now?',
    initialValue: 'skip',
    options: [
      ...(refusal ? [] : [{ value: 'approve', label: 'Approve', hint: 'apply it now' }]),
      ...(isLong ? [{ value: 'show', label: 'Show the diff', hint: `${changes.length} lines` }] : []),
      { value: 'reject', label: 'Reject', hint: 'never propose it again' },
      { value: 'skip', label: 'Skip' },
      { value: 'quit', label: 'Quit' },
    ],
  });
  if (choice === 'reject') return rejectStep(entry.id, 'Why not?', (reason) => rejectRepair(entry, reason));
  if (choice === 'show') {
    log.message(wrapped(changes));
    return 'again';
  }
  if (choice === 'approve') log.success(wrapped(madeLines(await applyRepair(entry))));
  return choice === 'approve' || choice === 'skip' ? 'next' : 'quit';
}
