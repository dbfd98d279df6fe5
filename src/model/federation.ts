import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { type AccessTokenProvider, WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types';
import type { Federation } from './credential.ts';
import { brief, isTransient } from './failures.ts';
import { ModelFailure } from './model.ts';

const DENIED =
  'check that the federation rule matches this repository, event and environment, and set ANTHROPIC_WORKSPACE_ID if it spans workspaces; the Workload identity page of the Claude Console gives the reason';

function exchangeFailure(error: unknown): ModelFailure {
  if (error instanceof ModelFailure) return error;
  const status = (error instanceof WorkloadIdentityError && error.statusCode) || undefined;
  const isDenial = status === 400 || status === 401 || status === 403;
  // The SDK's own words name a gateway's address, and ours may end up in a public comment.
  const cause = status ? `was answered with ${status}` : 'could not reach the API';
  const remedy = isDenial ? DENIED : 'run again later, or check the network and that ANTHROPIC_BASE_URL is https';
  return new ModelFailure(`keyless sign-in ${cause}; ${remedy}`, { transient: isTransient(status) });
}

/** Exchanges a fresh identity token whenever the SDK wants an access token: at first, near its end, and after a 401. */
export function accessTokens(
  { identity, ...rule }: Federation,
  baseURL: string,
  send: typeof fetch,
): AccessTokenProvider {
  const exchange = oidcFederationProvider({
    ...rule,
    baseURL,
    fetch: send,
    identityTokenProvider: () =>
      identity.token().catch((error: Error) => {
        const message = `keyless sign-in got no identity token (${brief(error.message)}); check its source, or run again`;
        throw new ModelFailure(message, { transient: true });
      }),
  });
  return async () => {
    const access = await exchange().catch((error: unknown) => {
      throw exchangeFailure(error);
    });
    identity.mask?.(access.token);
    return access;
  };
}
