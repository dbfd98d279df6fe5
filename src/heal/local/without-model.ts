import { git } from '../../repo/git.ts';
import { redact } from '../../text/redact.ts';
import { mend } from '../fixers/mend.ts';
import { advance, nextStep, withFixersPatch } from '../machine.ts';
import type { HealState } from '../state.ts';
import type { Log } from '../triage/result.ts';
import { setRef } from './commits.ts';
import { driveVerification } from './drive.ts';
import { announcement } from './progress.ts';
import type { Runner } from './runner.ts';
import { createVerifier } from './verifier.ts';
import { commitWith, openWorkbench, type WorkbenchOptions } from './workbench.ts';

/** Where healing stands, and on which commit the debugger would go on. */
export interface Standing {
  state: HealState;
  log: Log;
  commit: string;
  /** The command whose changes the fix holds. */
  fixer?: string;
}

async function retry(before: Standing, { run, checks, progress }: WorkbenchOptions): Promise<Standing> {
  const step = nextStep(before.state);
  if (step.kind !== 'retry') return before;
  progress(announcement(step) ?? '');
  const again = await run(checks.target, before.commit, false);
  const state = advance(before.state, { kind: 'retried', run: again.run });
  return { ...before, state, log: again.run.status === 'red' ? again.log : before.log };
}

async function tryFixers(before: Standing, configured: string[], options: WorkbenchOptions): Promise<Standing> {
  const { root, id, checks, progress, note } = options;
  const { state, log } = before;
  if (state.outcome) return before;
  const failing = { check: checks.target.name, failure: state.failure, log };
  const mending = await mend(failing, configured, await openWorkbench(options));
  if (!mending) return before;

  const { patch, last, reservation } = mending;
  const fixer = await redact(mending.fixer);
  const commit = await commitWith(options, patch);
  if (last.run.status === 'red') {
    const { failure } = last.run;
    const ref = `refs/driftmend/heal/${id}/fixers`;
    await setRef(root, ref, commit);
    note(`${fixer} mended a part, which is kept as ${ref}. The rest starts from there.`);
    progress(`It still fails (${failure.class}): ${failure.headline}`);
    return { state: { ...state, failure, knownFlake: false }, log: last.log, commit, fixer };
  }

  const diff = await git(root, ['diff-tree', '-p', before.commit, commit]);
  const fix = { scope: 'ci', summary: "run the project's fixer", files: [...patch], diff };
  // The check has just passed with this very patch.
  const run: Runner = async (check, at, isSandboxed) =>
    check === checks.target && at !== before.commit ? last : options.run(check, at, isSandboxed);
  const { verify } = createVerifier({ ...options, run, id: `${id}/fixer`, isOwnCode: true });
  const judged = await driveVerification(withFixersPatch(state, { fixer, fix, reservation }), verify, progress);
  if (judged.outcome) return { ...before, state: judged, fixer };
  const { setback, runs } = judged.attempts.at(-1) ?? {};
  const seen = runs?.suite?.status === 'red' ? ` The broader suite says: ${runs.suite.failure.headline}` : '';
  note(`The changes of ${fixer} were dropped: ${setback?.why}.${seen}`);
  return before;
}

/** The tiers that need no model: the retry, then the project's own fixers. With an outcome, nothing is left to do. */
export const healWithoutModel = async (
  start: Standing,
  fixers: string[],
  options: WorkbenchOptions,
): Promise<Standing> => tryFixers(await retry(start, options), fixers, options);
