import Bottleneck from 'bottleneck';
import { Octokit } from 'octokit';
import type { Io } from '../io.ts';
import { DEFAULT_TIMEOUT_SECONDS, timeoutIn, withDeadline } from './deadline.ts';

/** The newest version that GitHub Enterprise Server has too. */
export const API_VERSION = '2022-11-28';

/** Waiting longer holds a runner for nothing: the job can be run again. */
const MAX_WAIT_SECONDS = 90;
const MAX_WAITS = 2;

export interface ClientOptions {
  token: string;
  apiUrl: string;
  graphqlUrl: string;
  fetch?: typeof fetch;
  timeout?: Io['timeout'];
  /** Awaited before each request that changes something. If it throws, the request is not sent. */
  beforeWrite?(): Promise<void>;
}

const shouldWait = (seconds: number, _request: unknown, _octokit: unknown, waits: number): boolean =>
  seconds <= MAX_WAIT_SECONDS && waits < MAX_WAITS;

/** A tree or a commit changes nothing until a ref names it. */
function isWrite({ method, url, query }: { method: string; url: string; query?: unknown }): boolean {
  if (url.endsWith('/graphql')) return /^\s*mutation\b/.test(String(query));
  return method !== 'GET' && !/\/git\/(trees|commits)$/.test(url);
}

/** A client for one short run. It retries failed reads and waits out brief rate limits. */
export function createOctokit({ token, apiUrl, graphqlUrl, fetch, timeout, beforeWrite }: ClientOptions): Octokit {
  // The plugin's own pacing counts every GraphQL read as a write and puts seconds between them. A run writes little.
  const unpaced = new Bottleneck.Group({});
  const seconds = timeoutIn(process.env);
  const octokit = new Octokit({
    auth: token,
    baseUrl: apiUrl.replace(/\/$/, ''),
    userAgent: 'driftmend',
    request: { fetch: withDeadline(seconds, fetch, timeout) },
    retry: {
      // 429 is listed because this plugin would retry it without waiting for `retry-after`.
      doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451],
      // A shorter timeout also shortens the pauses between attempts, which are 1, 4 and 9 s by default.
      retryAfterBaseValue: 1000 * Math.min(1, seconds / DEFAULT_TIMEOUT_SECONDS) ** 2,
    },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait, write: unpaced, notifications: unpaced },
  });
  octokit.hook.before('request', async (request) => {
    if (beforeWrite && isWrite(request)) await beforeWrite();
    if (request.method === 'POST' && request.url.endsWith('/graphql')) request.url = graphqlUrl;
    else request.headers['x-github-api-version'] = API_VERSION;
  });
  return octokit;
}
