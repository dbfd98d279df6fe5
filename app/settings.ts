import { createPrivateKey } from 'node:crypto';
import { getPrivateKey } from '@probot/get-private-key';
import * as z from 'zod';
import { UserError } from '../src/errors.ts';
import { timeoutIn } from '../src/github/deadline.ts';
import type { HostLimits } from '../src/heal/ci/context.ts';
import { limitsOf, limitVariables, readVariables, seconds } from '../src/heal/ci/host-limits.ts';
import type { Io } from '../src/io.ts';

const variables = z.object({
  APP_ID: z.coerce.number().int().positive(),
  WEBHOOK_SECRET: z.string({ error: "not set. Set it to the App's webhook secret: no webhook is served without one" }),
  HOST: z.string().default('localhost'),
  PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  LOG_LEVEL: z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal']).default('info'),
  GITHUB_API_URL: z.url({ protocol: /^https?$/ }).optional(),
  GHE_HOST: z.string().optional(),
  GHE_PROTOCOL: z.enum(['http', 'https']).default('https'),
  DATABASE_URL: z.string().optional(),
  DRIFTMEND_DATA_DIR: z.string().default('.driftmend-data'),
  DRIFTMEND_ACCOUNTS: z.string().optional(),
  DRIFTMEND_CONCURRENCY: z.coerce.number().int().positive().default(8),
  ...limitVariables.shape,
  DRIFTMEND_SWEEP_SECONDS: seconds.int().default(900),
  DRIFTMEND_LEASE_SECONDS: seconds.int().min(10).default(60),
  DRIFTMEND_STOP_SECONDS: seconds.default(25),
});

export interface Settings {
  appId: number;
  privateKey: string;
  secret: string;
  host: string;
  port: number;
  logLevel: string;
  apiUrl: string;
  /** For one request to GitHub. */
  timeoutSeconds: number;
  /** The clock for that limit, and for the model's. */
  timeout: Io['timeout'];
  databaseUrl?: string;
  dataDir: string;
  allows(account: string): boolean;
  concurrency: number;
  limits: HostLimits;
  sweepSeconds: number;
  /** How long an instance may be silent before another takes over its work. */
  leaseSeconds: number;
  stopSeconds: number;
}

function readPrivateKey(env: NodeJS.ProcessEnv): string {
  try {
    const key = getPrivateKey({ env }) ?? '';
    createPrivateKey(key);
    return key;
  } catch {
    throw new UserError(
      "The App's private key is missing or unreadable. Set PRIVATE_KEY to the text of its .pem file, or PRIVATE_KEY_PATH to the file.",
    );
  }
}

export function readSettings({ env, timeout }: Io): Settings {
  const data = readVariables(variables, env);
  const accounts = data.DRIFTMEND_ACCOUNTS?.toLowerCase().split(/[\s,]+/);
  // Probot's own way to name GitHub Enterprise Server.
  const usualApi = data.GHE_HOST ? `${data.GHE_PROTOCOL}://${data.GHE_HOST}/api/v3` : 'https://api.github.com';
  return {
    appId: data.APP_ID,
    privateKey: readPrivateKey(env),
    secret: data.WEBHOOK_SECRET,
    host: data.HOST,
    port: data.PORT,
    logLevel: data.LOG_LEVEL,
    apiUrl: (data.GITHUB_API_URL ?? usualApi).replace(/\/$/, ''),
    timeoutSeconds: timeoutIn(env),
    timeout,
    databaseUrl: data.DATABASE_URL,
    dataDir: data.DRIFTMEND_DATA_DIR,
    allows: (account) => accounts?.includes(account.toLowerCase()) ?? true,
    concurrency: data.DRIFTMEND_CONCURRENCY,
    limits: limitsOf(data),
    sweepSeconds: data.DRIFTMEND_SWEEP_SECONDS,
    leaseSeconds: data.DRIFTMEND_LEASE_SECONDS,
    stopSeconds: data.DRIFTMEND_STOP_SECONDS,
  };
}
