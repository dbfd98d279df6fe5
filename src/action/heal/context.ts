import * as core from '@actions/core';
import { HEAL_WORKFLOW } from '../../config/heal-workflow.ts';
import { grantedLevel, parseWorkflow } from '../../config/workflow.ts';
import { explained, type Repository } from '../../github/api.ts';
import { configReader } from '../../github/config.ts';
import { readText } from '../../github/contents.ts';
import { githubForge } from '../../github/forge/forge.ts';
import { ACTIONS_BOT, ownAuthors } from '../../github/identity.ts';
import type { BufferedStore } from '../../github/state.ts';
import type { HealContext } from '../../heal/ci/context.ts';
import { limitsOf, limitVariables, readVariables } from '../../heal/ci/host-limits.ts';
import { TO_HEAL } from '../../heal/ci/permissions.ts';
import { storedModels } from '../../model/stored-model.ts';
import type { Store } from '../../store.ts';
import { modelOf, repositoryOf } from '../connect.ts';
import type { Job } from '../job.ts';
import { logText } from '../report.ts';

/** GitHub does not tell a token what it may do. Where the workflow does not either, a refusal will. */
async function ownPermissions(repository: Repository, { env }: Job): Promise<HealContext['permissions']> {
  const text = await explained(`read ${HEAL_WORKFLOW}`, 'contents: write', readText(repository, HEAL_WORKFLOW));
  const workflow = text === undefined ? undefined : parseWorkflow(text, HEAL_WORKFLOW);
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
  const [[login = ACTIONS_BOT], described] = await Promise.all([
    ownAuthors(repository.api),
    explained('read the repository', 'contents: write', repository.api.rest.repos.get(repository.name)),
  ]);
  const log: HealContext['log'] = (message, details) =>
    core.info(logText(details ? `${message} ${JSON.stringify(details)}` : message));
  return {
    host: 'workflow',
    forge: githubForge(repository, { store, login, log }),
    defaultBranch: described.data.default_branch,
    login,
    permissions: login === ACTIONS_BOT ? await ownPermissions(repository, job) : TO_HEAL,
    startsCi: login !== ACTIONS_BOT,
    config: configReader(repository),
    store,
    limits,
    model: storedModels(unbuffered(store), ({ id, maxCostUsd, answers }) =>
      modelOf(job, { model: id, maxCostUsd }, answers),
    ),
    log,
  };
}
