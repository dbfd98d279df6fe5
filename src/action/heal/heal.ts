import * as core from '@actions/core';
import { HEAL_WORKFLOW } from '../../config/heal-workflow.ts';
import { UserError } from '../../errors.ts';
import { explained } from '../../github/api.ts';
import { type BufferedStore, openState } from '../../github/state.ts';
import type { HealContext, Signal } from '../../heal/ci/context.ts';
import { sweepsFrom } from '../../heal/ci/sweep.ts';
import { openWork, watchedPulls } from '../../heal/ci/turn.ts';
import { plural } from '../../text/plural.ts';
import { repositoryOf } from '../connect.ts';
import { type Job, workflowPath } from '../job.ts';
import { healContextOf } from './context.ts';
import { startShift } from './shift.ts';

/** A schedule or a person's dispatch stands in for the pushes and pull requests that the workflow never hears of. */
async function signalsOf({ payload: { workflow_run, issue, comment } }: Job, context: HealContext): Promise<Signal[]> {
  if (workflow_run) return [{ kind: 'run', runId: workflow_run.id }];
  if (issue && comment) {
    const { number } = issue;
    const command: Signal = { kind: 'comment', number, commentId: comment.id };
    return issue.pull_request ? [{ kind: 'pull', number }, command] : [command];
  }
  const pulls = (await watchedPulls(context)).map((number): Signal => ({ kind: 'pull', number }));
  return [...pulls, { kind: 'branch', branch: context.defaultBranch }];
}

/** The first run's sweeps look back to its own event, and leave alone what is older. */
async function beginSweeps(store: BufferedStore, { payload }: Job): Promise<void> {
  const since = (payload.workflow_run ?? payload.comment)?.created_at;
  const { kind, key, value } = sweepsFrom(since ? Date.parse(since) : Date.now());
  if (await store.get(kind, key)) return;
  await store.put(kind, key, value);
  await store.flush();
}

/** `mode: heal`. Whatever it leaves undone, any later run takes up. */
export async function heal(job: Job): Promise<0> {
  const path = workflowPath(job) ?? HEAL_WORKFLOW;
  if (path !== HEAL_WORKFLOW) {
    throw new UserError(`Move \`mode: heal\` to ${HEAL_WORKFLOW}. By that name, the App knows to leave healing to it.`);
  }
  const store = await openState(repositoryOf(job));
  await beginSweeps(store, job);
  const context = await healContextOf(job, store);
  const shift = startShift(context);

  async function work(): Promise<void> {
    try {
      for (const signal of await signalsOf(job, context)) await shift.note(signal);
      // GitHub drops a run that waits for its turn when another comes, and that one's event with it.
      await shift.note({ kind: 'sweep' });
      // No model is paid with a token that cannot store its answer.
      await store.flush();
      await shift.work(job.inputs.waitMinutes * 60);
    } finally {
      await store.flush();
    }
    if (shift.errors.length > 0) throw shift.errors[0];
  }
  await explained('finish healing', 'actions: write', work());
  const { length } = await openWork(context);
  core.info(length > 0 ? `Left for a later run: ${plural(length, 'failure')}.` : 'Nothing is left to do.');
  return 0;
}
