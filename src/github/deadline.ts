import { UserError } from '../errors.ts';

export const DEFAULT_TIMEOUT_SECONDS = 60;
const MAX_TIMEOUT_SECONDS = 600;

/** How long one request to GitHub may take, with its reply. */
export function timeoutIn(env: NodeJS.ProcessEnv): number {
  const seconds = Number(env.DRIFTMEND_GITHUB_TIMEOUT || DEFAULT_TIMEOUT_SECONDS);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new UserError(
    `DRIFTMEND_GITHUB_TIMEOUT must be a number of seconds, above 0 and up to ${MAX_TIMEOUT_SECONDS}.`,
  );
}

/** A `fetch` for Octokit that gives up in time. Octokit reports that, and a reply that breaks off, with status 500. */
export function withDeadline(seconds: number, send: typeof fetch = fetch): typeof fetch {
  return async (url, init) => {
    const deadline = AbortSignal.timeout(Math.ceil(seconds * 1000));
    try {
      const signal = init?.signal ? AbortSignal.any([init.signal, deadline]) : deadline;
      const response = await send(url, { ...init, signal });
      // A log is left to stream.
      if (!response.body || !response.headers.get('content-type')?.includes('json')) return response;
      // Octokit takes JSON that breaks off for an empty reply, and so for an empty list. This read throws instead.
      const text = await response.text();
      return Object.assign(response, { text: async () => text });
    } catch (error) {
      throw deadline.aborted ? new Error(`no reply in ${seconds} s`) : error;
    }
  };
}
