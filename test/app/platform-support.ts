import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { Client } from 'pg';

/** Posts a webhook as GitHub would, and gives the status. A `secret` of null sends no signature. */
export async function post(app, event, payload, secret = app.env.WEBHOOK_SECRET) {
  const body = typeof payload === 'string' ? payload : JSON.stringify(payload);
  const headers = {
    connection: 'close',
    'content-type': 'application/json',
    'x-github-event': event,
    'x-github-delivery': randomUUID(),
    ...(secret && { 'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}` }),
  };
  return (await fetch(app.webhookUrl, { method: 'POST', headers, body })).status;
}

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

const serverUrl = process.env.DRIFTMEND_TEST_DATABASE_URL;

export function testOnPostgres(name, body) {
  if (serverUrl) return test(name, body);
  process.stderr.write(`Skipped, as DRIFTMEND_TEST_DATABASE_URL names no PostgreSQL (.ci/run starts one): ${name}\n`);
  return test.skip(name, body);
}

export async function query(url, text) {
  const db = new Client(url);
  await db.connect();
  try {
    return (await db.query(text)).rows;
  } finally {
    await db.end();
  }
}

/** The URL of a new, empty database. */
export async function newDatabase() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(serverUrl, `CREATE DATABASE ${name}`);
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}
