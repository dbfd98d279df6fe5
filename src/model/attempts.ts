import { ModelFailure } from './model.ts';

/** Questions are asked this many at a time. */
const BATCH = 3;
/** A later item's answer may be stored, so a failure does not end the asking. This many in a row mean the cap or an outage. */
const MAX_MISSED_IN_A_ROW = 15;
const MAX_TOLD = 3;

export interface FailureNotes {
  /** Undefined if the model failed, which is noted after the words of `consequence`. */
  attempt<Result>(work: Promise<Result>, consequence?: string): Promise<Result | undefined>;
  note(failure: string): void;
  /** The first few failures as one reason, if there was any. */
  summary(): string | undefined;
}

/** Lets a check go on past a question that got no answer, and say so at its end. */
export function noteFailures(): FailureNotes {
  const failures = new Set<string>();
  return {
    async attempt(work, consequence = '') {
      try {
        return await work;
      } catch (error) {
        if (!(error instanceof ModelFailure)) throw error;
        failures.add(consequence + error.message);
        return undefined;
      }
    },
    note: (failure) => void failures.add(failure),
    summary: () => [...failures].slice(0, MAX_TOLD).join('; also, ') || undefined,
  };
}

/**
 * Asks about a few items at a time, and follows each answer up before the next are asked, so that the spending cap
 * leaves whole findings rather than open claims. Gives the items that got no answer.
 */
export async function inBatches<Item, Answer>(
  items: readonly Item[],
  ask: (item: Item) => Promise<Answer | undefined>,
  followUp: (answer: Answer, item: Item) => Promise<void>,
): Promise<Item[]> {
  const missed: Item[] = [];
  let inARow = 0;
  for (let start = 0; start < items.length; start += BATCH) {
    if (inARow >= MAX_MISSED_IN_A_ROW) return [...missed, ...items.slice(start)];
    const batch = items.slice(start, start + BATCH);
    const answers = await Promise.all(batch.map(ask));
    // One after another, so that later questions read the same material from the cache.
    for (const [index, item] of batch.entries()) {
      const answer = answers[index];
      inARow = answer === undefined ? inARow + 1 : 0;
      if (answer === undefined) missed.push(item);
      else await followUp(answer as Answer, item);
    }
  }
  return missed;
}
