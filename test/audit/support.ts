import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { writeFiles } from '../support/repo.ts';

export function homeWith(files = {}) {
  const home = scratch();
  writeFiles(home, files);
  return home;
}

/** The exit code and JSON of `driftmend audit`, with a scratch home folder unless one is given. */
export async function audit(cwd, args = [], { home = scratch(), env } = {}) {
  const run = await driftmend(['audit', '--format', 'json', '--home', home, ...args], { cwd, env });
  if (run.stdout === '') throw new Error(`audit exited ${run.code}: ${run.stderr}`);
  return { code: run.code, ...JSON.parse(run.stdout) };
}

export const agentFile = (name) => `---\nname: ${name}\ndescription: Helps with ${name}.\n---\nHelp.\n`;

export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

let serial = 0;
/** A transcript's `user` entry, from yesterday. */
export const entry = (content, more) => ({
  type: 'user',
  uuid: `u${serial++}`,
  timestamp: daysAgo(1),
  message: { role: 'user', content },
  ...more,
});

export const transcript = (entries) =>
  `${entries.map((one) => (typeof one === 'string' ? one : JSON.stringify(one))).join('\n')}\n`;
