import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const root = process.env.DRIFTMEND_TEST_ROOT;

export const scratch = () => fs.mkdtempSync(path.join(root, 'case-'));

export const bundle = (name) => path.join(root, 'dist', `${name}.js`);

/** The Node that runs the bundles. */
export const node = process.env.DRIFTMEND_TEST_NODE || process.execPath;

/** Node's arguments for a bundle. Optimising WebAssembly, in fetch and PGlite, costs more than a test wins back. */
export const nodeArgs = (name, { usesHttp = name === 'action' || name === 'app' } = {}) => [
  ...(usesHttp ? ['--liftoff-only'] : []),
  '--require',
  path.resolve('test/support/code-cache.cjs'),
  bundle(name),
];

/** No key and no personal configuration reaches a program under test. */
export const cleanEnv = {
  PATH: process.env.PATH,
  HOME: scratch(),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

/** Runs a bundle to its end: `{ code, stdout, stderr }`. */
export const runBundle = (name, args = [], { cwd = root, env = {}, input = '' } = {}) =>
  new Promise((resolve) => {
    const options = { cwd, env: { ...cleanEnv, ...env }, maxBuffer: 1 << 28 };
    const start = nodeArgs(name, env.ANTHROPIC_BASE_URL ? { usesHttp: true } : {});
    const child = execFile(node, [...start, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
    // A program may exit without reading its input.
    child.stdin.on('error', () => {}).end(input);
  });
