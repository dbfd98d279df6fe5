import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { repoWith } from '../support/repo.ts';
import { crowded, person } from './local-support.ts';
import { homeWith } from './support.ts';

test("the person's webhooks are told, and one that fails loses nothing", async () => {
  const posts = [];
  const server = http.createServer(async (request, response) => {
    posts.push([request.url, await json(request)]);
    response.writeHead(request.url === '/broken-secret' ? 500 : 204).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const dir = repoWith(crowded());
  const HOME = homeWith({ '.config/driftmend/config.yml': `webhooks:\n  discord: ${url}/d\n  slack: ${url}/s\n` });
  const told = (route) => posts.filter(([to]) => to === route).map(([, body]) => body.content ?? body.text);
  try {
    const broken = person(dir, { HOME, DRIFTMEND_SLACK_WEBHOOK: `${url}/broken-secret` });
    expect(await broken.run('audit')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Queued as'),
      stderr: 'driftmend: The slack webhook answered 500, so it was not told. Check its address.\n',
    });
    for (const args of [['--collect-only'], ['--apply'], []]) await person(dir, { HOME }).run('audit', ...args);
  } finally {
    server.close();
  }
  const gap = 'Not measured: stopSpam, frustration, toolErrors.';
  const [red, green] = [`Red: agentsLoaded 3 is over 2. ${gap}`, `Green: 2 metrics within the thresholds. ${gap}`];
  const name = `Driftmend, ${path.basename(dir)}.`;
  const later = [`${name} ${red}\nMade 1 repair. ${green}`, `${name} ${green}`];
  expect(told('/d')).toEqual([
    `${name} ${red}\nProposed: 1 repair.\nRun \`driftmend queue\` in the project.`,
    ...later,
  ]);
  expect(told('/s')).toEqual(later);
});
