import { obeyComment } from './commands.ts';
import type { HealContext, Signal } from './context.ts';
import { unlessGone, type WorkflowRun } from './forge.ts';
import { BRANCH_PREFIX, findIncident, type Incident, openIncidents, saveIncident } from './incident.ts';
import { deferredRuns, undefer } from './intake/deferred.ts';
import { describePull } from './intake/origin.ts';
import { retakeRun, takeRun } from './intake/run.ts';
import { UNMENDED } from './issues.ts';
import { closeGivenUp } from './mended.ts';
import { sweep } from './sweep.ts';
import { OPEN_FIX, withdrawWith } from './verify/fixes.ts';
import { workOn } from './work.ts';

const KIND = 'pause';
const MAX_STEPS = 40;
const MAX_TURN_MS = 20_000;
const MAX_BACKOFF_SECONDS = 3600;

/** The kinds of document that wait for a green run, after their incident has ended. */
export const AWAITING_GREEN = [UNMENDED, OPEN_FIX];

/** When a piece of work is next due. One without a pause is due now. */
interface Pause {
  key: string;
  until: number;
  failures: number;
}

interface Work {
  key: string;
  /** Gives the seconds until the next step, or nothing after the last. */
  step(): Promise<number | undefined>;
}

const deferredKey = (runId: number): string => `run-${runId}`;

/** Ends the wait of the incidents that a signal concerns. The others would only spend requests. */
async function wake(context: HealContext, concerns: (incident: Incident) => boolean): Promise<void> {
  for (const { id } of (await openIncidents(context)).filter(concerns)) await context.store.delete(KIND, id);
}

const runIfThere = ({ forge }: HealContext, runId: number): Promise<WorkflowRun | undefined> =>
  unlessGone(forge, forge.runs.get(runId));

async function noteRun(context: HealContext, run: WorkflowRun): Promise<void> {
  await takeRun(context, run);
  await wake(context, ({ id, sha }) => sha === run.sha || !!run.branch?.startsWith(BRANCH_PREFIX + id));
  if (run.status !== 'completed' || run.event.startsWith('pull_request')) return;
  for (const { runId } of await deferredRuns(context)) await context.store.delete(KIND, deferredKey(runId));
}

/** A branch can fail before its pull request is opened. */
async function notePull(context: HealContext, number: number): Promise<void> {
  const { forge, defaultBranch } = context;
  const loose = (await openIncidents(context)).filter(
    ({ pull, branch, heal }) => !pull && !heal.outcome && branch !== defaultBranch,
  );
  if (loose.length > 0) {
    const data = await forge.pulls.get(number);
    const isOwnAndOpen = data.isOpen && !data.isFromFork;
    for (const incident of loose.filter(({ branch }) => isOwnAndOpen && branch === data.branch)) {
      await saveIncident(context, { ...incident, pull: await describePull(context, data) });
    }
  }
  await wake(context, ({ pull }) => pull?.number === number);
}

/** Turns a signal into incidents, or wakes those that it concerns. Safe to repeat, and in any order. */
export async function noteSignal(context: HealContext, signal: Signal): Promise<void> {
  switch (signal.kind) {
    case 'run': {
      const run = await runIfThere(context, signal.runId);
      return run && noteRun(context, run);
    }
    case 'branch':
      // The default branch holds the configuration, which any incident may be waiting for.
      return wake(context, ({ branch, pull }) => [branch, pull?.base, context.defaultBranch].includes(signal.branch));
    case 'pull':
      await closeGivenUp(context, signal.number);
      await withdrawWith(context, signal.number);
      return notePull(context, signal.number);
    case 'comment':
      await obeyComment(context, signal.number, signal.commentId);
      return wake(context, () => true);
    case 'sweep':
      if (await sweep(context, (run) => noteRun(context, run))) await wake(context, () => true);
  }
}

async function allWork(context: HealContext): Promise<Work[]> {
  const incidents = (await openIncidents(context)).map(({ id }) => ({
    key: id,
    async step(): Promise<number | undefined> {
      // Read afresh: another's step may have changed it.
      const incident = await findIncident(context, id);
      return incident && workOn(context, incident);
    },
  }));
  const runs = (await deferredRuns(context)).map(({ runId }) => ({
    key: deferredKey(runId),
    async step(): Promise<number | undefined> {
      const run = await runIfThere(context, runId);
      if (!run) await undefer(context, runId);
      return !run || (await retakeRun(context, run)) ? undefined : context.limits.pollSeconds;
    },
  }));
  return [...incidents, ...runs];
}

async function takeStep(context: HealContext, { key, step }: Work, failures: number): Promise<void> {
  const pause = (seconds: number, failures: number): Promise<void> =>
    context.store.put(KIND, key, { key, until: Date.now() + seconds * 1000, failures } satisfies Pause);
  try {
    const seconds = await step();
    await (seconds === undefined ? context.store.delete(KIND, key) : pause(seconds, 0));
  } catch (error) {
    // Every other incident would meet the same limit, or the same dead token.
    const fault = context.forge.faultOf(error);
    if (fault === 'rate-limited' || fault === 'signed-out') throw error;
    const seconds = Math.min(context.limits.pollSeconds * 2 ** failures, MAX_BACKOFF_SECONDS);
    context.log('A step failed and will be tried again', { incident: key, seconds, err: error });
    await pause(seconds, failures + 1);
  }
}

/** Takes steps for a bounded time, always on what has waited longest. Gives the seconds until the next is due. */
export async function workIncidents(context: HealContext): Promise<number | undefined> {
  const deadline = Date.now() + MAX_TURN_MS;
  for (let steps = 0; ; ) {
    const pauses = new Map((await context.store.list<Pause>(KIND)).map((pause) => [pause.key, pause]));
    const dueAt = ({ key }: Work): number => pauses.get(key)?.until ?? 0;
    const queue = (await allWork(context)).sort((a, b) => dueAt(a) - dueAt(b));
    // A run's own signal can end its wait, and a crash can come between an incident's end and its pause's.
    for (const key of pauses.keys()) if (!queue.some((work) => work.key === key)) await context.store.delete(KIND, key);
    if (!queue[0]) return undefined;
    const now = Date.now();
    if (dueAt(queue[0]) > now) return (dueAt(queue[0]) - now) / 1000;
    for (const work of queue.filter((one) => dueAt(one) <= now)) {
      if (steps++ >= MAX_STEPS || Date.now() > deadline) return 0;
      await takeStep(context, work, pauses.get(work.key)?.failures ?? 0);
    }
  }
}
