import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { runWarm } from './warm.ts';

const root = process.env.DRIFTMEND_TEST_ROOT;

export const scratch = () => fs.mkdtempSync(path.join(root, 'case-'));

export const bundle = (name) => path.join(root, 'dist', `${name}.js`);

/** The Node that runs the bundles. */
export const node = process.env.DRIFTMEND_TEST_NODE || process.execPath;

/** Node's arguments for a bundle. Optimising WebAssembly, in fetch and PGlite, costs more than a test wins back. */
export const nodeArgs = (name, { usesHttp = name === 'action' || name === 'app' } = {}) => [
  ...(usesHttp ? ['--liftoff-only'] : []),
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

/** As `runBundle`, in a new process. */
export const runCold = (name, args = [], { cwd = root, env = {}, input = '' } = {}) =>
  new Promise((resolve) => {
    const options = { cwd, env: { ...cleanEnv, ...env }, maxBuffer: 1 << 28 };
    const start = nodeArgs(name, env.ANTHROPIC_BASE_URL ? { usesHttp: true } : {});
    const child = execFile(node, [...start, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
    // A program may exit without reading its input.
    child.stdin.on('error', () => {}).end(input);
  });

/** A stream on standard input, and variables that are read at the start, need a process of their own. */
const needsProcess = (name, { env = {}, input }) =>
  name === 'app' ||
  (name !== 'hook' && input !== undefined) ||
  ['NO_COLOR', 'FORCE_COLOR', 'NODE_OPTIONS', 'TZ'].some((variable) => variable in env);

/** The hook's detached worker gets the environment, and not Node's arguments. */
const FOR_WORKER = { NODE_OPTIONS: `--require ${JSON.stringify(path.resolve('test/support/liftoff.cjs'))}` };

/** Calls an entry's `main`: `{ code, stdout, stderr }`. With DRIFTMEND_TEST_NODE, each run starts the real bundle. */
export function runBundle(name, args = [], options = {}) {
  const { cwd = root, input = '' } = options;
  const env = { ...cleanEnv, ...(name === 'hook' && FOR_WORKER), ...options.env };
  if (process.env.DRIFTMEND_TEST_NODE || needsProcess(name, options)) return runCold(name, args, { cwd, env, input });
  const entry = bundle(name === 'hook' ? name : `chunks/${name}`);
  return runWarm({ entry, argv: [node, bundle(name), ...args], cwd, env, input, startedAt: Date.now() });
}
