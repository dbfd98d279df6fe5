import * as core from '@actions/core';
import { UserError } from '../errors.ts';
import { redact } from '../text/redact.ts';
import { logText } from './report.ts';

async function main(): Promise<void> {
  // The toolkit reads the event as it loads, which can fail.
  const { run } = await import('./run.ts');
  process.exitCode = await run();
}

main().catch(async (error: unknown) => {
  const text = error instanceof UserError ? error.message : ((error as Error).stack ?? String(error));
  core.error((await redact(text)).split('\n').map(logText).join('\n'));
  process.exitCode = 2;
});
