import { fork } from 'node:child_process';
import { once } from 'node:events';
import { bundle, cleanEnv, node } from '../support/process.ts';

let child = null;
let last = Promise.resolve();

afterAll(() => child?.kill() && once(child, 'exit'));

function send(job) {
  const options = {
    execPath: node,
    execArgv: ['--liftoff-only', '--sparkplug', '--min-semi-space-size=16'],
    env: cleanEnv,
  };
  child ??= fork('test/action/warm-runner.cjs', options);
  return new Promise((resolve, reject) => {
    const died = (code) => reject(new Error(`The Action crashed with code ${code}`));
    child.once('exit', died).once('message', (result) => {
      child.off('exit', died);
      resolve(result);
    });
    child.send(job);
  });
}

/** As `runBundle`, one run at a time, in a process that has run the Action before. */
export function runWarm(name, _, { cwd, env, resumes }) {
  last = last.then(() => send({ file: bundle(name), cwd, env: { ...cleanEnv, ...env }, resumes }));
  return last;
}

/** For another run of the last event. It leaves no job summary. */
export const runAgain = (name, args, options) => runWarm(name, args, { ...options, resumes: true });

/** Makes the deadlines of the requests that are under way pass. */
export const expireDeadlines = () => child.send('expire');
