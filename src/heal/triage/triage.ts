import { createHash } from 'node:crypto';
import { redact } from '../../text/redact.ts';
import { logLines } from './lines.ts';
import type { Log, Triage } from './result.ts';

/** Reads a failing log, with no model. */
export async function triage(log: Log): Promise<Triage> {
  let tail: string[] = [];
  for await (const lines of logLines(log)) tail = [...tail, ...lines].slice(-200);
  const excerpt = (await redact(tail.join('\n'))).slice(-8000);
  const headline = excerpt.split('\n').find((line) => /error|fail|timed out/i.test(line)) ?? '';
  const retry = /ECONNRESET|ETIMEDOUT|timed out/.test(excerpt);
  const fingerprint = createHash('sha256').update(headline.replace(/\d+/g, '')).digest('hex').slice(0, 16);
  return { class: retry ? 'transient' : 'unknown', retry, fingerprint, headline, failedTests: [], excerpt };
}
