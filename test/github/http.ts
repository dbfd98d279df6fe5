export class Reply {
  constructor(status, body = undefined, headers = {}) {
    Object.assign(this, { status, body, headers });
  }
}

/** An error that GitHub gives too, and that a client may expect. */
export class Refusal extends Error {
  constructor(status, message, { errors, headers = {} } = {}) {
    super(message);
    const body = { message, errors, documentation_url: 'https://docs.github.com/rest', status: String(status) };
    this.reply = new Reply(status, body, headers);
  }
}

/** A request that no correct client sends, or that the stand-in cannot answer faithfully. It fails the test. */
export class Violation extends Refusal {}

export const unsupported = (what) => new Violation(501, `The stand-in does not implement ${what}`);

export const unprocessable = (...errors) => new Refusal(422, 'Unprocessable Entity', { errors });

export const invalid = (message, code = 'custom') =>
  new Refusal(422, 'Validation Failed', { errors: [{ code, message }] });

/** A body, if it has no field that the route would ignore. */
export function only(body, ...honoured) {
  const ignored = Object.keys(body).find((key) => !honoured.includes(key));
  if (ignored) throw unsupported(`the field ${ignored} here`);
  return body;
}

export function found(value, message = 'Not Found') {
  if (value === undefined) throw new Refusal(404, message);
  return value;
}

export function checkBody(body) {
  if (!body?.trim()) throw unprocessable('Body cannot be blank');
  if ([...body].length > 65_536) throw unprocessable('Body is too long (maximum is 65536 characters)');
}

/** One page of `items`, with the Link header. `wrap` builds the body from that page. */
export function page({ url, query }, items, wrap = (slice) => slice, usualSize = 30) {
  const size = query.per_page > 0 ? Math.min(query.per_page, 100) : usualSize;
  const current = Math.max(query.page ?? 1, 1);
  const last = Math.ceil(items.length / size);
  const links = Object.entries({
    ...(current > 1 && { prev: current - 1, first: 1 }),
    ...(current < last && { next: current + 1, last }),
  }).map(([rel, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', number);
    return `<${target}>; rel="${rel}"`;
  });
  const body = wrap(items.slice((current - 1) * size, current * size));
  return new Reply(200, body, links.length ? { link: links.join(', ') } : {});
}

export const wantsRaw = ({ accept }) => /vnd\.github(\.v3)?\.raw/.test(accept);

export const raw = (bytes) => new Reply(200, bytes, { 'content-type': 'application/vnd.github.raw; charset=utf-8' });

export const timestamp = (date = new Date()) => date.toISOString().replace(/\.\d+Z$/, 'Z');
