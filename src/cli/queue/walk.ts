import { intro, isCancel, log, outro, select, text } from '@clack/prompts';
import { wrapAnsi } from 'fast-wrap-ansi';
import { readQueue } from '../../drift/local/queue.ts';
import { UserError } from '../../errors.ts';
import { isOpen } from '../../proposals/proposal.ts';
import { entryFile } from '../../proposals/queue/entries.ts';
import { rejectEntry } from '../../proposals/queue/reject.ts';
import { type Entry, isRepair, isRepairId } from '../../proposals/repair.ts';
import { plural } from '../../text/plural.ts';
import { printable } from '../../text/terminal.ts';
import { homeOf } from '../home.ts';
import { changeLines } from './changes.ts';
import { documentFile, edit } from './editor.ts';
import { entryNamed, offerOf } from './offer.ts';
import { viewOf } from './show.ts';

/** A repair that moves sections has a diff of thousands of lines, which is then shown on request. */
const MAX_UNASKED_LINES = 60;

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

async function rejectStep(root: string, entry: Entry): Promise<Step> {
  const reason = await text({
    message: isRepair(entry) ? 'Why not?' : 'Why is it a false alarm?',
    validate: (value) => (value?.trim() ? undefined : 'Give a reason, or press Esc to go back.'),
  });
  if (isCancel(reason)) return 'again';
  await rejectEntry(root, entry, reason.trim());
  log.success(`Rejected ${entry.id}.`);
  return 'next';
}

async function visit(root: string, home: string | undefined, id: string, position: string): Promise<Step> {
  const found = await orRefusal(() => entryNamed(root, id, home));
  // If the entry is not found, its file is damaged or gone.
  const entry = found instanceof UserError ? undefined : found;
  if (entry && !isOpen(entry)) {
    log.info(`${position}  ${id} is ${entry.status} now.`);
    return 'next';
  }
  const offer = found instanceof UserError ? found : await orRefusal(() => offerOf(root, found));
  const isRefused = offer instanceof UserError;
  const changes = isRefused ? (entry && isRepair(entry) ? changeLines(entry) : []) : offer.changes;
  const ofRepair = isRepairId(id);
  const isLong = ofRepair && changes.length > MAX_UNASKED_LINES;
  if (entry) {
    const { title, reasons } = viewOf(entry);
    log.step(
      wrapped([`${position}  ${title}`, ...reasons, ...(isLong || changes.length === 0 ? [] : ['', ...changes])]),
    );
  }
  if (isRefused) warn(offer);

  const document = entry && !isRepair(entry) && !entry.finding.fix ? entry.finding.path : undefined;
  const choice = await select({
    message: 'What now?',
    // Enter alone changes no document.
    initialValue: 'skip',
    options: [
      ...(isRefused ? [] : [{ value: 'approve', label: 'Approve', hint: 'apply it now' }]),
      ...(isLong ? [{ value: 'show', label: 'Show the diff', hint: `${changes.length} lines` }] : []),
      ...(ofRepair ? [] : [{ value: 'edit', label: 'Edit', hint: document ? 'the document' : 'the proposed diff' }]),
      ...(entry
        ? [{ value: 'reject', label: 'Reject', hint: ofRepair ? 'never propose it again' : 'a false alarm' }]
        : []),
      { value: 'skip', label: 'Skip' },
      { value: 'quit', label: 'Quit' },
    ],
  });
  if (choice === 'reject' && entry) return rejectStep(root, entry);
  if (choice === 'approve' && !isRefused) log.success(wrapped(await offer.accept()));
  if (choice === 'show') log.message(wrapped(changes));
  if (choice === 'edit') edit(document ? await documentFile(root, document) : entryFile(root, id));
  if (choice === 'show' || choice === 'edit') return 'again';
  return choice === 'approve' || choice === 'skip' ? 'next' : 'quit';
}

export async function walk(root: string, home: string | undefined, entries: readonly Entry[]): Promise<void> {
  intro(`${plural(entries.length, 'proposal')} waiting`);
  let step: Step = 'next';
  for (const [index, { id }] of entries.entries()) {
    do {
      const result: Step | UserError = await orRefusal(() => visit(root, home, id, `${index + 1}/${entries.length}`));
      if (result instanceof UserError) warn(result);
      step = result instanceof UserError ? 'again' : result;
    } while (step === 'again');
    if (step === 'quit') break;
  }
  const { length } = (await readQueue(root, homeOf(home))).records.filter(isOpen);
  outro(length === 0 ? 'Nothing is waiting.' : `${plural(length, 'proposal')} still waiting.`);
}
