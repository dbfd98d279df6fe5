import { plural } from '../text/plural.ts';
import type { Usage } from './model.ts';

/** `3 calls, 6,100 input tokens, 409 output tokens, $0.0163`. */
export function spendingOf(usage: Usage): string {
  const input = plural(usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens, 'input token');
  return `${plural(usage.calls, 'call')}, ${input}, ${plural(usage.outputTokens, 'output token')}, $${usage.costUsd.toFixed(4)}`;
}
