import fs from 'node:fs';
import { UserError } from '../src/errors.ts';
import { createLog } from './log.ts';
import { register } from './register.ts';
import { serve } from './serve.ts';
import { readSettings } from './settings.ts';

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
