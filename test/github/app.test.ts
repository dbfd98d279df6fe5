import { createHmac, sign } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { client, closeAll, outcome, REPO, servePull } from './fixture.ts';

afterEach(closeAll);

function jwt({ appId, privateKey }, seconds = 540) {
  const now = Math.floor(Date.now() / 1000);
  const parts = [{ alg: 'RS256' }, { iss: appId, iat: now - 30, exp: now + seconds }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
}

test('trades a valid JWT for a token that is limited and expires', async () => {
  const { github } = await servePull({ a: 'a' }, { a: 'b' }, { repositories: 2 });
  const app = github.installApp({ permissions: { issues: 'write' } });
  const trade = (body, auth = jwt(app)) =>
    client(github, auth).request(`POST /app/installations/${app.installationId}/access_tokens`, body);
  const { request } = client(github, (await trade({ repositories: ['widgets-2'] })).data.token);
  app.tokenSeconds = 0;
  expect([
    await outcome(trade({}, jwt(app, 700))),
    await outcome(trade({}, jwt(app).replace(/[^.]+$/, 'AAAA'))),
    await outcome(trade({ permissions: { contents: 'read' } })),
    await outcome(request(`POST ${REPO}-2/issues`, { title: 'Red' })),
    await outcome(request(`POST ${REPO}-1/issues`, { title: 'Red' })),
    await outcome(request(`GET ${REPO}-2/pulls`)),
    await outcome(client(github, (await trade()).data.token).request(`GET ${REPO}`)),
  ]).toEqual([
    "401 'Expiration time' claim ('exp') is too far in the future",
    '401 A JSON web token could not be decoded',
    '422 The permissions requested are not granted to this installation.',
    'accepted',
    '404 Not Found',
    '403 Resource not accessible by integration',
    '401 Bad credentials',
  ]);
  expect([github, ...github.repositories].map(({ issues }) => issues.length)).toEqual([0, 0, 1]);
});

test('signs webhooks, loses them, and repeats one under its id', async () => {
  const { github, pull } = await servePull({ a: 'a' }, { a: 'b' });
  const { webhookSecret } = github.installApp();
  const received = [];
  const server = http.createServer(async (request, response) => {
    const signature = `sha256=${createHmac('sha256', webhookSecret)
      .update(await text(request))
      .digest('hex')}`;
    received.push([request.headers['x-github-delivery'], request.headers['x-hub-signature-256'] === signature]);
    response.writeHead(202, { connection: 'close' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  pull.comment('contributor', 'Lost');
  github.deliverTo(`http://127.0.0.1:${server.address().port}`);
  pull.close();
  await github.deliveriesIdle();
  const statuses = github.deliveries.map(({ name, status }) => `${name} ${status}`);
  const [lost, sent] = github.deliveries;
  await github.redeliver(lost);
  server.close();
  expect([statuses, received]).toEqual([
    ['issue_comment 0', 'pull_request 202'],
    [
      [sent.id, true],
      [lost.id, true],
    ],
  ]);
});

test('lists pull requests among issues, refuses empty and double ones, and closes one with its branch', async () => {
  const { github, pull } = await servePull({ a: 'a' }, { a: 'b' });
  const permissions = { contents: 'write', issues: 'write', 'pull-requests': 'write' };
  const { request } = client(github, github.token({ permissions }));
  const open = (head, base) =>
    request(`POST ${REPO}/pulls`, { title: 'Fix', head, base }).catch((error) => error.response.data.errors[0].message);
  const get = async (path, query) => (await request(`GET ${REPO}/${path}`, query)).data;
  const numbers = async (path, query) => (await get(path, query)).map(({ number }) => number);
  expect([await open('topic', 'main'), await open('main', 'topic')]).toEqual([
    'A pull request already exists for acme:topic.',
    'No commits between topic and main',
  ]);
  await request(`POST ${REPO}/issues`, { title: 'Red', labels: ['ci'] });
  expect([
    await numbers('issues'),
    await numbers('issues', { labels: 'ci' }),
    await numbers('pulls', { head: 'other' }),
    await numbers('pulls', { head: 'acme:other' }),
  ]).toEqual([[2, 1], [2], [1], []]);
  await request(`PATCH ${REPO}/issues/2`, { state: 'closed', state_reason: 'completed' });
  expect([await numbers('issues'), await numbers('issues', { state: 'closed' })]).toEqual([[1], [2]]);
  const ids = [github.issues[0], pull].map((issue) => issue.comment('contributor', 'Seen').comment.id);
  expect((await get('issues/comments', { since: '2020-01-01T00:00:00Z' })).map(({ id }) => id)).toEqual(ids);
  const sha = pull.headSha;
  const { data } = await request(`POST ${REPO}/commits/${sha}/comments`, { body: 'Red' });
  await request(`PATCH ${REPO}/comments/${data.id}`, { body: 'Green' });
  expect((await get(`commits/${sha}/comments`)).map(({ body }) => body)).toEqual(['Green']);
  expect(await numbers(`commits/${sha}/pulls`)).toEqual([1]);
  await request(`DELETE ${REPO}/git/refs/heads/topic`);
  expect([pull.state, (await get('git/ref/pull/1/head')).object.sha]).toEqual(['closed', sha]);
  expect(await outcome(request(`PATCH ${REPO}/pulls/1`, { state: 'open' }))).toMatch(/^422 /);
});
