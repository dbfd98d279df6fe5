import { basename } from 'node:path/posix';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import { isFailure, runsOf } from '../runs.ts';
import { passes } from './filters.ts';
import { type Route, saveVerification, type Verification } from './record.ts';
import { readTriggers, type Trigger, type Triggers } from './triggers.ts';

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
  { repository: { api, name }, defaultBranch }: HealContext,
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
    const basehead = `${base}...${sha}`;
    const { files = [] } = (await api.rest.repos.compareCommitsWithBasehead({ ...name, basehead, per_page: 1 })).data;
    const changed = files.map(({ filename }) => filename);
    if (onPaths(trigger, changed)) return base;
  }
  return undefined;
}

/** Reads what the failing commit settles for good, once. */
async function learn(context: HealContext, incident: Incident, verification: Verification): Promise<Triggers> {
  if (verification.triggers) return verification.triggers;
  const { repository } = context;
  const { workflow, sha, pull, run } = incident;
  // A pull request also runs the workflows that only its base has.
  const triggers: Triggers = (await readTriggers(repository, workflow.path, sha)) ?? {
    pull_request: pull && (await readTriggers(repository, workflow.path, pull.base))?.pull_request,
  };
  if (run.event === 'pull_request' && triggers.push) {
    const runs = await runsOf(repository, sha);
    const pushed = runs.find(({ event, workflow_id }) => event === 'push' && workflow_id === workflow.id);
    if (pushed?.conclusion === 'success') verification.onPush = 'passed';
    else if (pushed && isFailure(pushed)) verification.onPush = 'failed';
  }
  verification.triggers = triggers;
  await saveVerification(context, incident, verification);
  return triggers;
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
  const byPush = runsOnPush(triggers, branch, paths);
  if (byPush && (incident.run.event !== 'pull_request' || verification.onPush === 'failed')) return { event: 'push' };
  const base = await draftBase(context, incident, triggers.pull_request, paths);
  if (base !== undefined) return { event: 'pull_request', base };
  // What fails only when merged with the base would pass without any fix.
  if (verification.onPush === 'passed') return undefined;
  if (byPush) return { event: 'push' };
  const { path } = incident.workflow;
  if (!canDispatch(triggers) || !(await context.config()).heal.dispatch.includes(basename(path))) return undefined;
  // GitHub dispatches only what the default branch's file allows too.
  const usual = await readTriggers(context.repository, path, context.defaultBranch);
  return usual?.workflow_dispatch ? { event: 'workflow_dispatch' } : undefined;
}
