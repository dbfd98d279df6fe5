import { driftmend } from '../support/cli.ts';

export async function triage(input) {
  const run = await driftmend(['triage', '-', '--format', 'json'], { input });
  if (run.code !== 0) throw new Error(run.stderr);
  return JSON.parse(run.stdout);
}

export const chatter = (count) => Array.from({ length: count }, (_, n) => `copied asset ${n}`).join('\n');

/** A step as GitHub logs it. */
export const step = (command, output, failed = true) =>
  `##[group]Run ${command}\n${command}\nshell: bash\n##[endgroup]\n${output}\n${failed ? '##[error]Process completed with exit code 1.\n' : ''}`;
