import type { Repository } from '../../github/api.ts';
import { branchHead } from '../../github/commit.ts';
import type { HealContext } from './context.ts';
import { allUnmended, type FailedRun, narrow } from './issues.ts';
import { refusalIn } from './permissions.ts';
import { jobsOf, type WorkflowRun } from './runs.ts';
import { openFixes, withdraw } from './verify/fixes.ts';
import { getPull } from './verify/pulls.ts';

async function mends(repository: Repository, run: WorkflowRun, failure: FailedRun): Promise<boolean> {
  if (run.id < failure.runId) return false;
  // A push's run neither merges with the base nor need do all that the nightly one does.
  if (run.event === 'push' && ['pull_request', 'schedule'].includes(failure.event)) return false;
  if (run.head_sha !== failure.sha) {
    const request = { ...repository.name, basehead: `${failure.sha}...${run.head_sha}`, per_page: 1 };
    const comparison = await repository.api.rest.repos.compareCommitsWithBasehead(request).catch(refusalIn);
    const isNewer = typeof comparison !== 'string' && comparison.data.status === 'ahead';
    // After a force-push only the branch itself can tell.
    if (!isNewer && (await branchHead(repository, failure.branch)) !== run.head_sha) return false;
  }
  const jobs = await jobsOf(repository, run.id);
  // A matrix that is skipped is listed under its bare name.
  return !jobs.some(
    ({ name, conclusion }) => conclusion !== 'success' && (name === failure.job || failure.job.startsWith(`${name} (`)),
  );
}

/** A branch that was deleted, or whose pull request was closed, will never be green. */
const isGone = async (repository: Repository, { branch, pull }: FailedRun): Promise<boolean> =>
  !(await branchHead(repository, branch)) || (pull !== undefined && (await getPull(repository, pull)).state !== 'open');

/** Takes a green run, and closes the issues and fixes of its workflow that no branch needs any more. */
export async function closeMended(context: HealContext, run: WorkflowRun): Promise<void> {
  const { repository, defaultBranch } = context;
  if (run.conclusion !== 'success' || run.head_repository?.id !== run.repository.id) return;
  const text = `**Green again** in [this run](${run.html_url}).`;
  for (const unmended of await allUnmended(context)) {
    const { workflowId, failures } = unmended;
    if (workflowId !== run.workflow_id) continue;
    const here = failures.find(({ branch }) => branch === run.head_branch);
    if (here ? !(await mends(repository, run, here)) : run.head_branch !== defaultBranch) continue;
    const left: FailedRun[] = [];
    for (const one of failures) if (one !== here && !(await isGone(repository, one))) left.push(one);
    await narrow(context, unmended, left, { text, reason: 'completed' });
  }
  for (const fix of await openFixes(context)) {
    const isHere = fix.workflowId === run.workflow_id && fix.failure.branch === run.head_branch;
    if (isHere && (await mends(repository, run, fix.failure)))
      await withdraw(context, fix, `${text} This is not needed.`);
  }
}

/** Closes each issue that was left only for a pull request that is now closed. A merged one takes its failure along. */
export async function closeGivenUp(context: HealContext, number: number): Promise<void> {
  const concerned = (await allUnmended(context)).filter(({ failures }) => failures.some(({ pull }) => pull === number));
  if (concerned.length === 0) return;
  const { state, merged } = await getPull(context.repository, number);
  if (state === 'open' || merged) return;
  const text = `**No longer needed:** #${number} was closed.`;
  for (const unmended of concerned) {
    const left = unmended.failures.filter(({ pull }) => pull !== number);
    await narrow(context, unmended, left, { text, reason: 'not_planned' });
  }
}
