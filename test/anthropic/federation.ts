import { once } from 'node:events';
import http from 'node:http';

const REQUEST_TOKEN = 'dummy-runner-token';
const AUDIENCE = 'https://api.anthropic.com';
const OAUTH = 'oauth-2025-04-20';
const RULE = { federation_rule_id: 'fdrl_dummy', organization_id: 'org-dummy', service_account_id: 'svac_dummy' };

const send = (response, status, body) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
const betas = (headers) => headers['anthropic-beta']?.split(',') ?? [];

/**
 * Both halves of keyless sign-in: the runner's endpoint for identity tokens, and the exchange, which
 * `startAnthropic(script, { federation })` serves. An identity token is good for one exchange, as if the job were long.
 * `lifetime` is an access token's, in seconds. `answer` and `runnerAnswer` fail each half with a status; `'hang'` too.
 */
export async function startFederation({ lifetime = 3600, answer, runnerAnswer } = {}) {
  const identityTokens = [];
  const accessTokens = [];
  const unspent = new Set();
  const live = new Set();

  function issue(audience = AUDIENCE) {
    const token = `dummy-identity-${identityTokens.length}`;
    identityTokens.push(token);
    if (audience === AUDIENCE) unspent.add(token);
    return token;
  }

  const runner = http.createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    if (request.method !== 'GET' || pathname !== '/token' || !searchParams.has('api-version')) send(response, 404, {});
    else if (request.headers.authorization !== `Bearer ${REQUEST_TOKEN}`) send(response, 401, {});
    else if (runnerAnswer) send(response, runnerAnswer, { message: 'scripted failure' });
    else send(response, 200, { value: issue(searchParams.get('audience')) });
  });
  await once(runner.listen(0, '127.0.0.1'), 'listening');

  function exchange({ method, headers }, { grant_type, assertion, ...rule }, response) {
    const isGrant = method === 'POST' && grant_type === 'urn:ietf:params:oauth:grant-type:jwt-bearer';
    if (!isGrant || ![OAUTH, 'oidc-federation-2026-04-01'].every((beta) => betas(headers).includes(beta))) {
      return send(response, 400, { error: 'invalid_request' });
    }
    if (answer === 'hang') return;
    const fits = Object.keys({ ...RULE, ...rule }).every((key) => rule[key] === RULE[key]);
    // A denial never says why.
    if (answer || !fits || !unspent.delete(assertion)) return send(response, answer ?? 401, { error: 'denied' });
    const token = `dummy-access-${accessTokens.length}`;
    accessTokens.push(token);
    live.add(`Bearer ${token}`);
    send(response, 200, { access_token: token, token_type: 'Bearer', expires_in: lifetime });
  }

  return {
    /** What the workflow sets. */
    ruleEnv: Object.fromEntries(Object.entries(RULE).map(([key, value]) => [`ANTHROPIC_${key.toUpperCase()}`, value])),
    /** What the runner sets for a job with `id-token: write`. */
    runnerEnv: {
      ACTIONS_ID_TOKEN_REQUEST_URL: `http://127.0.0.1:${runner.address().port}/token?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: REQUEST_TOKEN,
    },
    identityTokens,
    accessTokens,
    issue,
    exchange,
    admits: (headers) => live.has(headers.authorization) && betas(headers).includes(OAUTH),
    revoke: () => live.clear(),
    close: () => new Promise((resolve) => runner.close(resolve).closeAllConnections()),
  };
}
