import { once } from 'node:events';
import http from 'node:http';
import querystring from 'node:querystring';
import { text } from 'node:stream/consumers';
import { checkJwt } from './app.ts';
import { answerGraphql } from './graphql.ts';
import { found, Refusal, Reply, unsupported, Violation } from './http.ts';
import { matchRoute } from './openapi.ts';
import { demand } from './permissions.ts';

const VERSIONS = ['2022-11-28', '2026-03-10'];

function parseBody(source) {
  try {
    return source ? JSON.parse(source) : {};
  } catch {
    throw new Violation(400, 'Problems parsing JSON');
  }
}

function authenticate(site, { authorization = '' }) {
  const token = site.tokens.get(/^(?:token|bearer) (.+)$/i.exec(authorization)?.[1]);
  if (!token || token.expiresAt <= Date.now())
    throw new Refusal(401, authorization ? 'Bad credentials' : 'Requires authentication');
  return token;
}

/** A signed address: it takes no token, and lasts a minute. */
function download(site, url) {
  const { log, archive, zip, expiresAt } = found(site.host.downloads.get(url.pathname));
  if (expiresAt < Date.now()) throw new Refusal(403, 'Signature not valid in the specified time frame');
  if (zip) return new Reply(200, zip, { 'content-type': 'application/zip' });
  if (archive) return new Reply(200, archive, { 'content-type': 'application/x-gzip' });
  return new Reply(200, Buffer.from(log), { 'content-type': 'text/plain' });
}

/** With the option `enterprise`, the API is only where GitHub Enterprise Server has it. */
function withoutPrefix(site, url) {
  if (!site.options.enterprise) return url;
  const [, path] = /^\/api(?:\/v3(?!\/graphql)|(?=\/graphql$))(\/.*)/.exec(url.pathname) ?? [];
  if (!path) throw new Violation(404, 'Not Found: the API is at /api/v3 and /api/graphql');
  return new URL(path + url.search, url);
}

/** Checks a request and returns the function that carries it out. */
function admit(site, { method, headers }, url, body, record) {
  if (method === 'GET' && url.pathname.startsWith('/downloads/')) return () => download(site, url);
  const isJwt = /^bearer [^.]+\.[^.]+\.[^.]+$/i.test(headers.authorization ?? '');
  if (isJwt) checkJwt(site.host.app, headers.authorization);
  const token = isJwt ? undefined : authenticate(site, headers);
  const routed = withoutPrefix(site, url);
  if (token && method === 'POST' && routed.pathname === '/graphql')
    return () => answerGraphql(site, token, body, record);
  const { accept = '', 'x-github-api-version': version } = headers;
  // GitHub has a default version, but a client that relies on it breaks when that one is retired.
  if (!VERSIONS.includes(version)) {
    throw new Violation(400, `X-GitHub-Api-Version must be ${VERSIONS.join(' or ')}, and is ${version ?? 'missing'}`);
  }
  if (/vnd\.github(\.v3)?\.(diff|patch|sha|html|text|full|object)/.test(accept)) throw unsupported(accept);
  const { route, params, query } = matchRoute(method, routed, body);
  return () => {
    if (isJwt !== Boolean(route.jwt)) {
      throw new Violation(
        401,
        isJwt ? 'Bad credentials: a JWT is for the routes of an App' : 'A JSON web token could not be decoded',
      );
    }
    const isNamed = ({ name }) => `${params.owner}/${params.repo}`.toLowerCase() === `acme/${name}`;
    const named = params.repo ? found((token?.only ?? site.host.sites).find(isNamed)) : site;
    if (route.needs) demand(token, route.needs);
    return route.handle({ site: named, token, url, params, query, body, accept, version });
  };
}

function send(response, { status, body, headers, cut }) {
  const bytes = body === undefined || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers });
  if (cut) response.write(bytes?.slice(0, 1) ?? '', () => response.destroy());
  else response.end(bytes);
}

export function createServer(site, { requests, faults, violations }) {
  /** A fault with `choose` is asked about every request, and gives the fault for it, if any. */
  function takeFault({ method, path }, body) {
    for (const fault of faults) {
      const fits = !fault.choose && fault.times > 0 && (fault.method ?? method) === method;
      const taken = fits && path.search(fault.path) >= 0 ? fault : fault.choose?.({ method, path, body });
      if (taken === fault) fault.times--;
      if (taken) return taken;
    }
  }

  /** Status 0 drops the connection. */
  async function answer(request, url, source, entry) {
    const record = (message) => violations.push(`${entry.method} ${entry.path}: ${message}`);
    const failure = (error) => {
      if (error instanceof Violation) record(error.message);
      if (error instanceof Refusal) return error.reply;
      record(`the stand-in failed: ${error.stack}`);
      return new Refusal(500, 'Server Error').reply;
    };
    const attempt = async (work) => {
      try {
        const result = await work();
        return result instanceof Reply ? result : new Reply(200, result);
      } catch (error) {
        return failure(error);
      }
    };
    return attempt(async () => {
      const body = parseBody(source);
      const carryOut = admit(site, request, url, body, record);
      const fault = takeFault(entry, body);
      if (!fault) return carryOut();
      if (fault.meanwhile) return fault.meanwhile().then(carryOut);
      if (fault.cut) return Object.assign(await attempt(carryOut), { cut: true });
      if (fault.hang) await once(request.socket, 'close').catch(() => {});
      if (fault.afterWrite) await attempt(carryOut);
      if (fault.drop || fault.hang) return new Reply(0);
      throw new Refusal(fault.status, fault.message ?? http.STATUS_CODES[fault.status], fault);
    });
  }

  const server = http.createServer(async (request, response) => {
    const source = await text(request).catch(() => undefined);
    // The client died while sending.
    if (source === undefined) return;
    const url = new URL(site.url + request.url);
    const entry = { method: request.method, path: querystring.unescape(url.pathname), status: 0 };
    requests.push(entry);
    const reply = await answer(request, url, source, entry);
    entry.status = reply.status;
    if (reply.status) send(response, reply);
    else request.socket.destroy();
  });
  // A test may block this process for seconds; an idle connection closed then would look like a lost one.
  server.keepAliveTimeout = 0;
  return server;
}
