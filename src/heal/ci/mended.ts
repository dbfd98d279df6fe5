import type { HealContext } from './context.ts';
import type { Forge, WorkflowRun } from './forge.ts';
import { latestOn } from './intake/open.ts';
import { allUnmended, type FailedRun, narrow } from './issues.ts';
import { showStatus } from './status.ts';
import { openFixes, withdraw } from './verify/fixes.ts';

async function mends(forge: Forge, run: WorkflowRun, failure: FailedRun): Promise<boolean> {
  if (run.id < failure.runId) return false;
  // A push's run neither merges with the base nor need do all that the nightly one does.
  if (run.event === 'push' && ['pull_request', 'schedule'].includes(failure.event)) return false;
  if (run.sha !== failure.sha) {
    const comparison = await forge.code.compare(failure.sha, run.sha).catch(forge.refusalIn);
    const isNewer = typeof comparison !== 'string' && comparison.isAhead;
    // After a force-push only the branch itself can tell.
    if (!isNewer && (await forge.code.head(failure.branch)) !== run.sha) return false;
  }
  const jobs = await forge.runs.jobs(run.id);
  // A matrix that is skipped is listed under its bare name.
  return !jobs.some(
    ({ name, conclusion }) => conclusion !== 'success' && (name === failure.job || failure.job.startsWith(`${name} (`)),
  );
}

/** A branch that was deleted, or whose pull request was closed, will never be green. */
const isGone = async (forge: Forge, { branch, pull }: FailedRun): Promise<boolean> =>
  !(await forge.code.head(branch)) || (pull !== undefined && !(await forge.pulls.get(pull)).isOpen);

/** Takes a green run, and ends the calls for a person and the fixes of its workflow that no branch needs any more. */
export async function closeMended(context: HealContext, run: WorkflowRun): Promise<void> {
  const { forge, defaultBranch } = context;
  if (run.conclusion !== 'success' || run.fork) return;
  const text = `**Green again** in [this run](${run.url}).`;
  for (const unmended of await allUnmended(context)) {
    const { cause, workflowId, failures } = unmended;
    if (workflowId !== run.workflowId) continue;
    const here = failures.find(({ branch }) => branch === run.branch);
    if (here ? !(await mends(forge, run, here)) : run.branch !== defaultBranch) continue;
    const incident = here && (await latestOn(context, here.branch, cause));
    if (incident?.heal.outcome?.kind === 'escalated' && incident.run.id <= run.id)
      await showStatus(context, incident, text);
    const left: FailedRun[] = [];
    for (const one of failures) if (one !== here && !(await isGone(forge, one))) left.push(one);
    await narrow(context, unmended, left, { text, reason: 'completed' });
  }
  for (const fix of await openFixes(context)) {
    const isHere = fix.workflowId === run.workflowId && fix.failure.branch === run.branch;
    if (isHere && (await mends(forge, run, fix.failure))) await withdraw(context, fix, `${text} This is not needed.`);
  }
}

/** Closes each issue that was left only for a pull request that is now closed. A merged one takes its failure along. */
export async function closeGivenUp(context: HealContext, number: number): Promise<void> {
  const concerned = (await allUnmended(context)).filter(({ failures }) => failures.some(({ pull }) => pull === number));
  if (concerned.length === 0) return;
  const { isOpen, isMerged } = await context.forge.pulls.get(number);
  if (isOpen || isMerged) return;
  const text = `**No longer needed:** #${number} was closed.`;
  for (const unmended of concerned) {
    const left = unmended.failures.filter(({ pull }) => pull !== number);
    await narrow(context, unmended, left, { text, reason: 'not_planned' });
  }
}
