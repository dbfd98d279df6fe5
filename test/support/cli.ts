import { runBundle } from './process.ts';

export const driftmend = (args, options) => runBundle('cli', args, options);

/** The JSON of `driftmend check`, run in `cwd`. */
export async function check(cwd, args = [], env = {}) {
  const run = await driftmend(['check', '--format', 'json', ...args], { cwd, env });
  if (run.stdout === '') throw new Error(`check exited ${run.code}: ${run.stderr}`);
  return JSON.parse(run.stdout);
}

export const checkLastCommit = (cwd, env) => check(cwd, ['--base', 'HEAD~1'], env);

/** Every finding as one line, so that a test asserts the whole result and a new false alarm fails it. */
export const brief = ({ findings }) => findings.map((f) => `${f.severity} ${f.rule} ${f.path}:${f.line} ${f.text}`);
