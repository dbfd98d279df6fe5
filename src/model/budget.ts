import { OverBudget, type Usage } from './model.ts';
import { costOf, type Tokens, worstCost } from './prices.ts';

/** Thinking counts as output. Near the cap a call gets less room, down to the least that is worth a try. */
const OUTPUT_LIMITS = [32_000, 16_000, 8_000, 4_000];

/** What a call used, with its cost where the provider states it. */
type Spent = Tokens & { costUsd?: number };

export type Outcome = Spent | 'unbilled' | 'unanswered';

/** Money set aside for one call. */
export interface Hold {
  usd: number;
  maxTokens: number;
  /** Ends the hold. A call that was `unanswered` may still be billed, so all of its hold counts against the cap. */
  settle(outcome: Outcome): void;
  /** Counts the call as `unanswered`, and holds as much for its repeat. Waits and rejects as a new hold does. */
  renew(): Promise<void>;
}

export interface Budget {
  /** Waits while calls under way hold the money. Rejects with a ModelFailure if the call could pass the cap. */
  hold(promptBytes: number, maxTokens: number): Promise<Hold>;
  /** The cap, less what was spent. Money that is only held still counts as left. */
  leftUsd(): number;
  usage(): Usage;
}

export function createBudget(model: string, capUsd: number): Budget {
  const used = { calls: 0, inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, costUsd: 0 };
  const holds = new Set<Hold>();
  const waiting: (() => void)[] = [];
  let unansweredUsd = 0;

  const leftUsd = (): number => capUsd - used.costUsd - unansweredUsd;

  function record(tokens: Spent): void {
    used.calls++;
    used.inputTokens += tokens.inputTokens;
    used.outputTokens += tokens.outputTokens;
    used.cacheReadTokens += tokens.cacheReadTokens;
    used.cacheWriteTokens += tokens.cacheWriteTokens;
    used.costUsd += tokens.costUsd ?? costOf(model, tokens);
  }

  function settle(held: Hold, outcome: Outcome): void {
    holds.delete(held);
    if (outcome === 'unanswered') unansweredUsd += held.usd;
    else if (outcome !== 'unbilled') record(outcome);
    for (const wake of waiting.splice(0)) wake();
  }

  /** Takes the first of `choices` that the cap has room for. */
  async function take(choices: Hold[]): Promise<Hold> {
    const left = leftUsd();
    const held = choices.find(({ usd }) => usd <= left);
    if (!held) {
      throw new OverBudget(
        `the next model call could pass the spending cap of $${capUsd}; raise \`maxCostUsd\` in the configuration`,
      );
    }
    if ([...holds].reduce((sum, { usd }) => sum + usd, held.usd) > left) {
      await new Promise<void>((resolve) => waiting.push(resolve));
      return take(choices);
    }
    holds.add(held);
    return held;
  }

  function holdFor(promptBytes: number, maxTokens: number): Hold {
    const held: Hold = {
      usd: worstCost(model, promptBytes, maxTokens),
      maxTokens,
      settle: (outcome) => settle(held, outcome),
      async renew() {
        settle(held, 'unanswered');
        await take([held]);
      },
    };
    return held;
  }

  return {
    hold: (promptBytes, maxTokens) =>
      take(OUTPUT_LIMITS.filter((limit) => limit <= maxTokens).map((limit) => holdFor(promptBytes, limit))),
    leftUsd,
    usage: () => ({ model, ...used }),
  };
}
