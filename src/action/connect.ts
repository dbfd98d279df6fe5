import { HttpClient } from '@actions/http-client';
import type { Config } from '../config/config.ts';
import { UserError } from '../errors.ts';
import type { Repository } from '../github/api.ts';
import { createOctokit } from '../github/client.ts';
import { connectModel } from '../model/connect.ts';
import type { AnswerStore } from '../model/model.ts';
import { runnerIdentity } from './identity.ts';
import type { Job } from './job.ts';

export function repositoryOf({ inputs, env, timeout }: Job, beforeWrite?: () => Promise<void>): Repository {
  const {
    GITHUB_API_URL: apiUrl = 'https://api.github.com',
    GITHUB_GRAPHQL_URL: graphqlUrl = 'https://api.github.com/graphql',
    GITHUB_SERVER_URL: serverUrl = 'https://github.com',
  } = env;
  const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? [];
  if (!owner || !repo)
    throw new UserError('GITHUB_REPOSITORY names no repository. Set it to owner/name, as a runner does.');
  const api = createOctokit({ token: inputs.token, apiUrl, graphqlUrl, fetch: throughProxy, timeout, beforeWrite });
  return { api, name: { owner, repo }, webUrl: `${serverUrl}/${owner}/${repo}` };
}

/** Node's own fetch ignores the runner's `https_proxy` and `no_proxy`. */
export const throughProxy: typeof fetch = (url, init) =>
  fetch(url, { ...init, dispatcher: new HttpClient().getAgentDispatcher(String(url)) } as RequestInit);

export const modelOf = (
  job: Job,
  config: Pick<Config, 'model' | 'maxCostUsd'>,
  answers: AnswerStore,
): ReturnType<typeof connectModel> =>
  connectModel({
    id: job.inputs.model ?? config.model,
    apiKey: job.inputs.apiKey,
    env: job.env,
    timeout: job.timeout,
    identity: runnerIdentity(job),
    fetch: throughProxy,
    maxCostUsd: config.maxCostUsd,
    answers,
  });
