import type { Anthropic, Middleware } from '@anthropic-ai/sdk';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import * as z from 'zod';
import { answerFormat } from './answer-format.ts';
import type { Backend } from './backend.ts';
import type { Budget, Hold } from './budget.ts';
import { type Connection, clientOn, deadlineOf, failureOn } from './client.ts';
import { statusOf, stopFailure } from './failures.ts';
import { ModelFailure } from './model.ts';

/** Allows for what the API adds to a prompt, such as its instructions for structured output. */
const OVERHEAD_BYTES = 1000;
const MAX_TOKENS = 16_000;
/** The API may fail to hold an answer to its schema. It then says so, and the same request usually succeeds. */
const SCHEMA_TRIES = 3;
/** How Node's fetch reports a connection that ended after the request had left. */
const LOST_CONNECTION = ['UND_ERR_SOCKET', 'UND_ERR_HEADERS_TIMEOUT', 'ECONNRESET'];

type Request = Omit<Anthropic.MessageCreateParamsNonStreaming, 'max_tokens'>;

/** What the SDK takes on trust. A gateway's sign-in page comes with a 200 too. */
const messageShape = z.object({
  content: z.array(z.object({ type: z.string() })),
  usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }),
});

const cached = (text: string): Anthropic.TextBlockParam[] =>
  text.trim() === '' ? [] : [{ type: 'text', text, cache_control: { type: 'ephemeral' } }];

/** The SDK repeats a request whose answer was lost, and both may be billed. */
function withinCap(hold: Hold): Middleware {
  let mayBeBilled = false;
  return async (request, next) => {
    if (mayBeBilled) await hold.renew();
    const response = await next(request).catch((error: { cause?: { code?: string } }) => {
      mayBeBilled = LOST_CONNECTION.includes(error.cause?.code ?? '');
      throw error;
    });
    mayBeBilled = response.ok;
    return response;
  };
}

export function anthropicBackend(connection: Connection, model: string, budget: Budget): Backend {
  const client = clientOn(connection);
  /** A failure that the next question would meet too, after the same wait. */
  let outage: ModelFailure | undefined;

  async function send(request: Request): Promise<Anthropic.Message> {
    const hold = await budget.hold(Buffer.byteLength(JSON.stringify(request)) + OVERHEAD_BYTES, MAX_TOKENS);
    if (outage) {
      hold.settle('unbilled');
      throw outage;
    }
    const signal = deadlineOf(connection);
    try {
      const options = { signal, middleware: [withinCap(hold)] };
      const message = await client.messages.create({ ...request, max_tokens: hold.maxTokens }, options);
      if (!messageShape.safeParse(message).success) {
        throw new ModelFailure('the reply was not a message of the Anthropic API; check ANTHROPIC_BASE_URL');
      }
      hold.settle({
        inputTokens: message.usage.input_tokens,
        outputTokens: message.usage.output_tokens,
        cacheReadTokens: message.usage.cache_read_input_tokens ?? 0,
        cacheWriteTokens: message.usage.cache_creation_input_tokens ?? 0,
      });
      return message;
    } catch (error) {
      const status = statusOf(error);
      const failure = failureOn(connection, error, signal);
      if (status !== 400 && status !== 413) outage = failure;
      hold.settle(status === undefined && failure !== error ? 'unanswered' : 'unbilled');
      throw failure;
    }
  }

  return async ({ system, context, prompt, schema }) => {
    const request: Request = {
      model,
      system: cached(system),
      messages: [{ role: 'user', content: [...cached(context), { type: 'text', text: prompt }] }],
      output_config: { format: { type: 'json_schema', schema: transformJSONSchema(answerFormat(schema)) } },
    };
    // `messages.parse` would throw on a cut-off answer before its stop reason and cost could be read.
    let message = await send(request);
    for (let tries = 1; tries < SCHEMA_TRIES && message.stop_reason === 'schema_enforcement_failed'; tries++) {
      message = await send(request);
    }
    const failure = stopFailure(message);
    if (failure) throw new ModelFailure(failure);
    try {
      const text = message.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('');
      return schema.parse(JSON.parse(text));
    } catch {
      throw new ModelFailure("the model's answer was not the JSON that was asked for; run again, or try another model");
    }
  };
}
