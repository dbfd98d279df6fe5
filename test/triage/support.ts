import { triage as triageLog } from '../../src/heal/triage/triage.ts';

/** Triages a log that arrives in chunks. */
export function triage(input, chunkBytes = 65_536) {
  const bytes = typeof input === 'string' ? Buffer.from(input) : input;
  return triageLog(async function* () {
    for (let start = 0; start < bytes.length; start += chunkBytes) yield bytes.subarray(start, start + chunkBytes);
  });
}

export const chatter = (count) => Array.from({ length: count }, (_, n) => `copied asset ${n}`).join('\n');

/** A step as GitHub logs it. */
export const step = (command, output, failed = true) =>
  `##[group]Run ${command}\n${command}\nshell: bash\n##[endgroup]\n${output}\n${failed ? '##[error]Process completed with exit code 1.\n' : ''}`;
