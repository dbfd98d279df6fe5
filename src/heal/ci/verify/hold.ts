import { basename } from 'node:path/posix';
import { CONFIG_PATH } from '../../../config/config.ts';
import type { Fix } from '../../state.ts';
import type { HealContext } from '../context.ts';
import { BRANCH_PREFIX, type Incident } from '../incident.ts';
import { hasConsent } from './consent.ts';
import type { Route, Verification } from './record.ts';
import { canDispatch, chooseRoute } from './route.ts';
import { type Candidate, candidateOf } from './trial.ts';

/** How long a patch waits for a person. */
export const HOLD_DAYS = 7;

const FORK = "Code from a fork is never pushed to this repository. Apply the patch to the fork's branch to try it.";

export const NO_CONSENT = `Model-written code is pushed only with consent. Approve this patch with \`/driftmend verify\` or, to allow every attempt, set \`heal.push: true\` in \`${CONFIG_PATH}\` on the default branch.`;

const conflict = (base: string): string =>
  `The pull request has a merge conflict with \`${base}\`. Resolve it, or apply the patch yourself.`;

function noRoute(
  { startsCi }: HealContext,
  { workflow, run }: Incident,
  { triggers, unfixed = {} }: Verification,
): string {
  const file = basename(workflow.path);
  const allow = `add \`${file}\` to \`heal.dispatch\` in \`${CONFIG_PATH}\` on the default branch, whose copy of the workflow needs that trigger too`;
  const [passing] = Object.entries(unfixed).find(([, ending]) => ending === 'passed') ?? [];
  if (passing) {
    const remedy = canDispatch(triggers) && run.event !== 'pull_request' ? `, or ${allow}` : '';
    return `\`${file}\` passes on \`${passing}\` without any fix, so such a run would prove nothing. Apply the patch yourself${remedy}.`;
  }
  if (!startsCi) {
    const dispatch = canDispatch(triggers)
      ? allow
      : `give it \`on: workflow_dispatch\` and add it to \`heal.dispatch\``;
    return `A push by the workflow's own token starts no CI, and no draft pull request would make \`${file}\` run on this patch. Apply the patch yourself, or ${dispatch}. With a GitHub App's token as \`github-token\`, \`on: push\` to \`${BRANCH_PREFIX}**\` would do too.`;
  }
  const remedy = canDispatch(triggers)
    ? allow
    : `let it run on \`pull_request\`, or on \`push\` to \`${BRANCH_PREFIX}**\`, for the files that the patch changes`;
  return `Nothing that Driftmend may do would make \`${file}\` run on this patch. Apply the patch yourself, or ${remedy}.`;
}

/** The route by which a candidate may be tried now, or what a person must do first. Writes nothing to GitHub. */
export async function clearance(
  context: HealContext,
  incident: Incident,
  verification: Verification,
  fix: Fix,
  candidate: Candidate,
): Promise<Route | { hold: string }> {
  const { pull } = incident;
  if (pull?.fork) return { hold: FORK };
  const routeOf = ({ branch, files }: Candidate): Promise<Route | undefined> =>
    chooseRoute(
      context,
      incident,
      verification,
      branch,
      files.map(([path]) => path),
    );
  const route = await routeOf(candidate);
  // A test is not worth pushing if its fix cannot follow.
  if (!route || (candidate.isTestAlone && !(await routeOf(candidateOf(incident, fix, false))))) {
    return { hold: noRoute(context, incident, verification) };
  }
  if (pull && (await context.forge.pulls.get(pull.number)).hasConflict) return { hold: conflict(pull.base) };
  return (await hasConsent(context, incident, fix)) ? route : { hold: NO_CONSENT };
}
