import { jest } from '@jest/globals';
import { withDeadline } from '../../src/github/deadline.ts';

beforeEach(() => {
  jest.useFakeTimers();
});
afterEach(() => jest.useRealTimers());

/** The fake clock does not reach `AbortSignal.timeout`. */
function timeout(ms) {
  const timer = new AbortController();
  setTimeout(() => timer.abort(), ms);
  return timer.signal;
}

/** Reads a log whose lines come after these many seconds each. */
async function download(pauses) {
  const send = async (_url, { signal }) =>
    new Response(
      new ReadableStream({
        async start(stream) {
          signal.addEventListener('abort', () => stream.error(signal.reason));
          for (const seconds of pauses) {
            await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
            stream.enqueue(new TextEncoder().encode('line\n'));
          }
          stream.close();
        },
      }),
    );
  const text = (await withDeadline(60, send, timeout)('http://127.0.0.1/log')).text().catch(({ message }) => message);
  await jest.advanceTimersByTimeAsync(200_000);
  return text;
}

test('a log may outlast the deadline, but not stall for that long', async () => {
  expect(await download([50, 50, 50])).toBe('line\nline\nline\n');
  expect(await download([50, 61])).toBe('no reply in 60 s');
});
