import Anthropic from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import type { Backend } from './backend.ts';
import type { Budget } from './budget.ts';
import { requestFailure, statusOf, stopFailure } from './failures.ts';
import { ModelFailure } from './model.ts';

export interface AnthropicOptions {
  model: string;
  credential: { apiKey: string } | { authToken: string };
  baseURL: string | null;
  /** For one question, with its retries. */
  deadlineSeconds: number;
  budget: Budget;
}

/** Allows for what the API adds to a prompt, such as its instructions for structured output. */
const OVERHEAD_BYTES = 1000;

const cached = (text: string): Anthropic.TextBlockParam[] =>
  text.trim() === '' ? [] : [{ type: 'text', text, cache_control: { type: 'ephemeral' } }];

export function anthropicBackend({ model, credential, baseURL, deadlineSeconds, budget }: AnthropicOptions): Backend {
  // The SDK logs to standard output, which belongs to our own result.
  const client = new Anthropic({ ...credential, baseURL, logLevel: 'off' });
  /** A failure that the next question would meet too, after the same wait. */
  let outage: ModelFailure | undefined;

  async function send(
    request: Omit<Anthropic.MessageCreateParamsNonStreaming, 'max_tokens'>,
  ): Promise<Anthropic.Message> {
    const hold = await budget.hold(Buffer.byteLength(JSON.stringify(request)) + OVERHEAD_BYTES);
    if (outage) {
      hold.settle('unbilled');
      throw outage;
    }
    const signal = AbortSignal.timeout(Math.ceil(deadlineSeconds * 1000));
    try {
      const message = await client.messages.create({ ...request, max_tokens: hold.maxTokens }, { signal });
      hold.settle({
        inputTokens: message.usage.input_tokens,
        outputTokens: message.usage.output_tokens,
        cacheReadTokens: message.usage.cache_read_input_tokens ?? 0,
        cacheWriteTokens: message.usage.cache_creation_input_tokens ?? 0,
      });
      return message;
    } catch (error) {
      const status = statusOf(error);
      const failure = new ModelFailure(
        signal.aborted
          ? `the model timed out after ${deadlineSeconds} s; run again later, or raise DRIFTMEND_MODEL_TIMEOUT`
          : requestFailure(error),
        { transient: status === undefined || status >= 500 || [408, 409, 429].includes(status) },
      );
      if (status !== 400 && status !== 413) outage = failure;
      hold.settle(status === undefined ? 'unanswered' : 'unbilled');
      throw failure;
    }
  }

  return async ({ system, context, prompt, schema }) => {
    const format = zodOutputFormat(schema);
    // `messages.parse` would throw on a cut-off answer before its stop reason and cost could be read.
    const message = await send({
      model,
      system: cached(system),
      messages: [{ role: 'user', content: [...cached(context), { type: 'text', text: prompt }] }],
      output_config: { format },
    });
    const failure = stopFailure(message);
    if (failure) throw new ModelFailure(failure);
    try {
      return format.parse(message.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join(''));
    } catch {
      throw new ModelFailure("the model's answer was not the JSON that was asked for; run again, or try another model");
    }
  };
}
