// Probot's own middleware is not used: after nine seconds it answers 202, whether or not the event is stored.
import http from 'node:http';
import type { Probot } from 'probot';
import * as z from 'zod';
import type { Services } from './context.ts';
import type { Inbox } from './inbox.ts';
import { workload } from './tasks.ts';

/** Probot's guided registration gives GitHub the second. */
const WEBHOOK_PATHS = ['/api/github/webhooks', '/'];
/** GitHub's own limit. */
const MAX_PAYLOAD_BYTES = 25 * 1024 * 1024;

const envelope = z.looseObject({
  action: z.string().optional(),
  installation: z.looseObject({ id: z.int() }).optional(),
});

type Event = Parameters<Probot['receive']>[0];
type Reply = [status: number, body: object];

async function readBody(request: http.IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request) {
    bytes += chunk.length;
    if (bytes <= MAX_PAYLOAD_BYTES) chunks.push(chunk);
  }
  return bytes <= MAX_PAYLOAD_BYTES ? Buffer.concat(chunks).toString() : undefined;
}

export function createServer(probot: Probot, inbox: Inbox, { sql, log }: Services): http.Server {
  async function receive(request: http.IncomingMessage): Promise<Reply> {
    const {
      'x-github-event': event,
      'x-github-delivery': delivery,
      'x-hub-signature-256': signature,
    } = request.headers;
    const body = await readBody(request);
    if (body === undefined) return [413, { error: 'The payload is too large.' }];
    if (!body || !signature || !(await probot.webhooks.verify(body, String(signature)))) {
      log.warn('Refused a webhook whose signature does not match WEBHOOK_SECRET');
      return [400, { error: 'The signature does not match.' }];
    }
    try {
      const payload = envelope.parse(JSON.parse(body));
      if (payload.installation) await probot.webhooks.receive({ id: delivery, name: String(event), payload } as Event);
      const stored = inbox.hasStored(payload);
      log.debug({ event, delivery, stored }, 'Received a webhook');
      return [stored ? 202 : 200, { stored }];
    } catch (error) {
      // Probot wraps what a handler throws.
      const err = error instanceof AggregateError ? error.errors[0] : error;
      if (!(err instanceof z.ZodError || err instanceof SyntaxError)) throw err;
      log.warn({ err, event, delivery }, 'Refused a webhook that could not be read');
      return [400, { error: "The payload is not this event's JSON." }];
    }
  }

  async function answer(request: http.IncomingMessage): Promise<Reply> {
    const [path = ''] = (request.url ?? '').split('?');
    if (request.method === 'POST' && WEBHOOK_PATHS.includes(path)) return receive(request);
    if (path === '/healthz') return [200, { status: 'ok', ...(await workload(sql)) }];
    return [404, { error: 'Not found.' }];
  }

  return http.createServer(async (request, response) => {
    const [status, body] = await answer(request).catch((err): Reply => {
      log.error({ err }, 'Could not answer a request');
      return [503, { error: 'Nothing was stored. Try again.' }];
    });
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
}
