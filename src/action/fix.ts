import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { configOf } from '../config/load.ts';
import { UserError } from '../errors.ts';
import { PATCH_FILE } from '../heal/fixers/artifact.ts';
import { type CheckoutBench, withCheckout } from '../heal/fixers/checkout.ts';
import { mend } from '../heal/fixers/mend.ts';
import { commitSnapshot } from '../repo/commit.ts';
import { gitOrUndefined } from '../repo/git.ts';
import { stopIfRefused } from '../repo/top-level.ts';
import { redact } from '../text/redact.ts';
import type { Job } from './job.ts';
import { logText } from './report.ts';

/** This step's inputs, and the tokens that the runner gives to actions and not to `run:` steps. */
const NOT_FOR_THE_PROJECT = /^(?:INPUT|ACTIONS)_/;

interface Result {
  outcome: 'green' | 'fixed' | 'unfixed';
  said: string;
  diff?: string;
}

async function tryFixers(check: string, fixers: string[], bench: CheckoutBench): Promise<Result> {
  const { run, log } = await bench.check(new Map());
  if (run.status === 'not-run') throw new UserError(`The check did not start: ${run.reason}. Install it first.`);
  if (run.status === 'green') return { outcome: 'green', said: 'The check passes, so there is nothing to fix.' };
  const mending = await mend({ check, failure: run.failure, log }, fixers, bench);
  const unfixed = (said: string): Result => ({ outcome: 'unfixed', said });
  if (!mending) return unfixed('No fixer mends this failure.');
  const { fixer, patch, last, reservation } = mending;
  if (last.run.status !== 'green') return unfixed(`The check still fails after ${fixer}.`);
  if (reservation) return unfixed(`There is no patch, because ${reservation.reason}.`);
  return { outcome: 'fixed', said: `The check passes after ${fixer}.`, diff: await bench.diff(patch) };
}

/** `mode: fix`. It runs the project's code, so it talks neither to GitHub nor to a model. */
export async function fix({ env, inputs }: Job): Promise<0> {
  if (inputs.apiKey) {
    throw new UserError(
      "`mode: fix` runs the project's code, so it takes no key. Remove `anthropic-api-key` from this job.",
    );
  }
  const check = core.getInput('run');
  if (!check) throw new UserError('`mode: fix` needs the input `run`. Set it to the command that failed.');
  const root = env.GITHUB_WORKSPACE ?? process.cwd();
  await stopIfRefused(root);
  const head = await gitOrUndefined(root, ['rev-parse', '--verify', 'HEAD']);
  if (!head) throw new UserError('The workspace is no git checkout. Run actions/checkout first, with no `path`.');
  const snapshot = await commitSnapshot(root, head);
  const { fixers, timeoutSeconds } = (await configOf(snapshot)).heal;
  const folder = fs.mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'driftmend-fix-'));
  const say = (text: string): void => core.info(logText(text));
  const ordinary = Object.fromEntries(Object.entries(env).filter(([name]) => !NOT_FOR_THE_PROJECT.test(name)));
  const checkout = { root, head, snapshot, folder, check, env: ordinary, timeoutSeconds, say };
  const { outcome, said, diff } = await withCheckout(checkout, (bench) => tryFixers(check, fixers, bench));
  say(await redact(said));
  const file = join(folder, PATCH_FILE);
  if (diff) fs.writeFileSync(file, diff);
  core.setOutput('outcome', outcome);
  core.setOutput('patch', diff ? file : '');
  return 0;
}
