import type { HealContext } from '../context.ts';
import { isFailure, unlessGone, type WorkflowRun } from '../forge.ts';
import { causeOf, type Failure, findingsOf } from './failures.ts';
import type { Origin } from './origin.ts';

const RECENT_RUNS = 30;

export const baseOf = ({ defaultBranch }: HealContext, { branch, pull }: Origin): string | undefined =>
  pull?.base ?? (branch === defaultBranch ? undefined : defaultBranch);

/** The base branch's runs of the same workflow that can explain a failure. */
export interface BaseRuns {
  /** The newest that has a result. */
  latest?: WorkflowRun;
  /** The base's last run before the failing one began. The base may have been mended since. */
  tested?: WorkflowRun;
  /** Whether a result is still to come that could tell more. */
  isPending: boolean;
  /** Whether a run newer than `latest` is under way. */
  isMoving: boolean;
}

const isRunning = (run?: WorkflowRun): boolean => run?.status === 'queued' || run?.status === 'in_progress';

export async function baseRuns({ forge }: HealContext, run: WorkflowRun, branch: string): Promise<BaseRuns> {
  const listed = await unlessGone(forge, forge.runs.ofBranch(run.workflowId, branch, RECENT_RUNS));
  // A fork's branch may have the same name.
  const runs = (listed ?? [])
    .filter((one) => !one.fork && one.conclusion !== 'cancelled' && one.conclusion !== 'skipped')
    .sort((a, b) => b.id - a.id);
  const tested = runs.find(({ id }) => id < run.id);
  // Later pushes are not waited for: on a busy branch that would never end.
  const awaited = tested ?? runs.at(-1);
  return {
    latest: runs.find(({ status }) => status === 'completed'),
    tested,
    isPending: isRunning(awaited),
    isMoving: isRunning(runs[0]),
  };
}

export async function failureIn(
  context: HealContext,
  run: WorkflowRun | undefined,
  cause: string,
): Promise<Failure | undefined> {
  if (!run || !isFailure(run)) return undefined;
  return (await findingsOf(context, run)).failures.find(({ triage }) => causeOf(run.path, triage) === cause);
}

/** Whether the base branch has the failure, or a run of it that is under way may yet show that. */
export async function mayBeInherited(
  context: HealContext,
  run: WorkflowRun,
  origin: Origin,
  cause: string,
): Promise<boolean> {
  const branch = baseOf(context, origin);
  if (branch === undefined) return false;
  const { latest, tested, isPending } = await baseRuns(context, run, branch);
  return isPending || Boolean((await failureIn(context, latest, cause)) ?? (await failureIn(context, tested, cause)));
}
