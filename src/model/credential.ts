import { readFile } from 'node:fs/promises';

/** A place that vouches for this process, such as GitHub's OIDC provider. */
export interface Identity {
  /** Called for every exchange, since an identity token lasts only minutes. */
  token(): Promise<string>;
  /** Told each access token that an identity token was exchanged for. */
  mask?(secret: string): void;
}

/** Sign-in without a stored key. */
export interface Federation {
  identity: Identity;
  federationRuleId: string;
  organizationId: string;
  serviceAccountId?: string;
  workspaceId?: string;
}

export type Credential = { secret: string } | Federation;

export interface CredentialSources {
  apiKey?: string;
  /** Read for the SDK's usual variables. */
  env: NodeJS.ProcessEnv;
  /** The host's own identity, or why it has none. The variables go first. */
  identity?: Identity | { unavailable: string };
}

const NO_IDENTITY = { unavailable: 'keyless sign-in needs ANTHROPIC_IDENTITY_TOKEN_FILE' };

/** Chooses in the SDK's order. Left to itself, the SDK would go on to a person's saved login. */
export function credentialIn(sources: CredentialSources): Credential | { unavailable: string } {
  const read = (name: string): string | undefined => sources.env[`ANTHROPIC_${name}`]?.trim() || undefined;
  const secret = sources.apiKey?.trim() || read('API_KEY') || read('AUTH_TOKEN');
  if (secret) return { secret };

  const federationRuleId = read('FEDERATION_RULE_ID');
  if (!federationRuleId) return { unavailable: 'no Anthropic API key is set' };
  const organizationId = read('ORGANIZATION_ID');
  if (!organizationId) return { unavailable: 'keyless sign-in needs ANTHROPIC_ORGANIZATION_ID' };

  const file = read('IDENTITY_TOKEN_FILE');
  const fixed = read('IDENTITY_TOKEN');
  let identity = sources.identity ?? NO_IDENTITY;
  if (file) identity = { token: async () => (await readFile(file, 'utf8')).trim() };
  else if (fixed) identity = { token: async () => fixed };
  if ('unavailable' in identity) return identity;
  return {
    identity,
    federationRuleId,
    organizationId,
    serviceAccountId: read('SERVICE_ACCOUNT_ID'),
    workspaceId: read('WORKSPACE_ID'),
  };
}
