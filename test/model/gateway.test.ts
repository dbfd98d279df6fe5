import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { pipeline } from 'node:stream';
import { signInFault } from '../../src/model/connect.ts';
import { TABS, withPull } from '../action/support.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { closing, failureOf, modelOn, ONE } from './support.ts';

async function startProxy(port) {
  const asked = new Set();
  const server = http.createServer().on('connect', (request, socket) => {
    asked.add(request.url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, net.connect(port, '127.0.0.1'), socket, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { asked, url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

test(
  "the Action reaches a gateway by its prefix, token and headers, through the runner's proxy",
  withPull({ ...TABS, script: undefined }, async ({ run, pull }) => {
    const serve = { prefix: '/llm/anthropic', headers: { 'x-team': 'docs', 'x-route': 'eu: west' } };
    const gateway = await closing(startAnthropic(scriptedDiagnostician(TABS.script), serve));
    const { port } = new URL(gateway.url);
    const proxy = await closing(startProxy(port));
    // Loopback, in a spelling that the toolkit does not exempt from the proxy.
    const host = `[::ffff:7f00:1]:${port}`;
    const env = {
      ANTHROPIC_BASE_URL: `http://${host}/llm/anthropic/`,
      ANTHROPIC_AUTH_TOKEN: gateway.env.ANTHROPIC_API_KEY,
      ANTHROPIC_CUSTOM_HEADERS: 'X-Team: docs\r\nX-Route: eu: west\n',
      http_proxy: proxy.url,
    };
    const { outputs } = await run({ env });
    expect([outputs.semantic, outputs.verdict, pull.reviewComments.length]).toEqual(['ran', 'hard', 1]);
    expect([...proxy.asked]).toEqual([host]);
  }),
);

test.each([
  [{ page: '<h1>Sign in</h1>' }, 'the reply was not a message of the Anthropic API; check ANTHROPIC_BASE_URL'],
  [
    { status: 403, message: 'dummy-anthropic-key has expired' },
    'the Anthropic API answered 403 (*** has expired): check that the key may use this model',
  ],
])("a gateway's %j is named, and its token is not", async (reply, message) => {
  const { model } = await modelOn(() => reply);
  expect(await failureOf(model)).toEqual([message, false]);
});

test('a base URL without a scheme is refused', () =>
  expect(modelOn(() => ONE, { env: { ANTHROPIC_BASE_URL: 'localhost:1/llm' } })).rejects.toThrow(
    'ANTHROPIC_BASE_URL must be a URL',
  ));

test('a key and a model id can be tried without a question', async () => {
  const { env } = await closing(startAnthropic(() => ONE, { prefix: '/llm' }));
  const tries = [{}, { apiKey: 'wrong' }, { id: 'claude-retired' }, { env: { ...env, ANTHROPIC_API_KEY: '' } }];
  expect(await Promise.all(tries.map((change) => signInFault({ id: 'claude-sonnet-5-6', env, ...change })))).toEqual([
    undefined,
    expect.stringMatching(/401 .*check the Anthropic API key/),
    expect.stringMatching(/404 .*not retired/),
    'no Anthropic API key is set',
  ]);
});
