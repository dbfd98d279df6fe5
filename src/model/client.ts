import Anthropic from '@anthropic-ai/sdk';
import type { Io } from '../io.ts';
import type { Credential } from './credential.ts';
import { requestFailure } from './failures.ts';
import { accessTokens } from './federation.ts';
import { ModelFailure } from './model.ts';

/** How the Anthropic API, or a gateway to it, is reached. */
export interface Connection {
  credential: Credential;
  baseURL: string;
  fetch: typeof fetch;
  /** For one question, with its retries. */
  deadlineSeconds: number;
  timeout?: Io['timeout'];
}

export const deadlineOf = ({ deadlineSeconds, timeout = (ms) => AbortSignal.timeout(ms) }: Connection): AbortSignal =>
  timeout(Math.ceil(deadlineSeconds * 1000));

export function clientOn(connection: Connection): Anthropic {
  const { credential, baseURL, fetch } = connection;
  // A question's own deadline does not reach the exchange of tokens.
  const timed: typeof fetch = (url, init) => fetch(url, { ...init, signal: deadlineOf(connection) });
  // A key and a gateway's token go into the same header.
  const signIn =
    'secret' in credential ? { apiKey: credential.secret } : { credentials: accessTokens(credential, baseURL, timed) };
  // The SDK logs to standard output, which belongs to our own result.
  return new Anthropic({ ...signIn, baseURL, fetch, logLevel: 'off' });
}

export function failureOn(
  { credential, deadlineSeconds }: Connection,
  error: unknown,
  signal: AbortSignal,
): ModelFailure {
  if (error instanceof ModelFailure) return error;
  if (!signal.aborted) return requestFailure(error, credential);
  const message = `the model timed out after ${deadlineSeconds} s; run again later, or raise DRIFTMEND_MODEL_TIMEOUT`;
  return new ModelFailure(message, { transient: true });
}

/** Why the API does not offer this model on this connection, if it does not. The request is free. */
export function lookUpFault(connection: Connection, model: string): Promise<string | undefined> {
  const signal = deadlineOf(connection);
  return clientOn(connection)
    .models.retrieve(model, {}, { signal })
    .then(
      () => undefined,
      (error: unknown) => failureOn(connection, error, signal).message,
    );
}
