import type { HealContext } from '../context.ts';
import { FIXERS_BRANCH, isFixersCommit } from '../fixers/trailer.ts';
import { type ListedPull, unlessGone, type WorkflowRun } from '../forge.ts';
import type { Incident } from '../incident.ts';

const OURS = 'driftmend/';
/** Events that anyone can cause, and whose runs are listed under a branch that is not theirs. */
const OPEN_EVENT =
  /^(?:issues|issue_comment|(?:discussion|pull_request_review)(?:_comment)?|workflow_run|watch|fork|gollum)$/;

/** A commit, with the branch or pull request whose head it is. */
export type Origin = Pick<Incident, 'branch' | 'sha' | 'pull'>;

const isOnOurBranch = (run: WorkflowRun): boolean => !run.fork && (run.branch?.startsWith(OURS) ?? false);

export const isOurWorkflow = (path: string): boolean => /\/driftmend[^/]*$/i.test(path);

/** Runs whose failure is never healed. GitHub's own, such as Dependabot's updates, have no workflow file. */
export const isOutOfScope = (run: WorkflowRun): boolean =>
  isOnOurBranch(run) ||
  run.event === 'merge_group' ||
  (run.branch?.startsWith('gh-readonly-queue/') ?? true) ||
  !run.path.startsWith('.github/workflows/') ||
  isOurWorkflow(run.path);

export async function describePull({ forge }: HealContext, pull: ListedPull): Promise<Incident['pull']> {
  // Proposing one of the repository's own branches takes no write access.
  const stranger = !(pull.author && (await forge.mayWrite(pull.author)));
  return { number: pull.number, base: pull.base, fork: pull.isFromFork, stranger };
}

const isStrangersDoing = async ({ forge }: HealContext, { event, actor }: WorkflowRun): Promise<boolean> =>
  OPEN_EVENT.test(event) && actor?.isPerson === true && !(await forge.mayWrite(actor.login));

/**
 * Nothing for a run that the team left out, a tag, a closed pull request, a commit that its branch has left behind, or
 * what a stranger set off.
 */
export async function originOf(context: HealContext, run: WorkflowRun): Promise<Origin | undefined> {
  const { branch, sha, fork } = run;
  if ((await context.isChosen?.(run)) === false) return undefined;
  if (!branch || (!fork && (await context.forge.code.head(branch)) !== sha)) return undefined;
  if (await isStrangersDoing(context, run)) return undefined;
  const isForPull = run.event.startsWith('pull_request');
  if (!fork && !isForPull && branch === context.defaultBranch) return { branch, sha };
  const pulls = (await context.forge.pulls.from(branch, 'open', fork)).filter((pull) => !fork || pull.sha === sha);
  const pull = pulls.find(({ number }) => run.pulls.includes(number)) ?? pulls[0];
  if (pull) return { branch, sha, pull: await describePull(context, pull) };
  return fork || isForPull ? undefined : { branch, sha };
}

/** Whether we made the commit, or it merges a pull request of ours. Squashing and rebasing keep the author. */
export async function isOurCommit({ forge, login, host }: HealContext, run: WorkflowRun): Promise<boolean> {
  // It only ran the project's own tools, so a failure that shows after it is the author's.
  if (isFixersCommit(run)) return false;
  // A workflow's account also does other work, such as releases, so its name alone shows nothing.
  const isShared = host === 'workflow';
  const isByUs = run.actor?.login === login || run.commit.author === login;
  if (isByUs && (!isShared || /^Confidence: /m.test(run.commit.message))) return true;
  const [subject = ''] = run.commit.message.split('\n');
  const number = /^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$/.exec(subject)?.slice(1).find(Boolean);
  if (number === undefined) return /^Merge (?:remote-tracking )?branch '(?:[\w.-]+\/)?driftmend\/heal\//.test(subject);
  const pull = await unlessGone(forge, forge.pulls.get(Number(number)));
  return pull?.author === login && !pull.branch.endsWith(FIXERS_BRANCH) && (!isShared || pull.branch.startsWith(OURS));
}
