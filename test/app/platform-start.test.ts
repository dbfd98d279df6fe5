import { generateKeyPairSync } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { scratch } from '../support/process.ts';
import { freePort, post } from './platform-support.ts';
import { appProcess } from './process.ts';

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const valid = {
  APP_ID: '1',
  PRIVATE_KEY: privateKey.export({ type: 'pkcs1', format: 'pem' }),
  WEBHOOK_SECRET: 'dummy-webhook-secret',
  GITHUB_API_URL: `http://127.0.0.1:${await freePort()}`,
};

test.concurrent.each([
  [{ WEBHOOK_SECRET: undefined }, /^WEBHOOK_SECRET: not set/],
  [{ WEBHOOK_SECRET: ' ', DRIFTMEND_USD_PER_DAY: 'plenty' }, /^WEBHOOK_SECRET: not set.* DRIFTMEND_USD_PER_DAY: /],
  [{ PRIVATE_KEY: 'not a key' }, /private key is missing or unreadable/],
  [{ APP_ID: undefined, NODE_ENV: 'production' }, /^APP_ID is not set/],
])('refuses to start with %p, and writes nothing', async (change, message) => {
  const cwd = scratch();
  const app = appProcess({ ...valid, ...change }, cwd);
  await expect(app.start()).rejects.toMatchObject({ exitCode: 2, message: expect.stringMatching(message) });
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test('names a database that it cannot reach, without its password', async () => {
  const app = appProcess({ ...valid, DATABASE_URL: `postgres://me:dummy-password@127.0.0.1:${await freePort()}/db` });
  await expect(app.start()).rejects.toThrow(/^Could not open the database \(.*ECONNREFUSED.*Check DATABASE_URL/);
  expect(JSON.stringify(app.logs)).not.toContain('dummy-password');
});

test('without APP_ID it offers app.yml for registration, and takes no webhook', async () => {
  const cwd = scratch();
  fs.copyFileSync('app.yml', path.join(cwd, 'app.yml'));
  const app = appProcess({ PORT: await freePort(), GHE_HOST: '127.0.0.1:1', GHE_PROTOCOL: 'http' }, cwd);
  await app.start();
  try {
    const page = await (await fetch(`${app.url}/probot`)).text();
    expect(page).toContain(
      '"default_permissions":{"actions":"write","contents":"write","issues":"write","metadata":"read","pull_requests":"write"}',
    );
    expect(page).toContain('"public":false');
    // This is the secret that Probot falls back on.
    expect(await post(app, 'push', {}, 'development')).toBe(400);
    expect(JSON.stringify(app.logs)).not.toMatch(/smee/i);
  } finally {
    await app.kill();
  }
});
