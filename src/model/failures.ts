import type Anthropic from '@anthropic-ai/sdk';
import { APIError } from '@anthropic-ai/sdk';
import type { Credential } from './credential.ts';
import { ModelFailure } from './model.ts';

const REMEDIES: Record<number, string> = {
  400: "check the model id and the account's spend limit",
  401: 'check the Anthropic API key',
  402: "check the account's billing",
  403: 'check that the key may use this model',
  404: 'check that `model` names one that is not retired, and that ANTHROPIC_BASE_URL stops before /v1',
  413: 'lower `contextChars` or name fewer `references`',
  429: "a rate limit or the monthly spend cap was reached; run again later, or raise the account's limits",
  529: 'the API is overloaded; run again later',
};

/** Someone else's words, on one line. */
export const brief = (text: string): string => text.replace(/\s+/g, ' ').slice(0, 200);

/** The HTTP status of an error that the API answered with. */
export const statusOf = (error: unknown): number | undefined => (error instanceof APIError ? error.status : undefined);

/** Whether a request that ended with this status, or with none, may succeed later. */
export const isTransient = (status: number | undefined): boolean =>
  status === undefined || status >= 500 || [408, 409, 429].includes(status);

/** Cause and remedy of a request that brought no message. */
export function requestFailure(error: unknown, credential: Credential): ModelFailure {
  if (!(error instanceof APIError) || error.status === undefined) {
    const message = 'the Anthropic API could not be reached; check the network, the key and ANTHROPIC_BASE_URL';
    return new ModelFailure(message, { transient: true });
  }
  const { status, errorCode } = error;
  const said = (error.error as { error?: { message?: unknown } } | undefined)?.error?.message;
  // A gateway may quote its token, whose shape the masking of secrets cannot know.
  const masked = (text: string): string => ('secret' in credential ? text.replaceAll(credential.secret, '***') : text);
  const failure = (remedy: string, transient = false): ModelFailure => {
    const detail = typeof said === 'string' ? ` (${brief(masked(said))})` : '';
    return new ModelFailure(`the Anthropic API answered ${status}${detail}: ${remedy}`, { transient });
  };
  if (errorCode?.endsWith('spend_limit_reached')) return failure("the account's spend limit was reached; raise it");
  if ('identity' in credential && (status === 401 || status === 403)) {
    return failure("check that the federation rule's service account may use this model and workspace");
  }
  return failure(REMEDIES[status] ?? 'run again later', isTransient(status));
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
