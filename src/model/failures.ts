import type Anthropic from '@anthropic-ai/sdk';
import { APIError } from '@anthropic-ai/sdk';

const REMEDIES: Record<number, string> = {
  400: "check the model id and the account's spend limit",
  401: 'check the Anthropic API key',
  402: "check the account's billing",
  403: 'check that the key may use this model',
  404: 'check the model id and ANTHROPIC_BASE_URL',
  413: 'lower `contextChars` or name fewer `references`',
  429: "a rate limit or the monthly spend cap was reached; run again later, or raise the account's limits",
  529: 'the API is overloaded; run again later',
};

/** The HTTP status of an error that the API answered with. */
export const statusOf = (error: unknown): number | undefined => (error instanceof APIError ? error.status : undefined);

/** Cause and remedy of a request that brought no message. */
export function requestFailure(error: unknown): string {
  if (!(error instanceof APIError) || error.status === undefined) {
    return 'the Anthropic API could not be reached; check the network, the key and ANTHROPIC_BASE_URL';
  }
  const said = (error.error as { error?: { message?: unknown } } | undefined)?.error?.message;
  const detail = typeof said === 'string' ? ` (${said.slice(0, 200).replace(/\s+/g, ' ')})` : '';
  return `the Anthropic API answered ${error.status}${detail}: ${REMEDIES[error.status] ?? 'run again later'}`;
}

/** Cause and remedy, if a message ended without a whole answer. */
export function stopFailure({ stop_reason, stop_details }: Anthropic.Message): string | undefined {
  switch (stop_reason) {
    case 'end_turn':
    case 'stop_sequence':
      return undefined;
    case 'refusal': {
      const category = stop_details && 'category' in stop_details ? stop_details.category : undefined;
      return `the model refused to answer${category ? ` (${category})` : ''}; try another model`;
    }
    case 'max_tokens':
    case 'model_context_window_exceeded':
      return `the model's answer was cut off (${stop_reason}); run again, with a higher \`maxCostUsd\` or a lower \`contextChars\``;
    default:
      return `the model stopped without an answer (${stop_reason}); run again, or try another model`;
  }
}
