import * as z from 'zod';
import { connectModel } from '../../src/model/connect.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';

export const ONE = { answer: { count: 1 } };

export const question = (prompt, context = '') => ({
  system: 'Count.',
  context,
  prompt,
  schema: z.object({ count: z.number() }),
});

const started = [];
afterEach(() => Promise.all(started.splice(0).map((server) => server.close())));

/** Closes a stand-in when the test ends. */
export async function closing(starting) {
  const server = await starting;
  started.push(server);
  return server;
}

/** A model on a new stand-in. `serve` is the stand-in's options, and the rest are the model's. */
export async function modelOn(script, { serve, env, ...options } = {}) {
  const api = await closing(startAnthropic(script, serve));
  const model = connectModel({ id: 'claude-sonnet-5-6', maxCostUsd: 1, ...options, env: { ...api.env, ...env } });
  return { model, requests: api.requests };
}

/** `[message, transient]` of a question that fails. */
export const failureOf = (model) =>
  model.ask(question('a')).then(
    () => 'answered',
    ({ message, transient }) => [message, transient],
  );
