import { paragraphs } from '../../../text/markdown.ts';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import { type FailedRun, failedRunOf } from '../issues.ts';
import { clear } from './clean-up.ts';
import { deliveryOf } from './deliver.ts';
import type { Pushed } from './pulls.ts';

export const OPEN_FIX = 'open-fix';
const KEEP_DAYS = 90;

/** A delivered fix whose pull request is open. */
interface OpenFix extends Pushed {
  number: number;
  incident: string;
  cause: string;
  workflowId: number;
  failure: FailedRun;
}

export const openFixes = ({ store }: HealContext): Promise<OpenFix[]> => store.list<OpenFix>(OPEN_FIX);

/** Deletes a fix's branch. Its pull request, if still open, closes with `why` on top. */
export async function withdraw(context: HealContext, fix: OpenFix, why: string): Promise<void> {
  const { isOpen, body } = await context.forge.pulls.get(fix.number);
  const closing = isOpen ? { number: fix.number, body: paragraphs(why, body) } : undefined;
  await clear(context, fix.incident, fix, closing);
  await context.store.delete(OPEN_FIX, String(fix.number));
}

/** Remembers a delivered fix, and withdraws the one for the same failure on an earlier commit. */
export async function noteDelivered(context: HealContext, incident: Incident): Promise<void> {
  const { id, cause, branch, workflow, fixPull } = incident;
  const delivery = await deliveryOf(context, incident);
  if (!fixPull || !delivery) return;
  const { number } = fixPull;
  const fix: OpenFix = {
    ...delivery,
    number,
    incident: id,
    cause,
    workflowId: workflow.id,
    failure: failedRunOf(incident),
  };
  await context.store.put(OPEN_FIX, String(number), fix, KEEP_DAYS);
  for (const other of await openFixes(context)) {
    const isReplaced = other.number < number && other.cause === cause && other.failure.branch === branch;
    if (isReplaced) await withdraw(context, other, `**Replaced by #${number}.**`);
  }
}

/** Clears up after a pull request that is closed: a fix, or one that a fix was meant for. */
export async function withdrawWith(context: HealContext, number: number): Promise<void> {
  const concerned = (await openFixes(context)).filter((fix) => fix.number === number || fix.failure.pull === number);
  if (concerned.length === 0 || (await context.forge.pulls.get(number)).isOpen) return;
  for (const fix of concerned) await withdraw(context, fix, `**No longer needed:** #${number} was closed.`);
}
