import * as core from '@actions/core';
import { UserError } from '../errors.ts';
import { redact } from '../text/redact.ts';
import { logText } from './report.ts';

try {
  // The toolkit reads the event as it loads, which can fail.
  const { run } = await import('./run.ts');
  process.exitCode = await run();
} catch (error) {
  const text = error instanceof UserError ? error.message : ((error as Error).stack ?? String(error));
  core.error((await redact(text)).split('\n').map(logText).join('\n'));
  process.exitCode = 2;
}
