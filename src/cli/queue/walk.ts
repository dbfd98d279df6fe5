import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { intro, isCancel, log, outro, select, text } from '@clack/prompts';
import { wrapAnsi } from 'fast-wrap-ansi';
import { isOpen, type Proposal } from '../../confirm/proposal.ts';
import { UserError } from '../../errors.ts';
import { type ApplyPlan, applyPlan, planApply } from '../../local/apply.ts';
import { entryFile, findEntry } from '../../local/entries.ts';
import { openProject } from '../../local/project.ts';
import { readQueue } from '../../local/queue.ts';
import { rejectEntry } from '../../local/reject.ts';
import { plural } from '../../text/plural.ts';
import { colors, printable } from '../output.ts';
import { faultLines, inline, outcomeLines, placeOf, planLines, verdictOf } from './show.ts';

/** `again` shows the same entry once more. */
type Step = 'next' | 'again' | 'quit';

/** Long lines would otherwise run under the bar on the left. Their rest is indented past a diff's signs. */
function wrapped(lines: readonly string[]): string {
  const width = Math.max(20, (process.stdout.columns || 80) - 8);
  const wrap = (line: string): string => wrapAnsi(line, width, { hard: true, trim: false }).replaceAll('\n', '\n    ');
  return lines.map(wrap).join('\n');
}

/** A refusal ends one step, not the walk. */
async function orRefusal<Result>(work: () => Promise<Result>): Promise<Result | UserError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

const warn = ({ message }: UserError): void => log.warn(wrapped([printable(message)]));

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

async function reject(root: string, id: string): Promise<Step> {
  const reason = await text({
    message: 'Why is it a false alarm?',
    validate: (value) => (value?.trim() ? undefined : 'Give a reason, or press Esc to go back.'),
  });
  if (isCancel(reason)) return 'again';
  await rejectEntry(root, id, reason.trim());
  log.success(`Rejected ${id}.`);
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
  if (choice === 'reject') return reject(root, id);
  return choice === 'skip' ? 'next' : 'quit';
}

/** An entry may name any path, and only a file of the project is opened for it. */
async function documentFile(root: string, path: string): Promise<string> {
  if ((await openProject(root)).snapshot.entries.get(path) === 'file') return join(root, path);
  throw new UserError(`${path} is not a plain file of this project. Mend it yourself.`);
}

export async function walk(root: string, proposals: readonly Proposal[]): Promise<void> {
  intro(`${plural(proposals.length, 'proposal')} waiting`);
  let step: Step = 'next';
  for (const [index, { id }] of proposals.entries()) {
    do {
      const result: Step | UserError = await orRefusal(() => visit(root, id, `${index + 1}/${proposals.length}`));
      if (result instanceof UserError) warn(result);
      step = result instanceof UserError ? 'again' : result;
    } while (step === 'again');
    if (step === 'quit') break;
  }
  const { length } = (await readQueue(root)).records.filter(isOpen);
  outro(length === 0 ? 'Nothing is waiting.' : `${plural(length, 'proposal')} still waiting.`);
}
