import { isDenied, statusOf } from '../../api.ts';
import type { HealContext } from '../context.ts';
import { type Job, jobsOf, type WorkflowRun } from '../runs.ts';
import { definitionsOf, familyOf, type JobDefinition, readJobDefinitions } from './workflow.ts';

const EVENTS = ['release', 'deployment', 'deployment_status', 'registry_package', 'page_build'];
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
  const ref = run.event === 'push' ? `refs/heads/${run.head_branch}` : 'refs/pull/';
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
  const reached = new Set(unfinished.flatMap(({ name }) => definitionsOf(definitions, name)));
  for (const { id } of reached) {
    for (const next of definitions) if (next.needs.includes(id) && !isRuledOut(next, run)) reached.add(next);
  }
  return [...reached];
}

async function callsDeployment({ repository }: HealContext, { uses }: JobDefinition, sha: string): Promise<boolean> {
  if (!uses?.startsWith('./')) return false;
  return (await readJobDefinitions(repository, uses.slice(2), sha))?.some(deploys) ?? true;
}

/** A workflow from another repository can name an environment too. Only the deployment that it made shows that. */
async function madeDeployment({ repository }: HealContext, run: WorkflowRun): Promise<boolean> {
  const { api, name } = repository;
  try {
    const { data } = await api.rest.repos.listDeployments({ ...name, sha: run.head_sha, per_page: 100 });
    // Hosting services deploy every commit by themselves.
    return data.some(
      ({ created_at, performed_via_github_app: app }) =>
        (!app || app.slug === 'github-actions') && created_at >= run.created_at && created_at <= run.updated_at,
    );
  } catch (error) {
    if (isDenied(error) || statusOf(error) === 404) return false;
    throw error;
  }
}

/** Why re-running the failed jobs might deploy or release something, if it might. */
export async function deploymentRisk(context: HealContext, run: WorkflowRun): Promise<string | undefined> {
  if (EVENTS.includes(run.event)) return `a ${run.event} event started the run`;
  const definitions = await readJobDefinitions(context.repository, run.path, run.head_sha);
  if (!definitions) return 'the workflow file could not be read, so it may deploy or release';
  // In "Test and deploy" the name is explained by one job, and the others are safe. Otherwise any may be the one.
  const isNamedSo = soundsLikeOne(run.path) || soundsLikeOne(run.name ?? '');
  if (isNamedSo && !definitions.some(deploys)) return 'the workflow deploys or releases';
  const jobs = await jobsOf(context.repository, run.id);
  const unfinished = jobs.filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped');
  const named = unfinished.find(({ name }) => soundsLikeOne(familyOf(name)));
  if (named) return `the job ${named.name} deploys or releases`;
  const again = wouldRun(definitions, unfinished, run);
  for (const definition of again) {
    if (deploys(definition) || (await callsDeployment(context, definition, run.head_sha))) {
      return `the job ${definition.id} deploys or releases`;
    }
  }
  const isOpaque = again.some(({ uses }) => uses !== undefined) || again.length === 0;
  return isOpaque && (await madeDeployment(context, run)) ? 'the run made a deployment' : undefined;
}
