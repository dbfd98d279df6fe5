import fs from 'node:fs';
import { UserError } from '../errors.ts';
import type { Triage } from '../heal/triage/result.ts';
import { triage } from '../heal/triage/triage.ts';
import type { Io } from '../io.ts';
import { colors, jsonText, printable } from '../text/terminal.ts';

export interface TriageOptions {
  format: 'text' | 'json';
}

const asText = (result: Triage): string =>
  [
    colors.bold(printable(`${result.class}: ${result.headline}`)),
    result.retry ? 'A re-run may pass.' : 'Nothing suggests that a re-run would pass.',
    `Fingerprint: ${result.fingerprint}`,
    ...result.failedTests.map((name) => `Failed: ${printable(name)}`),
    '',
    printable(result.excerpt),
  ].join('\n');

export async function triageLog(file: string, { format }: TriageOptions, io: Io): Promise<number> {
  if (file !== '-' && !fs.statSync(file, { throwIfNoEntry: false })) {
    throw new UserError(`${file} does not exist. Name a log file, or - for standard input.`);
  }
  if (file !== '-' && fs.statSync(file).isDirectory()) throw new UserError(`${file} is a folder. Name one log file.`);
  const result = await triage(() => (file === '-' ? process.stdin : fs.createReadStream(file)));
  if (format === 'json') io.print(jsonText(result));
  else io.print(asText(result));
  return 0;
}
