import type { Store } from '../store.ts';
import type { ModelOptions } from './connect.ts';
import type { Model } from './model.ts';

const KIND = 'model-answer';
const KEEP_DAYS = 30;

type Connected = Model | { unavailable: string };

/** Gives a model that stores each answer, and calls `onSpend` with the cost of each call as soon as it is known. */
export type ModelSource = (id: string, capUsd: number, onSpend: (usd: number) => Promise<void>) => Connected;

export const storedModels =
  (
    store: Pick<Store, 'get' | 'put'>,
    connect: (options: Required<Pick<ModelOptions, 'id' | 'maxCostUsd' | 'answers'>>) => Connected,
  ): ModelSource =>
  (id, maxCostUsd, onSpend) => {
    let reportedUsd = 0;
    async function reportSpending(): Promise<void> {
      const usd = 'usage' in model ? model.usage().costUsd - reportedUsd : 0;
      reportedUsd += usd;
      if (usd > 0) await onSpend(usd);
    }
    const model = connect({
      id,
      maxCostUsd,
      answers: {
        get: (key) => store.get(KIND, key),
        async set(key, answer) {
          // The cost goes first: a stored answer is never asked for again, so its cost would be lost in a crash.
          await reportSpending();
          await store.put(KIND, key, answer, KEEP_DAYS);
        },
      },
    });
    if ('unavailable' in model) return model;
    return { usage: model.usage, ask: (question) => model.ask(question).finally(reportSpending) };
  };
