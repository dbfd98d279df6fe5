import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import type { Logger } from 'pino';
import { run } from 'probot';
import MANIFEST from '../app.yml' with { type: 'text' };
import { UserError } from '../src/errors.ts';

/** Probot's guided registration. It reads app.yml from the working directory, and writes the credentials to .env. */
export async function register(log: Logger): Promise<void> {
  if (process.env.NODE_ENV === 'production') {
    throw new UserError('APP_ID is not set. Set it, or register the App by starting it without NODE_ENV=production.');
  }
  // Probot would otherwise download a client and open a channel on smee.io.
  process.env.NO_SMEE_SETUP = 'true';
  process.umask(0o077);
  if (!fs.existsSync('app.yml')) fs.writeFileSync('app.yml', MANIFEST);
  // Probot would offer the App to github.com, unless its own variables name the server.
  const [, protocol, host] = /^(https?):\/\/([^/]+)\/api\/v3\/?$/.exec(process.env.GITHUB_API_URL?.trim() ?? '') ?? [];
  if (host) Object.assign(process.env, { GHE_PROTOCOL: protocol, GHE_HOST: host });
  // Probot mounts its webhook route here too, by default with a secret that everybody knows.
  const env = { ...process.env, WEBHOOK_SECRET: randomUUID(), WEBHOOK_PROXY_URL: undefined };
  await run(() => {}, { env, log });
}
