import type { Octokit } from 'octokit';
import { UserError } from '../errors.ts';

/** What both the Action's and Probot's Octokit offer. */
export type Api = Pick<Octokit, 'rest' | 'graphql' | 'paginate'>;

export interface Repository {
  api: Api;
  /** Spread into REST parameters. */
  name: { owner: string; repo: string };
  /** Such as `https://github.com/owner/repo`. */
  webUrl: string;
}

interface Failure extends Error {
  status?: number;
  /** GraphQL reports its errors in a reply with status 200. */
  errors?: { type?: string }[];
}

export const statusOf = (error: unknown): number | undefined => (error as Failure).status;

/** What a request gives, or nothing if GitHub answers that there is no such thing. */
export const unlessMissing = <T>(request: Promise<T>): Promise<T | undefined> =>
  request.catch((error: unknown) => {
    if (statusOf(error) !== 404) throw error;
    return undefined;
  });

const hasType = (error: unknown, type: string): boolean =>
  (error as Failure).errors?.some((entry) => entry.type === type) ?? false;

export const isRateLimit = (error: unknown): boolean =>
  statusOf(error) === 429 || /\brate limit\b/i.test((error as Failure).message);

/** Whether the token lacks a permission. A rate limit is also a 403, and does not count. */
export const isDenied = (error: unknown): boolean =>
  (statusOf(error) === 403 || hasType(error, 'FORBIDDEN')) && !isRateLimit(error);

/** A rate limit, an outage or a lost connection, also as the cause of a UserError: a later run may succeed. */
export const isPassing = (error: unknown): boolean =>
  error instanceof UserError
    ? error.cause !== undefined && isPassing(error.cause)
    : isRateLimit(error) || (statusOf(error) ?? 0) >= 500;

/** GitHub's message, if it refused for good. Any other error is thrown again, so that the work is retried. */
export function refusalIn(error: unknown): string {
  const cause = error instanceof UserError && statusOf(error.cause ?? {}) !== undefined ? error.cause : error;
  if (!isDenied(cause) && ![404, 410, 422].includes(statusOf(cause) ?? 0)) throw cause;
  return (cause as Error).message.replace(/ - https:\/\/\S+$/, '');
}

export type Permission =
  'actions: write' | 'contents: read' | 'contents: write' | 'issues: write' | 'pull-requests: write';

export const permissionAdvice = (permission: Permission): string =>
  `Add \`${permission}\` under \`permissions:\` in the workflow.`;

/** Awaits requests, turning the failures that a user can mend or wait out into a UserError. */
export async function explained<T>(doing: string, permission: Permission, requests: Promise<T>): Promise<T> {
  try {
    return await requests;
  } catch (cause) {
    const remedy = remedyFor(cause, permission);
    if (cause instanceof UserError || remedy === undefined) throw cause;
    const answer = [statusOf(cause), (cause as Failure).message].filter(Boolean).join(' ');
    throw new UserError(`Could not ${doing} (GitHub: ${answer}). ${remedy}`, { cause });
  }
}

function remedyFor(error: unknown, permission: Permission): string | undefined {
  const status = statusOf(error);
  if (isRateLimit(error)) return 'Run the job again once the rate limit has reset.';
  if (status === 401) return 'Check that the token is valid and has not expired.';
  // A private repository answers 404 to a token that may not read it.
  if (isDenied(error) || status === 404 || hasType(error, 'NOT_FOUND')) return permissionAdvice(permission);
  if ((status === 422 || status === 409) && /\brule|protected/i.test((error as Failure).message)) {
    return 'Exempt that branch from the ruleset or protection.';
  }
  return status === undefined ? undefined : 'Run the job again.';
}
