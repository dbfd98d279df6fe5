import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { run } from 'probot';
import { UserError } from '../src/errors.ts';

/** Probot's guided registration. It reads app.yml from the working directory, and writes the credentials to .env. */
export async function register(log: Logger): Promise<void> {
  if (process.env.NODE_ENV === 'production') {
    throw new UserError('APP_ID is not set. Set it, or register the App with `npm start` outside production.');
  }
  // Probot would otherwise download a client and open a channel on smee.io.
  process.env.NO_SMEE_SETUP = 'true';
  process.umask(0o077);
  // Probot mounts its webhook route here too, by default with a secret that everybody knows.
  const env = { ...process.env, WEBHOOK_SECRET: randomUUID(), WEBHOOK_PROXY_URL: undefined };
  await run(() => {}, { env, log });
}
