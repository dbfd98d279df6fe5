import { join } from 'node:path';
import type { Progress } from '../../local/progress.ts';
import { treeWith } from '../../repo/build-commit.ts';
import { commitMessage } from '../message.ts';
import type { HealState, Ran, Run, Step } from '../state.ts';
import type { Triage } from '../triage/result.ts';
import { testsSeen } from '../triage/tests-seen.ts';
import type { Checks, LocalCheck } from './checks.ts';
import { commitAsPerson, setRef } from './commits.ts';
import type { Runner } from './runner.ts';

export type VerifyStep = Extract<Step, { kind: 'verify' }>;

export interface VerifierOptions {
  root: string;
  folder: string;
  /** The failing commit. */
  commit: string;
  /** Tells this run's refs from another's. */
  id: string;
  checks: Checks;
  run: Runner;
  /** Why model-written code cannot run in a sandbox, if it cannot. */
  sandboxFault?: string;
  /** No model wrote the patch, so it runs as the person's own code does. */
  isOwnCode?: boolean;
  progress: Progress;
  /** For what a reader of the result must know about how it was reached. */
  note(text: string): void;
}

export interface Verifier {
  verify(step: VerifyStep, state: HealState): Promise<Run>;
  /** The commit of each ref that keeps an attempt. */
  refs: Map<string, string>;
  /** Whether any attempt ran in the sandbox. */
  usedSandbox(): boolean;
}

const NO_SUITE = 'no broader suite is known; set heal.suite in .github/driftmend.yml';
const WITHOUT = 'To verify without it, pass --no-sandbox';
const WALLS =
  /EAI_AGAIN|ENOTFOUND|ENETUNREACH|ECONNREFUSED|EROFS|network is unreachable|connection refused|read-only file system|name resolution|resolve host/i;

const isSameFailure = (a: Triage, b: Triage): boolean =>
  a.fingerprint === b.fingerprint ||
  (a.failedTests.length > 0 && a.failedTests.toSorted().join('\n') === b.failedTests.toSorted().join('\n'));

export function createVerifier(options: VerifierOptions): Verifier {
  const { root, folder, commit: start, id, checks, run, sandboxFault, progress, note } = options;
  const refs = new Map<string, string>();
  const sandboxed = !sandboxFault && !options.isOwnCode;
  let hasRun = false;
  let control: Promise<Run> | undefined;

  function runModelsCode(check: LocalCheck, commit: string): Promise<Ran> {
    if (sandboxFault) note(`Model-written code runs without a sandbox: ${sandboxFault}.`);
    else if (!hasRun) progress('Model-written code runs under bubblewrap, with no network.');
    hasRun = true;
    return run(check, commit, sandboxed);
  }

  /** With `failure`, a run that passes is read for that failure's tests. */
  async function runAt(check: LocalCheck, commit: string, failure?: Triage): Promise<Run> {
    const { run: result, log } = await (options.isOwnCode ? run(check, commit, false) : runModelsCode(check, commit));
    return failure && result.status === 'green' ? { ...result, tests: await testsSeen(log, failure) } : result;
  }

  /** A fix is blamed or credited only for what differs from the failing commit, run again in the same way. */
  async function targeted(commit: string, { failure, knownFlake }: HealState): Promise<Run> {
    const result = await runAt(checks.target, commit, failure);
    if (!sandboxed && result.status !== 'green') return result;
    control ??= runAt(checks.target, start);
    const before = await control;
    const unproven = (why: string): Run => ({
      status: 'not-run',
      commit,
      reason: sandboxed ? `in the sandbox, ${why}. ${WITHOUT}` : `${why}, so it may be flaky`,
    });
    if (result.status === 'not-run') return unproven(result.reason);
    if (result.status === 'green') {
      if (before.status === 'green' && !knownFlake) return unproven('the check passes without the fix too');
      // Some tests skip themselves in a sandbox.
      if (before.status !== 'red' || !before.failure.totals) return result;
      return { ...result, unfixed: { totals: before.failure.totals, failedTests: before.failure.failedTests } };
    }
    if (before.status !== 'red' || isSameFailure(before.failure, failure)) return result;
    const broken = before.failure.failedTests.filter((name) => !failure.failedTests.includes(name));
    const stillBroken = broken.some((name) => result.failure.failedTests.includes(name));
    if (stillBroken || isSameFailure(before.failure, result.failure)) {
      return unproven(`the check fails in another way even without the fix (${result.failure.headline})`);
    }
    note(`Even without a fix, the check fails differently in the sandbox. ${WITHOUT}.`);
    return result;
  }

  async function baseline(suite: LocalCheck): Promise<Run> {
    const result = await runAt(suite, start);
    if (result.status !== 'red' || !sandboxed) return result;
    // The failing commit holds no model-written code, so it may run outside.
    const { run: outside } = await run(suite, start, false);
    if (outside.status !== 'red' || !isSameFailure(outside.failure, result.failure)) {
      note(`The sandbox itself makes the broader suite fail, so it proves less. ${WITHOUT}.`);
    }
    return result;
  }

  async function commitOf({ attempt, check, fix }: VerifyStep, state: HealState): Promise<string> {
    const test = check === 'test' ? fix.test : undefined;
    const ref = `refs/driftmend/heal/${id}/attempt-${attempt}${test ? '-test' : ''}`;
    const known = refs.get(ref);
    if (known) return known;
    const message = test ? 'test: add a test that fails' : commitMessage({ runs: {}, ...state.attempts.at(-1) });
    const tree = await treeWith(root, start, new Map((test ?? fix).files), join(folder, 'index'));
    const commit = await commitAsPerson(root, tree, start, message);
    await setRef(root, ref, commit);
    refs.set(ref, commit);
    return commit;
  }

  async function runFor(step: VerifyStep, state: HealState): Promise<Run> {
    const { target, suite } = checks;
    if (step.check === 'baseline') return baseline(suite ?? target);
    const commit = await commitOf(step, state);
    if (step.check === 'targeted') return targeted(commit, state);
    if (step.check === 'test') return runAt(suite ?? target, commit);
    if (!suite) return { status: 'not-run', reason: NO_SUITE };
    return (suite === target && state.attempts.at(-1)?.runs.targeted) || runAt(suite, commit);
  }

  const verify: Verifier['verify'] = async (step, state) => {
    const result = await runFor(step, state);
    const isWalledIn =
      result.status === 'red' && WALLS.test(result.failure.excerpt) && !WALLS.test(state.failure.excerpt);
    if (isWalledIn && sandboxed) {
      note(`A run may have failed only because the sandbox has no network and writes only to the copy. ${WITHOUT}.`);
    }
    return result;
  };
  return { verify, refs, usedSandbox: () => sandboxed && hasRun };
}
