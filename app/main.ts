import fs from 'node:fs';
import { UserError } from '../src/errors.ts';
import { createLog } from './log.ts';
import { register } from './register.ts';
import { serve } from './serve.ts';
import { readSettings } from './settings.ts';

const USAGE = `Usage: driftmend-app

Serves the Driftmend GitHub App. It takes no arguments: its settings are variables, also read from .env in this folder.
Without APP_ID it serves the page that registers the App, and writes the credentials to .env.

Example:
  WEBHOOK_PROXY_URL=https://driftmend.example/api/github/webhooks driftmend-app

The variables are listed in docs/hosting.md.
`;

const [argument] = process.argv.slice(2);
if (argument !== undefined) {
  const isHelp = ['--help', '-h'].includes(argument);
  fs.writeSync(isHelp ? 1 : 2, USAGE);
  process.exit(isHelp ? 0 : 2);
}

if (fs.existsSync('.env')) process.loadEnvFile();
const log = createLog(process.env);

async function main(): Promise<void> {
  if (process.env.APP_ID?.trim()) {
    const settings = readSettings(process.env);
    log.level = settings.logLevel;
    await serve(settings, log);
    // A turn that outlasted the stop may still be waiting for a model.
    process.exit(0);
  }
  await register(log);
}

main().catch((err: unknown) => {
  if (err instanceof UserError) log.fatal(err.message);
  else log.fatal({ err }, 'Driftmend failed');
  process.exit(2);
});
