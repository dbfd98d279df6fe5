import * as core from '@actions/core';
import { HEAL_WORKFLOW } from '../../config/heal-workflow.ts';
import { grantedLevel, parseWorkflow, type Workflow } from '../../config/workflow.ts';
import { needsPerson } from '../../errors.ts';
import { explained, type Repository } from '../../github/api.ts';
import { configReader } from '../../github/config.ts';
import { readText } from '../../github/contents.ts';
import { githubForge } from '../../github/forge/forge.ts';
import { ACTIONS_BOT, ownAuthors } from '../../github/identity.ts';
import type { BufferedStore } from '../../github/state.ts';
import type { HealContext } from '../../heal/ci/context.ts';
import type { WorkflowRun } from '../../heal/ci/forge.ts';
import { limitsOf, limitVariables, readVariables } from '../../heal/ci/host-limits.ts';
import { TO_HEAL } from '../../heal/ci/permissions.ts';
import { passes } from '../../heal/ci/verify/filters.ts';
import { storedModels } from '../../model/stored-model.ts';
import type { Store } from '../../store.ts';
import { modelOf, repositoryOf } from '../connect.ts';
import type { Job } from '../job.ts';
import { logText } from '../report.ts';

async function readWorkflow(repository: Repository, path: string): Promise<Workflow | undefined> {
  const text = await explained(`read ${path}`, 'contents: write', readText(repository, path));
  return text === undefined ? undefined : parseWorkflow(text, path);
}

/** Whether the run passes the filters of `workflow_run`, which neither a sweep nor a command has been through. */
async function isListed(repository: Repository, own: Workflow | undefined, run: WorkflowRun): Promise<boolean> {
  const { workflows = [], branches, 'branches-ignore': ignored } = own?.on.workflow_run ?? {};
  // With `run-name`, a run is not named after its workflow.
  const file = await readWorkflow(repository, run.path).catch((error: unknown) => {
    if (!needsPerson(error)) throw error;
  });
  return passes((file ?? run).name ?? run.path, workflows) && passes(run.branch ?? '', branches, ignored);
}

/** GitHub does not tell a token what it may do. Where the workflow does not either, a refusal will. */
function ownPermissions(workflow: Workflow | undefined, { env }: Job): HealContext['permissions'] {
  const job = workflow?.jobs.find(({ id }) => id === env.GITHUB_JOB);
  const granted = job && (job.permissions ?? workflow?.permissions);
  if (granted === undefined) return TO_HEAL;
  return Object.fromEntries(Object.keys(TO_HEAL).map((name) => [name, grantedLevel(granted, name.replace('_', '-'))]));
}

/** An answer cost money, so it does not wait for the next flush. */
const unbuffered = (store: BufferedStore): Pick<Store, 'get' | 'put'> => ({
  get: store.get,
  put: (...document) => store.put(...document).then(store.flush),
});

export async function healContextOf(job: Job, store: BufferedStore): Promise<HealContext> {
  const limits = limitsOf(readVariables(limitVariables, job.env, 'Correct that under `env:` in the workflow.'));
  // The steps count on what they have stored being there, should the run end during the write that follows.
  const repository = repositoryOf(job, store.flush);
  const [[login = ACTIONS_BOT], described, own] = await Promise.all([
    ownAuthors(repository.api),
    explained('read the repository', 'contents: write', repository.api.rest.repos.get(repository.name)),
    readWorkflow(repository, HEAL_WORKFLOW),
  ]);
  const log: HealContext['log'] = (message, details) =>
    core.info(logText(details ? `${message} ${JSON.stringify(details)}` : message));
  return {
    host: 'workflow',
    forge: githubForge(repository, { store, login, log }),
    defaultBranch: described.data.default_branch,
    login,
    permissions: login === ACTIONS_BOT ? ownPermissions(own, job) : TO_HEAL,
    startsCi: login !== ACTIONS_BOT,
    isChosen: (run) => isListed(repository, own, run),
    // The author is looking at the pull request already.
    sparesIssues: true,
    // A thread starts no job: its event would run the pull request's own copy of the workflow, with the key.
    sweepsThreads: true,
    config: configReader(repository),
    store,
    limits,
    model: storedModels(unbuffered(store), ({ id, maxCostUsd, answers }) =>
      modelOf(job, { model: id, maxCostUsd }, answers),
    ),
    log,
  };
}
