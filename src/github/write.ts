import { statusOf } from './api.ts';

const ATTEMPTS = 2;

/** Spread into the parameters of a write. Octokit would otherwise send it again when only the reply was lost. */
export const NO_RETRY = { request: { retries: 0 } };

/** A 5xx, which Octokit also reports for a dropped connection, or a 422: after either, something may have been made. */
const mayHaveLanded = (error: unknown): boolean => statusOf(error) === 422 || (statusOf(error) ?? 0) >= 500;

/** Creates something at most once: after a failure it tries to find the thing before it tries to create it again. */
export async function createOnce<Made>(
  create: () => Promise<Made>,
  find: () => Promise<Made | undefined>,
): Promise<Made> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await create();
    } catch (error) {
      if (!mayHaveLanded(error)) throw error;
      const found = await find();
      if (found) return found;
      if (attempt === ATTEMPTS) throw error;
    }
  }
}
