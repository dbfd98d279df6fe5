import { basename } from 'node:path/posix';
import type { Trigger } from '../../../config/workflow.ts';
import type { HealContext } from '../context.ts';
import { isFailure, type WorkflowRun } from '../forge.ts';
import type { Incident } from '../incident.ts';
import { passes } from './filters.ts';
import { type Ending, type Route, saveVerification, type Verification } from './record.ts';
import { readTriggers, type Triggers } from './triggers.ts';

const onBranch = (trigger: Trigger, branch: string): boolean =>
  passes(branch, trigger.branches, trigger['branches-ignore']);

const onPaths = (trigger: Trigger, paths: readonly string[]): boolean =>
  paths.some((path) => passes(path, trigger.paths, trigger['paths-ignore']));

function runsOnPush({ push }: Triggers, branch: string, paths: readonly string[]): boolean {
  if (!push) return false;
  const isForTagsAlone = (push.tags || push['tags-ignore']) && !push.branches && !push['branches-ignore'];
  return !isForTagsAlone && onBranch(push, branch) && onPaths(push, paths);
}

/** We have no values to give, so every required input needs a default. */
export const canDispatch = ({ workflow_dispatch: dispatch }: Triggers = {}): boolean =>
  dispatch !== undefined &&
  Object.values(dispatch.inputs ?? {}).every((input) => input?.required !== true || input.default !== undefined);

async function draftBase(
  { forge, defaultBranch }: HealContext,
  { pull, branch, sha, run }: Incident,
  trigger: Trigger | undefined,
  paths: readonly string[],
): Promise<string | undefined> {
  if (!trigger || (trigger.types && !trigger.types.includes('opened'))) return undefined;
  // The failed run tested the merge with this base, and its paths started that run.
  if (pull && run.event === 'pull_request') return pull.base;
  for (const base of new Set([branch, pull?.base ?? defaultBranch, defaultBranch])) {
    if (!onBranch(trigger, base)) continue;
    if (onPaths(trigger, paths)) return base;
    if (base === branch) continue;
    if (onPaths(trigger, (await forge.code.compare(base, sha)).paths)) return base;
  }
  return undefined;
}

async function endingIn({ forge }: HealContext, incident: Incident, run: WorkflowRun): Promise<Ending | undefined> {
  const jobs = (await forge.runs.jobs(run.id)).filter((job) => incident.jobs.some(({ name }) => name === job.name));
  if (jobs.some(isFailure)) return 'failed';
  if (jobs.length > 0 && jobs.every(({ conclusion }) => conclusion === 'success')) return 'passed';
  return run.conclusion === 'success' || run.conclusion === 'skipped' ? 'skipped' : undefined;
}

/** Reads, once, the facts that depend only on the failing commit. */
async function learn(context: HealContext, incident: Incident, verification: Verification): Promise<Triggers> {
  if (verification.triggers) return verification.triggers;
  const { forge } = context;
  const { workflow, sha, pull, run } = incident;
  // A pull request also runs the workflows that only its base has.
  const triggers: Triggers = (await readTriggers(forge, workflow.path, sha)) ?? {
    pull_request: pull && (await readTriggers(forge, workflow.path, pull.base))?.pull_request,
  };
  const events = (['push', 'pull_request'] as const).filter((event) => event !== run.event && triggers[event]);
  const runs = events.length > 0 ? await forge.runs.ofCommit(sha) : [];
  for (const event of events) {
    const other = runs.find((one) => one.event === event && one.workflowId === workflow.id);
    if (other) verification.unfixed = { ...verification.unfixed, [event]: await endingIn(context, incident, other) };
  }
  verification.triggers = triggers;
  await saveVerification(context, incident, verification);
  return triggers;
}

async function mayDispatch(context: HealContext, { workflow }: Incident, triggers: Triggers): Promise<boolean> {
  const { path } = workflow;
  if (!canDispatch(triggers) || !(await context.config()).heal.dispatch.includes(basename(path))) return false;
  // GitHub dispatches only what the default branch's file allows too.
  return (await readTriggers(context.forge, path, context.defaultBranch))?.workflow_dispatch !== undefined;
}

/** The quietest way to make the failed workflow run on `branch`, whose one commit changes `paths`. */
export async function chooseRoute(
  context: HealContext,
  incident: Incident,
  verification: Verification,
  branch: string,
  paths: readonly string[],
): Promise<Route | undefined> {
  const triggers = await learn(context, incident, verification);
  const { unfixed = {} } = verification;
  const isOfTheMerge = incident.run.event === 'pull_request';
  // A run that passes or is skipped without any fix says nothing of one.
  const canTell = (ending: Ending | undefined): boolean => ending === undefined || ending === 'failed';
  const byPush = context.startsCi && canTell(unfixed.push) && runsOnPush(triggers, branch, paths);
  const failsUnmerged = !isOfTheMerge || unfixed.push === 'failed';
  if (byPush && failsUnmerged) return { event: 'push' };
  // Where a draft would wait for a person's approval, a dispatch is quieter.
  if (!context.startsCi && failsUnmerged && (await mayDispatch(context, incident, triggers))) {
    return { event: 'workflow_dispatch' };
  }
  const mayDraft = isOfTheMerge || (canTell(unfixed.pull_request) && unfixed.push !== 'passed');
  const base = mayDraft ? await draftBase(context, incident, triggers.pull_request, paths) : undefined;
  if (base !== undefined) return { event: 'pull_request', base };
  if (byPush) return { event: 'push' };
  // A dispatch would not merge with the base either.
  if (isOfTheMerge && unfixed.push === 'passed') return undefined;
  return (await mayDispatch(context, incident, triggers)) ? { event: 'workflow_dispatch' } : undefined;
}
