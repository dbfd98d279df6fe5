/** US dollars per million tokens. */
interface Price {
  input: number;
  output: number;
}

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
}

const PRICES = new Map<string, Price>([
  ['claude-fable-5-2', { input: 8, output: 40 }],
  ['claude-opus-5-6', { input: 4, output: 20 }],
  ['claude-opus-5-5', { input: 4, output: 20 }],
  ['claude-sonnet-5-6', { input: 2, output: 10 }],
  ['claude-sonnet-5-5', { input: 2, output: 10 }],
  // Claude Code is asked for Sonnet.
  ['claude-cli', { input: 2, output: 10 }],
  ['claude-haiku-5-5', { input: 0.1, output: 0.5 }],
]);
const LONG_HAIKU_PROMPT = { tokens: 100_000, price: { input: 0.5, output: 2.5 } };
/** Dearer than any model above. */
const UNKNOWN_MODEL: Price = { input: 10, output: 50 };

const CACHE_WRITE_FACTOR = 1.25;
const CACHE_READ_FACTOR = 0.1;

function priceOf(model: string, promptTokens: number): Price {
  if (model === 'claude-haiku-5-5' && promptTokens > LONG_HAIKU_PROMPT.tokens) return LONG_HAIKU_PROMPT.price;
  return PRICES.get(model) ?? UNKNOWN_MODEL;
}

export function costOf(model: string, tokens: Tokens): number {
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = tokens;
  const price = priceOf(model, inputTokens + cacheReadTokens + cacheWriteTokens);
  const input = inputTokens + cacheReadTokens * CACHE_READ_FACTOR + cacheWriteTokens * CACHE_WRITE_FACTOR;
  return (input * price.input + outputTokens * price.output) / 1e6;
}

/** The most that a call can cost: no token is shorter than a byte, and the whole prompt may be written to the cache. */
export const worstCost = (model: string, promptBytes: number, outputTokens: number): number =>
  costOf(model, { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: promptBytes, outputTokens });
