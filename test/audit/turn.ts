import { auditOnRequest } from '../../app/audit.ts';
import { createOctokit } from '../../src/github/client.ts';
import { readConfig } from '../../src/github/config.ts';
import { connectModel } from '../../src/model/connect.ts';
import { PERMISSIONS } from './action-support.ts';

/** A request that hangs must not be waited for long, and the others need time on a busy machine. */
export const patience = (hangs = false) => ({
  DRIFTMEND_GITHUB_TIMEOUT: hangs ? '0.4' : '4',
  DRIFTMEND_MODEL_TIMEOUT: hangs ? '0.4' : '30',
});

/**
 * One audit of a `withSchedule` world, as the App's task does it but in this process, which costs a tenth of a run of the
 * Action. Gives what it logged, and rejects where the App would try again.
 */
export async function turn({ github, model, answers }, env = patience()) {
  process.env.DRIFTMEND_GITHUB_TIMEOUT = env.DRIFTMEND_GITHUB_TIMEOUT;
  const life = new AbortController();
  const api = createOctokit({
    token: github.token({ permissions: PERMISSIONS }),
    apiUrl: github.url,
    graphqlUrl: `${github.url}/graphql`,
    fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.any([init.signal, life.signal]) }),
  });
  const repository = { api, name: { owner: 'acme', repo: 'widgets' }, webUrl: github.site.web };
  const logged = [];
  try {
    const config = await readConfig(repository);
    const context = {
      ...{ repository, defaultBranch: 'main', login: 'github-actions[bot]', limits: { usdPerDay: 100 } },
      permissions: { contents: 'write', pull_requests: 'write' },
      config: async () => ({ ...config, audit: { ...config.audit, deliver: 'app' } }),
      store: { async get() {}, async put() {} },
      model: (id, maxCostUsd) => connectModel({ id, maxCostUsd, answers, env: { ...model?.env, ...env } }),
      log: (message, { offer, failure, refusal } = {}) =>
        logged.push(...[offer ?? message, failure ?? refusal ?? []].flat()),
    };
    await auditOnRequest(context, github.site.resolve('main'), {});
    return logged;
  } finally {
    // Requests of a run that has died must not meet the next run's faults.
    life.abort();
  }
}
