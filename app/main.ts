import fs from 'node:fs';
import { UserError } from '../src/errors.ts';
import type { Io } from '../src/io.ts';
import { createLog } from './log.ts';
import { register } from './register.ts';
import { serve } from './serve.ts';
import { readSettings } from './settings.ts';

const USAGE = `Usage: driftmend-app

Serves the Driftmend GitHub App. It takes no arguments: its settings are variables, also read from .env in this folder.
Without APP_ID it serves the page that registers the App, and writes the credentials to .env.

Example:
  WEBHOOK_PROXY_URL=https://driftmend.example/api/github/webhooks driftmend-app

The variables are listed in docs/hosting.md.`;

/** While it serves the page that registers the App, the process lives on after this has resolved. */
export async function main([, , argument]: readonly string[], io: Io): Promise<number> {
  const { env, print, warn } = io;
  if (argument !== undefined) {
    const isHelp = ['--help', '-h'].includes(argument);
    (isHelp ? print : warn)(USAGE);
    return isHelp ? 0 : 2;
  }
  if (fs.existsSync('.env')) process.loadEnvFile();
  const log = createLog(env);
  let code = 0;
  try {
    if (!env.APP_ID?.trim()) return await register(log).then(() => 0);
    const settings = readSettings(io);
    log.level = settings.logLevel;
    await serve(settings, log);
  } catch (err) {
    if (err instanceof UserError) log.fatal(err.message);
    else log.fatal({ err }, 'Driftmend failed');
    code = 2;
  }
  // A turn that outlasted the stop may still be waiting for a model, and must not keep the process alive.
  setTimeout(() => process.exit(code)).unref();
  return code;
}
