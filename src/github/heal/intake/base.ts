import { statusOf } from '../../api.ts';
import type { HealContext } from '../context.ts';
import { type Incident, saveIncident } from '../incident.ts';
import { isFailure, type WorkflowRun } from '../runs.ts';
import { causeOf, findingsOf } from './failures.ts';
import { isFromFork, type Origin } from './origin.ts';

const RECENT_RUNS = 30;

export const baseOf = ({ defaultBranch }: HealContext, { branch, pull }: Origin): string | undefined =>
  pull?.base ?? (branch === defaultBranch ? undefined : defaultBranch);

/** The base branch's runs of the same workflow that can explain a failure. */
export interface BaseRuns {
  /** The newest that has a result. */
  latest?: WorkflowRun;
  /** That of the base as it was when the run began, which may since have been mended. */
  tested?: WorkflowRun;
  /** Whether a result is still to come that could tell more. */
  isPending: boolean;
}

export async function baseRuns({ repository }: HealContext, run: WorkflowRun, branch: string): Promise<BaseRuns> {
  const query = { ...repository.name, workflow_id: run.workflow_id, branch, per_page: RECENT_RUNS };
  const listed = await repository.api.rest.actions.listWorkflowRuns(query).catch((error: unknown) => {
    if (statusOf(error) !== 404) throw error;
  });
  // A fork's branch may have the same name.
  const runs = (listed?.data.workflow_runs ?? [])
    .filter((one) => !isFromFork(one) && one.conclusion !== 'cancelled' && one.conclusion !== 'skipped')
    .sort((a, b) => Number(b.id) - Number(a.id));
  const tested = runs.find(({ id }) => id < run.id);
  // Later pushes are not waited for: on a busy branch that would never end.
  const awaited = tested ?? runs.at(-1);
  return {
    latest: runs.find(({ status }) => status === 'completed'),
    tested,
    isPending: awaited?.status === 'queued' || awaited?.status === 'in_progress',
  };
}

export async function failsWith(context: HealContext, run: WorkflowRun | undefined, cause: string): Promise<boolean> {
  if (!run || !isFailure(run)) return false;
  return (await findingsOf(context, run)).failures.some(({ triage }) => causeOf(run.path, triage) === cause);
}

/** Notes on the base branch's incident that a run fails with it. One that has ended is opened to say so. */
export async function join(context: HealContext, base: Incident, run: WorkflowRun, { pull }: Origin): Promise<void> {
  const isNews = pull !== undefined && !base.alsoFailing.includes(pull.number);
  if (!isNews && base.heal.concluded) return;
  if (isNews) base.alsoFailing = [...base.alsoFailing, pull.number].sort((a, b) => a - b);
  base.alsoFailingRuns = [...new Set([...(base.alsoFailingRuns ?? []), run.id])];
  if (base.issue && base.heal.outcome?.kind === 'escalated') base.heal = { ...base.heal, concluded: false };
  await saveIncident(context, base);
}
