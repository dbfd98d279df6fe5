import { statusOf } from '../../../github/api.ts';
import { branchHead } from '../../../github/commit.ts';
import { mayWrite } from '../../../github/people.ts';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import type { WorkflowRun } from '../runs.ts';
import { getPull } from '../verify/pulls.ts';

const OURS = 'driftmend/';
/** Events that anyone can cause, and whose runs are listed under a branch that is not theirs. */
const OPEN_EVENT =
  /^(?:issues|issue_comment|(?:discussion|pull_request_review)(?:_comment)?|workflow_run|watch|fork|gollum)$/;

/** Where a commit is the head. */
export type Origin = Pick<Incident, 'branch' | 'sha' | 'pull'>;

interface PullFacts {
  number: number;
  user: { login: string } | null;
  head: { repo: { full_name: string } | null };
  base: { ref: string; repo: { full_name: string } };
}

export const isFromFork = (run: WorkflowRun): boolean => run.head_repository?.id !== run.repository.id;

export const isOnOurBranch = (run: WorkflowRun): boolean =>
  !isFromFork(run) && (run.head_branch?.startsWith(OURS) ?? false);

/** Runs whose failure is never healed. GitHub's own, such as Dependabot's updates, have no workflow file. */
export const isOutOfScope = (run: WorkflowRun): boolean =>
  isOnOurBranch(run) ||
  run.event === 'merge_group' ||
  (run.head_branch?.startsWith('gh-readonly-queue/') ?? true) ||
  !run.path.startsWith('.github/workflows/') ||
  /\/driftmend[^/]*$/i.test(run.path);

export async function describePull({ repository }: HealContext, pull: PullFacts): Promise<Incident['pull']> {
  const fork = pull.head.repo?.full_name !== pull.base.repo.full_name;
  // Proposing one of the repository's own branches takes no write access.
  const stranger = !(pull.user && (await mayWrite(repository, pull.user.login)));
  return { number: pull.number, base: pull.base.ref, fork, stranger };
}

const isStrangersDoing = async ({ repository }: HealContext, { event, actor }: WorkflowRun): Promise<boolean> =>
  OPEN_EVENT.test(event) && actor?.type === 'User' && !(await mayWrite(repository, actor.login));

/** Nothing for a tag, a closed pull request, a commit that its branch has left behind, or what a stranger set off. */
export async function originOf(context: HealContext, run: WorkflowRun): Promise<Origin | undefined> {
  const { api, name } = context.repository;
  const { head_branch: branch, head_sha: sha } = run;
  const fork = isFromFork(run);
  if (!branch || (!fork && (await branchHead(context.repository, branch)) !== sha)) return undefined;
  if (await isStrangersDoing(context, run)) return undefined;
  const isForPull = run.event.startsWith('pull_request');
  if (!fork && !isForPull && branch === context.defaultBranch) return { branch, sha };
  // `run.pull_requests` is empty for a fork.
  const head = `${fork ? run.head_repository?.owner.login : name.owner}:${branch}`;
  const { data } = await api.rest.pulls.list({ ...name, state: 'open', head, per_page: 100 });
  const pulls = data.filter((pull) => pull.head.ref === branch && (!fork || pull.head.sha === sha));
  const pull = pulls.find(({ number }) => run.pull_requests?.some((one) => one.number === number)) ?? pulls[0];
  if (pull) return { branch, sha, pull: await describePull(context, pull) };
  return fork || isForPull ? undefined : { branch, sha };
}

/** Whether we made the commit, or it merges a pull request of ours. Squashing and rebasing keep the author. */
export async function isOurCommit({ repository, login }: HealContext, run: WorkflowRun): Promise<boolean> {
  if (run.actor?.login === login || run.head_commit?.author?.name === login) return true;
  const [subject = ''] = (run.head_commit?.message ?? '').split('\n');
  const number = /^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$/.exec(subject)?.slice(1).find(Boolean);
  if (number === undefined) return /^Merge (?:remote-tracking )?branch '(?:[\w.-]+\/)?driftmend\/heal\//.test(subject);
  try {
    return (await getPull(repository, Number(number))).user.login === login;
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}
