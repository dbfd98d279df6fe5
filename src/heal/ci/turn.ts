// All that a host calls to heal. Nothing here waits or tries again: a step says when the next is due, or throws.
import { obeyComment } from './commands.ts';
import type { HealContext, Signal } from './context.ts';
import { unlessGone, type WorkflowRun } from './forge.ts';
import { BRANCH_PREFIX, type Incident, openIncidents, saveIncident } from './incident.ts';
import { deferredRuns, undefer } from './intake/deferred.ts';
import { describePull } from './intake/origin.ts';
import { retakeRun, takeRun } from './intake/run.ts';
import { allUnmended, UNMENDED } from './issues.ts';
import { closeGivenUp } from './mended.ts';
import { sweep } from './sweep.ts';
import { OPEN_FIX, openFixes, withdrawWith } from './verify/fixes.ts';
import { workOn } from './work.ts';

/** The kinds of document that wait for a green run, after their incident has ended. */
export const AWAITING_GREEN = [UNMENDED, OPEN_FIX];

/** Something open, on which a host takes steps until it ends. */
export type Work = { kind: 'incident'; id: string } | { kind: 'deferred-run'; runId: number };

const incidentWork = async (context: HealContext, concerns = (_: Incident) => true): Promise<Work[]> =>
  (await openIncidents(context)).filter(concerns).map(({ id }) => ({ kind: 'incident', id }));

const deferredWork = async (context: HealContext): Promise<Work[]> =>
  (await deferredRuns(context)).map(({ runId }) => ({ kind: 'deferred-run', runId }));

/** Any signal or step can add to this or end some of it, even one that throws. New work is due at once. */
export const openWork = async (context: HealContext): Promise<Work[]> => [
  ...(await incidentWork(context)),
  ...(await deferredWork(context)),
];

/** A branch can fail before its pull request is opened. */
const withoutPull = async (context: HealContext): Promise<Incident[]> =>
  (await openIncidents(context)).filter(
    ({ pull, branch, heal }) => !pull && !heal.outcome && branch !== context.defaultBranch,
  );

/**
 * The pull requests whose opening concerns an incident, or whose closing would end an issue or a fix. A host that hears
 * of neither asks about these.
 */
export async function watchedPulls(context: HealContext): Promise<number[]> {
  const opened: number[] = [];
  for (const branch of new Set((await withoutPull(context)).map((incident) => incident.branch)))
    opened.push(...(await context.forge.pulls.from(branch, 'open')).map(({ number }) => number));
  const ofIssues = (await allUnmended(context)).flatMap(({ failures }) => failures.map(({ pull }) => pull));
  const ofFixes = (await openFixes(context)).flatMap(({ number, failure }) => [number, failure.pull]);
  return [...new Set([...opened, ...ofIssues, ...ofFixes])].filter((number) => number !== undefined);
}

const runIfThere = ({ forge }: HealContext, runId: number): Promise<WorkflowRun | undefined> =>
  unlessGone(forge, forge.runs.get(runId));

async function noteRun(context: HealContext, run: WorkflowRun): Promise<Work[]> {
  await takeRun(context, run);
  const concerns = ({ id, sha }: Incident): boolean => sha === run.sha || !!run.branch?.startsWith(BRANCH_PREFIX + id);
  const mayBeOfBase = run.status === 'completed' && !run.event.startsWith('pull_request');
  return [...(await incidentWork(context, concerns)), ...(mayBeOfBase ? await deferredWork(context) : [])];
}

async function notePull(context: HealContext, number: number): Promise<Work[]> {
  const loose = await withoutPull(context);
  if (loose.length > 0) {
    const data = await context.forge.pulls.get(number);
    const isOwnAndOpen = data.isOpen && !data.isFromFork;
    for (const incident of loose.filter(({ branch }) => isOwnAndOpen && branch === data.branch)) {
      await saveIncident(context, { ...incident, pull: await describePull(context, data) });
    }
  }
  return incidentWork(context, ({ pull }) => pull?.number === number);
}

/**
 * Turns a signal into incidents, and gives the work whose wait it ends. Any other would only spend requests.
 * Safe to repeat, and in any order.
 */
export async function noteSignal(context: HealContext, signal: Signal): Promise<Work[]> {
  switch (signal.kind) {
    case 'run': {
      const run = await runIfThere(context, signal.runId);
      return run ? noteRun(context, run) : [];
    }
    case 'branch':
      // The default branch holds the configuration, which any incident may be waiting for.
      return incidentWork(context, ({ branch, pull }) =>
        [branch, pull?.base, context.defaultBranch].includes(signal.branch),
      );
    case 'pull':
      await closeGivenUp(context, signal.number);
      await withdrawWith(context, signal.number);
      return notePull(context, signal.number);
    case 'comment':
      await obeyComment(context, signal);
      return incidentWork(context);
    case 'sweep': {
      const due: Work[] = [];
      const hasObeyed = await sweep(context, async (run) => void due.push(...(await noteRun(context, run))));
      return hasObeyed ? [...due, ...(await incidentWork(context))] : due;
    }
  }
}

/** Gives the seconds until the next step is due, or nothing once the work has ended. Safe to repeat. */
export async function takeStep(context: HealContext, work: Work): Promise<number | undefined> {
  if (work.kind === 'incident') {
    const incident = (await openIncidents(context)).find(({ id }) => id === work.id);
    return incident && workOn(context, incident);
  }
  if (!(await deferredRuns(context)).some(({ runId }) => runId === work.runId)) return undefined;
  const run = await runIfThere(context, work.runId);
  if (!run) await undefer(context, work.runId);
  return !run || (await retakeRun(context, run)) ? undefined : context.limits.pollSeconds;
}
