import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { intro, log, outro, select } from '@clack/prompts';
import { UserError } from '../../errors.ts';
import { openProject } from '../../local/project.ts';
import { isOpen, type Proposal } from '../../proposals/proposal.ts';
import { type ApplyPlan, applyPlan, planApply } from '../../proposals/queue/apply.ts';
import { entryFile, findEntry } from '../../proposals/queue/entries.ts';
import { readQueue, readRepairs } from '../../proposals/queue/queue.ts';
import { rejectEntry } from '../../proposals/queue/reject.ts';
import type { RepairEntry } from '../../proposals/queue/repairs/entry.ts';
import { plural } from '../../text/plural.ts';
import { colors } from '../../text/terminal.ts';
import { faultLines, inline, outcomeLines, placeOf, planLines, verdictOf } from './show.ts';
import { orRefusal, rejectStep, type Step, warn, wrapped } from './step.ts';
import { visitRepair } from './walk-repair.ts';

function edit(file: string): Step {
  const isWindows = process.platform === 'win32';
  const editor = process.env.VISUAL || process.env.EDITOR || (isWindows ? 'notepad' : 'vi');
  // The setting may hold arguments, so a shell reads it. The file's name stays out of the command.
  const command = `${editor} "${isWindows ? '%DRIFTMEND_FILE%' : '$DRIFTMEND_FILE'}"`;
  const { status } = spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DRIFTMEND_FILE: file },
  });
  if (status !== 0) log.warn(inline(`${editor} failed. Set VISUAL or EDITOR to your editor.`));
  return 'again';
}

async function approve(root: string, plan: ApplyPlan): Promise<Step> {
  log.success(wrapped(outcomeLines(plan, await applyPlan(root, plan))));
  return 'next';
}

async function visit(root: string, id: string, position: string): Promise<Step> {
  const proposal = await orRefusal(async () => findEntry(await readQueue(root), id));
  const isDamaged = proposal instanceof UserError;
  if (!isDamaged && !isOpen(proposal)) {
    log.info(`${position}  ${id} is ${proposal.status} now.`);
    return 'next';
  }
  const plan = isDamaged ? proposal : await orRefusal(() => planApply(root, proposal));
  const isRefused = plan instanceof UserError;
  if (!isDamaged) {
    const { rule } = proposal.finding;
    const title = [position, colors.bold(placeOf(proposal)), verdictOf(proposal), colors.dim(`${rule}  ${id}`)];
    log.step(wrapped([title.join('  '), ...faultLines(proposal), ...(isRefused ? [] : ['', ...planLines(plan)])]));
  }
  if (isRefused) warn(plan);

  const editing = isDamaged || proposal.finding.fix ? undefined : proposal.finding.path;
  const choice = await select({
    message: 'What now?',
    // Enter alone changes no document.
    initialValue: 'skip',
    options: [
      ...(isRefused ? [] : [{ value: 'approve', label: 'Approve', hint: 'apply it now' }]),
      { value: 'edit', label: 'Edit', hint: editing ? 'the document' : 'the proposed diff' },
      ...(isDamaged ? [] : [{ value: 'reject', label: 'Reject', hint: 'a false alarm' }]),
      { value: 'skip', label: 'Skip' },
      { value: 'quit', label: 'Quit' },
    ],
  });
  if (choice === 'approve' && !isRefused) return approve(root, plan);
  if (choice === 'edit') return edit(editing ? await documentFile(root, editing) : entryFile(root, id));
  if (choice === 'reject') return rejectStep(id, 'Why is it a false alarm?', (reason) => rejectEntry(root, id, reason));
  return choice === 'skip' ? 'next' : 'quit';
}

/** An entry may name any path, and only a file of the project is opened for it. */
async function documentFile(root: string, path: string): Promise<string> {
  if ((await openProject(root)).snapshot.entries.get(path) === 'file') return join(root, path);
  throw new UserError(`${path} is not a plain file of this project. Mend it yourself.`);
}

export async function walk(root: string, home: string, entries: readonly (Proposal | RepairEntry)[]): Promise<void> {
  intro(`${plural(entries.length, 'proposal')} waiting`);
  let step: Step = 'next';
  for (const [index, entry] of entries.entries()) {
    const position = `${index + 1}/${entries.length}`;
    do {
      const result: Step | UserError = await orRefusal(() =>
        'repairs' in entry ? visitRepair(entry, position) : visit(root, entry.id, position),
      );
      if (result instanceof UserError) warn(result);
      step = result instanceof UserError ? 'again' : result;
    } while (step === 'again');
    if (step === 'quit') break;
  }
  const [proposals, repairs] = await Promise.all([readQueue(root), readRepairs(root, home)]);
  const { length } = [...proposals.records, ...repairs.records].filter(isOpen);
  outro(length === 0 ? 'Nothing is waiting.' : `${plural(length, 'proposal')} still waiting.`);
}
