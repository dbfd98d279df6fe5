import http from 'node:http';
import { text } from 'node:stream/consumers';

/** `{ status, body }`. For the thousands of small requests to an App, where `fetch` costs several times as much. */
export async function send(url, { body, ...options } = {}) {
  const response = await new Promise((resolve, reject) =>
    http.request(url, options, resolve).on('error', reject).end(body),
  );
  return { status: response.statusCode, body: await text(response) };
}
