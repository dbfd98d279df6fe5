import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { promptBlocks, requestFault } from './contract.ts';
import { eventStream } from './stream.ts';

const API_KEY = 'dummy-anthropic-key';
/** Those that can be looked up. */
const MODELS = ['claude-sonnet-5-6', 'claude-opus-5-6', 'claude-haiku-5-5'];
const MIN_CACHED_TOKENS = 1024;
const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** All the text that a request shows the model. */
export const textOf = (request) =>
  promptBlocks(request)
    .map((block) => block.text ?? JSON.stringify(block))
    .join('\n');

const tokensIn = (value) => Math.ceil(Buffer.byteLength(JSON.stringify(value)) / 3.5);

/** Reads the longest prefix that an earlier request with this model and format marked, and writes the rest. */
function inputUsage(body, cache) {
  const blocks = promptBlocks(body);
  let read = 0;
  let cached = 0;
  for (const [index, block] of blocks.entries()) {
    const prefix = blocks.slice(0, index + 1);
    if (!block.cache_control || tokensIn(prefix) < MIN_CACHED_TOKENS) continue;
    const key = JSON.stringify([body.model, body.output_config, prefix]);
    cached = tokensIn(prefix);
    if (cache.has(key)) read = cached;
    cache.add(key);
  }
  return {
    input_tokens: tokensIn(blocks) - cached,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: cached - read,
  };
}

const newId = (kind) => `${kind}_${randomUUID().replaceAll('-', '')}`;

function messageFor(body, reply, cache) {
  const text = reply.text ?? JSON.stringify(reply.answer);
  const content = [
    { type: 'thinking', thinking: '', signature: 'c2lnbmF0dXJl' },
    ...(text === undefined ? [] : [{ type: 'text', text, citations: null }]),
    ...(reply.tool ? [{ type: 'tool_use', id: newId('toolu'), name: reply.tool, input: reply.input }] : []),
  ];
  return {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model: body.model,
    content,
    stop_reason: reply.stopReason ?? (reply.tool ? 'tool_use' : 'end_turn'),
    stop_details: reply.stopReason === 'refusal' ? { type: 'refusal', category: reply.category ?? null } : null,
    stop_sequence: null,
    usage: {
      ...inputUsage(body, cache),
      output_tokens: Math.min(body.max_tokens, reply.outputTokens ?? 200 + tokensIn(content)),
    },
  };
}

/**
 * A Messages API on loopback. `script(body, index)` gives, or promises, each reply:
 * `{ answer }` (sent as JSON), `{ text }` or `{ tool, input }`, with optional `stopReason`, `category` and `outputTokens`;
 * `{ status, message?, errorCode?, headers? }` for an error; `{ page }` for a body that is not the API's; or
 * `{ hang: true }`. With `drop: true`, the reply is made, and the connection is lost halfway through its body.
 * `requests` holds the body of every request, retries and refused ones included.
 * As a gateway, it serves under `prefix` and wants `headers`. With `federation`, it takes only that one's access tokens.
 * With `forClaudeCode`, it serves the beta route that this client uses, and does not judge bodies, which are not ours.
 */
export async function startAnthropic(script, { prefix = '', headers: wanted = {}, federation, forClaudeCode } = {}) {
  const requests = [];
  const cache = new Set();

  async function replyTo(request, body) {
    const index = requests.push(body) - 1;
    const route = `${request.method} ${request.url}`;
    const model = MODELS.find((id) => route === `GET ${prefix}/v1/models/${id}`);
    if (!model && route !== `POST ${prefix}/v1/messages${forClaudeCode ? '?beta=true' : ''}`)
      return { status: 404, message: 'Not found' };
    const admitted = federation?.admits(request.headers) ?? request.headers.authorization === `Bearer ${API_KEY}`;
    if (!admitted) return { status: 401, message: 'invalid API key' };
    const missing = Object.keys(wanted).find((name) => request.headers[name] !== wanted[name]);
    if (missing) return { status: 403, message: `${missing} is wrong` };
    if (model) return { model };
    if (forClaudeCode) return script(body, index);
    const fault = request.headers['anthropic-version'] ? requestFault(body) : 'anthropic-version: header is required';
    return fault ? { status: 400, message: fault } : script(body, index);
  }

  const server = http.createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}));
    if (federation && request.url === `${prefix}/v1/oauth/token`) return federation.exchange(request, body, response);
    const reply = await replyTo(request, body).catch((error) => ({ status: 400, message: `script: ${error.stack}` }));
    if (reply.hang) return;
    if (reply.model)
      return response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify({ type: 'model', id: reply.model }));
    if (reply.page) return response.writeHead(200, { 'content-type': 'text/html' }).end(reply.page);
    if (body.stream && !reply.status)
      return response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(eventStream(messageFor(body, reply, cache)));
    const error = { type: ERROR_TYPES[reply.status] ?? 'api_error', message: reply.message ?? 'scripted failure' };
    if (reply.errorCode) error.details = { error_code: reply.errorCode };
    // The SDK would otherwise wait seconds between retries.
    const headers = reply.headers ?? (reply.status ? { 'retry-after-ms': '1' } : {});
    const sent = JSON.stringify(reply.status ? { type: 'error', error } : messageFor(body, reply, cache));
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...headers });
    if (reply.drop) response.write(sent.slice(0, sent.length / 2), () => response.destroy());
    else response.end(sent);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}${prefix}`;
  return {
    url,
    env: { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: url },
    requests,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
