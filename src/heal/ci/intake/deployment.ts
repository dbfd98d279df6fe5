import type { JobDefinition } from '../../../config/workflow.ts';
import type { HealContext } from '../context.ts';
import type { Forge, Job, RepositoryName, WorkflowRun } from '../forge.ts';
import { definitionsOf, familyOf } from './workflow.ts';

const EVENTS = ['release', 'deployment', 'deployment_status', 'registry_package', 'page_build'];
/** Both `./` and `$/` mean the caller's own repository and commit. */
const CALLED = /^(?:[.$]|([\w.-]+)\/([\w.-]+))\/(\.github\/workflows\/[\w.-]+)(?:@(.+))?$/;
const MAX_DEPTH = 4;
const NAME = /(?<![a-z])(?:(?:re)?deploy(?:ments?|s|ing)?|releases?|publish(?:ing)?|promote|rollout)(?![a-z])/i;
const STEP_NAME = /^(?:deploy|publish|release)\b(?! (?:build|mode|test|coverage))/i;
const ACTION = /deploy|release|pypi-publish|npm-publish|gh-pages|changesets\/action/i;
const COMMAND =
  /\b(?:(?:npm|pnpm|yarn|cargo|poetry|uv) publish|(?:docker|gem|nuget) push|twine upload|(?:terraform|kubectl) apply|helm upgrade|pulumi up|gh release|semantic-release|deploy)\b/;

const soundsLikeOne = (name: string): boolean => NAME.test(name.replace(/([a-z])([A-Z])/g, '$1 $2'));

const deploys = ({ id, name, uses, environment, steps }: JobDefinition): boolean =>
  environment !== undefined ||
  [id, familyOf(name ?? ''), uses ?? ''].some(soundsLikeOne) ||
  steps.some((step) => STEP_NAME.test(step.name ?? '') || ACTION.test(step.uses ?? '') || COMMAND.test(step.run ?? ''));

/** Whether a job's `if` plainly keeps it out of this run, as one for `main` alone does on a pull request. */
function isRuledOut({ if: condition = '' }: JobDefinition, run: WorkflowRun): boolean {
  if (/\|\||! ?\(/.test(condition)) return false;
  const isKnownRef = run.event === 'push' || run.event === 'pull_request';
  const ref = run.event === 'push' ? `refs/heads/${run.branch}` : 'refs/pull/';
  return condition
    .replace(/\$\{\{|\}\}|\s/g, '')
    .split('&&')
    .some((term) => {
      const [, key, value = ''] = /^github\.(event_name|ref)=='([^']*)'$/.exec(term) ?? [];
      if (key === 'event_name') return value.toLowerCase() !== run.event;
      if (key === 'ref') return isKnownRef && value.toLowerCase() !== ref.toLowerCase();
      return isKnownRef && term.startsWith("startsWith(github.ref,'refs/tags");
    });
}

/** A re-run takes the jobs that did not pass, and all that depend on them. */
function wouldRun(definitions: JobDefinition[], unfinished: Job[], run: WorkflowRun): JobDefinition[] {
  const found = unfinished.map(({ name }) => definitionsOf(definitions, name));
  // A job whose definition cannot be told may be any of them.
  const reached = new Set(found.flatMap((some) => (some.length > 0 ? some : definitions)));
  for (const { id } of reached) {
    for (const next of definitions) if (next.needs?.includes(id) && !isRuledOut(next, run)) reached.add(next);
  }
  return [...reached];
}

/** Where a calling workflow was read from. */
interface Caller {
  ref: string;
  elsewhere?: RepositoryName;
}

/** Reading the called workflow needs no `deployments` permission. One that cannot be read may do anything. */
async function callsDeployment(forge: Forge, caller: Caller, { uses }: JobDefinition, depth = 1): Promise<boolean> {
  if (uses === undefined) return false;
  const [, owner, repo, path, ref = caller.ref] = CALLED.exec(uses) ?? [];
  if (!path || depth > MAX_DEPTH) return true;
  const elsewhere = owner && repo ? { owner, repo } : caller.elsewhere;
  const called = await forge.code.workflow(path, ref, elsewhere).catch((error: unknown) => {
    if (forge.faultOf(error) !== 'denied') throw error;
  });
  if (!called?.jobs.length || called.jobs.some((job) => !job.isKnown || deploys(job))) return true;
  for (const job of called.jobs) if (await callsDeployment(forge, { ref, elsewhere }, job, depth + 1)) return true;
  return false;
}

/** Why re-running the failed jobs might deploy or release something, if it might. */
export async function deploymentRisk(context: HealContext, run: WorkflowRun): Promise<string | undefined> {
  if (EVENTS.includes(run.event)) return `a ${run.event} event started the run`;
  const definitions = (await context.forge.code.workflow(run.path, run.sha))?.jobs;
  if (!definitions?.length) return 'the workflow file could not be read, so it may deploy or release';
  // In "Test and deploy" the name is explained by one job, and the others are safe. Otherwise any may be the one.
  const isNamedSo = soundsLikeOne(run.path) || soundsLikeOne(run.name ?? '');
  if (isNamedSo && !definitions.some(deploys)) return 'the workflow deploys or releases';
  const jobs = await context.forge.runs.jobs(run.id);
  const unfinished = jobs.filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped');
  const named = unfinished.find(({ name }) => soundsLikeOne(familyOf(name)));
  if (named) return `the job ${named.name} deploys or releases`;
  for (const definition of wouldRun(definitions, unfinished, run)) {
    if (deploys(definition)) return `the job ${definition.id} deploys or releases`;
    if (!definition.isKnown)
      return `the job ${definition.id} has syntax that Driftmend does not know, so it may deploy`;
    if (await callsDeployment(context.forge, { ref: run.sha }, definition)) {
      return `the job ${definition.id} calls a workflow that deploys, or that could not be read`;
    }
  }
  return undefined;
}
