import { Octokit } from 'octokit';
import type { Probot } from 'probot';
import type { Api } from '../src/github/api.ts';
import { API_VERSION } from '../src/github/client.ts';
import { withDeadline } from '../src/github/deadline.ts';
import type { HealContext } from '../src/heal/ci/context.ts';
import type { Settings } from './settings.ts';

/** A token lives for an hour, and has to outlast the turn that takes it. */
const MAX_TOKEN_AGE_SECONDS = 600;
const DEFAULT_LIMIT_SECONDS = 60;

const headers = { 'x-github-api-version': API_VERSION };

type Permissions = HealContext['permissions'];

export interface Installation {
  id: number;
  account: string;
  suspended: boolean;
}

export interface GitHub {
  login(): Promise<string>;
  installations(): Promise<Installation[]>;
  /** A client that neither paces nor retries, and that stops once `signal` aborts. */
  connect(installationId: string, signal: AbortSignal): Promise<{ api: Api; permissions: Permissions }>;
  /** For when an installation's permissions or repositories have changed. */
  dropTokens(): void;
}

interface Grant {
  token: string;
  permissions?: Permissions;
}

export async function connectGitHub(
  probot: Probot,
  { apiUrl, limits, timeoutSeconds, timeout }: Settings,
): Promise<GitHub> {
  const app = await probot.auth();
  const grants = new Map<string, { grant: Promise<Grant>; until: number }>();
  let login: string | undefined;

  /** Kept only briefly: a token also says which permissions are granted, and an owner may just have added one. */
  function grantFor(id: string): Promise<Grant> {
    const kept = grants.get(id);
    if (kept && kept.until > Date.now()) return kept.grant;
    const grant = app.rest.apps
      .createInstallationAccessToken({ installation_id: Number(id), headers })
      .then(({ data }) => data);
    grants.set(id, { grant, until: Date.now() + Math.min(limits.pollSeconds, MAX_TOKEN_AGE_SECONDS) * 1000 });
    grant.catch(() => grants.delete(id));
    return grant;
  }

  return {
    async login() {
      login ??= `${(await app.rest.apps.getAuthenticated({ headers })).data?.slug}[bot]`;
      return login;
    },
    async installations() {
      const all = await app.paginate(app.rest.apps.listInstallations, { per_page: 100, headers });
      return all.map(({ id, account, suspended_at }) => ({
        id,
        account: account?.login ?? '',
        suspended: Boolean(suspended_at),
      }));
    },
    async connect(installationId, signal) {
      const { token, permissions = {} } = await grantFor(installationId);
      const api = new Octokit({
        auth: token,
        baseUrl: apiUrl,
        userAgent: 'driftmend',
        request: { fetch: withDeadline(timeoutSeconds, fetch, timeout) },
        throttle: { enabled: false },
        retry: { enabled: false },
      });
      api.hook.before('request', (request) => {
        signal.throwIfAborted();
        if (!request.url.endsWith('/graphql')) Object.assign(request.headers, headers);
      });
      return { api, permissions };
    },
    dropTokens: () => grants.clear(),
  };
}

type Headers = Record<string, string | undefined>;

/** REST errors hold the reply's headers in `response`, GraphQL errors at the top. */
interface Refusal extends Error {
  status?: number;
  headers?: Headers;
  response?: { headers?: Headers };
}

/** How long GitHub asks us to stay away, if this error or its cause is a rate limit. */
export function rateLimitSeconds(error: unknown): number | undefined {
  if (!error) return undefined;
  const { status, message, cause, response, headers = response?.headers } = error as Refusal;
  if (!headers || !(status === 429 || /\brate limit\b/i.test(message))) return rateLimitSeconds(cause);
  const reset = headers['x-ratelimit-remaining'] === '0' && Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
  return Math.max(1, Number(headers['retry-after']) || reset || DEFAULT_LIMIT_SECONDS);
}
