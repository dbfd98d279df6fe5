/** US dollars per million tokens. */
interface Price {
  input: number;
  output: number;
  /** Where it is not a tenth of `input`. */
  cacheRead?: number;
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
  ['claude-opus-5-5', { input: 4, output: 20, cacheRead: 0.2 }],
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

function priceOf(id: string, promptTokens: number): Price {
  // A gateway's id has a prefix, as in `anthropic.claude-haiku-5-5`.
  const model = id.slice(id.lastIndexOf('claude-'));
  if (model === 'claude-haiku-5-5' && promptTokens > LONG_HAIKU_PROMPT.tokens) return LONG_HAIKU_PROMPT.price;
  return PRICES.get(model) ?? UNKNOWN_MODEL;
}

export function costOf(model: string, tokens: Tokens): number {
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = tokens;
  const price = priceOf(model, inputTokens + cacheReadTokens + cacheWriteTokens);
  const input = (inputTokens + cacheWriteTokens * CACHE_WRITE_FACTOR) * price.input;
  const read = cacheReadTokens * (price.cacheRead ?? price.input * CACHE_READ_FACTOR);
  return (input + read + outputTokens * price.output) / 1e6;
}

/** The most that a call can cost: no token is shorter than a byte, and the whole prompt may be written to the cache. */
export const worstCost = (model: string, promptBytes: number, outputTokens: number): number =>
  costOf(model, { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: promptBytes, outputTokens });
