import { context } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { HttpClient } from '@actions/http-client';
import type { Config } from '../config/config.ts';
import type { Repository } from '../github/api.ts';
import { createOctokit } from '../github/client.ts';
import { connectModel } from '../model/connect.ts';
import type { AnswerStore } from '../model/model.ts';
import { runnerIdentity } from './identity.ts';
import type { Inputs } from './inputs.ts';

export function repositoryOf({ token }: Inputs): Repository {
  const { apiUrl, graphqlUrl, serverUrl, repo: name } = context;
  // The toolkit's fetch goes through the runner's proxy.
  const api = createOctokit({ token, apiUrl, graphqlUrl, fetch: defaults.request?.fetch });
  return { api, name, webUrl: `${serverUrl}/${name.owner}/${name.repo}` };
}

/** Node's own fetch ignores the runner's `https_proxy` and `no_proxy`. */
export const throughProxy: typeof fetch = (url, init) =>
  fetch(url, { ...init, dispatcher: new HttpClient().getAgentDispatcher(String(url)) } as RequestInit);

export const modelOf = (inputs: Inputs, config: Config, answers: AnswerStore): ReturnType<typeof connectModel> =>
  connectModel({
    id: inputs.model ?? config.model,
    apiKey: inputs.apiKey,
    env: process.env,
    identity: runnerIdentity(),
    fetch: throughProxy,
    maxCostUsd: config.maxCostUsd,
    answers,
  });
