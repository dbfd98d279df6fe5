// PGlite runs on this thread, so no socket is read during a chain of queries, and Node accepts only one connection in
// each round of its event loop. Webhooks that have piled up would each wait for a round of the tasks' queries.
import { setImmediate } from 'node:timers/promises';

/** Tasks still move while webhooks never let up. */
const MAX_ROUNDS = 50;

export interface Precedence {
  /** Says that an urgent query is being made. */
  claim(): void;
  /** Resolves, for one caller at a time, after a round of the event loop that had no urgent query. */
  giveWay(): Promise<void>;
}

export function createPrecedence(): Precedence {
  let claimed = false;
  let line = Promise.resolve();

  async function lull(): Promise<void> {
    for (let rounds = 0; rounds < MAX_ROUNDS; rounds++) {
      claimed = false;
      await setImmediate();
      if (!claimed) return;
    }
  }

  return {
    claim() {
      claimed = true;
    },
    giveWay() {
      line = line.then(lull);
      return line;
    },
  };
}
