import type { Progress } from '../../local/progress.ts';
import { type Model, ModelFailure } from '../../model/model.ts';
import { advance, nextStep } from '../machine.ts';
import type { HealEvent, HealState, Outcome, Step } from '../state.ts';
import { think } from '../think.ts';
import type { Workspace } from '../workspace.ts';
import { announcement, newSetback } from './progress.ts';
import type { Verifier, VerifyStep } from './verifier.ts';

export interface Driver {
  workspace: Workspace;
  model: Model | { unavailable: string };
  verify: Verifier['verify'];
  progress: Progress;
}

async function verified(step: VerifyStep, state: HealState, verify: Driver['verify']): Promise<HealEvent> {
  return { kind: 'verified', attempt: step.attempt, check: step.check, run: await verify(step, state) };
}

/** Verifies the last attempt's patch, until it is proven or has failed. */
export async function driveVerification(
  state: HealState,
  verify: Driver['verify'],
  progress: Progress,
): Promise<HealState> {
  const step = nextStep(state);
  if (step.kind !== 'verify') return state;
  progress(announcement(step) ?? '');
  return driveVerification(advance(state, await verified(step, state, verify)), verify, progress);
}

/** Does the machine's steps from the diagnosis on, until it has an outcome. */
export async function drive(start: HealState, driver: Driver): Promise<{ state: HealState; outcome: Outcome }> {
  const { model, workspace, progress } = driver;

  async function perform(step: Step, state: HealState): Promise<HealEvent> {
    if (step.kind === 'verify') return verified(step, state, driver.verify);
    if (step.kind !== 'diagnose' && step.kind !== 'implement')
      throw new Error(`A local run has no step "${step.kind}".`);
    const gaveUp = (reason: string): HealEvent => ({
      kind: 'gave-up',
      attempt: step.attempt,
      escalation: { kind: 'no-model', reason },
    });
    if ('unavailable' in model) return gaveUp(model.unavailable);
    try {
      return await think(step, state, workspace, model, (text) => progress(`  ${text}`));
    } catch (error) {
      if (error instanceof ModelFailure) return gaveUp(error.message);
      throw error;
    }
  }

  for (let state = start; ; ) {
    const step = nextStep(state);
    if (step.kind === 'conclude') return { state, outcome: step.outcome };
    const news = step.kind === 'diagnose' && 'unavailable' in model ? undefined : announcement(step);
    if (news) progress(news);
    const next = advance(state, await perform(step, state));
    const setback = newSetback(state, next);
    if (setback) progress(setback);
    state = next;
  }
}
