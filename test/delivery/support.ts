import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { bundle, cleanEnv, scratch } from '../support/process.ts';
import { commit, git, repoWith } from '../support/repo.ts';

/** Runs a program from PATH to its end: `{ code, stdout, stderr }`. */
export const tool = ([name, ...args], { cwd = scratch(), env = {}, input = '' } = {}) =>
  new Promise((resolve, reject) => {
    const child = execFile(name, args, { cwd, env: { ...cleanEnv, ...env } }, (error, stdout, stderr) => {
      if (error?.code === 'ENOENT') reject(new Error(`${name} is not on PATH. .ci/tools installs the outside tools.`));
      else resolve({ code: error ? error.code : 0, stdout, stderr });
    });
    child.stdin.on('error', () => {}).end(input);
  });

/** The standard output of a program that has to succeed. */
export async function outputOf(command, options) {
  const { code, stdout, stderr } = await tool(command, options);
  if (code !== 0) throw new Error(`${command.join(' ')} exited ${code}:\n${stdout}${stderr}`);
  return stdout;
}

const ROUTE_TO_REGISTRY = /^(npm_config_(registry|cafile|(https_|no)?proxy)|NODE_EXTRA_CA_CERTS|(https?|no)_proxy)$/i;

/** npm with an empty cache, and of the person's settings only those that lead to the registry. */
export const npmEnv = () => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => ROUTE_TO_REGISTRY.test(name))),
  npm_config_cache: scratch(),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
});

/** All that git would not ignore, committed or not, without the bundles. */
export const projectFiles = () =>
  git(repoWith(), '--work-tree', process.cwd(), 'ls-files', '-z', '--others', '--exclude-standard')
    .split('\0')
    .filter((name) => !name.startsWith('dist/') && fs.statSync(name, { throwIfNoEntry: false })?.isFile());

/** This project as it would be published: a git repository, with today's source bundled. */
export function release() {
  const dir = repoWith();
  for (const name of projectFiles()) fs.cpSync(name, path.join(dir, name));
  fs.cpSync(path.dirname(bundle('cli')), path.join(dir, 'dist'), { recursive: true });
  commit(dir, {});
  return dir;
}
