import { redact } from '../../../text/redact.ts';
import { commitMessage } from '../../message.ts';
import type { Files, Fix } from '../../state.ts';
import type { HealContext } from '../context.ts';
import { BRANCH_PREFIX, type Incident } from '../incident.ts';
import { secondsSince } from '../time.ts';
import { patchDigest } from './consent.ts';
import { findPull } from './pulls.ts';
import type { Trial } from './record.ts';

/** What a trial is to hold. */
export interface Candidate {
  branch: string;
  files: Files;
  isTestAlone: boolean;
}

/** The fix, or with `isTestAlone` only its new test. The digest keeps apart the attempts of an incident that is opened again. */
export function candidateOf({ id, heal }: Incident, fix: Fix, isTestAlone: boolean): Candidate {
  const branch = `${BRANCH_PREFIX}${id}/attempt-${heal.attempts.length}-${patchDigest(fix).slice(0, 7)}`;
  return isTestAlone && fix.test
    ? { branch: `${branch}-test`, files: fix.test.files, isTestAlone }
    : { branch, files: fix.files, isTestAlone: false };
}

export async function commitCandidate(
  { forge }: HealContext,
  { sha, heal }: Incident,
  { files, isTestAlone }: Candidate,
): Promise<string> {
  const message = isTestAlone ? 'test: add a test that fails\n' : commitMessage({ runs: {}, ...heal.attempts.at(-1) });
  return forge.code.commit(sha, new Map(files), await redact(message));
}

const DRAFT = {
  // Some repositories check the form of a title, and a wrong one would fail the attempt.
  title: 'chore: try a fix in CI (do not merge)',
  body: 'This draft only makes CI run on an attempt at a fix. It needs no review, and Driftmend will close it.',
  draft: true,
};

/** A dispatch leaves no trace until its run appears, so one that may have been sent gets time to show. */
async function dispatch(
  { forge, limits }: HealContext,
  { workflow }: Incident,
  trial: Trial,
  save: () => Promise<void>,
): Promise<boolean> {
  if (trial.dispatchedAt !== undefined) {
    const runs = await forge.runs.ofCommit(trial.commit);
    if (runs.some((run) => run.event === 'workflow_dispatch' && run.workflowId === workflow.id)) return true;
    if (secondsSince(trial.dispatchedAt) < limits.startSeconds) return false;
  }
  trial.dispatchedAt = Date.now();
  await save();
  await forge.runs.dispatch(workflow.id, trial.branch);
  return true;
}

/** Pushes a trial and does what its route needs. `isRepeat`: an earlier turn may have done any part of that. */
export async function startTrial(
  context: HealContext,
  incident: Incident,
  trial: Trial,
  isRepeat: boolean,
  save: () => Promise<void>,
): Promise<'started' | 'taken' | 'unsure'> {
  const { branch, commit, route } = trial;
  if (!(await context.forge.code.createBranch(branch, commit))) return 'taken';
  if (route.event === 'pull_request') {
    const earlier = isRepeat ? await findPull(context, trial) : undefined;
    trial.draft = (earlier ?? (await context.forge.pulls.open({ ...DRAFT, head: branch, base: route.base }))).number;
  }
  if (route.event === 'workflow_dispatch' && !(await dispatch(context, incident, trial, save))) return 'unsure';
  trial.startedAt = Date.now();
  await save();
  return 'started';
}
