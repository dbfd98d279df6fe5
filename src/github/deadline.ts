import { UserError } from '../errors.ts';
import type { Io } from '../io.ts';

export const DEFAULT_TIMEOUT_SECONDS = 60;
const MAX_TIMEOUT_SECONDS = 600;

type InTime = <T>(wait: () => Promise<T>) => Promise<T>;

/** How long one request to GitHub may take with its reply, and how long a download may stall. */
export function timeoutIn(env: NodeJS.ProcessEnv): number {
  const seconds = Number(env.DRIFTMEND_GITHUB_TIMEOUT || DEFAULT_TIMEOUT_SECONDS);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new UserError(
    `DRIFTMEND_GITHUB_TIMEOUT must be a number of seconds, above 0 and up to ${MAX_TIMEOUT_SECONDS}.`,
  );
}

/** A log may take any time while it keeps coming. Only waiting for the server counts, not a slow reader. */
function streamed(body: ReadableStream<Uint8Array>, inTime: InTime): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  return new ReadableStream(
    {
      async pull(stream) {
        const { done, value } = await inTime(() => reader.read());
        if (done) stream.close();
        else stream.enqueue(value);
      },
      cancel: (reason) => reader.cancel(reason),
    },
    { highWaterMark: 0 },
  );
}

/** A `fetch` for Octokit that gives up in time. Octokit reports that, and a reply that breaks off, with status 500. */
export function withDeadline(
  seconds: number,
  send: typeof fetch = fetch,
  timeout: Io['timeout'] = (ms) => AbortSignal.timeout(ms),
): typeof fetch {
  return (url, init) => {
    const deadline = new AbortController();
    const giveUp = (): void => deadline.abort();
    const inTime: InTime = async (wait) => {
      const timer = timeout(Math.ceil(seconds * 1000));
      timer.addEventListener('abort', giveUp);
      try {
        return await wait();
      } catch (error) {
        throw deadline.signal.aborted ? new Error(`no reply in ${seconds} s`) : error;
      } finally {
        timer.removeEventListener('abort', giveUp);
      }
    };
    return inTime(async () => {
      const signal = init?.signal ? AbortSignal.any([init.signal, deadline.signal]) : deadline.signal;
      const response = await send(url, { ...init, signal });
      if (!response.body) return response;
      if (!response.headers.get('content-type')?.includes('json')) {
        const streaming = new Response(streamed(response.body, inTime), response);
        return Object.defineProperty(streaming, 'url', { value: response.url });
      }
      // Octokit takes JSON that breaks off for an empty reply, and so for an empty list. This read throws instead.
      const text = await response.text();
      return Object.assign(response, { text: async () => text });
    });
  };
}
