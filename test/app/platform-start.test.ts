import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { runBundle, scratch } from '../support/process.ts';
import { freePort, post } from './platform-support.ts';
import { appProcess, dataFolder } from './process.ts';

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const valid = {
  APP_ID: '1',
  PRIVATE_KEY: privateKey.export({ type: 'pkcs1', format: 'pem' }),
  WEBHOOK_SECRET: 'dummy-webhook-secret',
  GITHUB_API_URL: `http://127.0.0.1:${await freePort()}`,
};

test.concurrent.each([
  [{ WEBHOOK_SECRET: ' ', DRIFTMEND_USD_PER_DAY: 'plenty' }, /^WEBHOOK_SECRET: not set.* DRIFTMEND_USD_PER_DAY: /],
  [{ PRIVATE_KEY: 'not a key' }, /private key is missing or unreadable/],
  [{ APP_ID: undefined, NODE_ENV: 'production' }, /^APP_ID is not set/],
])('refuses to start with %p, and writes nothing', async (change, message) => {
  const cwd = scratch();
  const app = appProcess({ ...valid, ...change }, cwd);
  await expect(app.start()).rejects.toMatchObject({ exitCode: 2, message: expect.stringMatching(message) });
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test('--help shows an example, and starts nothing', async () => {
  const cwd = scratch();
  const { code, stdout } = await runBundle('app', ['--help'], { cwd, env: { NODE_ENV: 'production' } });
  expect([code, stdout, fs.readdirSync(cwd)]).toEqual([0, expect.stringMatching(/Example:\n.* driftmend-app\n/), []]);
});

test('names a database that it cannot reach, without its password', async () => {
  const app = appProcess({ ...valid, DATABASE_URL: `postgres://me:dummy-password@127.0.0.1:${await freePort()}/db` });
  await expect(app.start()).rejects.toThrow(/^Could not open the database \(.*ECONNREFUSED.*Check DATABASE_URL/);
  expect(JSON.stringify(app.logs)).not.toContain('dummy-password');
});

test('without APP_ID it registers with GitHub Enterprise Server from an empty folder and takes no webhook, and the next start serves with what GitHub gave', async () => {
  const cwd = scratch();
  const secret = 'dummy-secret-from-github';
  const created = { id: 7, pem: valid.PRIVATE_KEY, webhook_secret: secret, client_id: 'id', client_secret: 'dummy' };
  const github = http.createServer(({ url }, response) => {
    const body = url === '/api/v3/app-manifests/abc/conversions' ? { ...created, html_url: '/apps/driftmend' } : [];
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(github.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${github.address().port}`;
  const env = { GITHUB_API_URL: `http://${host}/api/v3` };
  const app = appProcess({ ...env, PORT: await freePort(), DRIFTMEND_DATA_DIR: await dataFolder() }, cwd);
  try {
    await app.start();
    const page = await (await fetch(`${app.url}/probot`)).text();
    expect(page).toContain(
      '"default_permissions":{"actions":"write","contents":"write","issues":"write","metadata":"read","pull_requests":"write"}',
    );
    expect(page).toContain('"public":false');
    // Checked before the code is sent anywhere.
    expect(page).toContain(`action="http://${host}/settings/apps/new"`);
    // This is the secret that Probot falls back on.
    expect(await post(app, 'push', {}, 'development')).toBe(400);
    expect(JSON.stringify(app.logs)).not.toMatch(/smee/i);

    const { headers } = await fetch(`${app.url}/probot/setup?code=abc`, { redirect: 'manual' });
    expect(headers.get('location')).toBe('/apps/driftmend/installations/new');
    expect(fs.statSync(path.join(cwd, '.env')).mode & 0o777).toBe(0o600);
    await app.kill();
    await app.start();
    expect(await post(app, 'ping', {}, secret)).toBe(200);
  } finally {
    await app.kill();
    github.close();
  }
});
