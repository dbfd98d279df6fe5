// Probot's own middleware is not used: after nine seconds it answers 202, whether or not the event is stored.
import http from 'node:http';
import type { Probot } from 'probot';
import type { Services } from './context.ts';
import { interpret, type Meaning } from './events.ts';
import type { Queue } from './queue.ts';
import { forget, saveRepository } from './repositories.ts';
import type { Sql } from './schema.ts';
import { addTask, hasOpenWork, workload } from './tasks.ts';

/** Probot's guided registration gives GitHub the second. */
const WEBHOOK_PATHS = ['/api/github/webhooks', '/'];
/** GitHub's own limit. */
const MAX_PAYLOAD_BYTES = 25 * 1024 * 1024;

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

export function createServer(probot: Probot, queue: Queue, urgentSql: Sql, services: Services): http.Server {
  const { settings, sql, github, log } = services;

  /** Whether there was anything to store. */
  async function store(meaning: Meaning): Promise<boolean> {
    switch (meaning.kind) {
      case 'nothing':
        return false;
      case 'uninstalled':
        await forget(urgentSql, 'installation_id', meaning.installationId);
        return true;
      case 'installation-changed':
        github.dropTokens();
        await queue.requestSurvey();
        return true;
      case 'tasks':
        if (!settings.allows(meaning.repository.owner)) return false;
        // Most events are calm. A turn and a request for each would use up a large installation's rate limit.
        if (meaning.isCalm && !(await hasOpenWork(urgentSql, meaning.repository.id))) return false;
        await saveRepository(urgentSql, meaning.repository);
        for (const task of meaning.tasks) await addTask(urgentSql, meaning.repository.id, task);
        queue.wake();
        return true;
    }
  }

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
    let meaning: Meaning;
    try {
      meaning = interpret(String(event), JSON.parse(body));
    } catch (err) {
      log.warn({ err, event, delivery }, 'Refused a webhook that could not be read');
      return [400, { error: "The payload is not this event's JSON." }];
    }
    const stored = await store(meaning);
    log.debug({ event, delivery, stored }, 'Received a webhook');
    return [stored ? 202 : 200, { stored }];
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
